"""A domain whose queries run where its tables are."""

import re
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any

from chill import backend
from chill.domain.answer import Answer
from chill.domain.base import SETTINGS, Domain
from chill.domain.columns import NUMBER
from chill.domain.names import Name, unknown_name
from chill.domain.schema import Predicate, Schema, texts
from chill.domain.settings import Declarations
from chill.domain.sql.cells import constants_of, fetch, snapshot
from chill.domain.sql.compiler import shown_sql
from chill.domain.sql.name_index import NameIndex
from chill.domain.sql.steps import Plan, plan_of
from chill.domain.sql.table_relations import TableRelations
from chill.errors import ChillError, LimitError
from chill.terms import Compound, Term, Var, compound, written

MAX_ANSWER = 100_000
"""Values in an answer."""
MAX_LABELLED = 1_000
"""Measurements that are each shown with what they measure."""


class TableDomain(Domain):
    def __init__(self, folder: Path, settings: Mapping[str, Any]) -> None:
        self.schema = Schema(settings, folder / SETTINGS)
        entries = {(name, len(each.sorts)): _entry(each) for name, each in self.schema.predicates.items()}
        super().__init__(folder, None, settings, Declarations(entries))
        self._index: tuple[Hashable, NameIndex] | None = None

    def run(self, queries: Sequence[Term]) -> list[Answer | ChillError]:
        answers: list[Answer | ChillError] = []
        for query in queries:
            try:
                answers.append(self._answer(query))
            except ChillError as error:
                answers.append(error)
        return answers

    def sql(self, query: Term, dialect: str | None = None) -> str:
        dialect = dialect or self.schema.database().dialect
        return shown_sql(TableRelations(self.schema), plan_of(self.handle, query), dialect)

    def _answer(self, query: Term) -> Answer:
        plan = plan_of(self.handle, query)
        answer = self._measured(plan) or self._listed(query, plan)
        if answer.values in ([], [0]):
            answer.warnings.extend(filter(None, map(self._warning, dict.fromkeys(plan.constants))))
        return answer

    def _measured(self, plan: Plan) -> Answer | None:
        """Numbers with what each measures, if the answer is such and there are not too many."""
        if not plan.measurement:
            return None
        measure, owner = plan.measurement.name, plan.measurement.args[0]
        assert isinstance(owner, Var)
        rows = fetch(self.schema, plan.steps, [owner, plan.answer], MAX_LABELLED)
        if len(rows) > MAX_LABELLED:
            return None
        constants = constants_of(owner for owner, _ in rows)
        is_code = self.schema.predicates[measure].settings.get("use") == "identifier"  # 104233, not 104,233.
        measurements = [
            compound(measure, owner.label(constants[owner]), str(value.name) if is_code else value.name)
            for owner, value in rows
        ]
        values = sorted({value.name for _, value in rows})
        shown = backend.call("query/requests", "measurement_lines", self.handle, measurements)
        return Answer(values, list(map(written, values)), shown)

    def _listed(self, query: Term, plan: Plan) -> Answer:
        rows = fetch(self.schema, plan.steps, [plan.answer], MAX_ANSWER)
        if len(rows) > MAX_ANSWER:
            raise LimitError(f"the answer has more values than the limit of {MAX_ANSWER:,}")
        constants = constants_of(cell for (cell,) in rows)
        values = list(dict.fromkeys(cell.name for cell in constants))
        if rows and rows[0][0].sort == NUMBER:
            shown = backend.call("query/display", "shown", self.handle, query, values)
        else:
            shown = [cell.label(constant) for cell, constant in constants.items()]
        return Answer(values, list(map(written, constants.values())), shown)

    def _warning(self, constant: Term) -> str | None:
        name = constant.args[0] if isinstance(constant, Compound) else constant
        sort = getattr(constant, "name", None)
        if not isinstance(name, str) or (sort in self.schema.predicates and sort not in self.schema.names):
            return None
        near = [known.constant for known in self.names_in(name)]
        if isinstance(constant, Compound) and compound(constant.name, name) in near:
            return None
        return unknown_name(written(constant), map(written, near))

    def names_in(self, question: str) -> list[Name]:
        return self._current_names().names_in(question)

    def all_names(self) -> list[Name]:
        return self._current_names().names()

    def _current_names(self) -> NameIndex:
        stamp = self.schema.database().stamp()
        if self._index is None or self._index[0] != stamp:
            self._index = stamp, NameIndex.of(self.schema)
        return self._index[1]

    def handle_with_facts(self) -> str:
        signatures = [compound("/", name, arity) for name, arity in self.declarations.predicates]
        clauses = [
            *(compound("declared", declaration) for declaration in self.declarations.terms()),
            compound("rule", compound(":-", compound("dynamic", signatures))),
            *(compound("fact", fact) for fact in snapshot(self.schema)),
        ]
        return self._loaded("snapshot", clauses)


def _entry(predicate: Predicate) -> dict[str, Any]:
    """A predicate's sorts, unit and wording, as a domain of facts would declare them."""
    entry: dict[str, Any] = {"sorts": predicate.sorts}
    for key in ("unit", "backward"):
        if given := texts(predicate.settings, key):
            entry[key] = given[0]
    for key, pattern in (
        ("noun", r"\{1\} is an? ([^{]+)"),
        ("noun", r"\{2\} is the ([^{]+) of \{1\}"),
        ("forward", r"\{1\} is ([^{]+) \{2\}"),
        ("adjective", r"\{1\} is ([^{]+)"),
    ):
        if match := re.fullmatch(pattern, predicate.reading):
            return entry | {key: match[1]}
    parts = filter(None, map(str.strip, re.split(r"(\{[12]\})", predicate.reading)))
    return entry | {"sentence": [{"{1}": 1, "{2}": 2}.get(part, part) for part in parts]}
