"""Steps to SQL.

Negations, aggregates and superlatives become parts of a WITH clause, which are then joined. No subquery is
correlated, so each runs once, without needing an index, and warehouses that lack them can run the statement.
"""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from sqlglot import exp

from chill.domain.columns import DATE, NUMBER
from chill.domain.sql.block import Block, Part, Statement, Value, all_of, any_of, compared, numbered, united
from chill.domain.sql.steps import Plan, Step, branch, can_run, steps_in, variables_of
from chill.errors import QueryError
from chill.terms import Term, Var, compound

OPERATORS: dict[str, type[exp.Binary]] = {">": exp.GT, "<": exp.LT, ">=": exp.GTE, "=<": exp.LTE}
EXTREMES = {"max": exp.Max, "min": exp.Min}


class Relations(Protocol):
    """Where a domain's predicates and constants are in the database."""

    def join(self, block: Block, literal: Any) -> None:
        """Add a literal, all of whose arguments are variables."""

    def multiplies(self, literal: Any, variable: Var) -> bool:
        """Whether the literal may have several rows for one value of the variable."""

    def equals(self, block: Block, variable: Var, constant: Term) -> Any:
        """The condition, never NULL, that a variable with a value is a named constant."""

    def generate(self, block: Block, variable: Var, constant: Term) -> None:
        """Give a new variable the values that a named constant stands for."""

    def name(self, block: Block, variable: Var) -> Any:
        """What an answer shows for the variable."""


def shown_sql(relations: Relations, plan: Plan, dialect: str) -> str:
    """The statement that gives the bare answer, with its values written in."""
    statement = Statement(dialect, inline=True)
    block = Compiler(relations, statement).solved(plan.steps, [plan.answer])
    select = block.select([exp.alias_(relations.name(block, plan.answer), "answer")], distinct=True)
    return statement.whole(select).sql(statement.dialect, pretty=True)


