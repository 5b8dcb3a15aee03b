"""The answer of an example that gives SQL. Only a plain SELECT is run, and only to read."""

import datetime
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import sqlglot
from sqlglot import exp

from chill.corpus import Example
from chill.domain import Domain
from chill.domain.columns import DATE, NUMBER
from chill.domain.schema import Schema
from chill.domain.sources import Database, Sqlite
from chill.domain.spreadsheets import Spreadsheets
from chill.domain.sql.tables import MAX_ANSWER, TableDomain
from chill.errors import ChillError, LimitError
from chill.supervision.answers import Plain

MAX_SQL_CHARACTERS = 20_000
CHANGES = (exp.DML, exp.DDL, exp.Command, exp.Into, exp.Lock, exp.NextValueFor)
HARMLESS = frozenset(
    {"age", "date_part", "datetime", "julianday", "printf", "strftime", "total", "unixepoch"}
)
"""Functions that are allowed beside the standard ones that SQLGlot knows. Others may act on the server."""


def with_answer(example: Example, domain: Domain | None) -> Example:
    """The example with the answer of its SQL, if that is all that it has."""
    if example.sql is None or example.query is not None or example.answer is not None:
        return example
    try:
        if domain is None:
            raise ChillError("an example with sql needs a domain to run it on")
        return replace(example, answer=sql_answer(example.sql, domain))
    except ChillError as error:
        raise error.at(example.file, example.line) from None


def sql_answer(sql: str, domain: Domain) -> list[Plain]:
    """The distinct values of a SELECT's one column. Several columns of text are the parts of one name."""
    with _database(domain) as database:
        select = _checked(sql, database.dialect)
        if isinstance(domain, TableDomain) and isinstance(database, Spreadsheets):
            select = _with_types(select, domain.schema)
        text = select.sql(database.dialect, comments=False)
        rows = database.rows(f"SELECT * FROM ({text}) AS answer LIMIT {MAX_ANSWER + 1}")
    if len(rows) > MAX_ANSWER:
        raise LimitError(f"the SQL returns more rows than the limit of {MAX_ANSWER:,}")
    return list(dict.fromkeys(_value(row) for row in rows if any(cell is not None for cell in row)))


@contextmanager
def _database(domain: Domain) -> Iterator[Database]:
    """For a domain of facts, the tables that `chill query --sql` reads."""
    if isinstance(domain, TableDomain):
        yield domain.schema.database()
        return
    with TemporaryDirectory() as folder:
        path = Path(folder, "facts.sqlite")
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(";".join(["BEGIN", *domain.tables_sql("sqlite"), "COMMIT"]))
        yield Sqlite(path)


def _checked(sql: str, dialect: str) -> exp.Query:
    if len(sql) > MAX_SQL_CHARACTERS:
        raise LimitError(f"an example's SQL may have {MAX_SQL_CHARACTERS:,} characters at most")
    try:
        parsed = sqlglot.parse(sql, dialect)
    except sqlglot.errors.SqlglotError as error:
        places = getattr(error, "errors", None)
        near = f" near {places[0]['highlight']!r}" if places else ""
        raise ChillError(f"the SQL cannot be read{near}") from None
    except RecursionError:
        raise LimitError("the SQL is nested too deeply") from None
    statements = [each for each in parsed if each and not isinstance(each, exp.Semicolon)]
    if len(statements) != 1 or not isinstance(select := statements[0], exp.Query) or select.find(*CHANGES):
        raise ChillError("an example's SQL must be one SELECT that changes nothing")
    for function in select.find_all(exp.Anonymous, exp.AnonymousAggFunc):
        if function.name.lower() not in HARMLESS:
            raise ChillError(f"an example's SQL may call only standard functions, not {function.name}")
    for table in select.find_all(exp.Table):
        # DuckDB would take a name such as 'other.csv' for a file to read.
        if not isinstance(table.this, exp.Identifier) or set(table.name) & set("/\\:*"):
            raise ChillError("an example's SQL may read only the domain's tables")
    return select


def _with_types(select: exp.Query, schema: Schema) -> exp.Query:
    """The columns of a CSV file are held as text, in which 9 is more than 10."""
    typed: dict[str, dict[str, exp.Expression]] = {}
    for predicate in schema.section("attributes"):
        table, column = predicate.steps[-1].table, predicate.steps[-1].right
        if column and column.type in (NUMBER, DATE) and len(column.names) == 1:
            typed.setdefault(table.casefold(), {})[column.names[0]] = column.sql(None, "duckdb")
    own = {cte.alias.casefold() for cte in select.find_all(exp.CTE)}
    for source in list(select.find_all(exp.Table)):
        if source.name.casefold() in typed.keys() - own:
            columns = typed[source.name.casefold()].items()
            star = exp.Star(replace=[exp.alias_(value.copy(), name, quoted=True) for name, value in columns])
            rows = exp.select(star).from_(exp.table_(source.name, quoted=True))
            source.replace(rows.subquery(exp.to_identifier(source.alias_or_name, quoted=True)))
    return select


def _value(row: Sequence[Any]) -> Plain:
    cells = [cell for cell in row if cell is not None]
    if all(isinstance(cell, str) for cell in cells):
        return " ".join(cells)
    if len(row) > 1:
        raise ChillError(f"the SQL returns {len(row)} columns; select only the one that is asked for")
    (cell,) = cells
    if isinstance(cell, datetime.date):
        return cell.isoformat()[:10]
    return float(cell) if isinstance(cell, Decimal) else cell if isinstance(cell, int | float) else str(cell)
