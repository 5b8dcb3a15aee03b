"""The word-subsequence kernel, for all spans of a sentence at once.

Two phrases are alike by the subsequences that they share, each weighted by `DECAY` for every word that it
stretches over. Here the kernel is a dot product: a phrase is the vector of its subsequences. A classifier is
then one weight for each subsequence, and its values on all spans are running sums over the sentence.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy import sparse

Floats = NDArray[np.floating]
Span = tuple[int, int]

DECAY = 0.5
MAX_WORDS = 3
MAX_STRETCH = 6
"""A subsequence that stretches further weighs too little to count."""


@lru_cache(maxsize=128)
def _positions(length: int) -> list[tuple[int, ...]]:
    return [
        (first, *rest)
        for first in range(length)
        for more in range(MAX_WORDS)
        for rest in combinations(range(first + 1, min(length, first + MAX_STRETCH)), more)
    ]


class Subsequences:
    """Every occurrence of a subsequence in a sentence."""

    def __init__(self, words: Sequence[str], decay: float = DECAY) -> None:
        self.length = len(words)
        places = _positions(len(words))
        self.texts = [" ".join([words[place] for place in each]) for each in places]
        self.first = np.array([each[0] for each in places], np.int32)
        self.last = np.array([each[-1] for each in places], np.int32)
        self.weights = decay ** (self.last - self.first).astype(np.float32)
        self.norms = np.sqrt(self._squared_norms())

    def columns(self, vocabulary: Mapping[str, int]) -> NDArray[np.int32]:
        """Each occurrence's place in the vocabulary, or -1."""
        return np.array([vocabulary.get(text, -1) for text in self.texts], np.int32)

    def vector(self, columns: NDArray[np.int32], span: Span) -> tuple[NDArray[np.int32], Floats]:
        """The normalised vector of a span, as columns and the amounts to add to them."""
        start, end = span
        inside = (self.first >= start) & (self.last < end) & (columns >= 0)
        return columns[inside], self.weights[inside] / self.norms[start, end - 1]

    def products(self, columns: NDArray[np.int32], weights: "sparse.csr_array") -> Floats:
        """By first word, last word and classifier: the span's vector times that column of the weights."""
        from scipy import sparse

        known = columns >= 0
        cells = self.first[known] * self.length + self.last[known]
        shape = (self.length**2, weights.shape[0])
        placed = sparse.csr_array((self.weights[known], (cells, columns[known])), shape=shape) @ weights
        sums = _within(placed.toarray().reshape(self.length, self.length, -1))
        return sums / np.maximum(self.norms, 1)[..., None]

    def _squared_norms(self) -> Floats:
        """Each pair of occurrences of one subsequence counts in the spans that hold both."""
        numbers: dict[str, int] = {}
        kinds = np.array([numbers.setdefault(text, len(numbers)) for text in self.texts])
        one, other = np.nonzero(kinds[:, None] == kinds)
        cells = np.zeros((self.length, self.length), np.float32)
        hulls = np.minimum(self.first[one], self.first[other]), np.maximum(self.last[one], self.last[other])
        np.add.at(cells, hulls, self.weights[one] * self.weights[other])
        return _within(cells)


def _within(cells: Floats) -> Floats:
    """For each first and last word, the sum of the cells whose own lie between them."""
    return cells[::-1].cumsum(axis=0)[::-1].cumsum(axis=1)
