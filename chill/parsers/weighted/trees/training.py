"""Training: once without some examples, which then calibrate the confidence, and once with them all."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence

from threadpoolctl import threadpool_limits

from chill.corpus.splits import sentence_key
from chill.errors import ChillError
from chill.mrl.productions import Inventory
from chill.parsers.krisp.texts import Texts
from chill.parsers.krisp.value_learning import learn_values
from chill.parsers.protocol import Context, Pair, Problem, Training
from chill.parsers.weighted.calibration import calibration
from chill.parsers.weighted.trees.exercises import exercises_of
from chill.parsers.weighted.trees.learner import Learner
from chill.parsers.weighted.trees.readings import PRIOR, candidates, evidence
from chill.parsers.weighted.trees.scene import Language, Scene
from chill.parsers.weighted.trees.sentences import Question, Reader
from chill.parsers.weighted.trees.weights import Cell, Weights, packed
from chill.parsers.words import Words

PASSES, LEAST_PRACTICE = 5, 100
MOST_RUNS, SMALL_CORPUS = 2, 900
"""A small corpus is learned again in another order, and the weights are averaged."""
HELD_OUT_SHARE, LEAST_HELD_OUT, MOST_HELD_OUT, MOST_REHEARSED = 0.25, 10, 400, 1500
REHEARSAL_SHARE = 0.25
"""Of the progress bar."""

Case = tuple[Question, Pair]


def train(training: Training, context: Context) -> tuple[Words, Reader, Language, Weights, list[float]]:
    if training.lexicon:
        entry = training.lexicon[0]
        raise ChillError("a given lexicon is only for queries in Prolog form", entry.file)
    pairs = training.pairs
    words, queries = Words.of_language(context, pairs), [pair.query for pair in pairs]
    sentences = words.sentences([pair.question for pair in pairs])
    texts = [
        Texts(pair.question, each, context.notation) for pair, each in zip(pairs, sentences, strict=True)
    ]
    values, ordinary_words = learn_values(Inventory.of(context.notation, queries), texts, queries)
    words.learn_vocabulary(ordinary_words)
    reader = Reader.learned(values, texts, queries)
    cases, chance = list(zip(map(reader.question, texts), pairs, strict=True)), random.Random(training.seed)
    runs = min(max(SMALL_CORPUS // len(cases), 1), MOST_RUNS)
    with threadpool_limits(1):  # Sums in one order give the same model everywhere.
        trust = _calibration(reader, cases, chance, lambda done: training.progress(REHEARSAL_SHARE * done))
        language, weights, failed = _learned(
            reader,
            cases,
            runs,
            chance,
            lambda done: training.progress(REHEARSAL_SHARE + (1 - REHEARSAL_SHARE) * done),
        )
    cause = "its query has a value that the question does not spell"
    training.problems += [Problem(pairs[number].example, cause) for number in failed]
    return words, reader, language, weights, trust


def _learned(
    reader: Reader, cases: Sequence[Case], runs: int, chance: random.Random, progress: Callable[[float], None]
) -> tuple[Language, Weights, list[int]]:
    """Also gives the numbers of the cases whose query cannot be written."""
    language, exercises = exercises_of(
        reader, [question for question, _ in cases], [pair.query for _, pair in cases]
    )
    order, failed, total = list(range(len(cases))), set(), defaultdict[Cell, float](float)
    passes = max(PASSES, LEAST_PRACTICE // len(order))
    for run in range(runs):
        learner = Learner(language)
        for _ in range(passes):
            chance.shuffle(order)
            for number in order:
                if not learner.practise(exercises[number]):
                    failed.add(number)
                progress((run + learner.seen / (passes * len(order))) / runs)
        for cell, weight in learner.averaged().items():
            total[cell] += weight / runs
    return language, Weights(language.spread, packed(total)), sorted(failed)


def _calibration(
    reader: Reader, cases: Sequence[Case], chance: random.Random, progress: Callable[[float], None]
) -> list[float]:
    distinct = list({sentence_key(pair.question): (question, pair) for question, pair in cases}.values())
    chance.shuffle(distinct)
    if (count := min(round(HELD_OUT_SHARE * len(distinct)), MOST_HELD_OUT)) < LEAST_HELD_OUT:
        return list(PRIOR)
    language, weights, _ = _learned(reader, distinct[count:][:MOST_REHEARSED], 1, chance, progress)
    parts, right = [], []
    for question, pair in distinct[:count]:
        if found := candidates(scene := Scene(language, question), weights):
            parts.append(evidence(scene, found))
            right.append(found[0].key == reader.values.inventory.notation.key(pair.query))
    return calibration(parts, right, PRIOR)
