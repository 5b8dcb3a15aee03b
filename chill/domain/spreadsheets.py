"""A CSV file, or a folder of them, as a database: read into DuckDB, and again when a file changes."""

import csv
import ctypes
import io
import os
import re
import weakref
from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlglot import exp

from chill.domain.columns import Column
from chill.domain.sources import DuckDb, file_stamp
from chill.errors import ChillError
from chill.files import read_text, write_atomically
from chill.tabular import MAX_TITLE_LINES, SEPARATORS

SUFFIXES = (".csv", ".tsv")
UNMATCHED = "this row's double quotes do not match"
FOOTER = r"(?i)(grand |sub-?)?totals?:?"
"""The label of a last row that adds up the others."""


class Spreadsheets(DuckDb):
    """Every column is text, trimmed, and NULL where empty."""

    has_schemas = False

    def __init__(self, path: Path, typed: Collection[tuple[str, Column]]) -> None:
        super().__init__(path)
        self._typed = typed
        self._loaded: tuple[Hashable, Any] = (None, None)
        _opened.add(self)

    def files(self) -> dict[str, Path]:
        """By the name of their table."""
        if not self.location.is_dir():
            return {self.location.stem: self.location}
        try:
            paths = sorted(self.location.iterdir())
        except OSError as error:
            raise ChillError(f"cannot be read: {error.strerror}", self.location) from None
        files: dict[str, Path] = {}
        for path in paths:
            if path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~")):
                if path.stem in files:
                    raise ChillError(f"two files would make the table {path.stem}", self.location)
                files[path.stem] = path
        if not files:
            raise ChillError("this folder holds no .csv or .tsv files", self.location)
        return files

    def paths(self) -> list[Path]:
        return list(self.files().values())

    def stamp(self) -> Hashable:
        return file_stamp(*self.paths())

    def place_of(self, table: str, text: str) -> tuple[Path, int | None]:
        return self.files()[table], _line_of(self.files()[table], text)

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        import duckdb

        stamp, files = self.stamp(), self.files()
        if stamp != self._loaded[0]:
            connection = duckdb.connect(config={"autoinstall_known_extensions": False, "temp_directory": ""})
            connection.execute("SET enable_progress_bar = false")
            for table, path in files.items():
                _load(connection, _quoted(table), path)
            for table, column in self._typed:
                if table in files:
                    _check(connection, _quoted(table), column, files[table])
            connection.execute("SET enable_external_access = false")
            self._loaded = stamp, connection
        with self._loaded[1].cursor() as own:  # Threads cannot share a connection.
            yield own


_opened = weakref.WeakSet[Spreadsheets]()


def _after_fork() -> None:
    """Closing an inherited connection would wait for ever for the parent's threads, so it is never freed."""
    for each in _opened:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(each._loaded))
        each._loaded = (None, None)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def _line_of(path: Path, text: str) -> int | None:
    """The first line of the file that has this text as a cell."""
    cell = re.compile(rf'(^|[{SEPARATORS}"])\s*{re.escape(text)}\s*([{SEPARATORS}"]|$)')
    return next(
        (number for number, line in enumerate(read_text(path).split("\n"), 1) if cell.search(line)), None
    )


def _quoted(name: str) -> str:
    return exp.to_identifier(name, quoted=True).sql("duckdb")


@dataclass(frozen=True)
class _Layout:
    separator: str
    header: list[str]
    lines_above: int
    """Titles and empty rows, and the header itself."""
    fit: tuple[bool, float, int]
    """Greater for the separator that is more likely."""


def _layout(text: str, path: Path) -> _Layout:
    if "\0" in text:
        raise ChillError("this is not a SQLite or DuckDB file, nor text in UTF-8; save it as CSV UTF-8", path)
    head = text[: csv.field_size_limit()]
    layouts = [layout for separator in SEPARATORS if (layout := _layout_with(head, separator))]
    if not layouts:
        raise ChillError("this file is empty", path)
    return max(layouts, key=lambda layout: layout.fit)


def _layout_with(head: str, separator: str) -> _Layout | None:
    """The header is the first row that fills most of the table's width."""
    reader = csv.reader(io.StringIO(head), delimiter=separator, skipinitialspace=True)
    read = [
        ([" ".join(cell.split()) for cell in row], reader.line_num)
        for row in islice(reader, 4 * MAX_TITLE_LINES)
    ]
    rows = [(row, line) for row, line in read if any(row)]
    if not rows:
        return None
    lengths = Counter(len(row) for row, _ in rows)
    length = max(lengths, key=lambda length: (length > 1 and lengths[length] > 1, lengths[length], length))
    filled = [sum(map(bool, row)) for row, _ in rows]
    width = max(count for count, (row, _) in zip(filled, rows, strict=True) if len(row) == length)
    index = next(
        index
        for index, count in enumerate(filled)
        if count >= (max(min(width, 2), width * 0.6) if len(rows[index][0]) >= length else width)
    )
    header, line = rows[index]
    alike = sum(len(row) == len(header) for row, _ in rows[index:])
    return _Layout(separator, header, line, (width > 1, round(alike / len(rows), 1), width))


