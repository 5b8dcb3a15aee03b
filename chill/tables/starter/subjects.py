"""A schema as questions see it: for each kind of thing, what can be said of it, and values to say it with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from chill.domain.schema import texts
from chill.tables.english import ENGLISH, inflected, singular
from chill.terms import Term, compound


@dataclass(eq=False)
class Attribute:
    """A number, date or flag, or the part of a link that has words."""

    name: str
    settings: Mapping[str, Any]
    values: list[Any] = field(default_factory=list)
    variety: float = 1.0
    """1 if no value repeats."""
    sort: str = ""

    def __getitem__(self, setting: str) -> tuple[str, ...]:
        return phrases(self.settings, setting)

    def goal(self, *variables: Term) -> Term:
        return compound(self.name, *variables)

    def aliases(self, value: str) -> list[str]:
        """Other names for a value, such as "German" for Germany and "toy" for Toys."""
        genders = ENGLISH["values"]["genders"] if "gender" in self["words"] else {}
        name = genders.get(value.lower(), value.lower())
        others = [other for group in ENGLISH["values"]["synonyms"] if name in group for other in group]
        others += [ENGLISH["nationalities"][name]] if name in ENGLISH["nationalities"] else []
        others += [singular(name)] * bool(self.settings.get("noun"))
        return [other for other in dict.fromkeys(others) if other not in map(str.lower, self.values)]

    @property
    def telling_verbs(self) -> list[str]:
        """Those that show which attribute is meant."""
        return [verb for verb in self["verbs"] if verb not in ("be", "be from")]

    @property
    def sign(self) -> str:
        """Of its currency, if it is money."""
        signs = {"euros": "€", "pounds": "£"}
        return signs.get("".join(self["unit"]), "$") if self.settings.get("money") else ""

    @property
    def counted_units(self) -> tuple[str, ...]:
        """Units that show which attribute is meant, as in "300 pages"."""
        return () if self.settings.get("money") else self["units"]


@dataclass(eq=False)
class Dated:
    """A date with its year and month, or a year alone."""

    said: Attribute
    day: Attribute | None
    year: Attribute | None
    month: Attribute | None


@dataclass(eq=False)
class Link(Attribute):
    """From a kind to another, or to a sort of text."""

    kind: "Subject | None" = None
    is_forward: bool = True
    is_plain: bool = True
    """Whether it goes without saying."""
    is_many: bool = False
    is_shared: bool = True
    """Whether several things may have the same far end."""
    is_path: bool = False

    def goal(self, *variables: Term) -> Term:
        return compound(self.name, *(variables if self.is_forward else reversed(variables)))

    @property
    def names(self) -> list[str]:
        """Of what is at its far end."""
        return (self.kind or self).values

    def spoken(self, value: str) -> str:
        """The value as people say it: "female" for F."""
        return (*self.aliases(value) * (len(value) == 1), value)[0]

    @property
    def closeness(self) -> int:
        """How often people ask by it, from 1 up."""
        if self.is_path:
            return 4 if self.verbs() and self.kind else 1 if self.is_many else 2
        return 6 if self.is_forward and self.is_category else 2

    @property
    def is_category(self) -> bool:
        """Whether many things share what is at its far end."""
        return bool(self.kind) or self.variety < 0.7

    @property
    def is_noun(self) -> bool:
        """Whether its values are nouns for the things, as "western" is for a film."""
        return bool(self.settings.get("noun")) and self.is_plain and self.is_forward and bool(self.names)

    @property
    def is_grouping(self) -> bool:
        if self.kind:
            return self.is_shared and bool(self.words or self.is_plain or self.verbs(backwards=True))
        return self.is_category and bool(self.words)

    @property
    def words(self) -> tuple[str, ...]:
        return self["words"] if self.is_forward else ()

    def verbs(self, backwards: bool = False) -> tuple[str, ...]:
        """Verb phrases that have this kind as their subject, or the other."""
        own, others = ("verbs", "passive") if self.is_forward != backwards else ("passive", "verbs")
        return (*self[own], *(f"be {inflected(verb, 'done')} by" for verb in self[others] if " " not in verb))


@dataclass(eq=False)
class Subject(Attribute):
    """A kind. Its values are names."""

    identifier: Attribute | None = None
    numbers: list[Attribute] = field(default_factory=list)
    labels: list[Attribute] = field(default_factory=list)
    """Numbers that are not amounts, and prose: only looked up."""
    dates: list[Dated] = field(default_factory=list)
    flags: list[Attribute] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)

    @property
    def is_person(self) -> bool:
        return bool(self.settings.get("person"))

    @property
    def is_named(self) -> bool:
        return bool(self.values or self.identifier)

    @property
    def size(self) -> int:
        """About how many columns it has."""
        return 1 + len(self.ranked) + len(self.flags) + sum(not link.is_path for link in self.links)

    @property
    def ranked(self) -> list[Attribute]:
        """What its things can be put in order by."""
        return [*self.numbers, *(dated.said for dated in self.dates)]

    @property
    def texts(self) -> list[Link]:
        return [link for link in self.links if not link.kind and not link.is_path]

    @property
    def filters(self) -> list[Link]:
        """Links whose far end people name; the closer ones several times, to come up more often."""
        named = [link for link in self.links if not link.kind or link.kind.is_named]
        return [
            link for link in named for _ in range(1 if link.kind and not link.kind.values else link.closeness)
        ]

    @property
    def place(self) -> Link | None:
        """What "where" asks for: the one that tells most."""
        places = [link for link in self.links if (link.kind or link).settings.get("place") and link.is_plain]
        return max(
            (e for e in places if e.is_forward and not e.is_path),
            key=lambda link: len(link.names),
            default=None,
        )

    def has_word(self, word: str) -> bool:
        return any(word in each["words"] for each in (*self.ranked, *self.links))


def main(kinds: Sequence[Subject], is_person: bool) -> Subject:
    """Which kind "who" asks for, or "anything", where several would do."""
    return max(kinds, key=lambda kind: (kind.is_person == is_person, bool(kind.values), kind.size))


def phrases(settings: Mapping[str, Any], setting: str) -> tuple[str, ...]:
    return tuple(" ".join(text.split()) for text in texts(settings, setting) if text.strip())
