"""A domain of facts as SQL: its facts become tables, and its rules become views on them.

A list in a fact becomes a row for each member. A constant such as `cityid(austin, tx)` is held as the text
`austin|tx|cityid`, so that one column can hold things of several kinds, as Prolog's arguments do.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import Any

from sqlglot import exp

from chill.domain.columns import NUMBER
from chill.domain.sql.block import Block, Part, Statement, Value, compared, numbered, present, united
from chill.domain.sql.steps import exported
from chill.errors import ChillError
from chill.terms import Compound, Term, Var, subterms, written

THING, TEXT, SEPARATOR = "thing", "text", "|"
TESTS: dict[str, type[exp.Binary]] = {
    **{">": exp.GT, "<": exp.LT, ">=": exp.GTE, "=<": exp.LTE, "=:=": exp.EQ, "=\\=": exp.NEQ},
    **{"==": exp.EQ, "\\==": exp.NEQ, "\\=": exp.NEQ},
}
ARITHMETIC: dict[str, type[exp.Binary]] = {"+": exp.Add, "-": exp.Sub, "*": exp.Mul, "/": exp.Div}
TYPES = {NUMBER: "double", TEXT: "text", "date": "date"}


class FactTables:
    def __init__(self, handle: str, columns: Mapping[str, Sequence[str]]) -> None:
        self.handle, self._columns = handle, columns
        self._facts: dict[tuple[str, int], Any] = {}

    def facts(self, name: str, arity: int) -> Any:
        if (name, arity) not in self._facts:
            self._facts[name, arity] = exported("facts", self.handle, name, arity)
        return self._facts[name, arity]

    def columns(self, name: str, arity: int) -> tuple[str, list[tuple[str, str]]]:
        """The table's name, and each column's name and sort."""
        named = len(self._columns.get(name, ())) == arity
        names = self._columns[name] if named else [f"c{index + 1}" for index in range(arity)]
        sorts = []
        for values in zip(*self.facts(name, arity), strict=True):
            found = {_sort(member) for value in values for member in _members(value) if member is not None}
            if len(found) > 1 or None in found:
                raise ChillError(
                    f"{name}/{arity} is no table: each argument must be all names, all numbers or all dates"
                )
            sorts.append(found.pop() or TEXT if found else TEXT)
        return name if named else f"{name}{arity}", list(zip(names, sorts, strict=True))

    def script(self, dialect: str) -> Iterator[str]:
        """Statements that create the tables and fill them."""
        statement = Statement(dialect, inline=True)
        dialect = statement.dialect
        for name, arity in exported("tables", self.handle):
            table, columns = self.columns(name, arity)
            definitions = [
                exp.ColumnDef(
                    this=exp.to_identifier(column, quoted=True), kind=exp.DataType.build(TYPES[sort])
                )
                for column, sort in columns
            ]
            schema = exp.Schema(this=exp.table_(table, quoted=True), expressions=definitions)
            yield exp.Create(this=schema, kind="TABLE").sql(dialect)
            rows = [
                exp.Tuple(
                    expressions=[
                        exp.null() if value is None else _plain(statement, value).sql for value in row
                    ]
                )
                for fact in self.facts(name, arity)
                for row in itertools.product(*map(_members, fact))
            ]
            yield exp.insert(exp.Values(expressions=rows), exp.table_(table, quoted=True), copy=False).sql(
                dialect, copy=False
            )


def _members(value: Any) -> Sequence[Any]:
    return (value or (None,)) if isinstance(value, tuple) else (value,)


def _sort(value: Term) -> str | None:
    if isinstance(value, str):
        return None if SEPARATOR in value else TEXT
    return (
        NUMBER if isinstance(value, int | float) else "date" if getattr(value, "name", "") == "date" else None
    )


def _plain(statement: Statement, constant: Term) -> Value:
    return statement.ordinal(constant) or Value(statement.parameter(str(constant)), TEXT)


class RuleRelations:
    """For one statement, which gets each view that it uses once."""

    def __init__(self, tables: FactTables) -> None:
        self.tables = tables
        self._views: dict[tuple[str, int], Part] = {}

    def join(self, block: Block, literal: Any) -> None:
        signature = literal.name, len(literal.args)
        if signature not in self._views:
            self._views[signature] = self._view(block.statement, *signature)
        block.join_part(self._views[signature], literal.args)

    def multiplies(self, literal: Compound, variable: Var) -> bool:
        return len(literal.args) > 1

    def equals(self, block: Block, variable: Var, constant: Term) -> Any:
        value, keys = block.values[variable], self._keys(block.statement, constant)
        return value.sql.isin(*keys) if keys and value.sort == THING else exp.false()

    def generate(self, block: Block, variable: Var, constant: Term) -> None:
        selects = [exp.select(*numbered([key])) for key in self._keys(block.statement, constant)]
        nothing = exp.select(*numbered([exp.Literal.string("")])).where(exp.false())
        block.join_part(block.statement.part(united(selects or [nothing]), [THING]), [variable])

    def name(self, block: Block, variable: Var) -> Any:
        value = block.values[variable]
        if value.sort != THING:
            return value.sql
        end = exp.StrPosition(this=value.sql.copy(), substr=exp.Literal.string(SEPARATOR))
        return exp.Substring(this=value.sql.copy(), start=exp.Literal.number(1), length=end - 1)

    def _keys(self, statement: Statement, pattern: Term) -> list[Any]:
        has_blank = any(isinstance(part, Var) for part in subterms(pattern))
        constants = exported("constants", self.tables.handle, pattern) if has_blank else [pattern]
        parts = [[*each.args, each.name] if isinstance(each, Compound) else [each, ""] for each in constants]
        return [statement.parameter(SEPARATOR.join(map(str, each))) for each in parts]

    def _view(self, statement: Statement, name: str, arity: int) -> Part:
        selects, sorts = [], set()
        for head, goals in exported("view", self.tables.handle, name, arity):
            block = Block(statement)
            self._solve(block, goals)
            values = [self._held(block, argument) for argument in head.args]
            selects.append(block.select(numbered(value.sql for value in values), distinct=True))
            sorts.add(tuple(value.sort for value in values))
        if len(sorts) > 1:
            raise ChillError(f"an argument of {name}/{arity} holds both things and numbers, which SQL cannot")
        nothing = exp.select(*numbered([exp.Literal.string("")] * arity)).where(exp.false())
        return statement.part(
            united(selects or [nothing]), sorts.pop() if sorts else [THING] * arity, f"{name}_{arity}_"
        )

    def _solve(self, block: Block, goals: Any) -> None:
        """Add the goals of an unfolded rule."""
        lists: set[Term] = set()
        for goal in goals:
            match goal:
                case Compound("fact", (Compound() as fact,)):
                    lists |= self._read(block, fact)
                case Compound("member" | "memberchk", (member, Var() as members)) if members in lists:
                    lists.remove(members)  # Its row holds one member only.
                    value = block.values.pop(members)
                    block.where(present(value.sql))
                    self._unify(block, member, value)
                case Compound("is", (result, expression)):
                    self._unify(block, result, self._value(block, expression))
                case Compound("not", (inner,)):
                    refuted = Block(block.statement)
                    refuted.values = dict(block.values)
                    self._solve(refuted, inner)
                    block.where(exp.not_(exp.Exists(this=refuted.select([exp.Literal.number(1)]))))
                case Compound(name, (left, right)) if name in TESTS:
                    block.where(compared(TESTS[name], self._value(block, left), self._value(block, right)))
                case _:
                    raise _beyond_sql(goal)

    def _read(self, block: Block, fact: Compound) -> set[Term]:
        """Join a fact's table. Returns the variables that stand for lists."""
        table, columns = self.tables.columns(fact.name, len(fact.args))
        alias = block.statement.alias()
        values = [Value(exp.column(name, alias, quoted=True), sort) for name, sort in columns]
        pairs = list(zip(fact.args, values, strict=True))
        block.join(
            exp.table_(table, quoted=True, alias=alias),
            [(part, value) for part, value in pairs if isinstance(part, Var)],
        )
        for argument, value in pairs:
            if not isinstance(argument, Var):
                self._unify(block, argument, value)
        first = self.tables.facts(fact.name, len(fact.args))[0]
        return {
            argument for argument, value in zip(fact.args, first, strict=True) if isinstance(value, tuple)
        }

    def _unify(self, block: Block, term: Term, value: Value) -> None:
        if isinstance(term, Var):
            block.equate(term, value)
        else:
            block.where(compared(exp.EQ, self._value(block, term), value))

    def _value(self, block: Block, term: Term) -> Value:
        match term:
            case Var() if term in block.values:
                return block.values[term]
            case Compound(name, (left, right)) if name in ARITHMETIC:
                operands: list[Any] = [
                    exp.cast(self._value(block, operand).sql, "double") for operand in (left, right)
                ]
                if name == "/":  # A database may divide before it has tested the divisor.
                    operands[1] = exp.Nullif(this=operands[1], expression=exp.Literal.number(0))
                return Value(exp.paren(ARITHMETIC[name](this=operands[0], expression=operands[1])), NUMBER)
            case _ if _sort(term):
                return _plain(block.statement, term)
        raise _beyond_sql(term)

    def _held(self, block: Block, term: Term) -> Value:
        """An argument of a rule's head, as a column of its view."""
        is_thing = isinstance(term, Compound) and term.name != "date"
        values = [
            self._value(block, part)
            for part in (term.args if isinstance(term, Compound) and is_thing else [term])
        ]
        if not is_thing and values[0].sort != TEXT:
            return values[0]
        if any(value.sort != TEXT for value in values):
            raise _beyond_sql(term)
        separator, end = (
            exp.Literal.string(SEPARATOR),
            exp.Literal.string(SEPARATOR + getattr(term, "name", "") * is_thing),
        )
        parts = [part.copy() for value in values for part in (value.sql, separator)][:-1]
        return Value(reduce(lambda left, right: exp.DPipe(this=left, expression=right), [*parts, end]), THING)


def _beyond_sql(term: Term) -> ChillError:
    return ChillError(f"the domain's rules use {written(term)}, which cannot be written as SQL")
