"""The inputs of speed.py: Geo880's standard split, and larger files made from it."""

import json
import random
import re
import shutil
import string
from functools import cache
from pathlib import Path

from chill import senses
from chill.corpus import read_corpus
from chill.corpus.splits import read_splits
from chill.evaluation.public_data import require
from chill.files import PACKAGE, read_text

PROLOG_FORM, FUNQL = "geo/geoqueries880", "geo/corpus.xml"
STATE = re.compile(r"stateid\('?([a-z ]+)'?\)")


@cache
def pairs(side, corpus=PROLOG_FORM):
    """The questions and queries of `train` or `test`."""
    examples = read_corpus(require(corpus))
    (split,) = read_splits(require("geo/splits/standard.json"), range(len(examples)))
    return [(examples[number].question, examples[number].query) for number in getattr(split, side)]


@cache
def states():
    return sorted({state for _, query in pairs("train") for state in STATE.findall(query)})


def multiplied(originals, times):
    """The pairs, then copies of them that name other states where they name one."""
    chance = random.Random(0)
    yield from originals
    for question, query in originals * (times - 1):
        if (found := STATE.search(query)) and found[1] in question:
            other = chance.choice(states())
            yield question.replace(found[1], other), query.replace(found[0], f"stateid('{other}')")
        else:
            yield question, query


def invented(number):
    """A word of its own for each number."""
    return "q" + "".join(string.ascii_lowercase[number // 26**place % 26] for place in range(5))


def different_questions(count):
    """Test questions in ever new letter case. One in ten has a number or a word that no other has."""
    questions = [question for question, _ in multiplied(pairs("test"), 10)]
    chance, asked = random.Random(0), set()
    for number in range(count):
        question = questions[number % len(questions)]
        if number % 20 == 0:
            question = f"what cities in {chance.choice(states())} have more than {number} people"
        elif number % 20 == 10:
            question += f" {invented(number)}"
        while question in asked:
            question = "".join(chance.choice((letter.lower(), letter.upper())) for letter in question)
        asked.add(question)
        yield question


def facts(count):
    """The classic facts, and invented cities in invented states."""
    yield read_text(require("geo/geobase"))
    for number in range(count):
        state = invented(count + number // 100)
        yield f"city({state},{state},{invented(number)},{1000 + number})."


def staff(count):
    yield "name,team,salary,hired"
    for number in range(count):
        name, team = invented(number).title(), invented(number % 12)
        yield f"{name},{team},{30000 + number},{2000 + number % 25}-03-15"


def sense_rows(count):
    """Some uses of *line*, as sentence, word and sense."""
    for use in random.Random(0).sample(senses.read_corpus(require("senses/line.pos")), count):
        words = [re.sub(r'[]["]', "", word) for word in use.words]
        words[use.position] = f"[{words[use.position]}]"
        yield " ".join(words), "line", use.senses[0]


def write_domain(folder: Path, times) -> Path:
    """The bundled domain, with the classic facts and the training pairs for its own."""
    shutil.copytree(PACKAGE / "geobase", folder)
    shutil.copyfile(require("geo/geobase"), folder / "facts.pl")
    write_lines(
        folder / "examples.tsv", ["question\tquery", *map("\t".join, multiplied(pairs("train"), times))]
    )
    return folder


def write_lines(path: Path, lines) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    return path


def write_corpus(path: Path, examples) -> Path:
    return write_lines(path, (json.dumps({"question": words, "query": query}) for words, query in examples))
