"""What domain.toml says about a database: its kinds of things, their attributes and their relations.

Every predicate comes down to a chain of `Step`s, each of which reads two values from a row of one table.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from chill.domain.columns import DATE, NUMBER, NUMBER_FORMAT, TYPES, Column
from chill.domain.sources import Database, is_url, open_database
from chill.errors import ChillError

_PLACE = ("of", "table", "key", "column", "format", "missing", "words", "verbs", "passive", "reading")
_SWITCHES = ("repeats", "person", "place", "noun", "money", "adds", "explicit")
SETTINGS = {
    "kinds": ("table", "key", "name", "shown", "words", "reading", *_SWITCHES[:3]),
    "attributes": (
        *_PLACE,
        "type",
        "sort",
        "use",
        "unit",
        "units",
        "more",
        "less",
        "totals",
        "questions",
        *_SWITCHES[1:],
    ),
    "relations": (*_PLACE, "to", "references", "noun", "backward"),
    "paths": ("of", "via", "verbs", "passive", "reading", "backward"),
}


@dataclass(frozen=True)
class Step:
    table: str
    """As `Database.table` takes it."""
    left: Column
    right: Column | None = None
    """None in a predicate of one argument."""
    flag: Column | None = None
    """A condition on the row."""

    def backwards(self) -> "Step":
        assert self.right, "only relations are walked backwards"
        return Step(self.table, self.right, self.left)


@dataclass(frozen=True)
class Predicate:
    """Holds from the first step's left to the last one's right, each right being the next step's left."""

    name: str
    sorts: tuple[str, ...]
    """Of each argument: a kind, whose variables hold keys; a sort of text; `NUMBER` or `DATE`."""
    steps: tuple[Step, ...]
    reading: str
    """In plain words, with `{1}` and `{2}` for the arguments."""
    settings: Mapping[str, Any] = field(compare=False)
    """Its entry in domain.toml."""


