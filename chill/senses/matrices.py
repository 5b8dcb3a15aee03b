"""Named cues as sparse matrices, and weights for them, kept as plain data that can be shown and stored."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, pairwise, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

Array = NDArray[Any]
Vocabulary = dict[str, int]
"""The column of each name. The names are in sorted order, which a model file keeps."""
EVIDENCE = 3
"""How many cues are shown for a decision."""


def vocabulary(rows: Iterable[Iterable[str]]) -> Vocabulary:
    return {name: column for column, name in enumerate(sorted(set(chain.from_iterable(rows))))}


def matrix(rows: Sequence[Collection[str]], columns: Vocabulary) -> csr_matrix:
    """A row for each list of names, or mapping of names to values. Unknown names are left out."""
    found = np.fromiter(map(columns.get, chain.from_iterable(rows), repeat(-1)), np.int32)
    if rows and isinstance(rows[0], Mapping):
        values = np.fromiter(chain.from_iterable(map(dict.values, rows)), np.float64)  # type: ignore[arg-type]
    else:
        values = np.ones(len(found))
    row_of = np.repeat(np.arange(len(rows), dtype=np.int32), [len(row) for row in rows])
    known = found >= 0
    return csr_matrix((values[known], (row_of[known], found[known])), shape=(len(rows), len(columns)))


def rarity(rows: csr_matrix) -> Array:
    """The inverse document frequency of each column."""
    return np.asarray(np.log((1 + rows.shape[0]) / (1 + rows.getnnz(axis=0))) + 1)


def owners(rows: csr_matrix) -> Array:
    """The row of each stored value."""
    return np.repeat(np.arange(rows.shape[0]), np.diff(rows.indptr))


def one_against_rest(table: csr_matrix, classes: Array, C: float, seed: int) -> tuple[Array, Array]:
    """A column of weights and a bias for each class, even when there are only one or two."""
    if not classes.any():
        return np.zeros((table.shape[1], 1)), np.zeros(1)
    machine = LinearSVC(C=C, dual=True, tol=0.01, random_state=seed).fit(table, classes)
    weights, bias = machine.coef_.T.round(5), machine.intercept_
    return (np.hstack([-weights, weights]), np.hstack([-bias, bias])) if len(bias) == 1 else (weights, bias)


def strongest(cues: csr_matrix, labels: Sequence[str], weights: Array, scores: Array) -> list[list[str]]:
    """For each row, the cues that did most to put its best sense above the runner-up."""
    ranking = np.argsort(-scores, axis=1, kind="stable")
    rows = owners(cues)
    best, rival = ranking[rows, 0], ranking[rows, min(1, scores.shape[1] - 1)]
    support = cues.data * (weights[cues.indices, best] - weights[cues.indices, rival])
    evidence = []
    for start, end in pairwise(cues.indptr.tolist()):
        top = start + np.argsort(-support[start:end], kind="stable")[:EVIDENCE]
        evidence.append([labels[column] for column in cues.indices[top[support[top] > 0]].tolist()])
    return evidence
