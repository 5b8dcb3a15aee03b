"""The words of a schema as a lexicon to start from, and other names for its values."""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from chill.tables.english import ENGLISH, graded, inflected, plural
from chill.tables.starter.measures import COMPARATIVE, EXTREMES, SUPERLATIVE, adjectives, participles
from chill.tables.starter.phrasing import PHRASING
from chill.tables.starter.subjects import Attribute, Subject, main
from chill.terms import compound, quoted, written

MAX_PHRASE_WORDS = 4
NOTHING = "-"

Entry = tuple[str, str]


def starter_lexicon(kinds: list[Subject]) -> list[Entry]:
    """(phrase, meaning) pairs."""
    meanings = [(meaning, said.split(", ")) for meaning, said in PHRASING["meanings"].items()]
    meanings += [each for kind in kinds for part in (_numbers, _things, _dates) for each in part(kind)]
    meanings += [(f"{quoted(main(kinds, is_person=False).name)}(A)", PHRASING["something"])]
    meanings += [each for kind in kinds for each in _hints(kind)]
    entries = dict.fromkeys((phrase, meaning) for meaning, phrases in meanings for phrase in phrases)
    lexicon = [
        entry for entry in entries if 0 < len(re.findall(r"[^\W_]+|[<>=$€£]", entry[0])) <= MAX_PHRASE_WORDS
    ]
    vague = {word for kind in kinds for each in kind.ranked for word in (*each["more"], *each["less"])}
    # Earlier entries take their words first, and "most" would leave "expensive" to seem idle.
    # In "older than 50 years", "years" would leave "older" to mean any comparison.
    comparatives = {graded(word)[COMPARATIVE] for word in vague}
    lexicon.sort(key=lambda entry: (entry[0] not in comparatives, vague.isdisjoint(entry[0].split())))
    fillers = _words(kinds) - vague - {phrase for phrase, _ in lexicon}
    return lexicon + [(word, NOTHING) for word in sorted(fillers)]


def _words(kinds: list[Subject]) -> set[str]:
    """All that the patterns use. The learner would take those that mean nothing for the joins beside them."""
    patterns = [pattern for name, some in PHRASING.items() if isinstance(some, list) for pattern in some]
    parts = [part for kind in kinds for part in (*kind.ranked, *kind.flags, *kind.links)]
    patterns += [
        each for part in parts for setting in ("verbs", "passive", "units") for each in part[setting]
    ]
    words = {*re.findall(r"[^\W\d_]+|[$€£]", re.sub(r"<\w+>|\{\w*\}", " ", " ".join(patterns)))}
    return words | {
        inflected(word, form) for word in words & {*ENGLISH["verbs"]} for form in ("past", "done")
    }


def _things(kind: Subject) -> Iterator[tuple[str, Iterable[str]]]:
    yield (
        f"{quoted(kind.name)}(A)",
        [*_nouns(kind["words"]), *PHRASING["people"] * kind.is_person],
    )
    for flag in kind.flags:
        yield (
            f"{quoted(flag.name)}(A)",
            [*flag["words"], *_verbs(v.removeprefix("have ") for v in flag["verbs"])],
        )
    for link in kind.links:
        if link.is_forward and (link.kind or not link.is_path):
            yield _goal(link), [*_said(link), *["where"] * bool((link.kind or link).settings.get("place"))]
        for value in link.names * link.is_noun:  # "Westerns" are the films of that genre.
            yield (
                f"{_goal(link)},const(B,{written(compound(link.sort, value))})",
                [link.spoken(value), *link.aliases(value)],
            )
    for each in (*kind.ranked, *kind.labels):
        yield _goal(each), _said(each)
    for each in kind.ranked:
        for is_more, comparison, best in ((True, "above", "largest"), (False, "below", "smallest")):
            own = [word for word in each["words"] if word.startswith(EXTREMES[is_more])]
            yield f"{_goal(each)},{comparison}(B,C)", adjectives(each, is_more, COMPARATIVE)
            yield f"{best}(B,{_goal(each)})", [*adjectives(each, is_more, SUPERLATIVE), *own]


def _numbers(kind: Subject) -> Iterator[tuple[str, Iterable[str]]]:
    for number in kind.numbers:
        asking = [question.partition(" {}")[0] for question in number["questions"]]
        asking += [f"how {adjective}" for adjective in number["more"]]  # "Big cities" asks for no size.
        each = [f"{word} per {noun}" for word in number["words"] for noun in kind["words"][:1]]
        yield _goal(number), [*number.counted_units, *participles(number), *asking, *each]
        if number.settings.get("adds"):
            yield (
                f"sum(B,{_goal(number)},C)",
                [*number["words"], *number.counted_units, *_verbs(number["totals"])],
            )


def _hints(kind: Subject) -> Iterator[tuple[str, Iterable[str]]]:
    """The columns that "$", "over" and "after" may stand for. The parser declines to put others for them."""
    for number in kind.numbers:
        if number.sign or not (number["units"] or number["more"]):  # Money, or nothing is known of it.
            yield _goal(number), PHRASING["currencies"]
    amounts = [number for number in kind.numbers if "be" in number["verbs"]]
    dates = [
        each
        for dated in kind.dates
        if "be" in dated.said["verbs"]
        for each in (dated.year, dated.day)
        if each
    ]
    for columns, comparisons in ((amounts, PHRASING["of_amounts"]), (dates, PHRASING["of_dates"])):
        for column, (comparison, words) in product(columns, comparisons.items()):
            yield f"{_goal(column)},{comparison}(B,C)", words


def _dates(kind: Subject) -> Iterator[tuple[str, Iterable[str]]]:
    for dated in kind.dates:
        yield _goal(dated.said), ["when"] * ("be" in dated.said["verbs"])
        if dated.year:
            yield _goal(dated.year), [*_said(dated.said), *dated.year["words"]]
        if dated.month:
            yield _goal(dated.month), [*_said(dated.said) * (len(kind.dates) > 1), *dated.month["words"]]


def _goal(attribute: Attribute) -> str:
    return f"{quoted(attribute.name)}(A,B)"


def _said(attribute: Attribute) -> list[str]:
    verbs = [*attribute["verbs"], *attribute["passive"]]
    return [
        *_nouns(attribute["words"]),
        *_verbs(verb for verb in verbs if verb != "be from" or attribute["sort"]),
    ]


def _nouns(words: Iterable[str]) -> list[str]:
    """With the plurals that a stemmer would miss."""
    return [
        form
        for word in words
        for form in (word, plural(word))
        if form == word or word[-1] == "s" or not form.startswith(word[:-1])
    ]


def _verbs(phrases: Iterable[str]) -> Iterator[str]:
    """Without "be" and a last preposition, and in their irregular forms too."""
    for phrase in phrases:
        core = re.sub(r"(?<!^be) (in|to|for|at|on|by|as|with|from|under|through)$", "", phrase)
        if core.startswith("be "):
            yield core[3:]
        elif core != "be":
            yield core
            if core.split()[0] in ENGLISH["verbs"]:
                yield from (inflected(core, form) for form in ("past", "done"))


def other_names(kinds: list[Subject]) -> list[Entry]:
    """(phrase, constant) pairs."""
    holders: list[tuple[str, Attribute]] = [(kind.name, kind) for kind in kinds]
    holders += [(link.sort, link) for kind in kinds for link in kind.texts]
    constants = [
        (holder.aliases(value), compound(sort, value)) for sort, holder in holders for value in holder.values
    ]
    return list(
        dict.fromkeys((alias, written(constant)) for aliases, constant in constants for alias in aliases)
    )
