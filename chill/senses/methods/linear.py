"""The default: a linear support-vector machine over every kind of cue."""

from collections.abc import Callable, Collection, Sequence
from typing import Self

import numpy as np
from scipy.sparse import csr_matrix, hstack
from scipy.special import softmax

from chill.senses import features
from chill.senses.matrices import matrix, one_against_rest, owners, rarity, strongest, vocabulary
from chill.senses.methods.base import Labels, Weighed, WordExpert
from chill.senses.text import Instance

LOCAL_CUES: dict[Callable[[Instance], Collection[str]], float] = {
    features.collocations: 1.0,
    features.phrases: 0.7,
    features.parts_of_speech: 0.5,
    features.tag_patterns: 0.5,
    features.syntax: 0.7,
    features.neighbours: 0.7,
}
"""Each kind of cue is scaled to this length, so that a long context cannot drown the words next door."""
TOPIC_LENGTH = 2.0
DECAY = 0.4
PIECE = 4
SHARPNESS = 3.0
"""Turns margins into probabilities."""


class LinearSenses(WordExpert):
    """Surrounding words count through their four-letter pieces, so "loans" learns from "loan"."""

    def __init__(self, C: float = 1.0, random_state: int = 0) -> None:
        self.C, self.random_state = C, random_state

    def fit(self, X: Sequence[Instance], y: Labels) -> Self:
        senses = self._numbered(y)
        kinds = [[cues(instance) for instance in X] for cues in LOCAL_CUES]
        self.cues_ = [vocabulary(rows) for rows in kinds]
        blocks = [matrix(rows, columns) for rows, columns in zip(kinds, self.cues_, strict=True)]
        self.rarities_ = [rarity(block) for block in blocks]
        nearness, words = _nearness(X)
        self.pieces_ = vocabulary(map(_pieces, words))
        self.piece_rarity_ = rarity(nearness @ matrix([_pieces(word) for word in words], self.pieces_))
        nearness, spelling = self._topic(nearness, words)
        table = hstack([self._local(blocks), nearness @ spelling], format="csr")
        self.weights_, self.bias_ = one_against_rest(table, senses, self.C, self.random_state)
        return self

    def _weigh(self, X: Sequence[Instance]) -> Weighed:
        kinds = zip(LOCAL_CUES, self.cues_, strict=True)
        local = self._local([matrix([cues(instance) for instance in X], columns) for cues, columns in kinds])
        nearness, words = _nearness(X)
        nearness, spelling = self._topic(nearness, words)
        # The pieces' weights are summed into their words, so that the evidence is whole words.
        local_weights, piece_weights = np.split(self.weights_, [local.shape[1]])
        weights = np.vstack([local_weights, spelling @ piece_weights])
        labels = [name for columns in self.cues_ for name in columns] + [f"near: {w}" for w in words]
        cues = hstack([local, nearness], format="csr")
        scores = cues @ weights + self.bias_
        return softmax(SHARPNESS * scores, axis=1), strongest(cues, labels, weights, scores)

    def _local(self, blocks: list[csr_matrix]) -> csr_matrix:
        for block, rare, length in zip(blocks, self.rarities_, LOCAL_CUES.values(), strict=True):
            block.data *= rare[block.indices]
            _rescale(block, block, length)
        return hstack(blocks, format="csr")

    def _topic(self, nearness: csr_matrix, words: list[str]) -> tuple[csr_matrix, csr_matrix]:
        """Instances by words, and words by pieces, whose product has rows of the set length."""
        spelling = matrix([_pieces(word) for word in words], self.pieces_)
        spelling.data *= self.piece_rarity_[spelling.indices]
        _rescale(nearness, nearness @ spelling, TOPIC_LENGTH)
        return nearness, spelling


def _nearness(X: Sequence[Instance]) -> tuple[csr_matrix, list[str]]:
    rows = [features.surroundings(instance) for instance in X]
    words = vocabulary(rows)
    nearness = matrix(rows, words)
    nearness.data **= -DECAY
    return nearness, list(words)


def _pieces(word: str) -> list[str]:
    marked = f"<{word}>"
    return [marked[start : start + PIECE] for start in range(max(1, len(marked) - PIECE + 1))]


def _rescale(rows: csr_matrix, measured: csr_matrix, length: float) -> None:
    """Scale each row by what gives that row of `measured` the length."""
    lengths = np.sqrt(measured.power(2) @ np.ones(measured.shape[1]))
    rows.data *= (length / np.where(lengths, lengths, 1))[owners(rows)]
