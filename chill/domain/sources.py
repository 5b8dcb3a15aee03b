"""The user's database, opened read-only: a SQLite or DuckDB file, CSV files, or a PostgreSQL server.

Files are opened for one statement at a time, so that they stay free for their owner to write.
"""

import os
import re
import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from sqlglot import exp

from chill.domain.columns import Column
from chill.errors import ChillError, LimitError

TIME_LIMIT = 30.0
"""Seconds that one statement may run."""
PATIENCE = 2
"""Seconds to wait for a lock, and a fifth of the wait for a server."""

Row = tuple[Any, ...]
Parameters = Mapping[str, Any]


class Database(ABC):
    dialect: str
    has_schemas = True
    location: str | Path
    """Fit to print and to store: it holds no password."""

    def rows(
        self, query: exp.Expression | str, parameters: Parameters | None = None, seconds: float = TIME_LIMIT
    ) -> list[Row]:
        """The result of a query, whose named placeholders take the parameters."""
        sql = query if isinstance(query, str) else query.sql(self.dialect)
        try:
            return self._rows(sql, parameters or {}, seconds)
        except TimeoutError:
            raise LimitError(
                f"the database did not answer within {seconds:g} seconds", self.location
            ) from None

    def table(self, name: str, alias: str | None = None) -> exp.Table:
        """A table as domain.toml names it: with `schema.` before it if it is outside the default schema."""
        schema, dot, table = name.partition(".")
        if not (dot and self.has_schemas):
            schema, table = "", name
        return exp.table_(table, db=schema or None, quoted=True, alias=alias)

    def place_of(self, table: str, text: str) -> tuple[str | Path, int | None]:
        """The file and line at which a value stands, as far as they are known."""
        return self.location, None

    def paths(self) -> list[Path]:
        """The files that hold the data."""
        return [self.location] if isinstance(self.location, Path) else []

    @abstractmethod
    def stamp(self) -> Hashable:
        """Something that changes when the data does."""

    @abstractmethod
    def _rows(self, sql: str, parameters: Parameters, seconds: float) -> list[Row]: ...


def is_url(location: str | Path) -> bool:
    return isinstance(location, str) and bool(re.match(r"[\w+:]+://", location))


def open_database(location: str | Path, typed: Collection[tuple[str, Column]] = ()) -> Database:
    """A file's first bytes tell its type. The `typed` columns of CSV files are checked as they load."""
    if is_url(location):
        return Postgres(str(location))
    path = Path(os.path.realpath(location))
    if "password=" in str(location) and not path.exists():
        raise ChillError("give a server as a URL: postgresql://user@host/database")
    try:
        start = b"folder" if path.is_dir() else _first_bytes(path)
    except OSError as error:
        raise ChillError(f"cannot be read: {error.strerror}", path) from None
    if not start:
        raise ChillError("this file is empty", path)
    if start.startswith(b"SQLite format 3\0"):
        return Sqlite(path)
    if start[8:12] == b"DUCK":
        return DuckDb(path)
    from chill.domain.spreadsheets import Spreadsheets

    return Spreadsheets(path, typed)


def _first_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(16)


def file_stamp(*paths: Path) -> Hashable:
    stats = [(path.name, path.stat()) for path in paths if path.exists()]
    return tuple((name, stat.st_mtime_ns, stat.st_size) for name, stat in stats)


class Sqlite(Database):
    dialect, has_schemas = "sqlite", False
    location: Path

    def __init__(self, path: Path) -> None:
        self.location = path

    def stamp(self) -> Hashable:
        log = Path(f"{self.location}-wal")  # Readers leave an empty one behind.
        return file_stamp(self.location, *([log] if log.exists() and log.stat().st_size else []))

    def _rows(self, sql: str, parameters: Parameters, seconds: float) -> list[Row]:
        deadline = time.monotonic() + seconds
        try:
            with closing(
                sqlite3.connect(f"{self.location.as_uri()}?mode=ro", timeout=PATIENCE, uri=True)
            ) as connection:
                connection.text_factory = lambda text: text.decode(errors="replace")
                connection.create_function("TRY_STRPTIME", 2, iso_date, deterministic=True)
                connection.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
                connection.execute("PRAGMA query_only = ON")
                return connection.execute(sql, parameters).fetchall()
        except (sqlite3.Error, OverflowError) as error:
            if str(error) == "interrupted":
                raise (TimeoutError if time.monotonic() > deadline else KeyboardInterrupt) from None
            advice = " by another program; try again when it has finished" * ("is locked" in str(error))
            raise ChillError(f"{error}{advice}", self.location) from None


