"""Whatever the schema, the starter examples are queries that run."""

import re

import pytest

from chill.domain import load_domain
from chill.errors import ChillError
from chill.lexicon import read_lexicon
from chill.tables import init
from chill.tables.starter import examples

SCHEMAS = {
    "one column": "CREATE TABLE colours (name); INSERT INTO colours VALUES ('red'), ('blue')",
    "only numbers": "CREATE TABLE data (x, y); INSERT INTO data VALUES (-1.5, 1e20), (0.00001, 0), (NULL, 3)",
    "reserved words": """
        CREATE TABLE number ("count", "date", "order", "sum", "not", "%", "a ""b"" {c}", "2020", "名前");
        INSERT INTO number VALUES (1, '2020-01-02', 'x''y', 4, 'yes', 5, '{0}', 7, '東京'),
            (2, '2021-03-04', '"q"', 6, 'no', 8, 'a' || char(9) || 'b', 9, '大阪')""",
    "two roles": """
        CREATE TABLE airports (code PRIMARY KEY, name, city) WITHOUT ROWID;
        CREATE TABLE flights (flight_no, origin, destination, distance_km, departed_at);
        INSERT INTO airports VALUES ('OSL', 'Gardermoen', 'Oslo'), ('LIM', 'Chávez', 'Lima');
        INSERT INTO flights VALUES ('AB1', 'OSL', 'LIM', 11000, '2024-01-01 10:00'),
            ('AB2', 'LIM', 'OSL', 11000, '2024-02-01 11:00'), ('AB3', 'LIM', 'OSL', 11050, NULL)""",
    "a cycle and a composite key": """
        CREATE TABLE teams (league, no, name, captain_id REFERENCES players, PRIMARY KEY (league, no));
        CREATE TABLE players (id INTEGER PRIMARY KEY, name, league, no, mentor_id,
            FOREIGN KEY (league, no) REFERENCES teams (league, no));
        INSERT INTO teams VALUES ('A', 1, 'Red', 1), ('B', 1, 'Blue', 2);
        INSERT INTO players VALUES (1, 'Ada', 'A', 1, NULL), (2, 'Bo', 'B', 1, 1), (3, 'Cy', 'B', 1, 1)""",
    "only a view": "CREATE VIEW towns AS SELECT 'Ur' AS town, 5 AS size UNION SELECT 'Oz', 7",
}


@pytest.mark.parametrize("name", SCHEMAS)
def test_every_example_runs(sqlite_file, tmp_path, monkeypatch, name):
    monkeypatch.setattr(examples, "MOST", 60)
    report = init(sqlite_file(SCHEMAS[name]), tmp_path / "domain")
    domain = load_domain(tmp_path / "domain")
    answers = domain.run([domain.notation.read(query) for query in report.examples.values()])
    failed = {
        question: str(a)
        for question, a in zip(report.examples, answers, strict=True)
        if isinstance(a, ChillError)
    }
    assert len(answers) > 10
    assert failed == {}


@pytest.mark.parametrize(
    ("question", "is_declined"),
    [
        ("Is Ada in Oslo?", True),
        ("average salary by city", True),
        ("top 3 people", True),
        ("the five highest salaries", True),
        ("Who joined last year?", True),
        ("salaries in the past 3 months", True),
        ("How much more does Bo earn than Ada?", True),
        ("Who visited all the cities?", True),
        ("Which is the biggest city?", True),
        ("Which city is the smallest?", True),
        ("the largest city by salary", False),
        ("What is the largest salary?", False),
        ("Who are all the people?", False),
        ("Who earns most of all people?", False),
        ("How many more than 30 are there?", False),
        ("Who was the last to join?", False),
        ("Are there any people in Oslo?", False),
        ("Who is paid the most by salary?", False),
    ],
)
def test_shapes_that_no_query_expresses_are_declined(csv_file, domain_of, question, is_declined):
    domain = domain_of(csv_file("name,city,salary\nAda,Oslo,3\nBo,Oslo,4\n", "people.csv"))
    patterns = domain.settings["declines"].values()
    assert any(re.search(pattern, question, re.IGNORECASE) for pattern in patterns) == is_declined


def test_no_generated_cell_is_a_formula(csv_file, tmp_path):
    init(csv_file("name,price\n=A1+1,3\n@SUM(A1),4\n-x,5\nKite,6\n"), tmp_path / "domain")
    assert not re.search(r"^\"?[=+@-]", (tmp_path / "domain/starter.tsv").read_text(), re.MULTILINE)


def test_a_relation_is_said_from_either_end(sqlite_file, domain_of):
    domain = domain_of(
        sqlite_file("""
            CREATE TABLE authors (id INTEGER PRIMARY KEY, name); INSERT INTO authors VALUES (1, 'Ada');
            CREATE TABLE books (title, author_id REFERENCES authors); INSERT INTO books VALUES ('Up', 1)""")
    )
    goals = ["book(A),book_author(A,B),const(B,author(x))", "author(A),book_author(B,A),const(B,book(x))"]
    assert [domain.describe(domain.notation.read(f"answer(A,({goal}))")) for goal in goals] == [
        "the books written by the author x",
        "the authors writing the book x",
    ]


def test_an_adjective_alone_is_neither_its_column_nor_a_filler(csv_file, domain_of):
    domain = domain_of(csv_file("name,age,price\nAda,30,5\nBo,40,6\n", "pets.csv"))
    phrases = [entry.phrase for entry in read_lexicon(domain.lexicon_file)]
    assert {"how old", "years old", "older"} <= set(phrases) and not {"old", "expensive"} & set(phrases)
    assert phrases.index("most expensive") < phrases.index("most")
    assert phrases.index("older") < phrases.index("years old")


def test_signs_and_comparisons_say_which_columns_they_suit(csv_file, domain_of):
    domain = domain_of(csv_file("id,amount,order_date\n1,$5.50,2023-01-02\n2,$7,2024-03-04\n", "orders.csv"))
    entries = [(entry.phrase, entry.meaning) for entry in read_lexicon(domain.lexicon_file)]
    columns = {
        word: {meaning.partition("(")[0] for phrase, meaning in entries if phrase == word}
        - {"above", "count"}
        for word in ("$", "over", "after")
    }
    assert columns == {"$": {"amount"}, "over": {"amount"}, "after": {"year", "order_date"}}
