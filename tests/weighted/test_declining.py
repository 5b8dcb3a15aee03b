"""What the default parser answers and what it declines, trained on a sixth of the bundled examples."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chill.corpus import read_corpus


@pytest.mark.parametrize(
    ("question", "query"),
    [
        ("How many states border Florida?", "count(B,(state(B),next_to(B,C),const(C,stateid(florida))),A)"),
        ("Which cities have more than 3 million people?", "(city(A),population(A,B),above(B,3000000))"),
        ("What is the largest state?", "largest(A,state(A))"),
        ("Which state has the most rivers?", "most(A,B,(state(A),loc(B,A),river(B)))"),
        ("Which states are not next to Texas?", r"(state(A),\+ (next_to(A,B),const(B,stateid(texas))))"),
        (
            "What is the total population of the states that border Utah?",
            "sum(B,(population(C,B),next_to(C,D),const(D,stateid(utah))),A)",
        ),
    ],
)
def test_reads_new_questions(geo, question, query):
    assert geo.query(geo.parse(question)[0].query) == geo.query(f"answer(A,{query})")


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("Who is the governor of Texas?", "governor"),
        ("What is the capital of Narnia?", "Narnia"),
        ("Which navigable rivers run through Texas?", "navigable"),
        ("What are the 3 largest cities in Texas?", "3"),
    ],
)
def test_declines_and_names_the_word_that_it_cannot_use(geo, question, word):
    reply = geo.ask(question)
    assert (reply.status, reply.answer) == ("declined", None)
    assert f'"{word}"' in reply.reason


@pytest.mark.parametrize(
    ("question", "unconditional"),
    [
        ("What is the population of Texas in 2000?", "const(B,stateid(texas)),population(B,A)"),
        ("What is not the capital of Texas?", "const(B,stateid(texas)),capital(B,A)"),
        ("Which states have no rivers?", "state(A),loc(B,A),river(B)"),
        ("What is the capital of Portland, Texas?", "const(B,stateid(texas)),capital(B,A)"),
        ("How many people over 65 live in Arizona?", "const(B,stateid(arizona)),population(B,A)"),
        ("What is the population of Lake Erie?", "const(B,cityid(erie,_)),population(B,A)"),
    ],
)
def test_never_answers_as_if_a_condition_were_not_there(geo, question, unconditional):
    reply = geo.ask(question)
    assert reply.status != "error"
    assert reply.answer != geo.query(f"answer(A,({unconditional}))")


@pytest.mark.parametrize(
    ("question", "corrections"),
    [
        ("Hello! Could you tell me the capital of Vermont, please?", []),
        ("Umm, what is the capital of Vermont? thank you", []),
        ("WHAT IS THE CAPITAL OF VERMONT", []),
        ("What is the captial of Vermont?", [("captial", "capital")]),
    ],
)
def test_answers_through_fillers_and_typos(geo, question, corrections):
    reply = geo.ask(question)
    assert (reply.answer, reply.corrections) == (["montpelier"], corrections)


def test_sorts_tell_the_river_from_the_state(geo):
    assert "riverid(mississippi)" in geo.ask("How long is the Mississippi?").query
    assert "stateid(mississippi)" in geo.ask("What is the population of Mississippi?").query


def test_namesakes_that_both_fit_are_both_shown(geo):
    asked = ["How big is the Mississippi?", "What is the population of Washington?", "population of New York"]
    shown = [[reply, *reply.alternatives] for reply in geo.ask_all(asked) if reply.alternatives]
    assert shown
    for first, second, *_ in shown:
        assert first.answer and second.answer and first.answer != second.answer
        assert ("stateid" in first.query) != ("stateid" in second.query)
        assert "Or as" in str(first)


def test_every_training_question_gets_its_own_query_back(geo, geo_corpus):
    notation, examples = geo.context.notation, read_corpus(geo_corpus)
    parses = geo.parser.parse([example.question for example in examples], 1)
    for example, parse in zip(examples, parses, strict=True):
        found, own = (notation.key(notation.read(each.query)) for each in (parse.readings[0], example))
        assert (found, parse.doubt) == (own, None), example.question


WORDS = "states city rivers capital largest in of Texas Ohio border most no or population over 5 total zork"


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=8))
def test_any_words_give_ranked_chances_or_a_reason(geo, words):
    (parse,) = geo.parser.parse([" ".join(words)], 10)
    chances = [reading.confidence for reading in parse.readings]
    assert chances or parse.doubt
    assert all(chance >= 0 for chance in chances) and sum(chances) <= 1 + 1e-9
    assert chances == sorted(chances, reverse=True)
