"""From a corpus or a domain folder to a model."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from chill.corpus import Example, read_corpus
from chill.corpus.splits import sentence_key
from chill.domain import load_domain, read_names
from chill.domain.base import TAUGHT_WORDS
from chill.domain.loading import BUNDLED
from chill.errors import ChillError, LimitError
from chill.lexicon import Entry, read_lexicon
from chill.model.model import Model
from chill.model.notation import notation_for
from chill.parsers import DEFAULT_METHOD, parser_class
from chill.parsers.protocol import Context, Pair, Problem, Training
from chill.parsers.words import Words
from chill.supervision.synonyms import lesson_of, read_synonyms

Source: TypeAlias = str | Path | Sequence[Example]
Place: TypeAlias = str | Path | None

STUDIED = 200
"""How many examples show the language in which taught words are read."""


def train(
    source: Source,
    *,
    domain: Place = None,
    facts: Place = None,
    names: Place = None,
    grammar: Place = None,
    language: str | None = None,
    method: str = DEFAULT_METHOD,
    seed: int = 0,
    lexicon: Place = None,
    lexicon_learner: str | None = "wolfie",
    progress: bool = False,
) -> Model:
    """Learn a parser from a corpus file, a domain folder or a list of examples."""
    parser_class(method)  # An unknown method is refused before anything is read.
    examples, context = prepare(
        source, domain=domain, facts=facts, names=names, grammar=grammar, language=language
    )
    examples, left_out = readable(examples, context)
    examples, entries, context = with_domain_words(examples, context)
    entries += read_lexicon(lexicon) if lexicon else []
    with _progress_bar(progress) as advance:
        pairs = [pair_of(example, context) for example in examples if example.query is not None]
        training = Training(pairs, seed, entries, lexicon_learner, advance, left_out)
        if len(pairs) < len(examples):
            training = _with_found_queries(examples, training, context)
        training.problems += _conflicts(training.pairs, context)
        parser = parser_class(method, context.notation).fit(training, context)
    problems = sorted(
        training.problems, key=lambda problem: (str(problem.example.file), problem.example.line or 0)
    )
    return Model(method, parser, context, problems)


def prepare(
    source: Source,
    *,
    domain: Place = None,
    facts: Place = None,
    names: Place = None,
    grammar: Place = None,
    language: str | None = None,
) -> tuple[list[Example], Context]:
    """The examples of a source, and all that a parser needs beside them."""
    is_folder = isinstance(source, str | Path) and (source == BUNDLED or Path(source).is_dir())
    own = load_domain(str(source), facts) if is_folder else None
    database = load_domain(domain, facts) if domain else own
    if facts and not database:
        raise ChillError("a fact file replaces a domain's own, so name the domain too")
    if isinstance(source, str | Path):
        examples = [
            example
            for file in (own.example_files if own else [source])
            for example in read_corpus(file, language)
        ]
    else:
        examples = list(source)
    if not examples:
        raise ChillError(
            "there are no examples to learn from", source if isinstance(source, str | Path) else None
        )
    for example in examples:
        if example.query is None and example.sql is None and example.answer is None:
            raise ChillError(f"{example.question!r} has no query, sql or answer", example.file, example.line)
    if any(example.sql for example in examples):
        from chill.supervision.sql import with_answer  # SQLGlot is slow to import.

        examples = [with_answer(example, database) for example in examples]
    notation = notation_for(examples, database, grammar)
    language = language or (own.language if own else None)
    return examples, Context(notation, database, read_names(names) if names else (), language)


def readable(examples: Sequence[Example], context: Context) -> tuple[list[Example], list[Problem]]:
    """The examples whose questions have words and are within the limits, and why the others are left out."""
    words = Words(Context(context.notation))  # Without the domain, no time goes on finding names.
    kept, problems = [], []
    for example in examples:
        if cause := _unreadable(example.question, words):
            problems.append(Problem(example, cause))
        else:
            kept.append(example)
    if not kept:
        cause = f"no example has a question to learn from: {problems[0].cause}"
        raise ChillError(cause, examples[0].file, examples[0].line)
    return kept, problems


def _unreadable(question: str, words: Words) -> str | None:
    try:
        (sentence,) = words.sentences([question])
    except LimitError as error:
        return error.cause
    return None if sentence.words else "the question has no words"


def with_domain_words(
    examples: Sequence[Example], context: Context
) -> tuple[list[Example], list[Entry], Context]:
    """The domain's lexicon, and all three with what follows from the words that it was taught."""
    domain, everything = context.domain, list(examples)
    entries = read_lexicon(domain.lexicon_file) if domain and domain.lexicon_file else []
    if domain and (path := domain.folder / TAUGHT_WORDS).exists():
        sample = [pair_of(one, context) for one in examples[:STUDIED] if one.query]
        words = Words.of_language(context, sample)
        for synonym in read_synonyms(path):
            lesson = lesson_of(synonym, [one for one in everything if one.query], entries, words)
            everything[:0] = lesson.examples  # Of two examples for one question, the later holds.
            entries += lesson.entries
            if lesson.names:
                context = replace(context, names=[*context.names, *lesson.names])
                words = Words(context, words.dump())
    return everything, entries, context


def pair_of(example: Example, context: Context) -> Pair:
    try:
        return Pair(example.question, context.notation.read(example.query or ""), example)
    except ChillError as error:
        raise error.at(example.file, example.line) from None


def _with_found_queries(examples: Sequence[Example], training: Training, context: Context) -> Training:
    """The training with a pair for each answer whose query can be found, in the order of the examples."""
    from chill.supervision.labelling import labelled

    already = len(training.problems)
    first_half = replace(training, progress=lambda done: training.progress(done / 2))
    found = labelled([example for example in examples if example.query is None], first_half, context)
    order = {id(example): place for place, example in enumerate(examples)}
    pairs = sorted([*training.pairs, *found], key=lambda pair: order[id(pair.example)])
    if not pairs:
        first = training.problems[already]
        cause = f"no example's query was found from its answer; of the first, {first.cause}"
        raise ChillError(cause, first.example.file, first.example.line)
    return replace(training, pairs=pairs, progress=lambda done: training.progress((1 + done) / 2))


def _conflicts(pairs: Sequence[Pair], context: Context) -> Iterator[Problem]:
    """Examples whose question comes again later with another query. The later one holds."""
    last = {sentence_key(pair.question): pair for pair in pairs}
    for pair in pairs:
        other = last[sentence_key(pair.question)]
        if other is not pair and context.notation.key(other.query) != context.notation.key(pair.query):
            place = f" on line {other.example.line}" if other.example.line else ""
            query = other.example.query or context.notation.write(other.query)
            yield Problem(pair.example, f"the same question has another query{place}: {query}")


@contextmanager
def _progress_bar(shown: bool) -> Iterator[Callable[[float], None]]:
    if not shown:
        yield lambda done: None
        return
    from tqdm import tqdm

    with tqdm(
        desc="Training",
        total=100,
        bar_format="{l_bar}{bar}| {elapsed}",
        leave=False,
        mininterval=0.2 if sys.stderr.isatty() else 5,
    ) as bar:

        def advance(done: float) -> None:
            bar.update(round(100 * done) - bar.n)

        yield advance