class Compiler:
    def __init__(self, relations: Relations, statement: Statement) -> None:
        self.relations, self.statement = relations, statement

    def solved(self, steps: Sequence[Step], wanted: Collection[Var], block: Block | None = None) -> Block:
        """A block whose rows are the solutions of the steps, and that has values for the wanted variables."""
        block = block or Block(self.statement)
        waiting, tests = self._without_branches(list(steps), {*wanted, *block.values})
        used = {*wanted, *(stem for stem, _ in tests)}
        while waiting:
            ready = [step for step in waiting if block.values.keys() >= set(step.needs)]
            step = min(ready, key=lambda step: self._delay(block, step))
            waiting.remove(step)
            self._add(block, step, used | variables_of(waiting) | block.values.keys())
        for stem, test in tests:
            part, value = self.solved(test, [stem]).part([stem]), block.values[stem]
            is_among = value.sql.isin(query=exp.select("v1").from_(exp.table_(part.name)))
            block.where(is_among if part.sorts == (value.sort,) else exp.false())
        return block

    def _without_branches(
        self, steps: list[Step], wanted: set[Var]
    ) -> tuple[list[Step], list[tuple[Var, list[Step]]]]:
        """Take out what only tests one variable but would multiply the rows if it were joined."""
        tests = []
        for step in list(steps):
            for stem in step.binds if step.action.name == "literal" else ():
                if step in steps and self.relations.multiplies(step.action.args[0], stem):
                    test = branch(steps, step, stem)
                    rest = [other for other in steps if other not in test]
                    anchored = any(
                        stem in other.binds and other.action.name in ("literal", "best") for other in rest
                    )
                    if anchored and variables_of(test) & wanted <= {stem} and can_run(test, (), [stem]):
                        steps, wanted = rest, wanted | {stem}
                        tests.append((stem, test))
        return steps, tests

    def _delay(self, block: Block, step: Step) -> int:
        """Joins first, connected ones before others. A constant is then usually a plain condition."""
        if step.action.name in ("literal", "best"):
            return block.values.keys().isdisjoint(step.binds)
        return 2 if block.values.keys() >= set(step.binds) else 3 if step.action.name == "aggregate" else 4

    def _add(self, block: Block, step: Step, used: set[Var]) -> None:
        arguments: Any = step.action.args
        shared = [variable for variable in step.variables if variable in used]
        if self._is_condition(block, step):
            block.where(self._condition(block, step), step.variables if step.action.name == "compare" else ())
        elif step.action.name == "literal":
            self.relations.join(block, *arguments)
        elif step.action.name == "const":
            if value := self.statement.ordinal(arguments[1]):
                block.equate(arguments[0], value)
            else:
                self.relations.generate(block, *arguments)
        elif step.action.name == "not":
            part = self._inner(block, step, arguments[0], step.needs).part(step.needs, marked=True)
            (mark,) = block.join_part(part, step.needs, optional=True)
            block.where(mark.sql.is_(exp.null()))
        elif step.action.name == "or":
            selects, sorts = zip(
                *(self._inner(block, step, steps, shared).projection(shared) for steps in arguments[0]),
                strict=True,
            )
            if any(other != sorts[0] for other in sorts):
                raise QueryError("in SQL, the alternatives of `;` must be of one kind")
            block.join_part(self.statement.part(united(selects), sorts[0]), shared)
        elif step.action.name == "aggregate":
            self._aggregate(block, step, *arguments)
        else:
            block.join_part(self._best(shared, *arguments), shared)

    def _inner(self, outer: Block, step: Step, terms: Any, wanted: Sequence[Var]) -> Block:
        """A step's own steps: alone if they can run so, else starting from the outer block's values."""
        steps, block = steps_in(terms), Block(self.statement)
        if not can_run(steps, (), wanted):
            block.join_part(outer.part(step.needs), step.needs)
        return self.solved(steps, wanted, block)

    def _is_condition(self, block: Block, step: Step) -> bool:
        arguments: Any = step.action.args
        if step.action.name in ("not", "or"):
            branches = arguments[0] if step.action.name == "or" else [arguments[0]]
            return all(self._is_condition(block, inner) for steps in branches for inner in steps_in(steps))
        return step.action.name in ("const", "compare") and block.values.keys() >= set(step.variables)

    def _condition(self, block: Block, step: Step) -> Any:
        def conjunction(terms: Any) -> Any:
            return all_of([self._condition(block, inner) for inner in steps_in(terms)])

        arguments: Any = step.action.args
        if step.action.name == "not":
            return exp.not_(conjunction(arguments[0]))
        if step.action.name == "or":
            return any_of([conjunction(steps) for steps in arguments[0]])
        if step.action.name == "const":
            variable, constant = arguments
            if isinstance(constant, int | float) or getattr(constant, "name", None) == DATE:
                return self._comparison(block, exp.EQ, variable, constant)
            return self.relations.equals(block, variable, constant)
        return self._comparison(block, OPERATORS[arguments[0]], *arguments[1:])

    def _comparison(self, block: Block, operator: type[exp.Binary], *operands: Any) -> Any:
        left, right = (block.values.get(operand) or self.statement.ordinal(operand) for operand in operands)
        if left and right and left.sort in (NUMBER, DATE):
            return compared(operator, left, right)
        return exp.false()

    def _aggregate(
        self, block: Block, step: Step, function: str, value: Var, distinct: Any, terms: Any, result: Var
    ) -> None:
        variables = list(dict.fromkeys([*step.needs, *distinct]))
        rows = Block(self.statement)
        rows.join_part(self._inner(block, step, terms, variables).part(variables), variables)
        summand, keys = rows.values[value], [rows.values[variable] for variable in step.needs]
        if function != "count" and summand.sort != NUMBER:
            raise QueryError(f"only numbers can be added up, not each {summand.sort}")
        total = {
            "count": exp.Count(this=exp.Star()),
            "sum": exp.Sum(this=summand.sql.copy()),
            "average": exp.Avg(this=exp.cast(summand.sql, "double")),
        }[function]
        select = rows.select(numbered([*(key.sql for key in keys), total]))
        part = self.statement.part(
            select.group_by(*(key.sql.copy() for key in keys), copy=False),
            [*(key.sort for key in keys), NUMBER],
        )
        (found,) = block.join_part(part, step.needs, optional=bool(keys) and function != "average")
        or_zero = exp.Coalesce(this=found.sql, expressions=[exp.Literal.number(0)])
        block.equate(
            result, Value(found.sql if function == "average" else or_zero, NUMBER, function == "average")
        )

    def _best(self, shared: list[Var], best: str, measure: str, value: Var, terms: Any) -> Part:
        block = self.solved(steps_in(terms), [value, *shared])
        size = value
        if block.values[value].sort not in (NUMBER, DATE):
            size = self.statement.variable()
            if measure == "none":
                block.equate(size, Value(exp.Literal.number(0), NUMBER))
                block.where(exp.false())
            else:
                self.relations.join(block, compound(measure, value, size))
        variables = list(dict.fromkeys([size, *shared]))
        candidates, winners = block.part(variables), Block(self.statement)
        winners.join_part(candidates, variables)
        extreme = exp.select(EXTREMES[best](this=exp.column("v1"))).from_(exp.table_(candidates.name))
        winners.where(winners.values[size].sql.eq(extreme.subquery()))
        return winners.part(shared)
