"""Predicates and constants as the tables and columns that domain.toml names."""

from typing import Any

from sqlglot import exp

from chill.domain.columns import DATE, NUMBER, Column
from chill.domain.schema import Schema, Step
from chill.domain.sql.block import Block, Value, all_of, present
from chill.errors import QueryError
from chill.terms import Compound, Term, Var, written

KEY = "key between two tables"


class TableRelations:
    """A variable of a kind holds a row's key, and any other the value itself."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema

    def join(self, block: Block, literal: Compound) -> None:
        predicate = self.schema.predicates[literal.name]
        ends: list[Any] = list(zip(literal.args, predicate.sorts, strict=True))
        links = [ends[0], *((block.statement.variable(), KEY) for _ in predicate.steps[1:]), *ends[1:]]
        readings = [(step, links[index : index + 2]) for index, step in enumerate(predicate.steps)]
        for step, its_links in readings if ends[0][0] in block.values else reversed(readings):
            self._read(block, step, its_links)

    def _read(self, block: Block, step: Step, links: list[tuple[Var, str]], optional: bool = False) -> str:
        """Bind variables to the step's columns, in a row that is already there if a key shows it to be."""
        columns = list(zip(links, filter(None, (step.left, step.right)), strict=False))
        keys = [
            ((step.table, column, sort), variable) for (variable, sort), column in columns if column.unique
        ]
        known = next((block.rows[key] for key in keys if key in block.rows), None)
        alias = known or block.statement.alias()
        values = [
            (variable, Value(self._value(block, column, alias, sort), sort, nullable=bool(column.names)))
            for (variable, sort), column in columns
        ]
        if known:
            for (variable, value), ((_, sort), column) in zip(values, columns, strict=True):
                if block.rows.get(((step.table, column, sort), variable)) != alias:
                    block.equate(variable, value)
        else:
            identity = [variable for _, variable in keys][:1] or None
            block.join(self.schema.database().table(step.table, alias), values, identity, optional)
        if not optional:
            block.rows.update((key, alias) for key in keys if key not in block.rows)
        if step.flag:
            block.where(step.flag.sql(alias, block.statement.dialect))
        return alias

    def _value(self, block: Block, column: Column, alias: str, sort: str) -> Any:
        value = column.sql(alias, block.statement.dialect)
        return value if sort in (NUMBER, DATE, KEY, *self.schema.kinds) else _text(block, value)

    def multiplies(self, literal: Compound, variable: Var) -> bool:
        steps = self.schema.predicates[literal.name].steps
        entries = [step.left if literal.args[0] == variable else step.right for step in steps]
        return len(literal.args) > 1 and not all(column and column.unique for column in entries)

    def equals(self, block: Block, variable: Var, constant: Term) -> Any:
        value = block.values[variable]
        if not isinstance(constant, Compound) or constant.name != value.sort or len(constant.args) > 2:
            return exp.false()
        if value.sort not in self.schema.kinds:
            return _matches(block, constant.args[0], value.sql) if len(constant.args) == 1 else exp.false()
        kind = self.schema.kinds[value.sort]
        if alias := self._own_row(block, variable):
            return self._is_named(block, kind, alias, constant)
        named = Block(block.statement)
        self.generate(named, variable, constant)
        return value.sql.isin(query=named.select([named.values[variable].sql]))

    def generate(self, block: Block, variable: Var, constant: Term) -> None:
        if not isinstance(constant, Compound) or constant.name not in self._sorts():
            raise QueryError(
                f"{written(constant)} is no constant of this domain; they look like {self._example()}"
            )
        if kind := self.schema.kinds.get(constant.name):
            alias = self._read(block, kind, [(variable, constant.name)])
            block.where(self._is_named(block, kind, alias, constant))
        elif len(constant.args) == 1 and isinstance(constant.args[0], str | int | float):
            name = exp.cast(block.statement.parameter(str(constant.args[0])), "text")
            block.equate(variable, Value(name, constant.name))
        else:
            raise QueryError(f"{written(constant)} needs one name, as in {self._example()}")

    def _sorts(self) -> set[str]:
        return {sort for predicate in self.schema.predicates.values() for sort in predicate.sorts} - {
            NUMBER,
            DATE,
        }

    def _example(self) -> str:
        return f"{next(iter(self.schema.kinds), 'kind')}('Name')"

    def _own_row(self, block: Block, variable: Var) -> str | None:
        sort = block.values[variable].sort
        kind = self.schema.kinds[sort]
        return block.rows.get(((kind.table, kind.left, sort), variable))

    def _is_named(self, block: Block, kind: Step, alias: str, constant: Compound) -> Any:
        """A constant gives the name, and perhaps the key as well."""
        name, *key = constant.args
        shown = self._shown(block, kind, alias)
        conditions = [_matches(block, name, shown, is_numbered(kind))]
        for part in key:
            text = exp.cast(kind.left.sql(alias, block.statement.dialect), "text")
            conditions.append(_matches(block, part, text))
        return all_of([present(shown), *conditions])

    def name(self, block: Block, variable: Var) -> Any:
        value = block.values[variable]
        if not (kind := self.schema.kinds.get(value.sort)):
            return value.sql
        alias = self._own_row(block, variable) or self._read(
            block, kind, [(variable, value.sort)], optional=True
        )
        name = self._shown(block, kind, alias)
        return (
            name if is_numbered(kind) else exp.Coalesce(this=name, expressions=[exp.cast(value.sql, "text")])
        )

    def _shown(self, block: Block, kind: Step, alias: str) -> Any:
        name = (kind.right or kind.left).sql(alias, block.statement.dialect)
        return name if is_numbered(kind) else _text(block, name)


def is_numbered(kind: Step) -> bool:
    """Whether things of this kind are known by a number, as orders are."""
    return kind.right is not None and kind.right.type == NUMBER


def _text(block: Block, sql: Any) -> Any:
    """SQLite compares a column of numbers with text by itself, and a cast would keep it from its indexes."""
    return sql if block.statement.dialect == "sqlite" else exp.cast(sql, "text")


def _matches(block: Block, part: Term, sql: Any, numeric: bool = False) -> Any:
    """The condition that a column holds this argument of a constant."""
    if isinstance(part, Var):
        return exp.true()
    if numeric and isinstance(part, int | float):
        return sql.eq(block.statement.parameter(part))
    if not numeric and isinstance(part, str | int | float) and "\0" not in str(part):
        return sql.eq(block.statement.parameter(str(part)))
    return exp.false()
