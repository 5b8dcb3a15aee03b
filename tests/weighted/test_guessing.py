import pytest

import chill
from chill.corpus import Example

TOWNS = ["oslo", "lyon", "cork", "graz", "turku", "porto"]
POSTS = ["Cook", "Head Cook", "Pastry Cook", "Driver", "Bus Driver", "Porter"]


def vacancies(relation, value):
    return f"answer(A,(vacancy(A),{relation}(A,B),const(B,{value})))"


@pytest.fixture(scope="module")
def model():
    examples = [Example(f"vacancies in {town}", vacancies("town", town)) for town in TOWNS]
    examples += [Example(f"vacancies as {post.lower()}", vacancies("post", repr(post))) for post in POSTS]
    return chill.train(examples)


@pytest.mark.parametrize(
    ("question", "query"),
    [
        ("vacancies in tromso", vacancies("town", "tromso")),
        ("vacancies as sommelier", vacancies("post", "'Sommelier'")),
        ("vacancies as forklift driver", vacancies("post", "'Forklift Driver'")),
    ],
)
def test_a_new_name_gets_the_sort_and_spelling_of_those_in_its_place(model, question, query):
    assert model.parse(question)[0].query == query


def test_a_word_that_holds_a_known_one_is_guessed_but_declined(model):
    reply = model.ask("summervacancies in oslo")
    assert (reply.status, reply.query) == ("declined", vacancies("town", "oslo"))
    assert "summervacancies" in reply.reason


def test_the_classic_controller_trains_without_guesses():
    examples = [Example(town, vacancies("town", town)) for town in TOWNS]
    examples += [Example(f"any {post.lower()}", vacancies("post", repr(post))) for post in POSTS]
    examples += [Example("remote please", "answer(A,(vacancy(A),remote(A)))")]
    model = chill.train(examples, method="classic")
    assert model.parse("any cook please")[0].query == vacancies("post", "'Cook'")


def test_a_name_with_an_ending_is_not_a_new_name(model):
    assert model.parse("vacancies as porters")[0].query == vacancies("post", "'Porter'")


def test_a_new_name_takes_in_all_its_unknown_words(model):
    assert model.parse("vacancies in aix les bains")[0].query == vacancies("town", "'aix les bains'")


def test_a_word_that_ends_as_superlatives_do_is_guessed_to_be_one_but_declined(geo):
    reply = geo.ask("What is the mightiest state?")
    assert reply.status == "declined" and "mightiest" in reply.reason
    assert "est(A,state(A))" in reply.query


@pytest.mark.parametrize(
    ("question", "query"),
    [
        ("Which states zorb Ohio?", "state(A),next_to(A,B),const(B,stateid(ohio))"),
        ("How many zorbs live in Ohio?", "population(B,A),const(B,stateid(ohio))"),
    ],
)
def test_an_unknown_word_is_guessed_from_its_neighbours_but_declined(geo, question, query):
    reply = geo.ask(question)
    assert reply.status == "declined" and "zorb" in reply.reason
    assert geo.query(reply.query) == geo.query(f"answer(A,({query}))")
