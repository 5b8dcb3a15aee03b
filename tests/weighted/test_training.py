import os
import shutil

import pytest

import chill
from chill.corpus import Example, read_corpus
from chill.corpus.splits import read_splits
from chill.errors import ChillError
from chill.files import PACKAGE, read_text
from chill.model.training import pair_of, prepare
from chill.parsers.protocol import Training
from chill.parsers.weighted import WeightedParser

STATES = ["ohio", "utah", "iowa", "idaho", "texas", "maine", "nevada", "oregon", "kansas", "alabama"]
SHAPES = {
    "Which states border {}?": "answer(A,(state(A),next_to(A,B),const(B,stateid({}))))",
    "What is the capital of {}?": "answer(A,(capital(B,A),const(B,stateid({}))))",
    "What is the population of {}?": "answer(A,(population(B,A),const(B,stateid({}))))",
}
BORDERS, CAPITAL, POPULATION = SHAPES.values()
EXAMPLES = [
    Example(words.format(state), query.format(state)) for state in STATES for words, query in SHAPES.items()
]


def trained(*more, **options):
    return chill.train([*EXAMPLES, *more], domain="geobase", **options)


def lexicon_file(folder, *rows):
    path = folder / "lexicon.tsv"
    path.write_text("\n".join(["phrase\tmeaning", *rows]), encoding="utf-8")
    return path


@pytest.mark.parametrize("size", [1, 2, 5])
def test_a_tiny_corpus_carries_over_to_another_name(size):
    model = chill.train(EXAMPLES[:size], domain="geobase")
    assert not model.problems
    assert model.ask(EXAMPLES[0].question).answer == model.query(EXAMPLES[0].query)
    assert model.query(model.parse("Which states border Georgia?")[0].query) == model.query(
        BORDERS.format("georgia")
    )


def test_learns_with_no_domain():
    shapes = {"who likes {}": "likes(A,B)", "who does {} like": "likes(B,A)", "who knows {}": "knows(A,B)"}
    examples = [
        Example(words.format(name), f"answer(A,({goal},const(B,person({name}))))")
        for words, goal in shapes.items()
        for name in ("ann", "bob", "cy", "dee")
    ]
    unseen = examples.pop(4)
    reply = chill.train(examples).ask(unseen.question)
    assert (reply.status, reply.query, reply.answer) == ("answered", unseen.query, None)


def test_a_conflict_is_reported_and_the_later_example_holds():
    later = Example("what is the CAPITAL of Ohio", POPULATION.format("ohio"), line=40)
    model = trained(later)
    (conflict,) = (problem for problem in model.problems if "line 40" in problem.cause)
    assert conflict.example.query == CAPITAL.format("ohio")
    assert model.ask(conflict.example.question).answer == model.query(later.query)


def test_a_likely_wrong_label_is_reported_with_a_better_one():
    slip = Example("What is the capital of Vermont?", POPULATION.format("vermont"))
    (problem,) = trained(slip).problems
    assert problem.example == slip
    assert CAPITAL.format("vermont") in problem.cause


@pytest.mark.parametrize(
    ("question", "query", "cause"),
    [
        ("triangles", "answer(A,(next_to(A,B),next_to(B,C),next_to(C,A)))", "not a tree"),
        ("Utah", "answer(A,longest(A,(river(A),traverse(A,B),const(B,stateid(utah)))))", "no word"),
        ("so " * 150, "answer(A,state(A))", "at most"),
    ],
    ids=["cycle", "too few words", "too many words"],
)
def test_an_example_that_cannot_be_derived_is_listed_and_the_rest_are_learned(question, query, cause):
    model = trained(Example(question, query))
    assert [(problem.example.question, cause in problem.cause) for problem in model.problems] == [
        (question, True)
    ]
    assert model.ask("What is the capital of Vermont?").answer == ["montpelier"]


def test_a_given_lexicon_brings_synonyms_and_fillers(tmp_path):
    lexicon = lexicon_file(tmp_path, "seat of power\tcapital(A,B)", "perchance\t-", "which\t-")
    model = trained(lexicon=lexicon)
    assert model.parse("What is the seat of power of Vermont?")[0].query == CAPITAL.format("vermont")
    assert model.ask("What is the capital of Vermont, perchance?").answer == ["montpelier"]
    assert not [phrase for phrase, _ in model.parser.lexicon() if "which" in phrase]


def test_a_printed_lexicon_can_be_given_back(geo, tmp_path):
    entries = {entry for entry in geo.parser.lexicon() if entry[0]}
    model = trained(lexicon=lexicon_file(tmp_path, *map("\t".join, sorted(entries))), lexicon_learner=None)
    assert {meaning for _, meaning in entries} <= {meaning for _, meaning in model.parser.lexicon()}
    assert model.parse("What is the capital of Vermont?")[0].query == CAPITAL.format("vermont")


@pytest.mark.parametrize("meaning", ["capital(A,", "capital", "42"])
def test_a_bad_meaning_is_refused_with_its_line(tmp_path, meaning):
    with pytest.raises(ChillError, match=r"lexicon\.tsv:3"):
        trained(lexicon=lexicon_file(tmp_path, "town\tcity(A)", f"seat\t{meaning}"))


