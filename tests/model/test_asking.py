import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chill
from chill import backend
from chill.cli import main
from chill.errors import ChillError, LimitError

MAINE = "Which states border Maine?"


def test_an_answer_has_bare_names_terms_and_lines_for_people(geo):
    reply = geo.ask(MAINE)
    assert (reply.status, reply.answer, reply.reason) == ("answered", ["new hampshire"], None)
    assert reply.terms == ["stateid('new hampshire')"]
    assert str(reply) == "New Hampshire"
    assert reply.text("plain").startswith(f"Read as: {reply.reading} (")
    assert f"Query: {reply.query}" in reply.text("full")
    assert geo.query(reply.query) == reply.answer


def test_namesakes_are_told_apart(geo):
    lines = str(geo.ask("What is the population of Springfield?")).splitlines()
    assert {"Springfield, IL", "Springfield, MA"} <= {line.split(":")[0] for line in lines}


def test_a_correction_is_shown(geo):
    assert str(geo.ask("Which states border Vermnot?")).startswith('(reading "Vermnot" as "vermont")\n')


def test_an_empty_answer_differs_from_a_refusal(geo):
    example = chill.Example("Hawaii's neighbours", "answer(A,(next_to(A,B),const(B,stateid(hawaii))))")
    empty = chill.train([example], domain="geobase").ask(example.question)
    declined = geo.ask("Which state has the highest rainfall?")
    assert (empty.status, empty.answer) == ("answered", [])
    assert str(empty).startswith("Nothing matches")
    assert (declined.status, declined.answer) == ("declined", None)
    assert str(declined).startswith("No answer") and "rainfall" in str(declined)


@pytest.mark.parametrize(
    ("confidences", "doubt", "top", "places"),
    [
        ([0.6, 0.3, 0.05], "none", 1, [0, 1]),
        ([0.9, 0.05, 0.01], "none", 1, [0]),
        ([0.9, 0.05, 0.01], "none", 2, [0, 1]),
        ([0.4, 0.4], "unsure", 1, [0]),
    ],
)
def test_close_readings_are_shown_beside_a_trusted_one(confidences, doubt, top, places):
    assert backend.call("console/reply", "places_shown", confidences, doubt, top) == places


def test_explain_shows_each_word_its_meaning_and_the_runners_up(geo):
    text = geo.explain("Which rivers run through the states bordering Texas?")
    rows = {line.split()[0]: line for line in text.splitlines() if line[:1].strip()}
    assert {"Which", "rivers", "the", "states", "bordering", "Texas"} <= rows.keys()
    assert "introduce" in rows["rivers"] and "river(" in rows["rivers"]
    assert "stateid(texas)" in rows["Texas"]
    text = geo.explain("population of New York")
    assert "Runner-up 1" in text and "Read as: " in text and "Or as: " in text


@pytest.mark.parametrize("question", ["x" * 1_000_000, "a " * 400])
def test_a_question_past_a_limit_is_refused_and_the_next_is_answered(geo, question):
    refused, answered = geo.ask_all([question, MAINE])
    assert refused.status == "error" and "at most" in str(refused)
    assert answered.answer == ["new hampshire"]
    for method in (geo.parse, geo.explain):
        with pytest.raises(LimitError):
            method(question)


PIECES = ["'", '"', "\\", ")", "].", ":- halt.", "\0", "\n", "~w", "%", "{|x||y|}", "\ud800", "none", "null"]
PIECES += ["texas", "rivers", "not", "largest", "1e999", "9" * 400, "2021-02-30", " ", ","]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=8))
def test_any_text_gets_a_reply(geo, pieces):
    reply = geo.ask(" ".join(pieces))
    assert (reply.status == "answered") == (reply.reason is None)
    assert reply.text("full") and json.dumps(reply.as_json(), allow_nan=False)


def test_goals_in_a_question_or_query_never_run(geo, tmp_path):
    goal = f"open('{tmp_path}/ran',write,_)"
    assert geo.ask(f"texas'),{goal},a('").status != "answered"
    with pytest.raises(ChillError):
        geo.query(f"answer(A,(state(A),{goal}))")
    assert not list(tmp_path.iterdir())


def test_new_facts_need_no_retraining(folder):
    model = chill.train(folder)
    with (folder / "facts.pl").open("a") as facts:
        facts.write("state(zembla,zb,onhava,1,1,52,a,b,c,d).\n")
    assert model.ask("What is the capital of Zembla?").answer == ["onhava"]


def test_a_domain_can_decline_a_wording(folder):
    model = chill.train(folder)
    settings = (folder / "domain.toml").read_text()
    (folder / "domain.toml").write_text(settings + "\"no capitals\" = '\\bCAPITAL\\b'")
    reply = model.ask("What is the capital of Maine?")
    assert (reply.status, reply.reason) == ("declined", "no capitals") and "maine" in reply.query
    assert model.ask("What is the capital of Ohio?").answer == ["columbus"]  # It was taught.
    (folder / "domain.toml").write_text(settings + "bad = '('")
    with pytest.raises(ChillError, match="no regular expression"):
        model.ask(MAINE)


def test_exit_status(geo_file, capsys):
    assert main(["ask", *MAINE.split(), "--model", str(geo_file)]) == 0
    assert capsys.readouterr().out == "New Hampshire\n"
    assert main(["ask", "highest rainfall", "--model", str(geo_file)]) == 1
    assert main(["ask", MAINE, "--model", "missing.chill"]) == 2
    assert capsys.readouterr().err == "chill: missing.chill: cannot be read: No such file or directory\n"


def test_a_list_as_a_spreadsheet_saves_it(command):
    lines = '"answer(A,capital(stateid(ohio),A))",,\r,,\ranswer(capital_1(stateid(utah)))\r'
    done = command("query", "--file", "-", "--json", input=lines)
    assert [json.loads(line)["answer"] for line in done.stdout.splitlines()] == [
        ["columbus"],
        ["salt lake city"],
    ]


@pytest.mark.parametrize("method", ["weighted", "classic", "krisp"])
def test_training_leaves_out_questions_that_it_cannot_read(method):
    questions = ["so " * 150, "the lakes", "?"]
    examples = [chill.Example(question, "answer(A,lake(A))") for question in questions]
    model = chill.train(examples, domain="geobase", method=method)
    assert [problem.example for problem in model.problems] == examples[::2]
    with pytest.raises(ChillError, match="100 words at most"):
        chill.train(examples[:1], domain="geobase", method=method)


def test_an_example_with_no_meaning_is_refused():
    with pytest.raises(ChillError, match="no query, sql or answer"):
        chill.train([chill.Example("the lakes")], domain="geobase")


def test_one_bad_line_does_not_stop_the_rest(command, geo_file):
    lines = f"\ufeff{MAINE}\r\n\r\n{'a ' * 400}\r\nhighest rainfall\r\n"
    done = command("ask", "--file", "-", "--json", "--model", geo_file, input=lines)
    statuses = [json.loads(line)["status"] for line in done.stdout.splitlines()]
    assert statuses == ["answered", "error", "declined"]
    assert done.returncode == 2 and done.stderr.startswith("chill: -:3: ")
