"""A corpus in which chosen senses use up words and literals, with counts of what is left."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from operator import itemgetter
from typing import Self, TypeVar

from chill.lexicon.meanings import (
    MAX_MEANING_LITERALS,
    MAX_PHRASE_WORDS,
    Literal,
    Meaning,
    Observation,
    Phrase,
    Sense,
    meaning_of,
    meanings_in,
    phrases_in,
)

PRESUMED = 0.8
FAR = 4
"""Words with this many between them are as far apart as any."""

Key = TypeVar("Key", Phrase, Meaning)


class Remainder:
    """The phrases and meanings of one example that no sense accounts for yet, with their places."""

    def __init__(self, observation: Observation, longest_phrase: int) -> None:
        self.observation = observation
        self.phrases: dict[Phrase, list[Collection[int]]] = {}
        self.meanings: dict[Meaning, list[Collection[int]]] = {}
        for phrase, words in phrases_in(observation.stems, longest_phrase):
            self.phrases.setdefault(phrase, []).append(words)
        for meaning, literals in meanings_in(observation.literals):
            self.meanings.setdefault(meaning, []).append(literals)
        self.spoken = {variable: [name.place] for variable, name in observation.named.items()}
        """For each variable, the places of the words that are known to speak of it."""
        self.taken: list[tuple[Sense, Collection[int]]] = []

    def nearest(self, sense: Sense) -> tuple[int, Collection[int], Collection[int]]:
        """The use of a sense whose words are closest to others about its variables: gap, words, literals."""
        return min(
            (
                (self._gap(words, literals), words, literals)
                for words in self.phrases[sense.phrase]
                for literals in self.meanings[sense.meaning]
            ),
            key=itemgetter(0),
        )

    def _gap(self, words: Collection[int], literals: Collection[int]) -> int:
        others = (place for variable in self.variables(literals) for place in self.spoken.get(variable, ()))
        return min([FAR, *(abs(place - word) - 1 for place in others for word in words)])

    def variables(self, literals: Collection[int]) -> set[int]:
        return {variable for place in literals for variable in self.observation.literals[place].variables}

    def idle_places(self) -> set[int]:
        return {place for phrase, spans in self.phrases.items() if len(phrase) == 1 for (place,) in spans}

    def unexplained(self) -> Iterator[Literal]:
        return (self.observation.literals[place] for place in self._left())

    def widenings(self) -> Iterator[tuple[Sense, int, Meaning]]:
        """Each sense of one literal, a literal left over beside it, and the two together."""
        literals = self.observation.literals
        for place in self._left():
            for sense, own in self.taken:
                if len(own) < MAX_MEANING_LITERALS and self.variables(own) & self.variables([place]):
                    yield sense, place, meaning_of(tuple(literals[each] for each in (*own, place)))

    def _left(self) -> Iterator[int]:
        for meaning, places in self.meanings.items():
            if len(meaning) == 1:
                yield from (place for part in places for place in part)


class Cover:
    def __init__(self, observations: Sequence[Observation], given: Sequence[Sense] = ()) -> None:
        longest = max([MAX_PHRASE_WORDS, *(len(sense.phrase) for sense in given)])
        self.remainders = [Remainder(observation, longest) for observation in observations]
        self.examples: defaultdict[Phrase, list[Remainder]] = defaultdict(list)
        self.phrases, self.meanings = Counter[Phrase](), Counter[Meaning]()
        for remainder in self.remainders:
            for phrase, places in remainder.phrases.items():
                self.examples[phrase].append(remainder)
                self.phrases[phrase] += len(places)
            for meaning, places in remainder.meanings.items():
                self.meanings[meaning] += len(places)
        self.occurrences = self.phrases.copy()
        self.usage = {
            stem: usage for seen in observations for stem, usage in zip(seen.stems, seen.usage, strict=False)
        }
        self.uses = Counter[Sense]()
        votes = Counter[str]()
        for observation in observations:
            for literal in observation.literals:
                votes[literal.predicate] += 1 if observation.may_go_unsaid(literal) else -1
        self.optional = {predicate for predicate, lead in votes.items() if lead > 0}
        """The relations that in most of their uses could go unsaid."""
        kinds = Counter(
            literal for seen in observations for literal in seen.literals if literal.variables == (1,)
        )
        self.presumed = {kind for kind, uses in kinds.items() if uses > PRESUMED * len(observations) > 10}
        """What nearly every query says of its answer, whatever the question."""

    @classmethod
    def by(cls, senses: Sequence[Sense], observations: Sequence[Observation]) -> Self:
        """What is left once each sense, in order, has accounted for all that it can."""
        cover = cls(observations, senses)
        for sense in senses:
            cover.take(sense)
        return cover

    def idle_stems(self) -> list[str]:
        """The words that somewhere mean nothing."""
        return [phrase[0] for phrase, left in self.phrases.items() if left and len(phrase) == 1]

    def unexplained(self) -> list[Literal]:
        return [literal for remainder in self.remainders for literal in remainder.unexplained()]

    def together(self, phrase: Phrase) -> Counter[Meaning]:
        """How often each meaning could still be the phrase's."""
        counts = Counter[Meaning]()
        for remainder in self.examples[phrase]:
            if said := len(remainder.phrases.get(phrase, ())):
                for meaning, places in remainder.meanings.items():
                    counts[meaning] += min(said, len(places))
        return counts

    def take(self, sense: Sense) -> None:
        """Let the sense account for all that it can."""
        for remainder in self.examples[sense.phrase]:
            while sense.phrase in remainder.phrases and sense.meaning in remainder.meanings:
                self.uses[sense] += 1
                _, words, literals = remainder.nearest(sense)
                for variable in remainder.variables(literals):
                    remainder.spoken.setdefault(variable, []).extend(words)
                remainder.taken.append((sense, literals))
                self._use(remainder.phrases, words, self.phrases)
                self._use(remainder.meanings, literals, self.meanings)

    def widen(self, least_uses: int, least_share: float, fixed: Collection[Sense]) -> dict[Sense, Sense]:
        """Let a sense account also for a literal that needs a word, and is mostly left over beside it."""
        beside: defaultdict[tuple[Sense, Meaning], list[tuple[Remainder, int]]] = defaultdict(list)
        for remainder in self.remainders:
            for sense, place, meaning in remainder.widenings():
                literal = remainder.observation.literals[place]
                if literal.predicate not in self.optional and literal not in self.presumed:
                    beside[sense, meaning].append((remainder, place))
        wider = {}
        for (sense, meaning), places in beside.items():
            often = len(places) >= max(least_uses, least_share * self.uses[sense])
            if often and sense not in wider and sense not in fixed:
                wider[sense] = Sense(sense.phrase, meaning)
                for remainder, place in places:
                    self._use(remainder.meanings, [place], self.meanings)
        return wider

    def gap(self, sense: Sense) -> float:
        """How many words part the phrase from others about the same things, on average."""
        gaps = [
            remainder.nearest(sense)[0]
            for remainder in self.examples[sense.phrase]
            if sense.phrase in remainder.phrases and sense.meaning in remainder.meanings
        ]
        return sum(gaps) / len(gaps) if gaps else FAR

    def beyond_chance(self, meaning: Meaning, share: float) -> float:
        """The share of a phrase's uses that have the meaning by chance, and `share` of the others."""
        chance = min(self.meanings[meaning] / len(self.remainders), PRESUMED)
        return chance + (1 - chance) * share

    def excuse_unsaid(self) -> None:
        """Stop counting the literals that the parser can supply with no word."""
        for remainder in self.remainders:
            observation = remainder.observation
            unsaid = [
                place
                for place, literal in enumerate(observation.literals)
                if observation.may_go_unsaid(literal) or literal in self.presumed
            ]
            self._use(remainder.meanings, unsaid, self.meanings)

    @staticmethod
    def _use(left: dict[Key, list[Collection[int]]], used: Collection[int], counts: Counter[Key]) -> None:
        gone = set(used)
        for key, places in list(left.items()):
            kept = [part for part in places if gone.isdisjoint(part)]
            counts[key] -= len(places) - len(kept)
            if kept:
                left[key] = kept
            else:
                del left[key]
