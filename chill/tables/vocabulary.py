"""The words that people use for a table or a column: its own name, and what concepts.toml adds."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from chill.tables.english import ENGLISH, data_file, inflected, singular, words_of

CONCEPTS = data_file("concepts.toml")
LISTS = ("words", "verbs", "passive", "totals", "more", "less", "units", "questions")
MARKS = ("person", "place", "noun", "money", "adds", "explicit")
OWN, NAMED, ALIKE, SPARE = range(4)
"""How good a claim to a word is: the column's own name; its concept's; its last word's concept; a default."""


@dataclass
class Vocabulary:
    claims: dict[tuple[str, str], tuple[int, int]] = field(default_factory=dict)
    """How strong, least first, the claim to each (list, phrase) is."""
    marks: set[str] = field(default_factory=set)
    unit: str = ""
    """What the data itself says that its numbers are in."""

    def add(self, name: str, phrases: Iterable[str], strength: int, order: int = 0) -> None:
        for phrase in filter(None, phrases):
            self.claims[name, phrase] = min(self.claims.get((name, phrase), (SPARE, 999)), (strength, order))

    def adopt(
        self, concept: dict[str, Any], strength: int, order: int = 0, only: Iterable[str] = LISTS
    ) -> None:
        for name in only:
            self.add(name, _listed(concept, name, *["also"] * (name == "words")), strength, order)
        self.marks |= {mark for mark in MARKS if concept.get(mark)}

    def adopt_fitting(self, section: str, phrase: str, only: Iterable[str] = LISTS) -> bool:
        """Take the words of the concept that fits the phrase, or else its longest ending."""
        words = phrase.split()
        for start in range(len(words)):
            ending = " ".join(words[start:])
            for order, concept in enumerate(CONCEPTS[section]):
                if {ending, singular(ending)} & {*_listed(concept, "for", "words")}:
                    self.adopt(concept, ALIKE if start else NAMED, order, only)
                    return True
        return False

    def measure_in(self, units: list[str]) -> None:
        """A question in any other unit must not be answered as if it were in this one."""
        self.claims = {
            claim: rank for claim, rank in self.claims.items() if claim[0] != "units" or " " in claim[1]
        }
        self.add("units", units, OWN)
        self.unit = units[0]

    def __getitem__(self, name: str) -> list[str]:
        return [phrase for each, phrase in self.claims if each == name]

    def readings(self) -> dict[str, str]:
        """A relation in plain words, from each end, if a verb says it better than a noun."""
        if self["words"] and self["verbs"][:1] != self["words"][:1]:
            return {}
        forward, backward = self._participle("verbs", "passive"), self._participle("passive", "verbs")
        return {"reading": forward and f"{{1}} is {forward} {{2}}", "backward": forward and backward}

    def _participle(self, own: str, others: str) -> str:
        actives = [verb[3:] if verb.startswith("be ") else inflected(verb, "ing") for verb in self[own]]
        passives = [f"{inflected(verb, 'done')} by" for verb in self[others] if " " not in verb]
        return (*actives, *passives, "")[0]

    def settings(self) -> dict[str, Any]:
        """As domain.toml has them."""
        lists = {name: self[name] for name in LISTS if self[name]}
        return {"unit": self.unit} | lists | {mark: True for mark in MARKS if mark in self.marks}


def _listed(concept: dict[str, Any], *names: str) -> list[str]:
    return [phrase for name in names for phrase in concept.get(name, "").split(", ") if phrase]


def table_noun(table: str) -> str:
    """`tbl_OrderItems` is about an order item. Empty for a name such as `data` or `Sheet1`."""
    noise = ENGLISH["columns"]["table_noise"]
    words = [word.rstrip("0123456789") for word in words_of(table.rpartition(".")[2])]
    return singular(" ".join(word for word in words if word not in noise and len(word) > 1))


def without_identifier(column: str) -> str:
    """What `customer_id`, `ID_CUSTOMER` or `customerid` identifies; the plain name of any other column."""
    words = words_of(column)
    signs = ENGLISH["columns"]["identifier"]
    if len(words) == 1 and len(words[0]) > 5 and not words[0].endswith(("aid", "lid", "uid")):
        words = words_of(words[0].removesuffix("id"))
    while words and words[-1] in signs:
        words.pop()
    return " ".join(words[1:] if words[:1] in (["id"], ["fk"]) else words)


def of_kind(nouns: Iterable[str]) -> Vocabulary:
    vocabulary = Vocabulary()
    for noun in nouns:
        vocabulary.add("words", [noun], OWN)
        vocabulary.add("words", noun.split()[-1:], ALIKE)
        vocabulary.adopt_fitting("kind", noun, ["words"])
    return vocabulary


def of_attribute(column: str, type: str, owner: Vocabulary) -> Vocabulary:
    """`type` is number, date, text or flag."""
    vocabulary = Vocabulary()
    full, units = _without_unit(column) if type == "number" else (" ".join(words_of(column)), [])
    phrase = next((full[len(n) + 1 :] for n in owner["words"][:1] if full.startswith(f"{n} ")), full)
    if type == "flag":
        return _of_flag(phrase)
    if type == "text":
        phrase = singular(re.sub(r"(?<!first)(?<!last)(?<!middle) name$", "", phrase))
    counted = re.fullmatch(r"(?:number of|num of|no of|number|num|n) (.+)|(.+) count", phrase)
    if counted and type == "number":
        phrase = counted[1] or counted[2] + "s"
    vocabulary.add("words", [phrase, full], OWN)
    vocabulary.add(
        "words",
        phrase.split()[-1:] if not phrase.endswith((" at", " on", " by", " to", "ed", " sold")) else [],
        ALIKE,
    )
    if type == "number":
        vocabulary.add("units", [phrase] if singular(phrase) != phrase and phrase != "sales" else [], OWN)
        if not vocabulary.adopt_fitting("number", phrase):
            vocabulary.add("words", phrase.split()[:1], SPARE)
            vocabulary.adopt_fitting("number", phrase.split()[0])
        if units:
            vocabulary.measure_in(units)
    elif type == "date":
        _add_event(vocabulary, full, owner)
    else:
        _add_role(vocabulary, phrase, owner)
    return vocabulary


