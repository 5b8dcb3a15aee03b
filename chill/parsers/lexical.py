"""Between the lexicon learners and a model in Prolog: what they are given, and what it keeps of theirs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from chill.errors import ChillError
from chill.lexicon import Entry, Lexicon, Literal, Observation, Sense
from chill.lexicon.cover import Cover
from chill.lexicon.entries import NOTHING
from chill.lexicon.meanings import Naming, meaning_of, phrases_in
from chill.mrl import read_term
from chill.parsers.words import Word, Words
from chill.terms import Term, compound

GRADES = (0.1, 0.3, 0.6, 0.9)
"""A sense's grade is how many of these its share of the phrase's occurrences reaches."""
OFTEN_IDLE, RARE = 0.4, 5
LEAST_OPENINGS, OPENER_SLIPS = 10, 0.1


@dataclass(frozen=True)
class Given:
    """A lexicon that the user wrote."""

    senses: list[Sense]
    fillers: set[str]
    words: list[Word]

    @classmethod
    def read(cls, words: Words, lexicon: Lexicon) -> Self:
        phrases = [phrase.words for phrase in words.sentences([entry.phrase for entry in lexicon])]
        senses = [_sense(words, entry, phrase) for entry, phrase in zip(lexicon, phrases, strict=True)]
        return cls(
            [sense for sense in senses if sense.meaning],
            {stem for sense in senses if not sense.meaning for stem in sense.phrase},
            [word for phrase in phrases for word in phrase],
        )


def _sense(words: Words, entry: Entry, phrase: Sequence[Word]) -> Sense:
    stems = tuple(word.stem for word in phrase)
    if entry.meaning == NOTHING:
        return Sense(stems, ())
    try:
        found = words.call("parser/lexicon", "meaning_literals", read_term(f"({entry.meaning})"))
    except ChillError as error:
        raise error.at(entry.file, entry.line) from None
    if not phrase or not found or not all(variables for _, variables in found):
        raise ChillError("give a phrase, and goals such as capital(A,B)", entry.file, entry.line)
    return Sense(stems, meaning_of(literals(found)))


def literals(found: Iterable[Any]) -> tuple[Literal, ...]:
    return tuple(Literal(predicate, tuple(variables)) for predicate, variables in found)


def observation(view: Mapping[str, Any]) -> Observation:
    """An example as take/3 in prolog/parser/examples.pl shows it."""
    stems = [None if named else stem for _, stem, named in view["words"]]
    named = {variable: Naming(start - 1, name) for variable, start, name in view.get("named", ())}
    return Observation(stems, literals(view["literals"] or ()), named, view.get("usage", ()))


def without(
    fillers: set[str], given: Sequence[Sense], observations: Sequence[Observation]
) -> list[Observation]:
    """Hide the words that are said to mean nothing, except inside a given phrase."""
    phrases = {sense.phrase for sense in given}
    longest = max(map(len, phrases), default=0)

    def hidden(stems: Sequence[str | None]) -> list[str | None]:
        kept = {place for phrase, span in phrases_in(stems, longest) if phrase in phrases for place in span}
        return [None if stem in fillers and place not in kept else stem for place, stem in enumerate(stems)]

    return [replace(seen, stems=hidden(seen.stems)) for seen in observations]


def graded(sense: Sense, cover: Cover, forms: Mapping[str, str]) -> Term:
    """A sense as Prolog takes it. `forms` has a word to show for each stem."""
    share = (cover.uses[sense] + 0.5) / (cover.occurrences[sense.phrase] + 1)
    spelled = " ".join(forms[stem] for stem in sense.phrase)
    return compound("sense", sense.phrase, spelled, sense.meaning, sum(share >= least for least in GRADES))


def idleness(senses: Sequence[Sense], cover: Cover, in_names: Counter[str]) -> Iterator[Term]:
    """`idle(Stem)` for a word that often means nothing, or only a relation that may go unsaid.

    Any other is `seldom_idle`: only beside the name or meaningful word that it was seen idle with, as
    "population" is before "density". That is `idle(Stem, Offset, Neighbour)`, where a name is `[]`.
    `in_names` counts each stem's uses as part of a name.
    """
    weighty = {
        sense.phrase[0]
        for sense in senses
        if len(sense.phrase) == 1
        and (
            cover.phrases[sense.phrase] < OFTEN_IDLE * cover.occurrences[sense.phrase]
            or cover.occurrences[sense.phrase] <= RARE
        )
        and not all(literal.predicate in cover.optional for literal in sense.meaning)
    }
    weighty |= {
        stem
        for stem, uses in in_names.items()
        if cover.phrases[stem,] == cover.occurrences[stem,] < OFTEN_IDLE * (uses + cover.occurrences[stem,])
    }
    yield from (compound("seldom_idle" if stem in weighty else "idle", stem) for stem in cover.idle_stems())
    for remainder in cover.remainders:
        stems, idle = remainder.observation.stems, remainder.idle_places()
        for place in sorted(idle):
            for beside in (place - 1, place + 1):
                if stems[place] in weighty and 0 <= beside < len(stems) and beside not in idle:
                    yield compound("idle", str(stems[place]), beside - place, stems[beside] or ())


def openers(cover: Cover) -> list[str]:
    """The words that start a question proper: often first, and hardly ever after a word with a meaning."""
    first, early, late = Counter[str](), Counter[str](), Counter[str]()
    for remainder in cover.remainders:
        idle = remainder.idle_places()
        for place, stem in enumerate(remainder.observation.stems):
            if stem is not None:
                first[stem] += place == 0
                (early if place == 0 or place - 1 in idle else late)[stem] += 1
    return sorted(
        stem
        for stem, count in first.items()
        if count >= max(LEAST_OPENINGS, early[stem] / 2) and late[stem] <= OPENER_SLIPS * early[stem]
    )
