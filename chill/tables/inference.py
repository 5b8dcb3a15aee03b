"""From a database to the settings of domain.toml: its kinds, attributes, relations and paths."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

from chill.domain.columns import LOWER_CASE
from chill.domain.sources import Database
from chill.tables import vocabulary as words
from chill.tables.catalog import Field, read_tables
from chill.tables.english import ENGLISH, indefinite, plural, words_of
from chill.tables.formats import Habits, typed_columns
from chill.tables.joins import find_joins
from chill.tables.kinds import Kind, find_kinds
from chill.tables.paths import Edge, shortest_paths
from chill.tables.properties import Property, properties_of

RESERVED = {
    *("answer", "const", "count", "sum", "average", "largest", "smallest", "most", "fewest", "not", "all"),
    *("above", "below", "at_least", "at_most", "between", "number", "date", "true", "false", "null", "named"),
}
"""Names that mean something in every query."""

SHOWN = 7
"""How many columns stand for a row that has neither a name nor a key."""

Settings = dict[str, dict[str, dict[str, Any]]]


def infer(database: Database, habits: Habits, notes: list[str]) -> Settings:
    """Everything for domain.toml but [source]. What the user should know goes into `notes`."""
    tables = read_tables(database, notes)
    columns = typed_columns(
        [f for table in tables for f in table.fields if _is_wanted(f, notes)], habits, notes
    )
    joins = find_joins(tables, columns, notes)
    notes += [f"{j.own[0]} refers to {j.other[0]} ({j.evidence})" for j in joins if j.evidence != "declared"]
    kinds = find_kinds(tables, columns, joins)
    words.share_out([kind.vocabulary for kind in kinds], ["words"])
    return _Writer(
        kinds, [each for kind in kinds for each in properties_of(kind, kinds, columns, joins)]
    ).settings


def _is_wanted(field: Field, notes: list[str]) -> bool:
    is_secret = bool({*words_of(field.name)} & {*ENGLISH["columns"]["secret"]})
    if is_secret:
        notes.append(f"{field} looks secret, and is left out")
    return bool(field.counts) and not is_secret


class _Writer:
    """Gives everything a name, and writes it down."""

    def __init__(self, kinds: list[Kind], properties: list[Property]) -> None:
        self.settings: Settings = {"kinds": {}, "attributes": {}, "relations": {}, "paths": {}}
        self.taken = {*RESERVED}
        self.names = {kind: self._fresh(kind.vocabulary["words"][0]) for kind in kinds}
        self.edges: list[Edge] = []
        wanted = {each.field for each in properties if each.use != "prose"}
        for kind, name in self.names.items():
            entry = {"table": kind.table.name, "key": [f.name for f in kind.key], "repeats": kind.repeats}
            shown = (
                []
                if kind.name or kind.key
                else [field.name for field in kind.table.fields if field in wanted][:SHOWN]
            )
            entry |= {
                "name": [field.name for field in kind.name],
                "shown": shown,
                **kind.vocabulary.settings(),
            }
            countable = [word for word in kind.vocabulary["words"] if plural(word) != word]
            if countable[:1] not in ([], kind.vocabulary["words"][:1]):  # One of the staff is an employee.
                entry["reading"] = f"{{1}} is {indefinite(countable[0])}"
            self.settings["kinds"][name] = entry
        self._give_sorts(
            [each for each in properties if not each.join and each.column.type in ("text", "month")]
        )
        for each in properties:
            rivals = [p for p in properties if p.vocabulary["words"][:1] == each.vocabulary["words"][:1]]
            self._property(each, is_shared=len(rivals) > 1)
        self._paths()

    def _fresh(self, *phrases: str) -> str:
        """The first of the phrases that is free, as an atom."""
        atoms = ["_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", phrase))) for phrase in phrases]
        numbered = (f"{atoms[-1] or 'column'}_{number}" for number in range(2, len(self.taken) + 3))
        name = next(atom for atom in (*atoms, *numbered) if atom and atom not in self.taken)
        self.taken.add(name)
        return name

    def _give_sorts(self, texts: list[Property]) -> None:
        """Columns that hold the same values hold one sort of thing, and spell it alike."""
        groups: list[list[Property]] = []
        for each in texts:
            group = next((group for group in groups if _is_alike(group[0], each)), None)
            group.append(each) if group else groups.append([each])
        sorts = {*RESERVED, *self.names.values()}
        for group in groups:
            word = "month" if group[0].column.type == "month" else group[0].vocabulary["words"][0]
            options = [word, f"{self.names[group[0].kind]} {word}", f"{word} {len(sorts)}"]
            sort = next(atom for option in options if (atom := option.replace(" ", "_")) not in sorts)
            sorts.add(sort)
            is_folded = any(each.column.formats == (LOWER_CASE,) for each in group)
            for each in group:
                each.sort = sort
                each.column = replace(each.column, formats=(LOWER_CASE,)) if is_folded else each.column

    def _property(self, each: Property, is_shared: bool) -> None:
        owner, column = self.names[each.kind], each.column
        entry: dict[str, Any] = {"of": owner, **each.place, "column": list(column.names)}
        word = (each.vocabulary["words"] or [""])[0]
        if each.join:
            other = next(kind for kind in self.names if kind.table is each.join.other[0].table)
            name = self._fresh(f"{owner} {word or self.names[other]}")
            references = [] if list(each.join.other) == other.key else [f.name for f in each.join.other]
            entry |= {"to": self.names[other], "references": references, **each.vocabulary.readings()}
            is_many = bool(each.place) or each.kind.repeats
            self.edges.append(Edge(name, owner, self.names[other], is_many=is_many, is_role=bool(word)))
        else:
            name = self._fresh(*[word] * (not is_shared), f"{owner} {word.removeprefix(owner)}")
            entry |= {"type": column.type, "sort": each.sort, "use": each.use}
            if each.sort and each.is_category:
                self.edges.append(Edge(name, owner, each.sort, is_attribute=True))
        entry |= {
            "format": list(column.formats),
            "missing": list(column.missing),
            **each.vocabulary.settings(),
        }
        self.settings["relations" if each.join else "attributes"][name] = entry

    def _paths(self) -> None:
        kinds = {name: kind.vocabulary for kind, name in self.names.items()}
        for start, end, edges in shortest_paths(list(kinds), self.edges):
            entry: dict[str, Any] = {"of": start, "via": [edge.name for edge in edges]}
            if end in kinds:
                between = sorted({kind for edge in edges for kind in (edge.owner, edge.other)} - {start, end})
                vocabulary = words.of_path(
                    kinds[start], [kinds[each]["words"][0] for each in between], kinds[end]
                )
                entry |= vocabulary.readings() | vocabulary.settings()
                self._share_verbs(entry, between)
            self.settings["paths"][self._fresh(f"{start} {end}", f"{start} related {end}")] = entry

    def _share_verbs(self, path: dict[str, Any], between: list[str]) -> None:
        """Students take courses, not enrolments; customers place orders, and suppliers do not."""
        for name, relation in self.settings["relations"].items():
            if name not in path["via"] and relation["of"] == path["of"]:
                path["passive"] = [
                    verb for verb in path.get("passive", []) if verb not in relation.get("passive", [])
                ]
            elif (
                name in path["via"]
                and relation["of"] in between
                and not self.settings["kinds"][relation["of"]]["name"]
            ):
                said = [*path.get("verbs", []), *path.get("passive", [])]
                relation["verbs"] = [verb for verb in relation.get("verbs", []) if verb not in said]


def _is_alike(one: Property, other: Property) -> bool:
    if "month" in (one.column.type, other.column.type):
        return one.column.type == other.column.type
    shared = len(one.field.counts.keys() & other.field.counts.keys())
    if one.vocabulary["words"][0] == other.vocabulary["words"][0]:
        return shared > 0 or "place" in one.vocabulary.marks
    return shared > 2 and shared > 0.5 * max(len(one.field.counts), len(other.field.counts))
