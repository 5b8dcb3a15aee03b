"""WOLFIE (Thompson and Mooney): a greedy cover of the queries by the phrases of their questions."""

import difflib
import functools
import math
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from chill.lexicon.cover import Cover
from chill.lexicon.implied import without_implied
from chill.lexicon.meanings import MAX_PHRASE_WORDS, Meaning, Observation, Phrase, Sense, meaning_of

SAMPLED_PAIRS = 20

# The weights of the five parts of a candidate's score, which is a sum of logarithms.
MEANING_GIVEN_PHRASE, PHRASE_GIVEN_MEANING, FREQUENCY, SPELLING, GENERALITY = 2.0, 1.0, 0.1, 1.0, 0.5

DISTANCE = 0.2
"""What a candidate loses for each word between it and those that speak of the same variables."""
EVERYDAY, EVERYDAY_USAGE = 0.15, 55
"""And for each step by which it is commoner in the language than this: "for" seldom brings a predicate."""

LEAST_SHARE = 0.04
"""A phrase has a meaning in at least this share of its occurrences, or the pair is taken for chance."""
LEAST_SHARE_OF_IDLE = 0.12
"""And in this share of those that have no other meaning: one wrong label gives "the" no sense."""
LEAST_SHARE_FOR_RELATION = 0.4
"""Higher, because the parser can supply a relation that no word names."""
LEAST_SHARE_ALONE = 0.15
"""For a word to take on the sense of a phrase that it is part of."""
LEAST_SHARE_AS_RIVAL, LEAST_SHARE_TO_WIDEN = 0.7, 0.8
LEAST_SPELLING_AS_RIVAL = 0.5
"""A word that is spelled this much like a predicate need not mostly mean it."""
WELL_ATTESTED, LEAST_SHARE_AT_FIRST = 3, 0.4
"""The uses and the share that the first senses need, before rare words get their turn."""
OFTEN_UNSAID = 0.08
"""The share of a relation's uses that have no word, past which it is not for rare words to explain."""
COMMON = 0.25
"""A meaning in this share of the queries fits any word."""
SMOOTHING = 1.5


def learn(observations: Sequence[Observation], given: Sequence[Sense], seed: int) -> list[Sense]:
    """The given senses, then new ones in the order that they were chosen."""
    observations = without_implied(observations)
    cover = Cover.by(sorted(given, key=lambda sense: -len(sense.phrase)), observations)
    lexicon, chance = list(given), random.Random(seed)
    totals = cover.meanings.copy()

    def extend(least_uses: Callable[[Cover, Sense], float]) -> None:
        while chosen := _greedy_cover(cover, _candidates(cover, chance), least_uses):
            lexicon.extend(chosen)

    def widen(least_uses: int) -> None:
        for sense, wider in cover.widen(least_uses, LEAST_SHARE_TO_WIDEN, given).items():
            lexicon.insert(lexicon.index(sense), wider)

    extend(_well_attested)
    widen(WELL_ATTESTED)
    extend(functools.partial(_attested_and_required, totals))
    extend(functools.partial(_attested, totals))
    widen(1)
    cover.excuse_unsaid()
    extend(_needed)
    learned, whole = lexicon[len(given) :], Cover(observations)
    return list(dict.fromkeys([*lexicon, *_generalised(learned, whole), *_rivals(learned, cover, whole)]))


def _well_attested(cover: Cover, sense: Sense) -> float:
    """First the senses that are used often enough not to be chance."""
    share = _least_share(cover, sense)
    return max(
        WELL_ATTESTED,
        share * cover.occurrences[sense.phrase],
        LEAST_SHARE_AT_FIRST * cover.phrases[sense.phrase],
    )


def _attested_and_required(totals: Counter[Meaning], cover: Cover, sense: Sense) -> float:
    """A literal that must have a word picks before one that may go unsaid."""
    if any(literal.predicate in cover.optional for literal in sense.meaning):
        return math.inf
    return _attested(totals, cover, sense)


