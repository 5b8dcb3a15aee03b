"""SQLite, DuckDB and PostgreSQL behave alike as sources."""

import os
import signal
import threading

import pytest

from chill.domain import load_domain
from chill.domain.sources import open_database
from chill.errors import ChillError, LimitError
from chill.tables import init

PLAYERS = """
    CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT);
    INSERT INTO teams VALUES (1, 'Red'), (2, 'Blue');
    CREATE TABLE players ("Full Name" TEXT, side INTEGER REFERENCES teams (id), "fee %" TEXT, signed TEXT,
        born DATE, active BOOLEAN, height DECIMAL(3,2), seen TIMESTAMP, created_at BIGINT);
    INSERT INTO players VALUES
        ('Ada', 1, '$1,200', '25/01/2024', '2001-02-03', TRUE, 1.75, '2024-05-06 07:08', 1700000000),
        ('Bo', 2, 'n/a', '', NULL, FALSE, 1.5, NULL, NULL)"""
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT COUNT(*) FROM n"


def test_nothing_is_written_or_runs_for_ever_and_the_owner_can_still_write(new_database):
    location, connect = new_database()
    with connect() as connection:
        connection.execute("CREATE TABLE items (name TEXT, price INTEGER)")
    database = open_database(location)
    with pytest.raises(ChillError, match=r"read.?only"):
        database.rows("DELETE FROM items")
    with pytest.raises(LimitError, match=r"within 0\.05 seconds"):
        database.rows(ENDLESS, seconds=0.05)
    before = database.stamp()
    with connect() as connection:
        connection.execute("INSERT INTO items VALUES ('Bat', 5)")
    assert database.stamp() != before
    assert database.rows("SELECT COUNT(*) FROM items") == [(1,)]


def test_ctrl_c_stops_a_statement(new_database):
    location, connect = new_database()
    with connect() as connection:
        connection.execute("CREATE TABLE items (name TEXT)")
    database, usual = open_database(location), signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
            database.rows(ENDLESS)
    finally:
        signal.signal(signal.SIGINT, usual)
    assert database.rows("SELECT COUNT(*) FROM items") == [(0,)]


def test_every_engine_gives_the_same_domain(new_database, tmp_path):
    location, connect = new_database()
    with connect() as connection:
        for statement in PLAYERS.split(";"):
            connection.execute(statement)
    init(location, tmp_path)
    domain = load_domain(tmp_path)
    expected = {
        "fee(B,A)": [1200],
        "signed(B,A)": ["2024-01-25"],
        "born_year(B,A)": [2001],
        "born_month(B,A)": ["February"],
        "active(A)": ["Ada"],
        "largest(B,height(A,B))": ["Ada"],
        "seen(B,A)": ["2024-05-06"],
        "created_at(B,A)": ["2023-11-14"],
        "(player_side(A,B),const(B,team('Blue')))": ["Bo"],
    }
    assert {goal: domain.query(f"answer(A,{goal})").values for goal in expected} == expected
