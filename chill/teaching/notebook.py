"""The files in which a domain keeps what it was taught. `chill init` never writes them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from chill.corpus import Example
from chill.domain.base import TAUGHT_WORDS
from chill.errors import ChillError
from chill.files import read_text, write_atomically
from chill.supervision.synonyms import Synonym, read_synonyms
from chill.tabular import table_text

TAUGHT_EXAMPLES, LOCK = "taught.jsonl", ".teaching.lock"
PATIENCE = 300
"""Seconds to wait for another teacher, whose model may have to be trained afresh."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other teachers out. The system releases the lock if the process dies."""
    lock = FileLock(folder / LOCK)
    try:
        lock.acquire(PATIENCE)
    except Timeout:
        raise ChillError("another teacher has been busy here for minutes; try again", folder) from None
    except OSError as error:
        raise ChillError(f"cannot be written: {error.strerror}", folder) from None
    try:
        yield
    finally:
        lock.release()


def size(folder: Path) -> int:
    """How many lessons there have been."""
    examples = folder / TAUGHT_EXAMPLES
    return len(_synonyms(folder)) + (read_text(examples).count("\n") if examples.exists() else 0)


def has_word(folder: Path, word: str) -> bool:
    return any(synonym.word.casefold() == word.casefold() for synonym in _synonyms(folder))


def _synonyms(folder: Path) -> list[Synonym]:
    return read_synonyms(folder / TAUGHT_WORDS) if (folder / TAUGHT_WORDS).exists() else []


def add_example(folder: Path, example: Example) -> None:
    path = folder / TAUGHT_EXAMPLES
    meaning = {"query": example.query} if example.query else {"answer": example.answer}
    lines = [read_text(path).rstrip()] if path.exists() else []
    lines.append(json.dumps({"question": example.question, **meaning}, ensure_ascii=False))
    write_atomically(path, "\n".join(filter(None, lines)) + "\n")


def add_synonym(folder: Path, synonym: Synonym) -> None:
    """The table is written afresh, since its user may have saved it with another separator."""
    rows = [(one.word, one.like) for one in [*_synonyms(folder), synonym]]
    write_atomically(folder / TAUGHT_WORDS, table_text(["word", "like"], rows))
