"""Relations that a name brings with it, as "Java" brings `language`. Words near them are there by chance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chill.lexicon.meanings import Literal, Observation

LEAST_SHARE, LEAST_USES = 0.85, 5


def without_implied(observations: Sequence[Observation]) -> list[Observation]:
    """Leave out the relation to a name, if its names hardly ever come with another."""
    pairs = Counter((literal.predicate, name) for seen in observations for literal, name in _to_names(seen))
    names, repeated, faithful = Counter[str](), Counter[str](), Counter[str]()
    for (_, name), uses in pairs.items():
        names[name] += uses
    for (relation, name), uses in pairs.items():
        if names[name] > 1:
            repeated[relation] += uses
            faithful[relation] += uses * ((uses - 1) >= LEAST_SHARE * (names[name] - 1))
    implied = {
        relation for relation, uses in faithful.items() if uses >= max(LEAST_USES, 0.7 * repeated[relation])
    }

    def said(seen: Observation) -> list[Literal]:
        unsaid = [literal for literal, _ in _to_names(seen) if literal.predicate in implied]
        return [literal for literal in seen.literals if literal not in unsaid]

    return [replace(seen, literals=said(seen)) for seen in observations]


def _to_names(seen: Observation) -> Iterator[tuple[Literal, str]]:
    for literal in seen.literals:
        if literal.is_relation and (name := seen.named.get(literal.variables[1])) and name.constant:
            yield literal, name.constant
