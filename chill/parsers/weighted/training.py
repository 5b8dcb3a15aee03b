"""Decode examples in Prolog, fit the weights to what that finds, and repeat.

The first pass takes the examples in growing batches, so that most are decoded by useful weights. The
second decodes each example with weights fitted without it. That finds the mistakes that new questions
will meet, and it calibrates the confidence.
"""

import functools
import itertools
import json
import random
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from chill.parsers.protocol import Problem, Training
from chill.parsers.weighted.calibration import calibration
from chill.parsers.weighted.lattice import Contests, Lattice, Vector
from chill.parsers.words import Words
from chill.terms import Term, compound

MODULE = "weighted/training"
FIRST_PASS = (0, 1 / 16, 1 / 6, 1 / 2, 1)
HELD_OUT_FOLDS = 5
QUICK_STEPS, FULL_STEPS = 20, 40
EASY_ODDS = 4.5
"""An example that weights from half the others read rightly with these log odds has no more to teach."""
UNIT, LEAST_WEIGHT = 1000, 0.01
"""Prolog holds weights in thousandths, and none that is too small to matter."""
BATCH = 50
MASKED, COPIED, RECOMBINED = 80, 120, 400
"""At most so many variations of each kind: see prolog/weighted/exercises.pl."""
MASKINGS, MASKINGS_OF_A_WORD = 120, 2
"""And so many with a common word hidden."""
LATE_WEIGHT = 1.5
"""Those and the recombined ones are slow to decode, so there are few, and each counts for more."""
SUSPECT_CONFIDENCE = 0.95
"""A label is reported if the parser, trained without it, is this sure of another answer."""


def train(words: Words, training: Training) -> None:
    setting = words.call(MODULE, "start")
    try:
        with threadpool_limits(1):  # Sums in one order give the same model everywhere.
            _Trainer(words, training, setting).run()
    finally:
        words.call(MODULE, "stop")


class _Trainer:
    def __init__(self, words: Words, training: Training, setting: dict[str, Any]) -> None:
        self.words, self.training = words, training
        self.priors = np.array(setting["priors"]) / UNIT
        self.fit = functools.partial(Contests.fit, anchor=self.priors, firm=setting["firm"])
        self.chance = random.Random(training.seed)
        examples, maskable = range(len(training.pairs)), setting["maskable"]
        masked = self.chance.sample(maskable, min(len(maskable), MASKED))
        masked += [index for index in setting["copyable"][:COPIED] if index not in masked]
        self.sources = [*examples, *masked]
        """The example behind each exercise that can be held out."""
        self.exercises: list[Term] = [
            *examples,
            *(compound("masked", index, "rare") for index in masked),
            *_maskings(setting, self.chance),
            *_recombinations(setting, min(RECOMBINED, len(examples)), self.chance),
        ]
        self.lattices = [Lattice() for _ in self.sources]
        self.lattices += [Lattice(LATE_WEIGHT) for _ in self.exercises[len(self.sources) :]]
        self.causes: dict[int, str] = {}
        self.trials: dict[int, Any] = {}
        self.decoded = 0

    def run(self) -> None:
        order = self.chance.sample(range(len(self.sources)), len(self.sources))
        weights = self.priors
        for start, end in itertools.pairwise(FIRST_PASS):
            self.decode(order[round(start * len(order)) : round(end * len(order))], weights)
            contests = self.contests()
            weights = self.fit(contests, weights, QUICK_STEPS)
        folds = [index % HELD_OUT_FOLDS for index in range(len(self.training.pairs))]
        self.chance.shuffle(folds)
        parts = [[at for at in order if folds[self.sources[at]] == fold] for fold in range(HELD_OUT_FOLDS)]
        easy = set(filter(self.was_easy, order[round(FIRST_PASS[-2] * len(order)) :]))
        self.advance(len(easy))
        with ThreadPoolExecutor(1) as fitter:  # It fits the next fold's weights while Prolog decodes.
            fits = fitter.map(functools.partial(self.fit, contests, self.priors, FULL_STEPS), parts)
            for held_out, fitted in zip(parts, fits, strict=True):
                self.decode([at for at in held_out if at not in easy], fitted)
        self.calibrate()
        late = range(len(self.sources), len(self.exercises))
        for batch in (late[::2], late[1::2]):
            self.decode(batch, self.fit(self.contests(), weights, QUICK_STEPS))
        self.use(self.fit(self.contests(), weights, FULL_STEPS))
        for index, cause in self.causes.items():
            self.report(index, cause)

    def contests(self) -> Contests:
        return Contests(self.lattices, self.words.call(MODULE, "broad"))

    def was_easy(self, index: int) -> bool:
        if not (trial := self.trials.get(index)):
            return False
        _, odds, *_ = trial["evidence"]
        return bool(trial["right"] and odds > EASY_ODDS)

    def decode(self, indexes: Sequence[int], weights: Vector) -> None:
        self.use(weights)
        for start in range(0, len(indexes), BATCH):
            batch = indexes[start : start + BATCH]
            results = self.words.call(MODULE, "decode", [self.exercises[index] for index in batch])
            for index, result in zip(batch, results, strict=True):
                if "lattice" in result:
                    self.lattices[index].extend(*json.loads(result["lattice"]))
                    self.trials[index] = result["trial"]
                    self.causes.pop(index, None)
                elif result["cause"] and index not in self.trials:
                    self.causes[index] = result["cause"]
            self.advance(len(batch))

    def advance(self, exercises: int) -> None:
        self.decoded += exercises
        self.training.progress(self.decoded / (len(self.sources) + len(self.exercises)))

    def use(self, weights: Vector) -> None:
        whole = np.where(abs(weights) < LEAST_WEIGHT, 0, weights * UNIT).round().astype(int)
        self.words.call(MODULE, "set_weights", whole.tolist())

    def calibrate(self) -> None:
        trials = {index: trial for index, trial in self.trials.items() if trial}
        evidence, right = ([trial[part] for trial in trials.values()] for part in ("evidence", "right"))
        weights = calibration(evidence, right)
        self.words.add([("calibration", weights)])
        for index, trial in trials.items():
            if not trial["right"] and expit(np.dot(weights, trial["evidence"])) >= SUSPECT_CONFIDENCE:
                self.report(index, f"its label may be wrong: the other examples suggest {trial['query']}")

    def report(self, index: int, cause: str) -> None:
        if index < len(self.training.pairs):
            self.training.problems.append(Problem(self.training.pairs[index].example, cause))


def _grouped(pairs: Sequence[tuple[Any, int]]) -> dict[Any, list[int]]:
    groups = defaultdict(list)
    for key, index in pairs:
        groups[key].append(index)
    return groups


def _maskings(setting: dict[str, Any], chance: random.Random) -> list[Term]:
    """As many for each word, however common: a new word is no likelier to mean what a common one does."""
    maskings: list[Term] = [
        compound("masked", index, compound("stem", stem))
        for stem, indexes in _grouped(setting["uses"]).items()
        for index in chance.sample(indexes, min(len(indexes), MASKINGS_OF_A_WORD))
    ]
    return chance.sample(maskings, MASKINGS) if len(maskings) > MASKINGS else maskings


def _recombinations(setting: dict[str, Any], count: int, chance: random.Random) -> list[Term]:
    donors = _grouped(setting["donors"])
    hosts = [(place, index) for place, index in setting["hosts"] if place in donors]
    chosen = chance.sample(hosts, min(count, len(hosts)))
    return [compound("recombined", place, host, chance.choice(donors[place])) for place, host in chosen]