def of_relation(role: str, owner: Vocabulary, other: Vocabulary) -> Vocabulary:
    """A role such as manager has words of its own; an empty one only has the other kind's verbs."""
    vocabulary = Vocabulary()
    if role:
        vocabulary.add("words", [role], OWN)
    _add_role(vocabulary, role or other["words"][0], owner, LISTS if role else ("verbs", "passive"))
    vocabulary.marks &= {"noun"}
    return vocabulary


def of_path(start: Vocabulary, between: Iterable[str], end: Vocabulary) -> Vocabulary:
    """For two kinds that the rows of other tables join."""
    vocabulary = of_relation("", start, end)
    back = of_relation("", end, start)
    acts = Vocabulary()
    for noun in between:
        acts.adopt_fitting("between", noun)
    vocabulary.add("passive", back["verbs"] if "person" in end.marks else [], ALIKE)
    vocabulary.add("verbs", back["passive"] if not acts["verbs"] else [], ALIKE)
    is_turned = "person" in end.marks and "person" not in start.marks
    vocabulary.marks.clear()
    if acts["verbs"]:
        vocabulary.claims.clear()
    vocabulary.add("passive" if is_turned else "verbs", acts["verbs"], NAMED)
    return vocabulary


def share_out(vocabularies: list[Vocabulary], lists: Iterable[str], taken: Iterable[str] = ()) -> None:
    """Leave each phrase to the one with the best claim, or to none if that is a tie between weak claims."""
    rivals = defaultdict(list)
    for vocabulary in vocabularies:
        for (name, phrase), strength in vocabulary.claims.items():
            if name in lists and phrase != "be":
                rivals["more" if name == "less" else name, phrase].append((strength, name, vocabulary))
    for (_, phrase), claims in rivals.items():
        best = min(strength for strength, _, _ in claims)
        is_tie = sum(strength == best for strength, _, _ in claims) > 1
        for strength, name, vocabulary in claims:
            if strength[0] > OWN and (strength > best or is_tie or (name == "words" and phrase in taken)):
                del vocabulary.claims[name, phrase]


def _without_unit(column: str) -> tuple[str, list[str]]:
    *words, last = words_of(column)
    if words and last in ENGLISH["units"]:
        return " ".join(words).removesuffix(" in"), ENGLISH["units"][last]
    return " ".join([*words, last]), []


def _of_flag(phrase: str) -> Vocabulary:
    """Its words stand before a noun, and its verbs say it in full."""
    vocabulary = Vocabulary()
    first, _, rest = phrase.removesuffix(" flag").partition(" ")
    quality = rest if rest and first in ENGLISH["columns"]["flag"] else f"{first} {rest}".strip()
    vocabulary.add("words", [quality], OWN)
    if first in ("has", "can"):
        vocabulary.add("verbs", [f"have {rest}", f"have a {rest}", f"offer {rest}"], OWN)
    elif first.endswith("s"):
        vocabulary.add("verbs", [f"{singular(first)} {rest}".strip()], OWN)
    vocabulary.adopt_fitting("flag", quality)
    return vocabulary


def _add_event(vocabulary: Vocabulary, phrase: str, owner: Vocabulary) -> None:
    event = " ".join(
        w for w in phrase.split() if w not in ("date", "year", "at", "on", "time", "of", "timestamp")
    )
    if not vocabulary.adopt_fitting("date", event or owner["words"][0]):
        if event in ("", "model", *owner["words"]):
            vocabulary.adopt(CONCEPTS["unnamed_date"], SPARE)
        else:
            vocabulary.add(
                "verbs", [f"be {event if event.endswith('ed') else inflected(event, 'done')}"], NAMED
            )
    if event:
        vocabulary.add("words", [f"{event} {'year' if 'year' in phrase else 'date'}"], NAMED)


def _add_role(vocabulary: Vocabulary, role: str, owner: Vocabulary, only: Iterable[str] = LISTS) -> None:
    if vocabulary.adopt_fitting("text", role, only) or vocabulary.adopt_fitting("kind", role, only):
        if "place" in vocabulary.marks:
            vocabulary.adopt(CONCEPTS["place"], SPARE)
            vocabulary.adopt(CONCEPTS["dweller"] if "person" in owner.marks else {}, SPARE)
    elif role.endswith((" by", " to", " in", " at")):
        vocabulary.add("verbs", [f"be {role}"], OWN)
    if agent := re.fullmatch(r"(\w{3,}(?:ct|it|is|ish|ew|ain|ort|at|os|uc|ign|ent))[eo]r", role):
        vocabulary.add("passive", [agent[1] + "e" * agent[1].endswith(("is", "at", "os", "uc"))], ALIKE)
        vocabulary.marks.add("person")