def _attested(totals: Counter[Meaning], cover: Cover, sense: Sense) -> float:
    """Then rare words, though not for a relation that questions often leave unsaid."""
    if cover.presumed.intersection(sense.meaning):
        return math.inf
    relations = [meaning_of((literal,)) for literal in sense.meaning if literal.predicate in cover.optional]
    if any(cover.meanings[relation] > max(OFTEN_UNSAID * totals[relation], 10) for relation in relations):
        return math.inf
    return max(
        len(sense.phrase), _needed(cover, sense), _least_share(cover, sense) * cover.occurrences[sense.phrase]
    )


def _needed(cover: Cover, sense: Sense) -> float:
    """Last, whatever gives a word to a literal that cannot do without."""
    return max(1, LEAST_SHARE_OF_IDLE * cover.phrases[sense.phrase])


def _least_share(cover: Cover, sense: Sense) -> float:
    optional = any(literal.predicate in cover.optional for literal in sense.meaning)
    return cover.beyond_chance(sense.meaning, LEAST_SHARE_FOR_RELATION) if optional else LEAST_SHARE


def _generalised(senses: Sequence[Sense], whole: Cover) -> list[Sense]:
    """The sense of two words also goes to the more telling one alone: from "the highest" to "highest"."""
    found = []
    for sense in senses:
        if len(sense.phrase) > 1:
            share, word = max(
                (whole.together((word,))[sense.meaning] / whole.occurrences[word,], word)
                for word in sense.phrase
            )
            if share >= whole.beyond_chance(sense.meaning, LEAST_SHARE_ALONE):
                found.append(Sense((word,), sense.meaning))
    return found


def _rivals(senses: Sequence[Sense], cover: Cover, whole: Cover) -> Iterator[Sense]:
    """The idle words that fit a thinly attested sense as well as its own phrase: the choice was luck."""
    for sense in senses:
        if (
            cover.uses[sense] <= WELL_ATTESTED
            and whole.meanings[sense.meaning] <= COMMON * len(whole.remainders)
            and not any(own.predicate in cover.optional for own in sense.meaning)
            and _spelling(sense) < 1
        ):
            examples = zip(whole.examples[sense.phrase], cover.examples[sense.phrase], strict=True)
            idle = (word for was, left in examples if sense.meaning in was.meanings for word in left.phrases)
            for word in dict.fromkeys(word for word in idle if len(word) == 1):
                alike = _spelling(Sense(word, sense.meaning)) >= LEAST_SPELLING_AS_RIVAL
                least = max(0 if alike else LEAST_SHARE_AS_RIVAL * whole.occurrences[word], cover.uses[sense])
                if whole.meanings[sense.meaning] >= least and whole.together(word)[sense.meaning] >= least:
                    yield Sense(word, sense.meaning)


def _candidates(cover: Cover, chance: random.Random) -> dict[Phrase, set[Meaning]]:
    """For each phrase, each literal of its queries, and what pairs of them have in common."""
    candidates = {}
    for phrase, examples in cover.examples.items():
        queries = [example.meanings for example in examples if phrase in example.phrases and example.meanings]
        if queries and len(phrase) <= MAX_PHRASE_WORDS:
            found: set[Meaning] = {meaning for query in queries for meaning in query if len(meaning) == 1}
            for _ in range(min(SAMPLED_PAIRS, math.comb(len(queries), 2))):
                first, second = chance.sample(queries, 2)
                found |= first.keys() & second.keys()
            candidates[phrase] = found
    return candidates


