import itertools
import json
import random

import numpy as np
import pytest
from scipy import sparse

from chill.corpus import Example, read_corpus
from chill.corpus.splits import read_splits
from chill.domain import load_domain
from chill.mrl import Queries, Trees
from chill.mrl.grammar import Grammar, load_grammar
from chill.parsers.krisp import variable_free
from chill.parsers.krisp.chart import Node
from chill.parsers.krisp.kernel import Subsequences
from chill.parsers.krisp.parser import KrispParser
from chill.parsers.krisp.svms import platt
from chill.parsers.krisp.training import mistakes
from chill.parsers.protocol import Context, Pair, Training

ROBOT = """
start: "(" "go" place ")" | "(" "wait" NUMBER ")" | "(" "tell" NAME TEXT ")" | "(" "fetch" thing+ ")" -> fetch
     | "(" "swap" NUMBER NUMBER ")"
place: "kitchen" | "garden" | "(" "behind" place ")"
thing: "cup" | "key" | "hat"
NAME: /[A-Z][a-z]+/
// %unordered fetch
%import common (NUMBER, WS)
%import common.ESCAPED_STRING -> TEXT
%ignore WS
"""


def robot_examples():
    for place, verb in itertools.product(["kitchen", "garden"], ["go to", "walk to", "please go to"]):
        yield f"{verb} the {place}", f"(go {place})"
        yield f"{verb} the back of the {place}", f"(go (behind {place}))"
    for number in range(2, 8):
        yield f"wait {number} minutes", f"(wait {number})"
        yield f"put box {number + 10} where box {number} is", f"(swap {number} {number + 10})"
    for name, text in itertools.product(["Ann", "Omar", "Li"], ["hello", "lunch is ready", "come in"]):
        yield f'tell {name} "{text}"', f'(tell {name} "{text}")'
    for things in itertools.chain(
        *(itertools.permutations(["cup", "key", "hat"], count) for count in (1, 2))
    ):
        yield f"fetch the {' and the '.join(things)}", f"(fetch {' '.join(sorted(things))})"


def training_of(examples, notation):
    return Training([Pair(text, notation.read(query), Example(text, query)) for text, query in examples])


def trained(examples, context):
    return KrispParser.fit(training_of(examples, context.notation), context)


def best(parser, question):
    (parse,) = parser.parse([question], 1)
    return parse.readings[0].query if parse.readings and not parse.doubt else parse.doubt


@pytest.fixture(scope="module")
def robot():
    return trained(robot_examples(), Context(Grammar(ROBOT)))


@pytest.fixture(scope="module")
def geography():
    domain = load_domain("geobase")
    examples = random.Random(0).sample(read_corpus(domain.example_files[0]), 250)
    return trained([(each.question, each.query) for each in examples], Context(domain.notation, domain))


def vector(words, decay):
    found = {}
    for length in (1, 2, 3):
        for places in itertools.combinations(range(len(words)), length):
            if places[-1] - places[0] < 6:
                text = " ".join(words[place] for place in places)
                found[text] = found.get(text, 0) + decay ** (places[-1] - places[0])
    return found


def kernel_on_spans(words, other, decay):
    weights = vector(other, decay)
    sentence, column = Subsequences(words, decay), sparse.csr_array(np.array([[*weights.values()]]).T)
    return sentence.products(sentence.columns({text: row for row, text in enumerate(weights)}), column)[
        ..., 0
    ]


def test_the_papers_phrases_share_eleven_subsequences():
    words = ["left", "side", "of", "our", "penalty", "area"]
    normalised = kernel_on_spans(words, ["our", "left", "penalty", "area"], decay=1)[0, -1]
    assert normalised * Subsequences(words, decay=1).norms[0, -1] == pytest.approx(11)


def test_the_kernel_on_all_spans_at_once_is_the_kernel_on_each():
    chance = random.Random(0)
    for _ in range(10):
        words, other = chance.choices("abc", k=9), chance.choices("abc", k=5)
        found, theirs = kernel_on_spans(words, other, 0.5), vector(other, 0.5)
        for first, last in itertools.combinations_with_replacement(range(9), 2):
            ours = vector(words[first : last + 1], 0.5)
            shared = sum(weight * theirs.get(text, 0) for text, weight in ours.items())
            assert found[first, last] == pytest.approx(shared / np.linalg.norm([*ours.values()]), rel=1e-4)


def test_platt_finds_the_sigmoid_behind_the_labels():
    chance = np.random.default_rng(0)
    margins = chance.normal(size=5000)
    truth = chance.random(5000) < 1 / (1 + np.exp(-(3 * margins - 1)))
    assert platt(margins, truth) == pytest.approx((3, -1), abs=0.2)


def test_only_productions_on_the_first_differing_words_are_blamed():
    def node(unit, start, end, *parts):
        return Node(unit, (start, end), unit, parts)

    right = node("pair", 0, 4, node("a", 0, 2), node("b", 2, 4, node("c", 2, 4)))
    wrong = node("pair", 0, 4, node("x", 0, 2, node("a", 0, 2)), node("b", 2, 4, node("y", 2, 4)))
    assert [each.unit for each in mistakes(right, wrong)] == ["x"]


@pytest.mark.parametrize(
    ("question", "query"),
    [
        ("please walk to the back of the garden", "(go (behind garden))"),
        ("wait 12.5 minutes", "(wait 12.5)"),
        ("wait forty two minutes", "(wait 42)"),
        ("put box 3 where box 99 is", "(swap 99 3)"),
        ('tell Zora "go to the kitchen, now!"', '(tell Zora "go to the kitchen, now!")'),
        ("go to the kitchne", "(go kitchen)"),
    ],
)
def test_it_composes_and_copies_what_it_never_saw(robot, question, query):
    assert best(robot, question) == query


