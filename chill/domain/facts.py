"""A domain of Prolog facts and rules."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chill import backend
from chill.domain.answer import Answer
from chill.domain.base import FACTS, RULES, SETTINGS, Domain, Sources
from chill.domain.names import unknown_name
from chill.domain.settings import columns_in, declarations_in
from chill.errors import ChillError, LimitError, QueryError
from chill.files import read_text
from chill.terms import Term, compound

if TYPE_CHECKING:
    from chill.domain.sql.rule_relations import FactTables

NAMES_COMPARED = 20_000
"""How many names are searched for one that is near a misspelt constant."""


def sources(folder: Path, facts: Path | None) -> Sources:
    def source(path: Path) -> Term:
        return compound("source", str(path), read_text(path))

    return [source(facts or folder / FACTS)], [source(folder / RULES)] if (folder / RULES).exists() else []


class FactDomain(Domain):
    def __init__(self, folder: Path, facts: Path | None, settings: Mapping[str, Any], outline: bool) -> None:
        """An outline has the declarations alone, and leaves the facts and rules to another process."""
        self.is_outline = outline
        declarations = declarations_in(settings, folder / SETTINGS)
        super().__init__(
            folder, facts, settings, declarations, ((), ()) if outline else sources(folder, facts)
        )

    def run(self, queries: Sequence[Term]) -> list[Answer | ChillError]:
        return [
            self._answer(reply) for reply in backend.call("query/requests", "answers", self.handle, queries)
        ]

    def sql(self, query: Term, dialect: str | None = None) -> str:
        from chill.domain.sql.compiler import shown_sql
        from chill.domain.sql.rule_relations import RuleRelations
        from chill.domain.sql.steps import plan_of

        return shown_sql(RuleRelations(self._tables), plan_of(self.handle, query), dialect or "sqlite")

    def tables_sql(self, dialect: str | None = None) -> list[str]:
        return list(self._tables.script(dialect or "sqlite"))

    @cached_property
    def _tables(self) -> "FactTables":
        from chill.domain.sql.rule_relations import FactTables

        return FactTables(self.handle, columns_in(self.settings, self.folder / SETTINGS))

    def _answer(self, reply: Any) -> Answer | ChillError:
        if isinstance(reply, dict):
            return (LimitError if reply["kind"] == "limit" else QueryError)(reply["cause"])
        values, terms, shown, unknown = reply
        return Answer(
            values, terms, shown, [unknown_name(text, self._constants) for text in dict.fromkeys(unknown)]
        )

    @cached_property
    def _constants(self) -> list[str]:
        texts: list[str] = backend.call("query/requests", "constants", self.handle, NAMES_COMPARED)
        return texts