def test_a_saved_model_knows_a_city_that_was_added_later(tmp_path):
    folder = shutil.copytree(PACKAGE / "geobase", tmp_path / "domain")
    cities = [
        Example(
            f"What is the population of {city}?", f"answer(A,(population(B,A),const(B,cityid({city},_))))"
        )
        for city in ("dallas", "boston", "miami", "denver")
    ]
    chill.train(EXAMPLES + cities, domain=folder).save(tmp_path / "model.chill")
    with (folder / "facts.pl").open("a", encoding="utf-8") as facts:
        facts.write("city(ohio,oh,'port zembla',54321).\n")
    assert chill.load(tmp_path / "model.chill").ask("What is the population of Port Zembla?").answer == [
        54321
    ]


def test_hash_seeds_do_not_change_the_model(command, geo_corpus, tmp_path):
    corpus = tmp_path / "examples.tsv"
    corpus.write_text("\n".join(read_text(geo_corpus).splitlines()[::8]), encoding="utf-8")
    for seed in ("1", "2"):
        options = ["--domain", "geobase", "-o", tmp_path / seed]
        assert command("train", corpus, *options, env={**os.environ, "PYTHONHASHSEED": seed}).returncode == 0
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_fold_of_geo880(data):
    examples = read_corpus(data / "geo" / "geoqueries880")
    fold = read_splits(data / "geo" / "splits" / "dev-folds.json", range(len(examples)))[0]
    model = chill.train(
        [examples[index] for index in fold.train], domain="geobase", facts=data / "geo" / "geobase"
    )
    replies = model.ask_all([examples[index].question for index in fold.test])
    right = [
        reply.answer == model.query(examples[index].query)
        for reply, index in zip(replies, fold.test, strict=True)
        if reply.status == "answered"
    ]
    assert sum(right) >= max(0.7 * len(replies), 0.9 * len(right))


def test_a_repeated_example_changes_nothing():
    repeats = [Example(example.question.lower(), example.query) for example in EXAMPLES[:5]]
    question = "What is the capital of Vermont?"
    assert chill.train([*repeats, *EXAMPLES], domain="geobase").parse(question) == trained().parse(question)


def test_a_noun_of_the_domain_needs_no_example():
    assert "len(" in trained().parse("What is the length of the Ohio?")[0].query


def test_a_word_that_only_ranked_numbers_does_not_rank_things():
    ranked = {
        "Which state has the {} population?": "answer(A,{}(B,(state(A),population(A,B))))",
        "Which state has the {} area?": "answer(A,{}(B,(state(A),area(A,B))))",
        "Which city has the {} population?": "answer(A,{}(B,(city(A),population(A,B))))",
    }
    more = [
        Example(words.format(word), query.format(mark))
        for words, query in ranked.items()
        for word, mark in (("lowest", "smallest"), ("largest", "largest"))
    ]
    model = trained(*more, Example("What is the largest city?", "answer(A,largest(A,city(A)))"))
    assert model.parse("What is the largest state?")[0].query == "answer(A,largest(A,state(A)))"
    assert all("smallest(A,state(A))" not in each.query for each in model.parse("What is the lowest state?"))


def test_a_meaning_that_one_example_needs_goes_to_a_word_that_is_not_an_everyday_one():
    count = "answer(A,count(B,(state(B),next_to(B,C),const(C,stateid(ohio))),A))"
    model = trained(
        Example("What is the tally of states that border it, Ohio?", count),
        Example("Tally the population of Utah", POPULATION.format("utah")),
    )
    assert ("tally", "count(A,B)") in map(tuple, model.parser.lexicon())


def test_the_plain_form_of_a_superlative_is_guessed_to_mean_its_measure():
    questions = ("What is the longest river?", "Name the longest river", "longest river")
    model = trained(*(Example(each, "answer(A,longest(A,river(A)))") for each in questions))
    assert "len(B,A)" in model.ask("How long is the Potomac?").query


@pytest.mark.parametrize(
    ("question", "word"),
    [("Which states border Texas or Utah?", "or"), ("Which states have a population over 5000?", "over")],
)
def test_a_word_that_was_idle_once_is_not_dropped_between_names_or_before_a_number(question, word):
    model = trained(
        Example("Which states or such border Ohio?", BORDERS.format("ohio")),
        Example("Which states border Iowa over there?", BORDERS.format("iowa")),
        Example(
            "Which states have a population of 900?", "answer(A,(state(A),population(A,B),const(B,900)))"
        ),
        Example(
            "Which states border Ohio Iowa?",
            "answer(A,(state(A),next_to(A,B),const(B,stateid(ohio)),next_to(A,C),const(C,stateid(iowa))))",
        ),
    )
    assert model.ask(question.replace(f" {word}", "")).query
    assert f'"{word}"' in model.ask(question).reason


def test_progress_reaches_its_end():
    examples, context = prepare(EXAMPLES, domain="geobase")
    shares = []
    WeightedParser.fit(
        Training([pair_of(each, context) for each in examples], progress=shares.append), context
    )
    assert shares == sorted(shares) and shares[-1] == 1