@pytest.mark.parametrize(
    ("question", "doubt"),
    [
        ("never go to the garden", '"never"'),
        ("go to the garden 7", '"7"'),
        ("?", "no reading"),
        ("go " * 200, "at most"),
    ],
)
def test_it_declines(robot, question, doubt):
    (parse,) = robot.parse([question], 1)
    assert doubt in parse.doubt
    assert parse.refused == (doubt == "at most")


def test_a_list_may_be_longer_than_any_in_training(robot):
    (parse,) = robot.parse(["fetch the hat and the cup and the key"], 5)
    assert "(fetch hat cup key)" in [reading.query for reading in parse.readings]


def test_readings_of_any_words_are_valid_distinct_and_ranked(robot):
    chance, notation = random.Random(0), robot.context.notation
    words = " ".join(question for question, _ in robot_examples()).split()
    parses = robot.parse([" ".join(chance.choices(words, k=chance.randrange(1, 15))) for _ in range(40)], 5)
    assert sum(len(parse.readings) for parse in parses) > 40
    for parse in parses:
        keys = {notation.key(notation.read(reading.query)) for reading in parse.readings}
        confidences = [reading.confidence for reading in parse.readings]
        assert len(keys) == len(confidences)
        assert confidences == sorted(confidences, reverse=True)
        assert sum(confidences) <= 1


def test_a_model_is_plain_data_that_training_repeats_and_loading_restores(robot):
    data = json.loads(json.dumps(robot.dump(), sort_keys=True))
    assert json.loads(json.dumps(trained(robot_examples(), robot.context).dump())) == data
    questions = [question for question, _ in robot_examples()]
    for ours, loaded in zip(
        robot.parse(questions, 1), KrispParser.load(data, robot.context).parse(questions, 1), strict=True
    ):
        assert loaded.readings[0].query == ours.readings[0].query
        assert loaded.readings[0].confidence == pytest.approx(ours.readings[0].confidence, abs=1e-4)


def test_examples_that_it_cannot_use_are_reported():
    context = Context(Grammar(ROBOT))
    odd = [("fetch", "(fetch cup key hat)")]
    training = training_of([*robot_examples(), *odd], context.notation)
    KrispParser.fit(training, context)
    assert [problem.example.question for problem in training.problems] == [question for question, _ in odd]


def test_it_learns_terms_without_a_grammar_and_says_values_again():
    cities = ["oslo", "lima", "new_delhi", "accra"]
    pairs = list(itertools.permutations(cities, 2))
    examples = [
        (f"trains from {a} to {b}".replace("_", " "), f"train(city({a}),city({b}))") for a, b in pairs
    ]
    examples += [(f"buses to {b} from {a}".replace("_", " "), f"bus(city({a}),city({b}))") for a, b in pairs]
    examples += [(f"walks from {a} and back".replace("_", " "), f"walk(city({a}),city({a}))") for a in cities]
    parser = trained(examples, Context(Trees()))
    assert best(parser, "buses to Port Louis from lima") == "bus(city(lima),city(port_louis))"
    assert best(parser, "walks from quito and back") == "walk(city(quito),city(quito))"


def test_one_example_is_enough():
    assert best(trained([("stop now", "stop(all)")], Context(Trees())), "stop now") == "stop(all)"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Which states border Maine?", ["new hampshire"]),
        ("what is the capital of vermont", ["montpelier"]),
        ("how many states border Maine", [1]),
    ],
)
def test_it_learns_queries_in_prolog_form(geography, question, answer):
    assert geography.context.domain.query(best(geography, question)).values == answer


def test_a_name_that_the_domain_lacks_is_not_copied(geography):
    assert best(geography, "what is the capital of Narnia") == 'I don\'t know "Narnia"'


def test_a_grammar_takes_its_names_from_a_domain():
    grammar = Grammar('start: "answer(" ("area_1" | "capital_1") "(stateid(" NAME ")))"\nNAME: /\'[a-z ]+\'/')
    examples = [
        (f"the {noun} of {state}", f"answer({noun}_1(stateid('{state}')))")
        for noun, state in itertools.product(["area", "capital"], ["ohio", "utah", "iowa"])
    ]
    parser = trained(examples, Context(grammar, load_domain("geobase")))
    assert best(parser, "the area of New Mexico") == "answer(area_1(stateid('new mexico')))"


def test_every_query_comes_back_from_its_tree():
    odd = [
        "answer(A,(p(A,B),q(B,C),r(C,A),s(D)))",
        "answer(A,(p(A,_),q(A,7,year),const(A,'a b'),\\+ r(A),(s(A);t(A,B),u(B))))",
        "answer(A,largest(C,(p(A,B),q(B,C),const(B,id(x,_)))))",
        "answer(A,const(A,3))",
    ]
    notation = Queries()
    for text in [*odd, *(each.query for each in read_corpus(load_domain("geobase").example_files[0]))]:
        query = notation.read(text)
        assert notation.key(variable_free.query_of(variable_free.tree_of(query))) == notation.key(query)


def test_it_learns_clang(data):
    grammar, examples = (
        load_grammar("clang"),
        {each.id: each for each in read_corpus(data / "clang/corpus.xml")},
    )
    split = read_splits(data / "clang/folds.json", list(examples))[0]
    parser = trained(
        [(examples[id].question, examples[id].query) for id in split.train[::3]], Context(grammar)
    )
    parses = parser.parse([examples[id].question for id in split.test], 1)
    keys = [[grammar.key(grammar.read(each.query)) for each in parse.readings] for parse in parses]
    assert (
        sum(
            grammar.key(grammar.read(examples[id].query)) in each
            for id, each in zip(split.test, keys, strict=True)
        )
        >= 12
    )
