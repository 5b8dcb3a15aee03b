import random

import pytest

import chill
from chill.corpus import Example, read_corpus
from chill.domain import load_domain
from chill.parsers.committee import UNSURE, CommitteeParser, learned_leader, learned_trust
from chill.parsers.protocol import Context, Parse, Reading

RIVERS = "answer(A,(river(A),loc(A,B),const(B,stateid(texas))))"
REORDERED = "answer(X,(const(Y,stateid(texas)),loc(X,Y),river(X)))"
FLOWING = "answer(A,(river(A),traverse(A,B),const(B,stateid(texas))))"
CITIES = "answer(A,(city(A),loc(A,B),const(B,stateid(texas))))"
NOTHING, NOTHING_ELSE = "answer(A,(river(A),city(A)))", "answer(A,(lake(A),city(A)))"


class Fixed:
    """A member that always says the same."""

    def __init__(self, query, confidence, doubt=None):
        self.opinion = Parse([Reading(query, confidence)], doubt)

    def parse(self, questions, top):
        return [self.opinion for _ in questions]


def verdict(weighted, classic, krisp, leader=None):
    domain = load_domain("geobase")
    members = {"weighted": Fixed(*weighted), "classic": Fixed(*classic), "krisp": Fixed(*krisp)}
    trust = {"weighted": 0.4, "classic": 0.25, "krisp": 0.35}
    committee = CommitteeParser(Context(domain.notation, domain), members, trust, leader)
    return committee.parse(["a question"], 3)[0]


@pytest.mark.parametrize("same", [REORDERED, FLOWING])
def test_readings_that_mean_the_same_pool_their_votes(same):
    parse = verdict((CITIES, 0.55, UNSURE), (same, 0.8), (RIVERS, 0.8))
    assert parse == Parse([Reading(RIVERS, pytest.approx(0.48)), Reading(CITIES, pytest.approx(0.22))])


def test_empty_answers_do_not_make_queries_the_same():
    parse = verdict((CITIES, 0.8), (NOTHING, 0.8), (NOTHING_ELSE, 0.8))
    assert [reading.query for reading in parse.readings] == [CITIES, NOTHING_ELSE, NOTHING]
    assert parse.doubt == UNSURE


def test_members_that_cannot_account_for_a_word_count_for_less():
    puzzled = (CITIES, 0.9, 'I can\'t fit "rivers" into a query')
    assert verdict((RIVERS, 0.9), puzzled, puzzled).readings[0].query == RIVERS


def test_it_declines_when_every_member_does():
    assert verdict(*[(RIVERS, 0.45, UNSURE)] * 3).doubt == UNSURE


def test_the_default_parser_keeps_its_refusals_and_what_it_was_taught():
    assert (
        verdict((RIVERS, 0.9, 'I don\'t know "wet"'), (RIVERS, 1), (RIVERS, 1)).doubt == 'I don\'t know "wet"'
    )
    assert verdict((CITIES, 1.0), (RIVERS, 1), (RIVERS, 1)).readings[0].query == CITIES


def test_trust_follows_who_was_right():
    trust = learned_trust("ab", [({"a": 0.9}, [{"b": 0.5}])] * 40 + [({"b": 0.9}, [{"a": 0.1}])] * 10)
    assert trust == pytest.approx({"a": 0.5 + 25 / 70, "b": 10 / 70}, abs=1e-4)


def test_a_member_that_beats_the_mixture_is_trusted_alone():
    assert learned_trust("ab", [({"b": 0.1}, [{"a": 0.9}])] * 20) == {"a": 0, "b": 1}


def test_the_best_member_leads_unless_the_mixture_is_clearly_better():
    trust, agreed = {"a": 0.7, "b": 0.3}, ({"a": 0.9, "b": 0.9}, [])
    rescued = ({"a": 0.4, "b": 1}, [{"a": 0.5}])
    assert learned_leader(trust, [agreed] * 20 + [rescued] * 2) == "a"
    assert learned_leader(trust, [agreed] * 20 + [rescued] * 3) is None


def test_an_outvoted_leader_keeps_its_reading_but_the_committee_declines():
    parse = verdict((CITIES, 0.7, UNSURE), (RIVERS, 0.9), (RIVERS, 0.9), leader="weighted")
    assert ([reading.query for reading in parse.readings], parse.doubt) == ([CITIES, RIVERS], UNSURE)


def test_a_trained_committee_answers_declines_and_is_saved(tmp_path):
    examples = random.Random(0).sample(read_corpus(load_domain("geobase").example_files[0]), 60)
    chill.train(examples, domain="geobase", method="committee").save(tmp_path / "model.chill")
    model = chill.load(tmp_path / "model.chill")
    assert list(model.parser.members) == ["weighted", "classic", "krisp"]
    assert sum(model.parser.trust.values()) == pytest.approx(1, abs=1e-4)
    assert model.ask("what is the capital of vermont").answer == ["montpelier"]
    assert '"anthem"' in model.ask("what is the anthem of vermont").reason
    assert model.ask("rivers " * 500).status == "error"


def test_it_learns_a_corpus_without_a_database():
    towns = [f"town{letter}{other}" for letter in "abcdef" for other in "ghijk"]
    examples = [
        Example(f"{kind} to {town}", f"{kind}(place({town}))") for kind in ("bus", "train") for town in towns
    ]
    model = chill.train(examples, method="committee")
    assert model.parse("train to oslo")[0].query == "train(place(oslo))"
