"""What both CHILL controllers stand on: a vocabulary, a lexicon, sorts, and the examples in Prolog."""

import importlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from chill.lexicon import Sense
from chill.lexicon.cover import Cover
from chill.parsers import lexical
from chill.parsers.protocol import Context, Problem, Training
from chill.parsers.words import Word, Words
from chill.terms import compound

GUESSES = 30
"""An unknown word may mean what nearly every query asks for, or one of so many meanings in the lexicon."""
NEARLY_ALWAYS = 4
"""A word in so many names for each other use gets no sense: more likely, a label left the name out."""
LEAST_IMPLIED = 0.005
"""The share of examples that must leave their answer's kind unsaid, for the parser to consider it."""


@contextmanager
def founded(training: Training, context: Context) -> Iterator[Words]:
    """A model with all but a controller. Meanwhile Prolog holds the examples: see parser/examples.pl."""
    words = Words.of_language(context, training.pairs)
    try:
        examples = [compound("-", words.question(pair.question), pair.query) for pair in training.pairs]
        views = words.call("parser/examples", "take", examples)
        for pair, view in zip(training.pairs, views, strict=True):
            if view["problem"]:
                training.problems.append(Problem(pair.example, view["problem"]))
        _learn_words(words, views, training)
        words.call("parser/examples", "settle")
        words.call("parser/parse", "remember", examples)
        yield words
    finally:
        words.call("parser/examples", "release")


def _learn_words(words: Words, views: Sequence[Any], training: Training) -> None:
    given = lexical.Given.read(words, training.lexicon)
    said = [Word(form, stem, form, ()) for view in views for form, stem, named in view["words"] if not named]
    said += given.words
    words.learn_vocabulary(said)
    observations = [lexical.observation(view) for view in views if view["literals"] is not None]
    in_names = Counter(stem for view in views for _, stem, named in view["words"] if named)
    apart = Counter(word.stem for word in said)
    names = {stem for stem, uses in in_names.items() if uses >= NEARLY_ALWAYS * apart[stem]}
    senses = given.senses
    if training.lexicon_learner:
        learner = importlib.import_module(f"chill.lexicon.{training.lexicon_learner}")
        senses = learner.learn(
            lexical.without(given.fillers | names, senses, observations), senses, training.seed
        )
    senses = list(dict.fromkeys(senses))
    cover = Cover.by(senses, observations)
    words.add((compound("idle", stem), 1) for stem in given.fillers)
    words.add((compound("settled", word.stem), 1) for word in given.words)
    words.add((key, 1) for key in lexical.idleness(senses, cover, in_names))
    words.add((compound("opener", stem), 1) for stem in lexical.openers(cover))
    forms = Counter((word.stem, word.form) for word in said)
    _adopt(words, senses, cover, {stem: form for (stem, form), _ in reversed(forms.most_common())})


def _adopt(words: Words, senses: Sequence[Sense], cover: Cover, forms: dict[str, str]) -> None:
    """Give Prolog the senses, and what they leave unsaid: relations, and the kinds of answers."""
    unsaid = cover.unexplained()
    bridges = Counter(literal.predicate for literal in unsaid if literal.is_relation)
    kinds = Counter(kind for kind, variables in unsaid if variables == (1,) and kind.startswith("goal("))
    words_for = Counter(
        sense.meaning for sense in senses if cover.uses[sense] and cover.presumed.isdisjoint(sense.meaning)
    )
    words.call(
        "parser/lexicon",
        "adopt",
        [lexical.graded(sense, cover, forms) for sense in senses],
        [
            compound("-", relation, uses)
            for relation, uses in bridges.items()
            if uses > 1 or relation in cover.optional
        ],
        sorted(kind for kind, uses in kinds.items() if uses >= LEAST_IMPLIED * len(cover.remainders)),
        [(kind,) for kind in sorted(cover.presumed)]
        + [meaning for meaning, _ in words_for.most_common(GUESSES)],
    )
