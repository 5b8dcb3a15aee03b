"""The starter examples: questions of every supported shape about one schema, each with its query."""

import re

from chill.mrl import Queries
from chill.mrl.funql import variable_name
from chill.tables.starter import contrasts, listings, lookups, totals
from chill.tables.starter.descriptions import Describer
from chill.tables.starter.phrasing import ANSWER, UnsayableError, conjunction
from chill.tables.starter.subjects import Subject
from chill.terms import Compound, Term, Var, compound, subterms

FEWEST, MOST, EACH_COLUMN = 1600, 2400, 60
"""How many examples there are: more for a larger schema."""
MAX_WORDS, MAX_VARIABLES = 16, (4, 5, 6)
"""Longer examples teach no more, and take much longer to learn from."""
SHAPES = {
    listings.listing: 27,
    listings.counting: 11,
    listings.ranking: 11,
    lookups.of_one: 18,
    lookups.of_several: 6,
    lookups.all_values: 2,
    totals.aggregate: 13,
    totals.extreme_value: 3,
    totals.grouping: 10,
    contrasts.either_way: 6,
    contrasts.against_another: 7,
    contrasts.amount_or_year: 5,
    contrasts.holder_of_best: 2,
    contrasts.best_of_best: 2,
}


def starter_examples(kinds: list[Subject]) -> dict[str, str]:
    """From question to query."""
    weighted = [kind for kind in kinds for _ in range(kind.size)]
    wanted = min(MOST, max(FEWEST, EACH_COLUMN * len(weighted)))
    shapes = [shape for shape, weight in SHAPES.items() for _ in range(weight)]
    speaker, notation, examples = Describer(kinds), Queries(None), dict[str, str]()
    for _ in range(12 * wanted):
        try:
            question = speaker.pick(shapes)(speaker, speaker.pick(weighted))
        except UnsayableError:
            continue
        query = _renamed(compound("answer", ANSWER, conjunction(question.goals)), {})
        if len(question.text.split()) <= MAX_WORDS and sum(
            isinstance(t, Var) for t in {*subterms(query)}
        ) <= speaker.choice(MAX_VARIABLES):
            examples.setdefault(_finished(speaker, question.text), notation.write(query))
        if len(examples) == wanted:
            break
    return examples


def _finished(speaker: Describer, text: str) -> str:
    if re.match("wh|how", text) and speaker.chance(0.12):
        text = speaker.say("polite", question=text)
    text = re.sub(r"\ba(?= [aeio])", "an", text.replace(" 's ", "'s ").replace("total total", "total"))
    return text[0].upper() + text[1:] + "?" * bool(re.match("wh|how|can|could|would|are|do", text))


def _renamed(term: Term, names: dict[Var, Var]) -> Term:
    if isinstance(term, Var):
        return names.setdefault(term, Var(variable_name(len(names))))
    if isinstance(term, Compound):
        return Compound(term.name, tuple(_renamed(argument, names) for argument in term.args))
    return term
