"""What lexicon learners work on: phrases, and meanings as connected parts of queries."""

import functools
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from chill.mrl.goals import COMPARISONS

MAX_PHRASE_WORDS = 2
MAX_MEANING_LITERALS = 2
COMPARING = tuple(f"goal({name}(" for name in COMPARISONS)


class Literal(NamedTuple):
    predicate: str
    """As prolog/parser/graph.pl writes it."""
    variables: tuple[int, ...]

    @property
    def is_relation(self) -> bool:
        """Whether this is a binary predicate or a count, which a question may leave unsaid."""
        return (
            len(self.variables) == 2
            and self.predicate.startswith(("goal(", "aggregate(count"))
            and not self.predicate.startswith(COMPARING)
        )


Phrase: TypeAlias = tuple[str, ...]
Meaning: TypeAlias = tuple[Literal, ...]


class Naming(NamedTuple):
    place: int
    atom: str | None
    """The constant, if it is a bare atom, whose sort only its column shows."""


@dataclass(frozen=True)
class Observation:
    """An example without its names: a word that is part of one is None, and its constant is left out."""

    stems: Sequence[str | None]
    literals: Sequence[Literal]
    named: Mapping[int, Naming] = field(default_factory=dict)
    """The variables of those constants, each with its name."""
    usage: Sequence[int] = ()
    """How common each word is in the language at large: see prolog/words/usage.pl."""

    def may_go_unsaid(self, literal: Literal) -> bool:
        """A relation needs no word if other words bring both its ends."""
        others = {variable for other in self.literals if other != literal for variable in other.variables}
        return literal.is_relation and all(end in others or end in self.named for end in literal.variables)


@dataclass(frozen=True)
class Sense:
    phrase: Phrase
    meaning: Meaning


@functools.lru_cache(maxsize=1 << 16)
def meaning_of(literals: tuple[Literal, ...]) -> Meaning:
    """The literals in a standard order, with their variables numbered from 1."""
    return min(_renumbered(order) for order in itertools.permutations(literals))


def _renumbered(literals: Sequence[Literal]) -> Meaning:
    numbers: dict[int, int] = {}
    return tuple(
        Literal(predicate, tuple(numbers.setdefault(variable, len(numbers) + 1) for variable in variables))
        for predicate, variables in literals
    )


def phrases_in(
    stems: Sequence[str | None], longest: int = MAX_PHRASE_WORDS
) -> Iterator[tuple[Phrase, range]]:
    """Each phrase, with the places of its words."""
    for start in range(len(stems)):
        phrase: Phrase = ()
        for stem in itertools.takewhile(lambda stem: stem is not None, stems[start : start + longest]):
            phrase += (str(stem),)
            yield phrase, range(start, start + len(phrase))


def meanings_in(literals: Sequence[Literal]) -> Iterator[tuple[Meaning, tuple[int, ...]]]:
    """Each connected part of a query, with the places of its literals."""
    parts: set[tuple[int, ...]] = {(place,) for place in range(len(literals))}
    for _ in range(MAX_MEANING_LITERALS):
        for part in sorted(parts):
            yield meaning_of(tuple(literals[place] for place in part)), part
        parts = {
            tuple(sorted((*part, place)))
            for part in parts
            for place, literal in enumerate(literals)
            if place not in part
            and any(set(literals[old].variables) & set(literal.variables) for old in part)
        }