class Schema:
    """The sections [source], [kinds], [attributes], [relations] and [paths] of a domain.toml."""

    def __init__(self, settings: Mapping[str, Any], file: Path, database: Database | None = None) -> None:
        """`database` is the source, if it is open already."""
        self.file, self.settings, self._database = file, settings, database
        self.predicates: dict[str, Predicate] = {}
        self.kinds: dict[str, Step] = {}
        """From each kind's key to its display name."""
        readers = {
            "kinds": self._kind,
            "attributes": self._attribute,
            "relations": self._relation,
            "paths": self._path,
        }
        for section, reader in readers.items():
            for name, entry in self._entries(section):
                try:
                    if name in self.predicates:
                        raise ChillError("another kind, attribute, relation or path has this name")
                    self.predicates[name] = reader(name, entry)
                except ChillError as error:
                    raise ChillError(f"[{section}.{name}]: {error.cause}", file) from None

    @cached_property
    def names(self) -> dict[str, list[Step]]:
        """Where each sort's names are: steps from what a variable holds to the name of it."""
        names = {
            kind: [step] for kind, step in self.kinds.items() if self.predicates[kind].settings.get("name")
        }
        for predicate in self.section("attributes"):
            step, sort = predicate.steps[-1], predicate.sorts[-1]
            if step.right and sort not in (NUMBER, DATE) and predicate.settings.get("use") != "prose":
                names.setdefault(sort, []).append(Step(step.table, step.right, step.right))
        return names

    def section(self, name: str) -> list[Predicate]:
        return [self.predicates[predicate] for predicate in self.settings.get(name, {})]

    def database(self) -> Database:
        self._database = self._database or self._opened()
        return self._database

    def _opened(self) -> Database:
        source = self.settings.get("source")
        location = source.get("location") if isinstance(source, dict) else None
        if not isinstance(location, str):
            raise ChillError("[source] needs a location: a path from this folder, or a URL", self.file)
        steps = [step for predicate in self.predicates.values() for step in predicate.steps]
        typed = {(s.table, s.right) for s in steps if s.right and s.right.type in (NUMBER, DATE)}
        return open_database(location if is_url(location) else self.file.parent / location, typed)

    def _entries(self, section: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
        entries = self.settings.get(section, {})
        if not isinstance(entries, dict) or not all(isinstance(entry, dict) for entry in entries.values()):
            raise ChillError(f"each of the {section} is a table of its own: [{section}.NAME]", self.file)
        for name, entry in entries.items():
            for setting in entry.keys() - SETTINGS[section]:
                known = ", ".join(SETTINGS[section])
                raise ChillError(f"[{section}.{name}]: {setting} is not one of {known}", self.file)
            for setting, value in entry.items():
                if setting in _SWITCHES:
                    if not isinstance(value, bool):
                        raise ChillError(f"[{section}.{name}]: {setting} takes true or false", self.file)
                elif not all(
                    isinstance(each, str) for each in (value if isinstance(value, list) else [value])
                ):
                    raise ChillError(f"[{section}.{name}]: {setting} takes text in quotes", self.file)
            yield name, entry

    def _kind(self, name: str, entry: Mapping[str, Any]) -> Predicate:
        if name in (NUMBER, DATE):
            raise ChillError("a kind cannot have the name of a type")
        table = _text(entry, "table")
        key = Column(texts(entry, "key"), unique=not entry.get("repeats"))
        shown = Column(texts(entry, "name") or texts(entry, "shown") or key.names)
        self.kinds[name] = Step(table, key, shown)
        word = _word(name, entry)
        article = "an" if word.startswith(tuple("aeiou")) else "a"
        return Predicate(
            name, (name,), (Step(table, key),), _text(entry, "reading", f"{{1}} is {article} {word}"), entry
        )

    def _attribute(self, name: str, entry: Mapping[str, Any]) -> Predicate:
        kind, step = self._place(entry)
        column = _column(entry, _text(entry, "type", "text"))
        if column.type == "flag":
            reading = _text(entry, "reading", f"{{1}} is {_word(name, entry)}")
            return Predicate(name, (kind,), (replace(step, flag=column),), reading, entry)
        sort = {NUMBER: NUMBER, "year": NUMBER, DATE: DATE}.get(column.type) or _text(entry, "sort", name)
        if sort in self.kinds:
            raise ChillError(f"its sort, {sort}, is a kind; give another, or make this a relation")
        shown = self.kinds[kind]
        if shown.right and (shown.table, shown.right.names, column.type) == (
            step.table,
            column.names,
            NUMBER,
        ):
            self.kinds[kind] = replace(shown, right=column)  # Things known by a number are shown as one.
        return Predicate(name, (kind, sort), (replace(step, right=column),), _reading(name, entry), entry)

    def _relation(self, name: str, entry: Mapping[str, Any]) -> Predicate:
        kind, step = self._place(entry)
        other = self._kind_in(entry, "to")
        column, target = _column(entry, "text"), self.kinds[other]
        steps = [replace(step, right=column)]
        referenced = texts(entry, "references") or target.left.names
        if referenced != target.left.names or column.formats:
            steps.append(Step(target.table, Column(referenced, formats=column.formats), target.left))
        return Predicate(name, (kind, other), tuple(steps), _reading(other, entry), entry)

    def _path(self, name: str, entry: Mapping[str, Any]) -> Predicate:
        start = sort = self._kind_in(entry, "of")
        steps: list[Step] = []
        for link in texts(entry, "via"):
            known = self.predicates.get(link)
            if not known or len(known.sorts) < 2 or sort not in known.sorts:
                raise ChillError(f"{link} is no relation or attribute that leads on from a {sort}")
            forwards = known.sorts[0] == sort
            steps += known.steps if forwards else [step.backwards() for step in reversed(known.steps)]
            sort = known.sorts[forwards]
        if not steps:
            raise ChillError("via needs the relations to follow")
        return Predicate(name, (start, sort), tuple(steps), _reading(sort, entry), entry)

    def _place(self, entry: Mapping[str, Any]) -> tuple[str, Step]:
        """The kind that an attribute or relation is of, and the table and column that hold its key."""
        kind = self._kind_in(entry, "of")
        home = self.kinds[kind]
        if "table" in entry:
            return kind, Step(_text(entry, "table"), Column((_text(entry, "key"),)))
        return kind, Step(home.table, home.left)

    def _kind_in(self, entry: Mapping[str, Any], setting: str) -> str:
        kind = _text(entry, setting)
        if kind not in self.kinds:
            raise ChillError(f"{setting} = {kind!r}, but the kinds are {', '.join(self.kinds)}")
        return kind


def texts(entry: Mapping[str, Any], setting: str) -> tuple[str, ...]:
    """A setting that may be one text or a list of them."""
    value = entry.get(setting, ())
    return (value,) if isinstance(value, str) else tuple(value)


def _text(entry: Mapping[str, Any], setting: str, default: str | None = None) -> str:
    value = entry.get(setting, default)
    if not isinstance(value, str):
        raise ChillError(f'needs {setting} = "..."')
    return value


def _column(entry: Mapping[str, Any], type: str) -> Column:
    column = Column(texts(entry, "column"), type, texts(entry, "format"), texts(entry, "missing"))
    if not column.names:
        raise ChillError('needs column = "..."')
    if type not in TYPES:
        raise ChillError(f"type is one of {', '.join(TYPES)}")
    if type == NUMBER and not all(map(NUMBER_FORMAT.fullmatch, column.formats)):
        raise ChillError('a format is how the column would write 1234.5, such as "$1,234.5" or "1.234,5"')
    if type == "flag" and not column.formats:
        raise ChillError('a flag needs its words for yes, such as format = ["yes", "1"]')
    return column


def _word(name: str, entry: Mapping[str, Any]) -> str:
    return re.sub("[{}]", "", (*texts(entry, "words"), name.replace("_", " "))[0])


def _reading(name: str, entry: Mapping[str, Any]) -> str:
    return _text(entry, "reading", f"{{2}} is the {_word(name, entry)} of {{1}}")
