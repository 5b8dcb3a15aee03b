"""A table's column as a value of a query: the SQL that turns what is stored into a number, date or name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from sqlglot import exp

NUMBER, DATE = "number", "date"
TYPES = ("text", NUMBER, DATE, "year", "month", "flag")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
ISO_DATE, UNIX_TIME, SERIAL_DATE = "%Y-%m-%d", "seconds since 1970", "spreadsheet days"
TRIMMED, LOWER_CASE = "trimmed", "lower case"
NUMBER_FORMAT = re.compile(r"(.*)1([^\d]?)234([.,])5(.*)")
"""A number's format is how the column would write 1234.5, such as `$1,234.5` or `1.234,5 kg`."""


@dataclass(frozen=True)
class Column:
    names: tuple[str, ...]
    """Several columns are read as one text. None at all stands for the row's own identity."""
    type: str = "text"
    formats: tuple[str, ...] = ()
    """How the values are spelt, if the database does not store them as their type. A flag's words for yes."""
    missing: tuple[str, ...] = ()
    """Texts that stand for no value."""
    unique: bool = False
    """Whether the value picks out one row, so that two readings of the table joined on it are one."""

    def sql(self, alias: str | None, dialect: str) -> exp.Expression:
        """The value in the row that `alias` names, NULL if there is none. A flag is a condition."""
        value = self.stored(alias, dialect)
        if self.type == "flag":
            return _tidy(value, LOWER_CASE).isin(*self.formats)
        if self.type == "text":
            return _tidy(value, self.formats[0]) if self.formats else value
        if self.type == "number":
            return _number(value, self.formats[0], dialect) if self.formats else value
        spellings = [_date(value, spelling, dialect) for spelling in self.formats]
        first, *others = spellings or [exp.cast(value, "date")]
        date = exp.Coalesce(this=first, expressions=others) if others else first
        return date if self.type == "date" else _part(date, self.type, dialect)

    def is_unreadable(self, dialect: str) -> exp.Condition:
        """Whether the row has a value that does not convert."""
        value = self.sql(None, dialect)
        fails: exp.Condition = exp.paren(value).is_(exp.null())
        if self.type == "number" and dialect == "duckdb":  # It reads "nan" and "inf".
            fails = fails.or_(exp.not_(exp.Anonymous(this="ISFINITE", expressions=[value.copy()])))
        return exp.and_(self.stored(None, dialect).is_(exp.null()).not_(), fails)

    def stored(self, alias: str | None, dialect: str) -> exp.Expression:
        """The value before any conversion."""
        if not self.names:
            return exp.column("ctid" if dialect == "postgres" else "rowid", alias)
        columns = [exp.column(name, alias, quoted=True) for name in self.names]
        value = columns[0] if len(columns) == 1 else _joined(columns)
        for text in self.missing:
            value = exp.Nullif(this=value, expression=_literal(text))
        return value


def _literal(text: str) -> exp.Expression:
    return exp.Literal.string(text)


def _joined(columns: Iterable[exp.Expression]) -> exp.Expression:
    texts: list[exp.Expression] = [
        exp.Coalesce(this=exp.cast(column, "text"), expressions=[_literal("")]) for column in columns
    ]
    spaced = reduce(
        lambda a, b: exp.DPipe(this=exp.DPipe(this=a, expression=_literal(" ")), expression=b), texts
    )
    return exp.Trim(this=spaced)


def _tidy(value: exp.Expression, spelling: str) -> exp.Expression:
    trimmed = exp.Trim(this=exp.cast(value, "text"))
    return exp.Lower(this=trimmed) if spelling == LOWER_CASE else trimmed


def _number(value: exp.Expression, spelling: str, dialect: str) -> exp.Expression:
    parts = NUMBER_FORMAT.fullmatch(spelling)
    assert parts, "the schema checks formats as it reads them"
    before, thousands, point, after = parts.groups()
    symbols = sorted(f"{before} {after}".split(), key=len, reverse=True)
    changes = {symbol: "-" if symbol in "(−" else "" for symbol in symbols}
    changes |= {thousands: ""} | (dict.fromkeys(" \u00a0\u202f", "") if thousands == " " else {})
    changes |= {" ": ""} if symbols else {}
    changes |= {",": "."} if point == "," else {}
    for old, new in changes.items():
        if old:
            value = exp.Replace(this=value, expression=_literal(old), replacement=_literal(new))
    double = exp.DataType.build("double")
    is_number: exp.Expression
    if dialect == "sqlite":  # Its CAST makes 0 of anything, but its comparison converts only real numbers.
        is_number = exp.EQ(this=exp.cast(value, double), expression=value.copy())
    elif dialect == "postgres":
        is_number = _matches(value, r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
    else:
        return exp.TryCast(this=value, to=double)
    return exp.case().when(is_number, exp.cast(value, double))


def _date(value: exp.Expression, spelling: str, dialect: str) -> exp.Expression:
    if spelling in (UNIX_TIME, SERIAL_DATE):
        number = exp.paren(_number(exp.cast(value, "text"), "1234.5", dialect))
        seconds = number if spelling == UNIX_TIME else exp.paren(number - 25569) * 86400
        if dialect == "sqlite":
            return exp.Anonymous(this="DATE", expressions=[seconds, _literal("unixepoch")])
        return exp.cast(exp.AtTimeZone(this=exp.UnixToTime(this=seconds), zone=_literal("UTC")), "date")
    text: exp.Expression = exp.Trim(this=exp.cast(value, "text") if spelling == "%Y%m%d" else value.copy())
    if spelling == ISO_DATE:  # Whatever time of day follows.
        text = exp.Substring(this=text, start=exp.Literal.number(1), length=exp.Literal.number(10))
        if dialect == "sqlite":
            return exp.cast(text, "date")
    if dialect in ("sqlite", "duckdb"):  # `sources` lends SQLite the function.
        return exp.cast(exp.Anonymous(this="TRY_STRPTIME", expressions=[text, _literal(spelling)]), "date")
    fields = {"%Y": r"\d{4}", "%b": "[A-Za-z]{3}", "%B": "[A-Za-z]+", "%p": "[AaPp][Mm]"}
    shape = re.sub("%.", lambda field: fields.get(field[0], r"\d\d?"), re.escape(spelling))
    parsed = exp.cast(exp.StrToTime(this=text, format=_literal(spelling)), "date")
    return exp.case().when(_matches(text, shape), parsed)


def _part(date: exp.Expression, part: str, dialect: str) -> exp.Expression:
    number: exp.Expression = exp.Extract(this=exp.var(part.upper()), expression=date)
    if dialect == "sqlite":
        number = exp.Anonymous(
            this="STRFTIME", expressions=[_literal("%Y" if part == "year" else "%m"), date]
        )
    number = exp.cast(number, "int")
    if part == "year":
        return number
    months = [exp.If(this=exp.Literal.number(n), true=_literal(name)) for n, name in enumerate(MONTHS, 1)]
    return exp.Case(this=number, ifs=months)


def _matches(value: exp.Expression, pattern: str) -> exp.Expression:
    return exp.RegexpLike(this=value.copy(), expression=_literal(f"^ *{pattern} *$"))
