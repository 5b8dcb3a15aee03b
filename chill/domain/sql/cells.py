"""Running steps in the user's database, and what comes back as names, numbers and constants."""

import datetime
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from sqlglot import exp

from chill.domain.columns import DATE, NUMBER
from chill.domain.schema import Schema
from chill.domain.sql.block import Statement
from chill.domain.sql.compiler import Compiler
from chill.domain.sql.steps import Step
from chill.domain.sql.table_relations import TableRelations, is_numbered
from chill.errors import ChillError, LimitError
from chill.terms import Compound, Term, Var, compound

MAX_SNAPSHOT = 500_000
"""Facts that are copied into Prolog for the console."""


class Cell(NamedTuple):
    """One value of a variable."""

    sort: str
    name: str | int | float
    key: str
    """Of a row, which tells it from its namesakes. Empty for a plain value."""

    def label(self, constant: Term) -> str:
        has_namesakes = self.key and isinstance(constant, Compound) and len(constant.args) > 1
        return f"{self.name} (#{self.key})" if has_namesakes else str(self.name)


def fetch(
    schema: Schema, steps: Sequence[Step], variables: Sequence[Var], limit: int
) -> list[tuple[Cell, ...]]:
    """The distinct values of the variables, sorted: all of them, or one more than the limit."""
    database, relations = schema.database(), TableRelations(schema)
    statement = Statement(database.dialect, inline=False)
    block = Compiler(relations, statement).solved(steps, variables)
    values = [block.values[variable] for variable in variables]
    columns = []
    for variable, value in zip(variables, values, strict=True):
        key = exp.cast(value.sql, "text") if value.sort in schema.kinds else exp.Literal.string("")
        columns += [relations.name(block, variable), key]
    select = statement.whole(block.select(columns, distinct=True).limit(limit + 1, copy=False))
    used = {mark.name: statement.parameters[mark.name] for mark in select.find_all(exp.Placeholder)}
    rows = database.rows(select, used)
    cells = [
        [_cell(schema, value.sort, row[2 * index], row[2 * index + 1]) for row in rows]
        for index, value in enumerate(values)
    ]
    return sorted(
        zip(*cells, strict=True), key=lambda row: [(isinstance(cell.name, str), cell) for cell in row]
    )


def _cell(schema: Schema, sort: str, value: Any, key: str) -> Cell:
    if value is None:
        return Cell(sort, key, key)
    if sort != NUMBER and not (sort in schema.kinds and is_numbered(schema.kinds[sort])):
        return Cell(sort, str(value), key)
    if not isinstance(value, int | float | Decimal) or not math.isfinite(value):
        cause = f"{str(value)[:40]!r} is no number; give its column a format, or list it as missing"
        raise ChillError(cause, schema.file)
    return Cell(sort, int(value) if value == int(value) else float(value), key)


def constants_of(cells: Iterable[Cell]) -> dict[Cell, Term]:
    """A row's constant holds its key only if it has namesakes among the cells."""
    distinct = dict.fromkeys(cells)
    bearers = Counter((cell.sort, cell.name) for cell in distinct)
    return {cell: _constant(cell, bearers[cell.sort, cell.name] > 1) for cell in distinct}


def _constant(cell: Cell, has_namesakes: bool) -> Term:
    if cell.sort == NUMBER:
        return cell.name
    if cell.sort == DATE:
        try:
            return compound(DATE, *datetime.date.fromisoformat(str(cell.name)).timetuple()[:3])
        except ValueError:
            raise ChillError(f"the database holds {cell.name} as a date, but no calendar does") from None
    return compound(cell.sort, cell.name, *[cell.key] * has_namesakes)


def snapshot(schema: Schema) -> Iterator[Term]:
    """Every predicate's solutions as facts, with the `named` and `denotes` facts of their constants."""
    tables, room = {}, MAX_SNAPSHOT
    for name, predicate in schema.predicates.items():
        variables = tuple(Var(f"V{index}") for index in range(len(predicate.sorts)))
        step = Step((), variables, compound("literal", Compound(name, variables)))
        tables[name] = fetch(schema, [step], variables, room)
        if (room := room - len(tables[name])) < 0:
            raise LimitError(f"the tables hold more than the {MAX_SNAPSHOT:,} facts that Prolog is given")
    constants = constants_of(cell for rows in tables.values() for row in rows for cell in row)
    for name, rows in tables.items():
        yield from (Compound(name, tuple(constants[cell] for cell in row)) for row in rows)
    for cell, constant in constants.items():
        if cell.sort not in (NUMBER, DATE):
            named = compound(cell.sort, cell.name)
            if isinstance(cell.name, str):
                yield compound("named", named, cell.name)
            if constant != named:
                yield compound("denotes", named, constant)
