"""Schütze's context-group discrimination: senses are clusters of second-order context vectors."""

import warnings
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Self

import numpy as np
from scipy.sparse import csr_matrix
from scipy.special import softmax
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from chill.errors import ChillError
from chill.senses.features import surroundings
from chill.senses.matrices import EVIDENCE, Array, matrix, owners, rarity, strongest, vocabulary
from chill.senses.methods.base import Labels, Weighed, WordExpert
from chill.senses.text import Instance

MAX_WORDS = 2000
DECAY = 1.0
SHARPNESS = 10.0


class Schutze(WordExpert):
    """A word's vector is its co-occurrences, reduced by SVD; a context's is the sum of its words'.

    Labels play no part in the clustering. Given any, a cluster takes the senses of its labelled members;
    otherwise it is named by its typical words. An empty label means "not labelled".
    """

    def __init__(self, clusters: int = 10, dimensions: int = 100, random_state: int = 0) -> None:
        self.clusters, self.dimensions, self.random_state = clusters, dimensions, random_state

    def fit(self, X: Sequence[Instance], y: Labels | None = None) -> Self:
        counts = Counter(chain.from_iterable(map(surroundings, X)))
        if not counts:
            raise ChillError(f"the examples of {X[0].lemma!r} have no words around them to cluster")
        self.words_ = vocabulary([dict(counts.most_common(MAX_WORDS))])
        contexts = self._contexts(X)
        self.vectors_ = (self._word_vectors(contexts.sign()) * rarity(contexts)[:, None]).round(4)
        points = normalize(contexts @ self.vectors_)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # Repeated contexts.
            groups = KMeans(min(self.clusters, len(X)), n_init=5, random_state=self.random_state).fit(points)
        used, members = np.unique(groups.labels_, return_inverse=True)
        self.centres_ = normalize(groups.cluster_centers_[used])
        self._name_clusters(contexts.sign(), members, np.full(len(X), "") if y is None else np.asarray(y))
        return self

    def _contexts(self, X: Sequence[Instance]) -> csr_matrix:
        contexts = matrix([surroundings(instance) for instance in X], self.words_)
        contexts.data **= -DECAY
        return contexts

    def _word_vectors(self, present: csr_matrix) -> Array:
        together = (present.T @ present).tocsr()
        totals = np.asarray(together.sum(axis=1)).ravel()
        expected = totals[owners(together)] * totals[together.indices] / totals.sum()
        together.data = np.maximum(np.log(together.data / expected), 0)
        vectors, sizes, _ = randomized_svd(
            together, self.dimensions, n_iter=3, random_state=self.random_state
        )
        vectors *= np.sqrt(sizes)
        return np.asarray(normalize(vectors - np.average(vectors, axis=0, weights=totals)))

    def _name_clusters(self, present: csr_matrix, members: Array, labels: Array) -> None:
        membership, labelled = np.eye(len(self.centres_))[members], labels != ""
        if labelled.any():
            senses = self._numbered(labels[labelled])
            truth = np.eye(len(self.classes_))[senses]
            self.senses_ = normalize(membership[labelled].T @ truth + truth.mean(axis=0), norm="l1")
            return
        shares = (present.T @ normalize(membership, norm="l1", axis=0)).T
        typical = (shares - np.asarray(present.mean(axis=0))) * rarity(present)
        words, tops = list(self.words_), np.argsort(-typical, axis=1, kind="stable")[:, :EVIDENCE]
        self.classes_ = np.array(
            [f"{n}: {', '.join(words[at] for at in top)}" for n, top in enumerate(tops, 1)]
        )
        self.senses_ = np.eye(len(tops))

    def _weigh(self, X: Sequence[Instance]) -> Weighed:
        contexts = self._contexts(X)
        closeness = normalize(contexts @ self.vectors_) @ self.centres_.T
        chances = softmax(SHARPNESS * closeness, axis=1) @ self.senses_
        pull = self.vectors_ @ self.centres_.T @ normalize(self.senses_, norm="l1", axis=0)
        return chances, strongest(contexts, [f"near: {word}" for word in self.words_], pull, chances)
