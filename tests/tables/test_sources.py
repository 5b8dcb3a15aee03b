"""Sources are only read, and say what is wrong with them."""

import multiprocessing
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import duckdb
import pytest

from chill.cli import main
from chill.domain import load_domain, sources
from chill.domain.sources import open_database
from chill.errors import ChillError

ITEMS = "CREATE TABLE items (name TEXT, price INTEGER)", "INSERT INTO items VALUES ('Kite', 3), ('Ball', 4)"


def test_init_leaves_the_source_as_it_was(sqlite_file, domain_of):
    source = sqlite_file(";".join(ITEMS))
    before = source.read_bytes()
    domain_of(source)
    assert source.read_bytes() == before
    assert {path.name for path in source.parent.iterdir()} == {"data.db", "domain"}


def test_a_locked_sqlite_file_is_said_to_be(sqlite_file, domain_of, monkeypatch):
    monkeypatch.setattr(sources, "PATIENCE", 0)
    source = sqlite_file(";".join(ITEMS))
    with closing(sqlite3.connect(source)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        with pytest.raises(ChillError, match="locked by another program"):
            domain_of(source)


def test_a_locked_duckdb_file_is_said_to_be(tmp_path):
    with duckdb.connect(tmp_path / "data.duckdb"):
        command = [sys.executable, "-m", "chill", "init", "data.duckdb", "-o", "domain"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 2
    assert "locked by another program" in result.stderr


def test_unusable_sources_name_their_cause(sqlite_file, csv_file, domain_of, tmp_path):
    (tmp_path / "nothing").mkdir()
    causes = {
        tmp_path / "absent.db": "No such file",
        tmp_path / "nothing": "no .csv",
        sqlite_file(ITEMS[0]): "no rows",
        csv_file(b"SQLite format 3\0" + b"?" * 200, "torn.db"): "not a database",
        csv_file(b"PK\3\4\0\0\xff", "book.xlsx"): "UTF-8",
    }
    for source, cause in causes.items():
        with pytest.raises(ChillError, match=cause):
            domain_of(source)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ada:s3cret@db/shop",
        "postgres://ada:s3@c/r#et@db/shop",
        "postgresql+psycopg://ada:s3%40cret@db/shop",
        "postgresql://ada@db/shop?password=s3cret",
    ],
)
def test_a_location_holds_no_password(url):
    assert open_database(url).location == "postgresql://ada@db/shop"


def test_a_password_is_neither_stored_nor_printed(postgres, few_examples, tmp_path, capsys):
    psycopg = pytest.importorskip("psycopg")
    url = postgres()
    with psycopg.connect(url) as connection:
        connection.execute(";".join(ITEMS))
    secret = url.replace("chill@", "chill:s3cret@")
    attempts = (
        secret,
        secret.replace("/test", "/absent"),
        secret.replace("postgresql", "mysql"),
        "password=s3cret",
    )
    assert [main(["init", source, "-o", str(tmp_path)]) for source in attempts] == [0, 2, 2, 2]
    assert "s3cret" not in "".join([*capsys.readouterr(), *(file.read_text() for file in tmp_path.iterdir())])


def test_a_model_is_never_written_over_the_data(csv_file, sqlite_file, domain_of, capsys):
    table = csv_file("name\nKite\n", "data/items.csv")
    database = sqlite_file("CREATE TABLE items AS SELECT 'Kite' AS name")
    for source, file in ((table, table), (table.parent, table), (database, database)):
        assert main(["train", str(domain_of(source).folder), "-o", str(file)]) == 2
        assert "one of the inputs" in capsys.readouterr().err


def items_in(folder, row=None):
    if row:
        with (folder.parent / "items.csv").open("a") as file:
            file.write(row)
    return load_domain(folder).query("answer(A,item(A))").values


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.parametrize("start", ["spawn", "fork"])
def test_threads_and_a_worker_read_a_csv_file_and_its_changes(csv_file, domain_of, start):
    folder = domain_of(csv_file("name\nKite\n")).folder
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(items_in, [folder] * 16)) == [["Kite"]] * 16
    with multiprocessing.get_context(start).Pool(1) as worker:
        assert worker.apply_async(items_in, [folder]).get(60) == ["Kite"]
        assert worker.apply_async(items_in, [folder, "Ball\n"]).get(60) == ["Ball", "Kite"]
