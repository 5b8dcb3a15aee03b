"""A schema as questions see it: for each kind of thing, what can be said of it, and values to say it with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from sqlglot import exp

from chill.domain.columns import DATE, NUMBER
from chill.domain.schema import Predicate, Schema, Step, texts
from chill.tables.catalog import SAMPLE, SCAN_SECONDS
from chill.tables.english import ENGLISH, inflected, singular
from chill.tables.paths import Edge, unsaid
from chill.terms import Term, compound

VALUES = 60
"""How many of a column's values the examples draw on."""
MAX_VALUE_WORDS = 8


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
        return _phrases(self.settings, setting)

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


def subjects_of(schema: Schema) -> list[Subject]:
    kinds = {}
    for kind in schema.section("kinds"):
        named = _attribute(
            schema, kind, schema.kinds[kind.name] if kind.name in schema.names else kind.steps[0]
        )
        kinds[kind.name] = Subject(kind.name, named.settings, named.values)
    attributes = {
        each.name: _attribute(schema, each, each.steps[-1]) for each in schema.section("attributes")
    }
    for each in schema.section("attributes"):
        _add_attribute(kinds[each.sorts[0]], attributes[each.name], list(attributes.values()))
    links = [p for p in schema.predicates.values() if len(p.sorts) == 2 and p.sorts[1] not in (NUMBER, DATE)]
    links = [p for p in links if p.settings.get("type") != "month" and p.settings.get("use") != "prose"]
    edges = [
        Edge(p.name, p.sorts[0], p.sorts[1], p.name in attributes, is_role="words" in p.settings)
        for p in links
    ]
    plain = {edge.name for edge in unsaid(edges)}
    for each in links:
        _add_link(each, each.name in plain and not each.settings.get("explicit"), kinds, attributes)
    return list(kinds.values())


def _add_attribute(kind: Subject, attribute: Attribute, others: list[Attribute]) -> None:
    type, use = attribute.settings.get("type"), attribute.settings.get("use")

    def part(wanted: str) -> Attribute | None:
        place = [attribute[setting] for setting in ("of", "column")]
        return next((o for o in others if [o["of"], o["column"]] == place and o["type"] == (wanted,)), None)

    if type == "flag":
        kind.flags.append(attribute)
    elif not attribute.values and use != "prose":
        return
    elif type == DATE:
        kind.dates.append(Dated(attribute, attribute, part("year"), part("month")))
    elif use == "year":
        kind.dates.append(Dated(attribute, None, attribute, None))
    elif use:
        kind.labels.append(attribute)
        if attribute["column"] == kind["key"]:
            kind.identifier = attribute
    elif type == NUMBER:
        kind.numbers.append(attribute)


def _add_link(
    link: Predicate, is_plain: bool, kinds: dict[str, Subject], attributes: dict[str, Attribute]
) -> None:
    start, end = link.sorts
    via = texts(link.settings, "via")
    is_many = not all(step.left.unique for step in link.steps)
    forward = Link(link.name, link.settings, sort=end, is_plain=is_plain, is_many=is_many, is_path=bool(via))
    last = attributes.get(via[-1] if via else link.name)
    if end in kinds:
        kinds[start].links.append(replace(forward, kind=kinds[end]))
        kinds[end].links.append(
            replace(forward, sort=start, kind=kinds[start], is_forward=False, is_many=True, is_shared=is_many)
        )
    elif last and last.values:
        settings = (
            {"verbs": last["verbs"] if last.settings.get("place") and not is_many else ()}
            if via
            else last.settings
        )
        kinds[start].links.append(
            replace(forward, settings=settings, values=last.values, variety=last.variety)
        )
        if not via and last["column"] == kinds[start]["key"]:
            kinds[start].identifier = kinds[start].links[-1]


def _attribute(schema: Schema, predicate: Predicate, step: Step) -> Attribute:
    sample = _sample(schema, step)
    values = [value for value in sorted(set(sample)) if not isinstance(value, str) or _is_sayable(value)]
    variety = len(set(sample)) / max(1, len(sample))
    words = _phrases(predicate.settings, "words") or [predicate.name.replace("_", " ")]
    settings = {**predicate.settings, "words": words}
    return Attribute(
        predicate.name, settings, values[:: len(values) // VALUES + 1], variety, predicate.sorts[-1]
    )


def _phrases(settings: Mapping[str, Any], setting: str) -> tuple[str, ...]:
    return tuple(" ".join(text.split()) for text in texts(settings, setting) if text.strip())


def _is_sayable(text: str) -> bool:
    """A spreadsheet would run an example that starts with a formula."""
    is_plain = text.isprintable() and any(map(str.isalnum, text)) and not text.startswith(tuple("=+-@"))
    return is_plain and len(text.split()) <= MAX_VALUE_WORDS


def _sample(schema: Schema, step: Step) -> list[Any]:
    if not step.right:
        return []
    database = schema.database()
    value = step.right.sql(None, database.dialect)
    query = exp.select(value).from_(database.table(step.table)).where(exp.paren(value).is_(exp.null()).not_())
    rows = database.rows(query.limit(SAMPLE // 10), seconds=SCAN_SECONDS)
    if step.right.type == DATE:
        return [date.fromisoformat(str(value)) for (value,) in rows]
    if step.right.type in (NUMBER, "year"):
        return [
            number for (value,) in rows if not isinstance(value, str) and abs(number := float(value)) < 1e15
        ]
    return [value for (value,) in rows if isinstance(value, str)]
