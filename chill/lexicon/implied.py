"""Relations that a name brings, as "Java" brings `language`. Most words near them are there by chance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chill.lexicon.meanings import Literal, Observation

LOYAL_SHARE, LEAST_USES = 0.85, 4
"""A name or a word is loyal to a relation that comes with this share of its uses."""
CHANCE = 0.001
"""A word's loyalty must be less likely than this by luck."""
IMPLIED_SHARE = 0.7
"""The share of a relation's uses that must be with loyal names."""


def without_implied(observations: Sequence[Observation]) -> list[Observation]:
    """Leave out each relation that its name implies, unless a word there is loyal to it, as "directed" is."""
    implied = _implied(observations)
    words = Counter(stem for seen in observations for stem in set(seen.stems))
    together = Counter(
        (stem, relation)
        for seen in observations
        for relation in implied.intersection(literal.predicate for literal in seen.literals)
        for stem in set(seen.stems) - {None}
    )
    relations = Counter(
        name for seen in observations for name in {literal.predicate for literal in seen.literals}
    )
    loyal = {
        (stem, relation)
        for (stem, relation), uses in together.items()
        if uses >= LOYAL_SHARE * words[stem] and (relations[relation] / len(observations)) ** uses < CHANCE
    }

    def said(seen: Observation) -> list[Literal]:
        unsaid = [
            literal
            for literal, _ in _to_names(seen)
            if literal.predicate in implied
            and loyal.isdisjoint((stem, literal.predicate) for stem in seen.stems)
        ]
        return [literal for literal in seen.literals if literal not in unsaid]

    return [replace(seen, literals=said(seen)) for seen in observations]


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
