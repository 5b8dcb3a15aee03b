"""A domain's model, kept up to date with each lesson, on disk and in the cache."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from chill.corpus import Example
from chill.corpus.splits import sentence_key
from chill.domain import Answer, Domain, load_domain
from chill.errors import ChillError, LimitError
from chill.lexicon import Entry
from chill.model import Model, fingerprint, load, prepare
from chill.model.cache import cache_file
from chill.model.training import pair_of, readable, with_domain_words
from chill.parsers.protocol import Pair
from chill.parsers.weighted import WeightedParser
from chill.parsers.weighted.update import updated
from chill.parsers.words import Words
from chill.supervision.answers import Plain, Stated, plain
from chill.supervision.finder import Finder
from chill.supervision.labelling import LEAST_TRUST, PROPOSALS
from chill.supervision.synonyms import Lesson, Synonym, lesson_of
from chill.teaching import notebook
from chill.teaching.order import least_sure_first
from chill.terms import Term

SHOWN = 3
REHEARSED = 50
"""How many old examples, those most like the new one, are checked after a lesson."""
CONSULTED = 400
"""How many old examples tell the search for an answer what words mean."""
FEW_EXAMPLES, EXAMPLES_A_LESSON = 100, 10
"""Training afresh is done at every lesson while there are few examples, and ever more seldom after that."""


@dataclass(frozen=True)
class Choice:
    """A reading that can be picked."""

    query: str
    words: str
    answer: Answer
    is_doubtful: bool = False
    """It gives the answer that was asked for, but may do so by luck."""


class Teacher:
    model: Model
    _version: str
    """The fingerprint of the folder as the model knows it."""
    _examples: list[Example]
    _entries: list[Entry]

    def __init__(self, folder: str | Path, progress: bool = False) -> None:
        self.folder, self.progress = load_domain(folder).folder, progress
        self._found: Finder | None = None
        self._catch_up()

    @property
    def domain(self) -> Domain:
        return load_domain(self.folder)

    @property
    def words(self) -> Words:
        """Reads words as the model does, but takes none for a typo."""
        return _weighted(self.model).words.blank()

    def in_order(self, questions: Sequence[str]) -> list[str]:
        return least_sure_first(_weighted(self.model), questions)

    def untaught(self, questions: Sequence[str]) -> list[str]:
        """One of each question that has no example yet."""
        known = {sentence_key(example.question) for example in self._examples}
        return list({key: one for one in questions if (key := sentence_key(one)) not in known}.values())

    def choices(self, question: str) -> list[Choice]:
        """The model's best readings, whether or not it trusts them."""
        return self._choices(self._parsed(question))[:SHOWN]

    def choices_giving(self, question: str, answer: Sequence[Plain]) -> list[Choice]:
        """Readings with this answer: the model's own, then those that a search finds."""
        stated, own = Stated(answer), self._choices(self._parsed(question))
        searched: list[Choice] = []
        with suppress(LimitError):  # Tables too large to search are left to the model.
            (finding,) = self._finder().find([Example(question, answer=list(answer))])
            searched = self._choices(finding.queries[:SHOWN])
            searched = [replace(one, is_doubtful=finding.trust < LEAST_TRUST) for one in searched]
        found = {
            choice.words: choice
            for choice in (*searched[:1], *own, *searched[1:])
            if stated.is_given_by(set(map(plain, choice.answer.values)))
        }
        return list(found.values())[:SHOWN]

    def teach(self, example: Example) -> None:
        """Save an example with a query, or with an answer that no reading gives yet, and learn it."""
        self.model.parse(example.question)  # Nothing is saved that training would refuse.
        if example.query:
            pair_of(example, self.model.context)
        self._take(Lesson(examples=[example]), lambda: notebook.add_example(self.folder, example))

    def teach_word(self, word: str, like: str) -> None:
        """`like` is a known word, a column or a name, or empty if the word means nothing."""
        synonym = Synonym(" ".join(word.split()), " ".join(like.split()))
        if not any(map(str.isalnum, word)) or synonym.word.casefold() == synonym.like.casefold():
            raise ChillError("give a new word, and another that it is like")
        lesson = lesson_of(synonym, self._examples, self._entries, self.words)
        is_new = not notebook.has_word(self.folder, synonym.word)  # An update cannot unlearn a meaning.
        self._take(lesson if is_new else None, lambda: notebook.add_synonym(self.folder, synonym))

    def _take(self, lesson: Lesson | None, save: Callable[[], None]) -> None:
        """Saving comes before learning, so that an interruption costs no more than a training run."""
        with notebook.locked(self.folder):
            before = fingerprint(self.domain)
            save()
            after, is_alone = fingerprint(self.domain), before == self._version
            model = self.model if is_alone else self._cached(before)
            if model is None or lesson is None or self._is_training_due():
                return self._catch_up()
            self.model = taught(model, lesson, self._examples)
            with suppress(ChillError):  # Without a cache, the next run trains.
                self.model.save(cache_file(self.domain), after)
            if not is_alone:
                return self._read(after)
            self._version, self._found = after, None
            self._examples += [example for example in lesson.examples if example.query]
            self._entries += lesson.entries

    def _cached(self, version: str) -> Model | None:
        """What another teacher has left. After an edit by hand there is none."""
        with suppress(ChillError):
            return Model.open(cache_file(self.domain), version)
        return None

    def _is_training_due(self) -> bool:
        interval = max(1, (len(self._examples) - FEW_EXAMPLES) // EXAMPLES_A_LESSON)
        return notebook.size(self.folder) % interval == 0

    def _catch_up(self) -> None:
        version = fingerprint(self.domain)
        self.model = load(self.folder, progress=self.progress)
        self._read(version)

    def _read(self, version: str) -> None:
        self._version, self._found = version, None
        examples, context = prepare(self.folder)
        examples, self._entries, _ = with_domain_words(readable(examples, context)[0], context)
        self._examples = [example for example in examples if example.query]

    def _finder(self) -> Finder:
        if self._found is None:
            context = self.model.context
            sample = random.Random(0).sample(self._examples, min(CONSULTED, len(self._examples)))
            pairs = [pair_of(example, context) for example in sample]
            self._found = Finder(self.words, self.domain, pairs, self._entries)
        return self._found

    def _parsed(self, question: str) -> list[Term]:
        queries = []
        for reading in self.model.parse(question, PROPOSALS):
            with suppress(ChillError):
                queries.append(self.domain.notation.read(reading.query))
        return queries

    def _choices(self, queries: Sequence[Term]) -> list[Choice]:
        domain, found = self.domain, dict[str, Choice]()
        for query, answer in zip(queries, domain.run(queries), strict=True):
            if not isinstance(answer, ChillError):
                words = domain.describe(query)
                found.setdefault(words, Choice(domain.notation.write(query), words, answer))
        return list(found.values())


def taught(model: Model, lesson: Lesson, examples: Sequence[Example]) -> Model:
    """The model after a lesson. `examples` are those with queries that it has learned from."""
    context = replace(model.context, names=[*model.context.names, *lesson.names])
    new = [pair_of(example, context) for example in lesson.examples if example.query]
    old = [pair_of(example, context) for example in _most_like(new, examples)]
    return Model(
        model.method, updated(_weighted(model), context, new, old, lesson.entries, lesson.alike), context
    )


def _weighted(model: Model) -> WeightedParser:
    assert isinstance(model.parser, WeightedParser), "a domain's own model is of the default method"
    return model.parser


def _most_like(new: Sequence[Pair], examples: Sequence[Example]) -> list[Example]:
    """By the rare words that they share. An old example for a new question is overruled, so left out."""
    asked = {sentence_key(pair.question) for pair in new}
    wanted = {word for pair in new for word in pair.question.casefold().split()}
    others = [example for example in examples if sentence_key(example.question) not in asked]
    shared = [wanted.intersection(example.question.casefold().split()) for example in others]
    counts = Counter(word for words in shared for word in words)
    likeness = [sum(counts[word] ** -0.5 for word in sorted(words)) for words in shared]
    return [others[index] for index in sorted(range(len(others)), key=lambda at: -likeness[at])[:REHEARSED]]
