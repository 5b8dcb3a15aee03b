"""Seeded damage to each file that users write: it is read, or refused with a ChillError."""

import random
import re

import pytest

from chill.corpus import Example
from chill.corpus.splits import read_splits
from chill.domain import load_domain, read_names
from chill.errors import ChillError
from chill.evaluation.guesses import read_guesses
from chill.files import PACKAGE, read_text
from chill.lexicon import read_lexicon
from chill.mrl import Queries
from chill.mrl.grammar import load_grammar
from chill.parsers.lexical import Given
from chill.parsers.protocol import Context
from chill.parsers.words import Words
from chill.tables import init
from chill.tables.starter import examples

ROUNDS = 40
SCRAPS = [*"\"'()[]{},;.|\t\n\0\\%=-_A0é", "", "[]", "true", "1e999", "9" * 400, ":- halt.", '""', "nan"]

STAFF = 'Name,City,Salary,Hired\nAda Roy,Lyon,"$41,000",15/03/2019\nBo Li,Lyon,$32.5,01/02/2021\nCy,Oslo,,\n'
PETS = {
    "domain.toml": """language = "en"
[predicates]
"cat/1" = { noun = "cat" }
"weight/2" = { noun = "weight", unit = "kg" }
[superlatives]
heaviest = { measure = "weight", best = "max" }
[columns]
pet = ["name", "kilos", "born"]
""",
    "facts.pl": "pet(tom, 4.5, date(2020, 1, 2)).\npet('Kit', 2, date(2021, 3, 4)). % Small.\n",
    "rules.pl": "cat(catid(N)) :- pet(N, _, _).\nweight(catid(N), K) :- pet(N, W, _), K is W * 2.\n",
}


def damaged(text, chance):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 2)):
        place = chance.randrange(len(pieces))
        pieces[place : place + chance.randint(0, 1)] = [chance.choice(chance.choice([SCRAPS, pieces]))]
    return "".join(pieces)


def survives(path, text, use, rounds=ROUNDS):
    """The whole text is read, and some of the damaged ones are refused."""
    path.write_text(text, encoding="utf-8")
    use(path)
    chance, refusals = random.Random(path.name), 0
    for _ in range(rounds):
        path.write_text(spoilt := damaged(text, chance), encoding="utf-8")
        try:
            use(path)
        except ChillError:
            refusals += 1
        except Exception as error:
            error.add_note(spoilt)
            raise
    return refusals > 0


def ask(folder, text):
    domain = load_domain(folder)
    query = domain.notation.read(text)
    return domain.query(text), domain.describe(query), domain.sql(query), domain.names_in("Ada in Lyon")


@pytest.mark.parametrize("name", PETS)
def test_a_domain_of_facts(tmp_path, name):
    for other, text in PETS.items():
        (tmp_path / other).write_text(text)
    assert survives(tmp_path / name, PETS[name], lambda _: ask(tmp_path, "answer(heaviest(cat(all)))"))


def test_a_table(tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "MOST", 5)
    assert survives(tmp_path / "staff.csv", STAFF, lambda path: init(path, tmp_path / "domain"), ROUNDS // 3)


def test_a_domain_of_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(examples, "MOST", 5)
    (tmp_path / "staff.csv").write_text(STAFF)
    init(tmp_path / "staff.csv", folder := tmp_path / "domain")
    lines = read_text(folder / "domain.toml").partition("[declines]")[0].splitlines(keepends=True)

    def use(_):
        ask(folder, "answer(A,largest(B,(salary(A,B),hired(A,_),city(A,_))))")
        init(tmp_path / "staff.csv", folder)

    assert survives(folder / "domain.toml", "".join(line for line in lines if line[0] != "#"), use)


def given_lexicon(path):
    return Given.read(Words(Context(Queries())), read_lexicon(path))


def predictions(path):
    return read_guesses(path, {0: Example("a"), 1: Example("b")}, [0, 1])


@pytest.mark.parametrize(
    ("name", "text", "use"),
    [
        ("names.tsv", "phrase\tconstant\nBig Apple\tcityid('new york',_)\nten\t10\n", read_names),
        ("lexicon.tsv", "phrase\tmeaning\ncheapest\tsmallest(B,price(A,B))\nplease\t-\n", given_lexicon),
        ("split.json", '[{"train": [0], "test": [1]}]', lambda path: read_splits(path, [0, 1])),
        (
            "guesses.jsonl",
            '{"id": 0, "query": ["a"], "confidence": 0.5}\n{"id": 1, "query": null}',
            predictions,
        ),
        ("grammar.lark", read_text(PACKAGE / "grammars/funql.lark"), lambda p: load_grammar(p).read("a(b)")),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value and "{" not in value else "",
)
def test_a_small_file(tmp_path, name, text, use):
    assert survives(tmp_path / name, text, use)
