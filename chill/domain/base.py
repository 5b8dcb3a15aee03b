"""What every domain offers, wherever its queries run."""

import hashlib
import itertools
import weakref
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from chill import backend
from chill.domain.answer import Answer
from chill.domain.names import Name, read_names
from chill.domain.settings import Declarations
from chill.errors import ChillError
from chill.files import read_bytes
from chill.mrl import Queries
from chill.terms import Term

SETTINGS, FACTS, RULES, NAMES = "domain.toml", "facts.pl", "rules.pl", "names.tsv"
LEXICON, TAUGHT_WORDS = "lexicon.tsv", "taught-words.tsv"
STARTER = "starter.tsv"
EXAMPLES = (STARTER, "examples.tsv", "taught.jsonl")

Sources = tuple[Sequence[Term], Sequence[Term]]
"""The texts of the facts and of the rules, as prolog/query/domain.pl loads them."""

_serials = itertools.count(1)
_unused_handles: list[str] = []


class Domain(ABC):
    """A folder as it was when loaded. `load_domain` gives a new Domain once its files have changed."""

    def __init__(
        self,
        folder: Path,
        facts: Path | None,
        settings: Mapping[str, Any],
        declarations: Declarations,
        sources: Sources = ((), ()),
    ) -> None:
        self.folder, self.facts, self.settings = folder, facts, settings
        self.language: str = settings.get("language", "en")
        self.declarations = declarations
        self.notation = Queries(declarations.vocabulary())
        declared = list(declarations.terms(units=facts is None))
        self.handle = self._loaded("load", declared, *sources)
        """The atom that names this domain in Prolog, for as long as this object lives."""

    def _loaded(self, request: str, *arguments: Term) -> str:
        with suppress(IndexError):  # Another thread may take the last one.
            while _unused_handles:
                backend.call("query/requests", "unload", _unused_handles.pop())
        handle = f"domain_{next(_serials)}"
        backend.call("query/requests", request, handle, *arguments)
        weakref.finalize(self, _unused_handles.append, handle)  # A finalizer may run while Prolog is busy.
        return handle

    def handle_with_facts(self) -> str:
        """A handle on which Prolog can run queries. For tables, it holds a copy of them as they are now."""
        return self.handle

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process loads the folder for itself."""
        from chill.domain.loading import load_domain

        return load_domain, (self.folder, self.facts)

    @abstractmethod
    def run(self, queries: Sequence[Term]) -> list[Answer | ChillError]:
        """An answer to each validated query, or the reason why it has none."""

    @abstractmethod
    def sql(self, query: Term, dialect: str | None = None) -> str:
        """A statement that gives the query's answer, in one of SQLGlot's dialects."""

    def tables_sql(self, dialect: str | None = None) -> list[str]:
        """Statements that make the tables which `sql` reads."""
        raise ChillError("this domain's tables are in its database already", self.folder)

    def query(self, text: str) -> Answer:
        """The answer to a query in Prolog form or FunQL."""
        (answer,) = self.run([self.notation.read(text)])
        if isinstance(answer, ChillError):
            raise answer
        return answer

    def describe(self, query: Term) -> str:
        """The query in plain words."""
        text: str = backend.call("query/paraphrase", "paraphrase", self.handle, query)
        return text

    @cached_property
    def names(self) -> list[Name]:
        """The folder's own list, which adds to the names in the data."""
        return read_names(self.folder / NAMES) if (self.folder / NAMES).exists() else []

    def names_in(self, question: str) -> list[Name]:
        """The names that may occur in the question, if Prolog does not hold them all."""
        return []

    def all_names(self) -> list[Name]:
        """Every name that `names_in` can give."""
        return []

    @property
    def example_files(self) -> list[Path]:
        return [self.folder / name for name in EXAMPLES if (self.folder / name).exists()]

    @property
    def lexicon_file(self) -> Path | None:
        return self.folder / LEXICON if (self.folder / LEXICON).exists() else None

    def fingerprint(self) -> str:
        """Changes with the content of any file that a parser learns from."""
        digest = hashlib.sha256()
        words = self.folder / LEXICON, self.folder / TAUGHT_WORDS
        for path in (*defining_files(self.folder, self.facts), *words, *self.example_files):
            digest.update(hashlib.sha256(read_bytes(path) if path.exists() else b"").digest())
        return digest.hexdigest()


def defining_files(folder: Path, facts: Path | None) -> tuple[Path, ...]:
    return folder / SETTINGS, facts or folder / FACTS, folder / RULES, folder / NAMES
