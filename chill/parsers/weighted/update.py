"""Teaching a trained parser a few more examples, in a small part of the time that training takes."""

from collections.abc import Sequence
from typing import Any

from chill.lexicon import Lexicon, Observation, Sense, wolfie
from chill.lexicon.cover import Cover, Remainder
from chill.lexicon.meanings import meanings_in
from chill.parsers import lexical
from chill.parsers.protocol import Context, Pair
from chill.parsers.weighted import WeightedParser
from chill.parsers.words import Words
from chill.terms import Term, compound

VOCABULARY = "teaching/vocabulary"


def updated(
    parser: WeightedParser,
    context: Context,
    new: Sequence[Pair],
    old: Sequence[Pair],
    entries: Lexicon = (),
    alike: tuple[str, str] | None = None,
) -> WeightedParser:
    """A copy that knows the new pairs and entries.

    `old` are some of its own examples, chosen to be like the new ones. They show which of the new
    questions' words are ordinary, and they stay rightly read. `alike` is a new word and a known one.
    """
    words = Words(context, parser.words.dump())
    blank = words.blank()  # It takes no new word for a typo.
    if alike:
        phrases = [sentence.words for sentence in blank.sentences(alike)]
        if all(len(phrase) == 1 for phrase in phrases):
            words.call(VOCABULARY, "liken", *([word.form, word.stem] for (word,) in phrases))
    _learn_words(words, blank, new, entries, old)
    words.call("teaching/correction", "correct", _examples(words, new), _examples(words, old))
    words.call("parser/parse", "remember", _examples(words, new))
    return WeightedParser(words)


def _examples(words: Words, pairs: Sequence[Pair]) -> list[Term]:
    return [compound("-", words.question(pair.question), pair.query) for pair in pairs]


def _learn_words(
    words: Words, blank: Words, new: Sequence[Pair], entries: Lexicon, old: Sequence[Pair]
) -> None:
    stated = lexical.Given.read(blank, entries)
    given, fillers = stated.senses, stated.fillers
    observations = _observations(words, [*new, *old])
    sentences = blank.sentences([pair.question for pair in new])
    said = stated.words + [
        word
        for sentence, observation in zip(sentences, observations, strict=False)
        for word, stem in zip(sentence.words, observation.stems, strict=True)
        if stem is not None
    ]
    unknown = set(words.call(VOCABULARY, "unknown", [word.stem for word in said]))
    blank.learn_vocabulary(said)
    words.call(VOCABULARY, "absorb", blank.handle)

    known = [
        Sense(tuple(stems), lexical.literals(meaning)) for stems, meaning in words.call(VOCABULARY, "senses")
    ]
    senses = sorted([*given, *known], key=lambda sense: -len(sense.phrase))
    firsts = _senses_of(unknown - fillers, observations, senses)
    senses += firsts
    senses = wolfie.learn(lexical.without(fillers, senses, observations), senses, seed=0)
    cover, taught = Cover.by(senses, observations), Cover.by(senses, observations[: len(new)])
    forms = {word.stem: word.form for word in said}
    words.call(
        VOCABULARY,
        "add",
        [
            lexical.graded(sense, cover, forms)
            for sense in senses
            if taught.uses[sense] or sense in given or sense in firsts
        ],
        taught.idle_stems(),
        [literal.predicate for literal in taught.unexplained() if literal.is_relation],
    )


def _senses_of(unknown: set[str], observations: Sequence[Observation], known: Sequence[Sense]) -> list[Sense]:
    """New words have the first pick of what the known senses leave unexplained.

    A word that is alone in its question may also mean two connected parts: "payroll" is a sum of salaries.
    """
    cover = Cover.by(known, observations)
    left = [_left_to(unknown, remainder) for remainder in cover.remainders]
    picked = wolfie.learn(left, [], seed=0)
    wider = []
    for seen, rest in zip(observations, left, strict=True):
        if len(own := [sense for sense in picked if sense.phrase[0] in rest.stems]) == 1:
            unnamed = [literal for literal in rest.literals if set(literal.variables).isdisjoint(seen.named)]
            wholes = (meaning for meaning, places in meanings_in(unnamed) if len(places) == len(unnamed) > 1)
            wider += [Sense(own[0].phrase, meaning) for meaning in wholes]
    return list(dict.fromkeys([*wider, *picked]))


def _left_to(unknown: set[str], remainder: Remainder) -> Observation:
    """The unknown words and the literals that no sense accounts for."""
    idle, stems = remainder.idle_places(), remainder.observation.stems
    return Observation(
        [stem if stem in unknown and place in idle else None for place, stem in enumerate(stems)],
        list(remainder.unexplained()),
    )


def _observations(words: Words, pairs: Sequence[Pair]) -> list[Observation]:
    scratch = words.blank()  # Taking examples also judges names, which a few would misjudge.
    try:
        views: list[Any] = scratch.call("parser/examples", "take", _examples(scratch, pairs))
    finally:
        scratch.call("parser/examples", "release")
    return [lexical.observation(view) for view in views]