def _names(header: list[str], path: Path) -> list[str]:
    if all(re.fullmatch(r"[\d\W]*", cell) for cell in header):
        raise ChillError("the first row holds values; add a row above it that names the columns", path)
    names: list[str] = []
    for number, cell in enumerate(header, 1):
        taken = cell.lower() in ("rowid", *map(str.lower, names))
        names.append(f"{cell or 'column'} {number}" if taken or not cell else cell)
    return names


def _body(text: str, layout: _Layout) -> str:
    """The text from the header's next line to the last that is not a footnote."""
    body = "".join(text.split("\n", layout.lines_above)[layout.lines_above :]).replace("\u00a0", " ")
    end = body.find("\n", body.rfind(layout.separator))
    has_footnote = len(layout.header) > 2 and end > 0 and body.count('"', end) % 2 == 0
    return body[: end + 1] if has_footnote else body


def _check_quotes(text: str, layout: _Layout, path: Path) -> None:
    """DuckDB would silently drop the rows after a quote that never closes."""
    if text.count('"') % 2:
        reader, line = csv.reader(io.StringIO(text), delimiter=layout.separator, strict=True), 0
        try:
            for _ in reader:
                line = reader.line_num
        except csv.Error:
            raise ChillError(UNMATCHED, path, line + 1) from None


def _load(connection: Any, table: str, path: Path) -> None:
    import duckdb

    text = read_text(path)
    layout = _layout(text, path)
    _check_quotes(text, layout, path)
    names = _names(layout.header, path)
    columns = [_quoted(name) for name in names]
    cells = ", ".join(f"NULLIF(TRIM({column}), '') AS {column}" for column in columns)
    is_header = " AND ".join(
        f"{column} IS NOT DISTINCT FROM NULLIF($header[{number}], '')"
        for number, column in enumerate(columns, 1)
    )
    first = f"COALESCE({', '.join(columns)})"
    statement = f"""CREATE TABLE {table} AS FROM (
            SELECT {cells} FROM read_csv($path, delim = $separator, columns = $columns, header = false,
                auto_detect = false, quote = '"', escape = '"', null_padding = true, parallel = false))
        WHERE {first} IS NOT NULL AND NOT ({is_header})"""
    settings = {
        "separator": layout.separator,
        "columns": dict.fromkeys(names, "VARCHAR"),
        "header": layout.header,
    }
    with TemporaryDirectory() as folder:  # DuckDB reads only files, and only those whose lines end alike.
        copy = Path(folder) / "rows"
        write_atomically(copy, _body(text, layout))
        try:
            connection.execute(statement, {"path": str(copy), **settings})
        except duckdb.Error as error:
            raise _explained(str(error), layout, path) from None
    last = f"rowid = (SELECT MAX(rowid) FROM {table})"
    connection.execute(f"DELETE FROM {table} WHERE {last} AND regexp_full_match({first}, ?)", [FOOTER])


def _explained(message: str, layout: _Layout, path: Path) -> ChillError:
    line = re.search(r"Line: (\d+)", message)
    causes = {
        "unterminated quote": UNMATCHED,
        "Expected Number of Columns": f"this row has more cells than the header's {len(layout.header)}; "
        f"put double quotes around a cell that holds {layout.separator!r}",
    }
    cause = next((cause for sign, cause in causes.items() if sign in message), message.partition("\n")[0])
    return ChillError(cause, path, int(line[1]) + layout.lines_above if line else None)


def _check(connection: Any, table: str, column: Column, path: Path) -> None:
    """A value that cannot be read must not drop out of sums and counts unnoticed."""
    query = (
        exp.select(column.stored(None, "duckdb")).from_(table).where(column.is_unreadable("duckdb")).limit(1)
    )
    for (text,) in connection.execute(query.sql("duckdb")).fetchall():
        cause = f"{text!r} in the column {column.names[0]} is not a {column.type} as the others are written"
        advice = "correct it, or add it to that attribute's `missing` or `format` in domain.toml"
        raise ChillError(f"{cause}; {advice}", path, _line_of(path, text))