@lru_cache(maxsize=100_000)
def iso_date(text: str | None, spelling: str) -> str | None:
    """The date that the text spells in this way, if it does."""
    try:
        return datetime.strptime(text or "", spelling).date().isoformat()
    except (ValueError, re.error):
        return None


class DuckDb(Database):
    dialect = "duckdb"
    location: Path

    def __init__(self, path: Path) -> None:
        self.location = path

    def stamp(self) -> Hashable:
        return file_stamp(self.location, Path(f"{self.location}.wal"))

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        import duckdb

        with duckdb.connect(self.location, read_only=True, config={"enable_external_access": False}) as db:
            yield db

    def _rows(self, sql: str, parameters: Parameters, seconds: float) -> list[Row]:
        import duckdb

        try:
            with self._connection() as connection:
                return _interruptible(connection, sql, parameters, seconds)
        except RuntimeError as error:  # Ctrl-C while a file loads.
            raise (KeyboardInterrupt if str(error) == "Query interrupted" else error) from None
        except duckdb.Error as error:
            cause = str(error).partition("\n")[0]
            if "set lock" in cause:
                cause = "database is locked by another program; try again when it has closed the file"
            raise ChillError(cause, self.location) from None


def _interruptible(connection: Any, sql: str, parameters: Parameters, seconds: float) -> list[Row]:
    """DuckDB has no time limit and may not heed Ctrl-C, so it works in a thread while this one waits."""
    with ThreadPoolExecutor(1) as pool:
        rows = pool.submit(lambda: list(connection.execute(sql, dict(parameters)).fetchall()))
        try:
            return rows.result(seconds)
        finally:
            while not rows.done():
                connection.interrupt()
                wait([rows], 0.01)


class Postgres(Database):
    """A password in the URL serves this process only; later ones find it in PGPASSWORD or ~/.pgpass."""

    dialect = "postgres"
    location: str

    def __init__(self, url: str) -> None:
        scheme, _, rest = url.partition("://")
        if scheme.partition("+")[0] not in ("postgres", "postgresql"):
            raise ChillError(f"{scheme}:// is not supported; give a postgresql:// URL, or the path of a file")
        self._secrets: dict[str, Any] = {}
        for secret in re.finditer(r"[?&](\w*password)=([^&]*)", rest, re.IGNORECASE):
            self._secrets[secret[1].lower()] = unquote(secret[2])
            rest = rest.replace(secret[0], secret[0][0]).replace("?&", "?").replace("&&", "&").rstrip("?&")
        if login := re.fullmatch(r"([^:/?]*):(?!\d+/[^@]*[?&]user=)(.*)@([^@]*)", rest, re.DOTALL):
            rest, self._secrets["password"] = f"{login[1]}@{login[3]}", unquote(login[2])
        self.location = f"postgresql://{rest}"

    def stamp(self) -> Hashable:
        return self.rows("SELECT CAST(txid_current_snapshot() AS TEXT)")[0]

    def _rows(self, sql: str, parameters: Parameters, seconds: float) -> list[Row]:
        try:
            import psycopg
        except ImportError:
            raise ChillError("PostgreSQL needs its driver: pip install 'chill-parser[postgres]'") from None
        try:
            with psycopg.connect(self.location, connect_timeout=5 * PATIENCE, **self._secrets) as connection:
                connection.read_only = True
                connection.execute(f"SET LOCAL statement_timeout = {max(1, int(seconds * 1000))}")
                connection.execute(f"SET LOCAL lock_timeout = {PATIENCE * 1000}")
                return connection.execute(_percents_doubled(sql), parameters).fetchall()
        except psycopg.errors.QueryCanceled:
            raise TimeoutError from None
        except psycopg.errors.LockNotAvailable:
            raise ChillError("a table is locked by another program; try again later", self.location) from None
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0]
            advice = "; passwords are not stored, so set PGPASSWORD or use ~/.pgpass" * ("password" in cause)
            raise ChillError(cause + advice, self.location) from None


def _percents_doubled(sql: str) -> str:
    """The driver takes any % for a placeholder, even inside quotes."""
    return re.sub(r"""'[^']*'|"[^"]*"|%(?!\(\w+\)s)""", lambda part: part[0].replace("%", "%%"), sql)
