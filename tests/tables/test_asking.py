"""From a CSV file to answers, with no examples given."""

import pytest

import chill
from chill.tables import init
from chill.tables.starter import examples

STAFF = """Name,City,Salary
Ada Okafor,Lyon,"$41,000"
Bo Lindqvist,Lyon,"$32,500"
Carmen Ruiz,Porto,"$58,000"
Dev Anand,Porto,"$31,000"
"""


def test_questions_are_answered_and_new_rows_need_no_retraining(csv_file, tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "MOST", 400)
    init(csv_file(STAFF, "employees.csv"), tmp_path / "domain")
    model = chill.train(tmp_path / "domain")
    csv_file(STAFF + 'Gus Meyer,Ghent,"$39,000"\n', "employees.csv")
    expected = {
        "Who earns more than 40k?": ["Ada Okafor", "Carmen Ruiz"],
        "What is the average salary in Lyon?": [36750],
        "Which employees are in Ghent?": ["Gus Meyer"],
        "What is Carmen's salary?": [58000],
        "Who earns less than Lindqvist?": ["Dev Anand"],
        "How many employees are there?": [5],
        "Which employees speak French?": None,
        "average salary by city": None,
    }
    assert {question: model.ask(question).answer for question in expected} == expected


COMPANY = """
    CREATE TABLE departments (id INTEGER PRIMARY KEY, name, budget);
    INSERT INTO departments VALUES (1, 'Sales', 900), (2, 'Legal', 3000);
    CREATE TABLE employees (id INTEGER PRIMARY KEY, name, salary, hire_date,
        department_id REFERENCES departments, manager_id REFERENCES employees);
    INSERT INTO employees VALUES (1, 'Ada Okafor', 2600, '2019-03-15', 2, NULL),
        (2, 'Bo Lindqvist', 1700, '2021-11-02', 1, 1), (3, 'Carmen Ruiz', 1500, '2017-06-20', 1, 2),
        (4, 'Dev Anand', 1400, '2023-01-09', 2, 1)"""


def test_a_question_is_not_taken_for_one_that_it_resembles(sqlite_file, tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "MOST", 400)
    init(sqlite_file(COMPANY), tmp_path / "domain")
    model = chill.train(tmp_path / "domain")
    expected = {
        "Who does Bo Lindqvist report to?": ["Ada Okafor"],
        "Who reports to Bo Lindqvist?": ["Carmen Ruiz"],
        "Who does Bo Lindqvist manage?": ["Carmen Ruiz"],
        "Who earns more than the average salary?": ["Ada Okafor"],
        "Which employees make over $2,000?": ["Ada Okafor"],
        "Which department has the newest employee?": ["Legal"],
        "Who is the newest employee in the department with the lowest budget?": ["Bo Lindqvist"],
        "Which department has the largest employee?": None,
        "Who is the highest paid employee?": ["Ada Okafor"],
    }
    model.save(tmp_path / "model.chill")
    opened, asked = chill.load(tmp_path / "model.chill"), [*expected, "When was Dev Anand hired?"]
    assert list(map(opened.parse, asked)) == list(map(model.parse, asked))
    answers = {question: model.ask(question).answer for question in expected}
    answered = {question: answer for question, answer in answers.items() if answer is not None}
    assert answered == {question: expected[question] for question in answered}
    assert len(answered) >= 5
    assert model.query(model.parse("Who is the highest paid employee?")[0].query) == ["Ada Okafor"]


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("What does Will earn?", ["Will O'Neil"]),
        ("O’Neil’s salary", ["Will O'Neil"]),
        ("Green, Okafor or Will?", ["Ada Okafor", "Will O'Neil"]),
        ("Will you list them?", []),
        ("green things", []),
        ("What does Ada earn?", []),
        ("What does Will Smith earn?", []),
        ("Who joined in May?", []),
        ("Who is in Lyon?", []),
    ],
)
def test_one_word_names_a_person_only_where_it_can_mean_nothing_else(csv_file, domain_of, question, people):
    rows = "name,city\nAda Okafor,Lyon\nAda Green,Lyon\nWill O'Neil,Oslo\nMay Lyon,Oslo\n"
    names = domain_of(csv_file(rows, "employees.csv")).names_in(question)
    assert [name.constant.args[0] for name in names if name.constant.name == "employee"] == people


FILMS = """Title,Director,Genre
Dry River,Ada Okafor,Western
Late Train,Ada Okafor,Drama
Small Hours,Bo Lindqvist,Drama
Red Mesa,Carmen Ruiz,Western
Tin Roof,Bo Lindqvist,Comedy
Old Coat,Carmen Ruiz,Comedy
"""


def test_a_negation_is_not_narrowed_to_rows_that_no_word_names(csv_file, tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "MOST", 300)
    init(csv_file(FILMS, "films.csv"), tmp_path / "domain")
    model = chill.train(tmp_path / "domain")
    assert "negation" in model.ask("Which directors have no western?").reason
    assert len(model.ask("Which films are not westerns?").answer) == 4