def _greedy_cover(
    cover: Cover, candidates: dict[Phrase, set[Meaning]], least_uses: Callable[[Cover, Sense], float]
) -> list[Sense]:
    """Take the best candidate again and again. Each choice constrains the rest to what it leaves."""
    senses = [
        Sense(phrase, meaning) for phrase, meanings in candidates.items() for meaning in sorted(meanings)
    ]
    phrases = {phrase: number for number, phrase in enumerate(candidates)}
    meanings = {meaning: number for number, meaning in enumerate(cover.meanings)}
    phrase_at = np.array([phrases[sense.phrase] for sense in senses], dtype=int)
    meaning_at = np.array([meanings[sense.meaning] for sense in senses], dtype=int)
    fixed = np.array([_fixed_score(cover, sense) for sense in senses])
    counts = {phrase: cover.together(phrase) for phrase in candidates}
    together = np.array([counts[sense.phrase][sense.meaning] for sense in senses], dtype=float)
    needed = np.array([least_uses(cover, sense) for sense in senses])
    if cover.uses:
        possible = np.flatnonzero(together >= needed)
        fixed[possible] -= [_unlikeliness(cover, senses[place]) for place in possible]
    chosen: list[Sense] = []
    while senses:
        phrase_counts = np.array([cover.phrases[phrase] for phrase in phrases])[phrase_at]
        meaning_counts = np.array(list(cover.meanings.values()))[meaning_at]
        together = np.minimum(together, np.minimum(phrase_counts, meaning_counts))
        with np.errstate(divide="ignore"):
            scores = fixed + MEANING_GIVEN_PHRASE * np.log(together / (phrase_counts + SMOOTHING))
            scores += PHRASE_GIVEN_MEANING * np.log(together / (meaning_counts + SMOOTHING))
        scores[together < needed] = -np.inf
        # The counts in `together` only fall, so a stale one is put right when it comes to the top.
        while scores[best := int(scores.argmax())] > -np.inf:
            now = cover.together(senses[best].phrase)[senses[best].meaning]
            if now == together[best]:
                break
            fall = now / together[best]
            gain = (
                (MEANING_GIVEN_PHRASE + PHRASE_GIVEN_MEANING) * math.log(fall)
                if now >= needed[best]
                else -np.inf
            )
            scores[best], together[best] = scores[best] + gain, now
        else:
            break
        cover.take(senses[best])
        together[best] = 0
        chosen.append(senses[best])
    return chosen


def _fixed_score(cover: Cover, sense: Sense) -> float:
    return (
        FREQUENCY * math.log(cover.occurrences[sense.phrase])
        + SPELLING * _spelling(sense)
        - GENERALITY * (len(sense.phrase) + _size(cover, sense.meaning))
    )


def _unlikeliness(cover: Cover, sense: Sense) -> float:
    is_logical = sense.meaning[0].predicate.startswith("scope(")  # "Not" and "or" are everyday words.
    usage = 0 if is_logical else min(cover.usage.get(stem, 0) for stem in sense.phrase)
    return DISTANCE * cover.gap(sense) + EVERYDAY * max(0, usage - EVERYDAY_USAGE)


def _spelling(sense: Sense) -> float:
    overlap = max(_overlap(word, literal.predicate) for word in sense.phrase for literal in sense.meaning)
    return overlap / len(sense.phrase) / len(sense.meaning)


def _size(cover: Cover, meaning: Meaning) -> float:
    """Literals that are never seen apart are one idea, and better kept together."""
    counts = {cover.meanings[meaning], *(cover.meanings[meaning_of((literal,))] for literal in meaning)}
    inseparable = len(counts) == 1 and cover.meanings[meaning] >= WELL_ATTESTED
    return 1 / len(meaning) if inseparable else len(meaning)


@functools.lru_cache(maxsize=1 << 16)
def _overlap(word: str, predicate: str) -> float:
    """The largest share of a word that is spelled like one in the predicate's name."""
    names = re.findall(r"[^\W_]+", predicate.casefold())[1:]
    matches = (
        (difflib.SequenceMatcher(None, word, name).find_longest_match().size, name)
        for name in names
        if name[:2] in word
    )
    return max((size / max(len(word), len(name)) for size, name in matches if size > 2), default=0.0)
