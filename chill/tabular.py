"""Small CSV and TSV files whose column names are known, however a spreadsheet saved them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from chill.errors import ChillError
from chill.files import read_text

SEPARATORS = "\t,;|"
MAX_TITLE_LINES = 50
"""How far down the file its header may stand."""


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        """The cell without the space around it; empty if the file has no such column."""
        return self.cells.get(column, "")


def read_table(path: str | Path, columns: Sequence[str]) -> list[Row]:
    """The rows under the header that names `columns` (in lower case), each of which must be filled.

    Other columns are kept and may be empty. Titles above the header, empty rows, repeated headers and
    comment lines that start with `#` are passed over.
    """
    return rows_of(read_text(path), columns, path)


def rows_of(text: str, columns: Sequence[str], path: str | Path) -> list[Row]:
    """`read_table` for text that has been read already."""
    lines = list(io.StringIO(text))
    start, separator, header = _header(lines, columns, path)
    rows = []
    for line, cells in _records(lines, start + 1, separator, path):
        comment = cells and cells[0].startswith("#") and not any(cells[1:])
        if comment or not any(cells) or _names(cells) == header:
            continue
        if any(cells[len(header) :]):
            cause = f"this row has {len(cells)} cells and the header {len(header)}"
            raise ChillError(f"{cause}; put double quotes around a cell that holds {separator!r}", path, line)
        row = Row(line, dict(zip(header, cells, strict=False)))
        for column in columns:
            if not row[column]:
                raise ChillError(f"this row has no {column}", path, line)
        rows.append(row)
    return rows


def lone_cell(line: str) -> str:
    """A line of a list, without the quotes and empty cells that a spreadsheet adds."""
    cell = line.strip().rstrip(SEPARATORS).rstrip()
    return cell[1:-1].replace('""', '"').strip() if re.fullmatch(r'"(?:[^"]|"")*+"', cell) else cell


def table_text(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A TSV file that `read_table` reads back."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows([header, *rows])
    return text.getvalue()


def _header(lines: list[str], columns: Sequence[str], path: str | Path) -> tuple[int, str, list[str]]:
    """The header's index, the separator that it shows, and its names."""
    for index, line in enumerate(islice(lines, MAX_TITLE_LINES)):
        for separator in SEPARATORS:
            names = _names([cell.strip().strip('"') for cell in line.split(separator)])
            if len(names) > 1 and set(columns) <= set(names):
                for name in filter(None, names):
                    if names.count(name) > 1:
                        raise ChillError(f"two columns are named {name}", path, index + 1)
                return index, separator, names
    wanted = f"column{'s' * (len(columns) > 1)} {' and '.join(columns)}"
    raise ChillError(f"no header row names the {wanted}, with tabs, commas or semicolons between", path, 1)


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().casefold() for cell in cells]


def _records(
    lines: list[str], start: int, separator: str, path: str | Path
) -> Iterator[tuple[int, list[str]]]:
    """Each record from `lines[start]` on, with the number of its first line."""
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error as error:
            if separator != "\t":
                raise ChillError(f"this row's double quotes do not match: {error}", path, start + 1) from None
            cells, length = lines[start].split("\t"), 1  # Only spreadsheets quote the cells of a TSV file.
        yield start + 1, [cell.strip() for cell in cells]
        start += length
