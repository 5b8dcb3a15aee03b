"""One SELECT as it is being built, and the statement that it belongs to."""

import datetime
import itertools
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlglot import exp
from sqlglot.dialects.dialect import Dialects

from chill.domain.columns import DATE, NUMBER
from chill.errors import ChillError, QueryError
from chill.mrl.validation import suggestion
from chill.terms import Compound, Term, Var, written

LARGEST_INTEGER = 2**63 - 1


@dataclass(frozen=True)
class Value:
    """What a variable stands for in a SELECT. Values of different sorts are never equal."""

    sql: Any
    sort: str
    nullable: bool = False


@dataclass(frozen=True)
class Part:
    """A SELECT of the WITH clause. Its rows are distinct, and its columns are v1, v2 and so on."""

    name: str
    sorts: tuple[str, ...]


class Statement:
    def __init__(self, dialect: str, inline: bool) -> None:
        """`inline` writes values into the text, for showing. A statement that runs has parameters."""
        self.dialect, self.inline = dialect.lower().replace("postgresql", "postgres"), inline
        if self.dialect not in (known := [each.value for each in Dialects if each.value]):
            raise ChillError(f"unknown SQL dialect {dialect}{suggestion(self.dialect, known)}")
        self.parameters: dict[str, Any] = {}
        self._parts: list[exp.CTE] = []
        self._serials = itertools.count(1)

    def alias(self) -> str:
        return f"t{next(self._serials)}"

    def variable(self) -> Var:
        return Var(f"_{next(self._serials)}")

    def part(self, select: Any, sorts: Iterable[str], name: str = "") -> Part:
        name = name or f"step_{len(self._parts) + 1}_"
        self._parts.append(exp.CTE(this=select, alias=exp.TableAlias(this=exp.to_identifier(name))))
        return Part(name, tuple(sorts))

    def whole(self, select: exp.Select) -> exp.Select:
        if self._parts:
            select.set("with_" if "with_" in select.arg_types else "with", exp.With(expressions=self._parts))
        return select

    def parameter(self, value: str | float | datetime.date) -> Any:
        if isinstance(value, datetime.date):
            text = self.parameter(value.isoformat())
            return text if self.dialect == "sqlite" else exp.cast(text, "date")
        if isinstance(value, int) and abs(value) > LARGEST_INTEGER:
            value = float(value)
        if self.inline:
            return exp.convert(value)
        name = f"p{len(self.parameters) + 1}"
        self.parameters[name] = value
        return exp.Placeholder(this=name)

    def ordinal(self, constant: Term) -> Value | None:
        """A number or a date as a value. None for any other constant."""
        match constant:
            case int() | float():
                return Value(self.parameter(constant), NUMBER)
            case Compound("date", (int() as year, int() as month, int() as day)):
                try:
                    return Value(self.parameter(datetime.date(year, month, day)), DATE)
                except (ValueError, OverflowError):
                    raise QueryError(f"{written(constant)} is not a day of the calendar") from None
        return None


class Block:
    """Sources joined on the variables that they share, and conditions on them."""

    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.values: dict[Var, Value] = {}
        self.rows: dict[tuple[Hashable, Var], str] = {}
        """The alias of a table's row that a variable picks out, so that the table is not joined again."""
        self._first: Any = None
        self._joins: list[exp.Join] = []
        self._conditions: list[Any] = []
        self._nullable: set[Var] = set()
        """Variables that no condition has shown to have a value."""
        self._identity: set[Var | None] = set()
        """Variables whose values tell this block's rows apart. With None among them, rows may repeat."""

    def where(self, condition: Any, tested: Iterable[Var] = ()) -> None:
        """The condition is not true if any of the `tested` variables is NULL."""
        self._conditions.append(condition)
        self._nullable.difference_update(tested)

    def equate(self, variable: Var, value: Value) -> None:
        self._conditions += self._bind([(variable, value)])

    def _bind(self, columns: Iterable[tuple[Var, Value]], optional: bool = False) -> list[Any]:
        """Give each new variable its value. Returns the conditions for those that had one."""
        equalities = []
        for variable, value in columns:
            if variable in self.values:
                equalities.append(compared(exp.EQ, self.values[variable], value))
                if not optional:
                    self._nullable.discard(variable)
            else:
                self.values[variable] = value
                if value.nullable:
                    self._nullable.add(variable)
        return equalities

    def join(
        self,
        source: Any,
        columns: Sequence[tuple[Var, Value]],
        identity: Collection[Var] | None = None,
        optional: bool = False,
    ) -> None:
        """`identity` are variables that pick out one row of the source. An optional source may match none."""
        if identity is None or not self.values.keys() >= set(identity):
            self._identity.update([None] if identity is None else identity)
        equalities = self._bind(columns, optional)
        if self._first is None and not optional:
            self._first = source
            self._conditions += equalities
        else:
            self._joins.append(
                exp.Join(this=source, on=all_of(equalities), side="LEFT" if optional else None)
            )

    def join_part(self, part: Part, variables: Sequence[Var], optional: bool = False) -> list[Value]:
        """Join on the part's first columns. Returns the others, which those must determine."""
        alias = self.statement.alias()
        values = [Value(exp.column(f"v{index}", alias), sort) for index, sort in enumerate(part.sorts, 1)]
        self.join(
            exp.table_(part.name, alias=alias),
            list(zip(variables, values, strict=False)),
            variables,
            optional,
        )
        return values[len(variables) :]

    def select(self, columns: Sequence[Any], distinct: bool = False) -> exp.Select:
        select = exp.Select(expressions=[column.copy() for column in columns])
        if self._first is not None or self._joins:
            one_row = exp.select(exp.alias_(exp.Literal.number(1), "v1")).subquery("one")
            select = select.from_(one_row if self._first is None else self._first.copy(), copy=False)
            select.set("joins", [join.copy() for join in self._joins])
        known = [present(value.sql) for variable, value in self.values.items() if variable in self._nullable]
        if conditions := self._conditions + known:
            select = select.where(all_of(conditions), copy=False)
        return select.distinct(copy=False) if distinct else select

    def projection(self, variables: Sequence[Var], marked: bool = False) -> tuple[exp.Select, list[str]]:
        """The distinct values of the variables, and their sorts. A marked one ends with a column of 1s."""
        values = [self.values[variable] for variable in variables]
        values += [Value(exp.Literal.number(1), NUMBER)] * (marked or not values)
        select = self.select(numbered(value.sql for value in values), not self._identity.issubset(variables))
        return select, [value.sort for value in values]

    def part(self, variables: Sequence[Var], marked: bool = False) -> Part:
        return self.statement.part(*self.projection(variables, marked))


def numbered(columns: Iterable[Any]) -> list[Any]:
    return [exp.alias_(column, f"v{index}") for index, column in enumerate(columns, 1)]


def compared(operator: type[exp.Binary], left: Value, right: Value) -> Any:
    if left.sort != right.sort:
        return exp.false()
    return operator(this=left.sql.copy(), expression=right.sql.copy())


def present(sql: Any) -> Any:
    return exp.Is(this=sql.copy(), expression=exp.Not(this=exp.Null()))


def all_of(conditions: Sequence[Any]) -> Any:
    return exp.and_(*conditions) if conditions else exp.true()


def any_of(conditions: Sequence[Any]) -> Any:
    return exp.or_(*conditions) if conditions else exp.false()


def united(selects: Sequence[Any]) -> Any:
    return exp.union(*selects, copy=False) if len(selects) > 1 else selects[0]
