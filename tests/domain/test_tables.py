"""Queries on the user's tables, in each database."""

import pytest
import sqlglot

from chill.errors import ChillError, LimitError
from chill.terms import compound, quoted


@pytest.mark.parametrize(
    ("goal", "lines"),
    [
        (
            "(salary(B,A),const(B,employee('Bo Chen')))",
            ["Bo Chen (#2): 70,000.5 euros", "Bo Chen (#3): 70,000.5 euros"],
        ),
        ("salary(employee('Di'),A)", ["Di: 90,000 euros"]),
        ("hired(employee('Bo Chen','2'),A)", ["2020-07-01"]),
        ("largest(B,salary(A,B))", ["Ada O'Neil", "Di"]),
        ("count(B,member(B,team('Sales')),A)", ["2"]),
        ("average(B,salary(C,B),A)", ["72,000.2 euros"]),
        ("(employee(A),\\+ (salary(A,B),above(B,50000)))", ["5", "Cy 100%"]),
        ("fewest(A,B,(project(A),works_on(B,A)))", ["Idle"]),
        ("smallest(S,sum(V,(home(E,A),salary(E,V)),S))", ["St. Louis"]),
        ("(remote(A),hired(A,B),above(B,date(2020,1,1)))", ["Cy 100%"]),
        ("(employee(A),team(A))", []),
    ],
)
def test_answers(company, goal, lines):
    assert company.query(f"answer(A,{goal})").shown == lines


@pytest.mark.parametrize(
    "name", ["x' OR '1'='1", "'; DROP TABLE staff; --", "%s %(p1)s :p1 $1 ?", "\\", "\0"]
)
def test_a_name_is_only_a_value(company, name):
    assert company.query(f"answer(A,(employee(A),const(A,employee({quoted(name)}))))").values == []
    assert company.query("answer(A,count(B,employee(B),A))").values == [6]


def test_new_rows_are_seen_and_the_shown_sql_runs(new_company, engine):
    domain, connect = new_company()
    query = domain.notation.read("answer(A,(team(A),office(A,city('L''Aquila'))))")
    assert domain.names_in("who is in l’aquila?") == []
    with connect() as connection:
        connection.execute("INSERT INTO teams VALUES ('it', 'Labs', 'L''Aquila', NULL)")
        assert connection.execute(domain.sql(query)).fetchall() == [("Labs",)]
    assert [name.constant for name in domain.names_in("who is in l’aquila?")] == [
        compound("city", "L'Aquila")
    ]
    assert domain.run([query])[0].values == ["Labs"]


@pytest.mark.parametrize(
    ("question", "phrase"),
    [
        ("in ST LOUIS?", "St. Louis"),
        ("zurich", "Zürich"),
        ("Ada O'Neil's", "Ada O'Neil"),
        ("reserach", "Research"),
        ("two geminis", "Gemini"),
    ],
)
def test_names_as_people_type_them(company, question, phrase):
    assert [name.phrase for name in company.names_in(question)] == [phrase]


def test_an_unknown_name_gets_the_nearest(company):
    (warning,) = company.query("answer(A,member(A,team('Slaes')))").warnings
    assert warning.endswith("did you mean team('Sales')?")


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("(hired(A,B),above(B,date(2021,2,30)))", "not a day of the calendar"),
        ("sum(B,employee(B),A)", "only numbers"),
        ("\\+employee(A)", "ranges over"),
    ],
)
def test_refusals(company, goal, cause):
    with pytest.raises(ChillError, match=cause):
        company.query(f"answer(A,{goal})")


def test_plain_words(company):
    query = company.notation.read("answer(A,largest(B,(hired(A,B),member(A,team('Sales')))))")
    assert company.describe(query) == "the employee in the team Sales with the latest hire date"


@pytest.mark.parametrize("dialect", ["trino", "spark", "bigquery", "mysql"])
def test_sql_for_a_warehouse(company, dialect):
    query = company.notation.read("answer(A,most(A,B,(team(A),member(B,A),\\+const(B,employee('O''Neil')))))")
    statement = sqlglot.parse_one(company.sql(query, dialect), dialect)
    assert "O'Neil" in [literal.this for literal in statement.find_all(sqlglot.exp.Literal)]


def test_an_answer_of_too_many_rows_is_refused_and_the_next_is_given(company, monkeypatch):
    monkeypatch.setattr("chill.domain.sql.tables.MAX_ANSWER", 3)
    with pytest.raises(LimitError, match="limit of 3"):
        company.query("answer(A,employee(A))")
    assert len(company.query("answer(A,team(A))").values) == 3
