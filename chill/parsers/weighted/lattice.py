"""The contests between gold and rival derivations, and the weights that win them best.

prolog/weighted/training.pl says what a contest is. Rivals from every decoding of an example are kept.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize

WRONG, GOLD, SAME_ANSWER = 0, 1, 2
L2, FIRM_L2, MARGIN = 1.6, 40.0, 1.0
PREFIX_WEIGHT = 0.1
"""How much a contest in mid-sentence counts beside one at the end."""
WRONG_LABEL = 0.02
"""The chance that a label is wrong. It bounds what one example can cost the weights."""
BAYES, BROAD_BAYES, BAYES_SMOOTHING = 0.03, 0.13, 0.3
"""The share of naive Bayes in the weights. Fitting gives a feature little if others win its contests."""

Vector = NDArray[np.float64]


@dataclass
class Lattice:
    """One example's factors, as feature numbers, and its contestants, as factor numbers."""

    importance: float = 1.0
    factors: list[list[int]] = field(default_factory=list)
    contests: dict[int, dict[tuple[int, ...], int]] = field(default_factory=dict)

    def extend(self, factors: list[list[int]], contests: list[tuple[int, list[list[int]]]]) -> None:
        self.factors += factors
        for stage, contestants in contests:
            verdicts = self.contests.setdefault(stage, {})
            for verdict, *path in contestants:
                if verdicts.get(key := tuple(path)) != GOLD:
                    verdicts[key] = verdict


def _matrix(
    rows: Sequence[Sequence[int]], offsets: Sequence[int] | int = 0, width: int = 0
) -> sparse.csr_array:
    """A one for each number in each row, with the row's offset added."""
    lengths = np.fromiter(map(len, rows), np.int64, len(rows))
    columns = np.fromiter(itertools.chain.from_iterable(rows), np.int64, lengths.sum())
    columns += np.repeat(np.broadcast_to(np.array(offsets, np.int64), len(rows)), lengths)
    starts = np.concatenate([[0], lengths.cumsum()])
    cells = np.ones(len(columns), np.float32), columns.astype(np.int32), starts.astype(np.int32)
    return sparse.csr_array(cells, shape=(len(rows), max(width, columns.max(initial=-1) + 1)))


def _padded(weights: Vector | None, size: int) -> Vector:
    padded = np.zeros(size)
    if weights is not None:
        padded[: len(weights)] = weights[:size]
    return padded


class Contests:
    """All the lattices as matrices."""

    def __init__(self, lattices: Sequence[Lattice], broad: Sequence[int] = ()) -> None:
        paths: list[tuple[int, ...]] = []
        verdicts: list[int] = []
        offsets, sizes, stages, owners = [], [], [], []
        first_factor = 0
        for owner, lattice in enumerate(lattices):
            for stage, contestants in lattice.contests.items():
                kept = {path: verdict for path, verdict in contestants.items() if verdict != SAME_ANSWER}
                if WRONG in kept.values():
                    paths += kept
                    verdicts += kept.values()
                    offsets += [first_factor] * len(kept)
                    sizes.append(len(kept))
                    stages.append(stage)
                    owners.append(owner)
            first_factor += len(lattice.factors)
        self.features = _matrix([factor for lattice in lattices for factor in lattice.factors])
        self.paths = _matrix(paths, offsets, first_factor)
        self.bayes = np.where(np.isin(np.arange(self.features.shape[1]), broad), BROAD_BAYES, BAYES)
        self.gold = np.array(verdicts) == GOLD
        self.sizes, self.owners = np.array(sizes, dtype=int), np.array(owners)
        self.starts = self.sizes.cumsum() - self.sizes
        self.finished = np.repeat(np.array(stages) == 0, self.sizes)
        self.importance = np.where(np.array(stages) > 0, PREFIX_WEIGHT, 1.0)
        self.importance *= [lattices[owner].importance for owner in owners]

    def fit(
        self,
        start: Vector,
        steps: int,
        held_out: Sequence[int] = (),
        anchor: Vector | None = None,
        firm: Sequence[int] = (),
    ) -> Vector:
        """Weights that minimise the softmax loss with a margin, over all but the held-out lattices.

        They are drawn to the anchor, and more strongly for the firm features.
        """
        importance = np.where(np.isin(self.owners, held_out), 0, self.importance)
        each = np.repeat(importance, self.sizes)
        used = self.features.T @ (self.paths.T @ each.astype(np.float32)) > 0
        centre = _padded(anchor, len(used))
        if not used.any():
            return centre
        features = self.features[:, used]
        pull = np.where(np.isin(np.flatnonzero(used), firm), FIRM_L2, L2)
        handicap = np.where(self.gold, 0, MARGIN)

        def loss(weights: Vector) -> tuple[float, Vector]:
            scores = self.paths @ (features @ weights.astype(np.float32)) + handicap
            everyone, chances = self._softmax(scores)
            winners, gold_chances = self._softmax(np.where(self.gold, scores, -np.inf))
            won = np.exp(winners - everyone)
            believed = np.repeat(importance * won / (won + WRONG_LABEL), self.sizes)
            slope = features.T @ (self.paths.T @ (believed * (chances - gold_chances)).astype(np.float32))
            drift = weights - centre[used]
            return -importance @ np.log(won + WRONG_LABEL) + (pull * drift) @ drift / 2, slope + pull * drift

        weights = _padded(start, len(used))
        weights[used] = minimize(
            loss, weights[used], jac=True, method="L-BFGS-B", options={"maxiter": steps, "maxcor": 5}
        ).x
        return np.where(used, weights, centre) + self.bayes * self._log_ratios(each * self.finished)

    def _log_ratios(self, importance: Vector) -> Vector:
        """How much commoner each feature is among the winners than among their rivals."""

        def uses(side: NDArray[np.bool_]) -> Vector:
            shares = side / np.repeat(np.add.reduceat(side, self.starts, dtype=float), self.sizes)
            return np.asarray(self.features.T @ (self.paths.T @ (importance * shares).astype(np.float32)))

        return np.log((uses(self.gold) + BAYES_SMOOTHING) / (uses(~self.gold) + BAYES_SMOOTHING))

    def _softmax(self, scores: Vector) -> tuple[Vector, Vector]:
        """Each contest's log of summed exponentials, and each contestant's share."""
        best = np.maximum.reduceat(scores, self.starts)
        odds = np.exp(scores - np.repeat(best, self.sizes))
        total = np.add.reduceat(odds, self.starts)
        return best + np.log(total), odds / np.repeat(total, self.sizes)
