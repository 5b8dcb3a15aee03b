"""Relations that a name brings, as "Java" brings `language`. Most words near them are there by chance."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from scipy.special import bdtrc

from chill.lexicon.meanings import Literal, Observation

LOYAL_SHARE, LEAST_USES = 0.85, 4
"""A name or a word is loyal to a relation that comes with this share of its uses."""
CHANCE = 0.0001
"""A word's loyalty must be less likely than this by luck."""
IMPLIED_SHARE = 0.7
"""The share of a relation's uses that must be with loyal names."""


def without_implied(observations: Sequence[Observation]) -> list[Observation]:
    """Leave out the relations that names imply, except where a loyal word says it, as "directed" does."""
    implied = _implied(observations)
    loyal = _loyal_words(observations, implied)

    def said(seen: Observation) -> list[Literal]:
        worded = {relation for relation in implied for stem in seen.stems if (stem, relation) in loyal}
        unsaid = []
        for literal, _ in _to_names(seen):
            if literal.predicate in implied - worded:
                unsaid.append(literal)
            worded.discard(literal.predicate)
        return [literal for literal in seen.literals if literal not in unsaid]

    return [replace(seen, literals=said(seen)) for seen in observations]


def _loyal_words(observations: Sequence[Observation], relations: set[str]) -> set[tuple[str | None, str]]:
    words, uses, together = Counter[str | None](), Counter[str](), Counter[tuple[str | None, str]]()
    for seen in observations:
        stems = set(seen.stems) - {None}
        own = relations.intersection(literal.predicate for literal in seen.literals)
        words.update(stems)
        uses.update(own)
        together.update(itertools.product(stems, own))
    return {
        (stem, relation)
        for (stem, relation), count in together.items()
        if count >= LOYAL_SHARE * words[stem]
        and bdtrc(count - 1, words[stem], uses[relation] / len(observations)) < CHANCE
    }


def _implied(observations: Sequence[Observation]) -> set[str]:
    """Each use of a name is judged by its other uses, so a name that is said once shows nothing."""
    pairs = [(literal.predicate, name) for seen in observations for literal, name in _to_names(seen)]
    together, names = Counter(pairs), Counter(name for _, name in pairs)
    repeated = [(relation, name) for relation, name in pairs if names[name] > 1]
    judged = Counter(relation for relation, _ in repeated)
    loyal = Counter(
        relation
        for relation, name in repeated
        if together[relation, name] - 1 >= LOYAL_SHARE * (names[name] - 1)
    )
    return {
        relation
        for relation, uses in loyal.items()
        if uses >= max(LEAST_USES, IMPLIED_SHARE * judged[relation])
    }


def _to_names(seen: Observation) -> Iterator[tuple[Literal, str]]:
    for literal in seen.literals:
        if literal.is_relation and (name := seen.named.get(literal.variables[1])) and name.atom:
            yield literal, name.atom
