"""The names in a database's tables, for finding those that a question may mention."""

import re
import string
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Self

from sqlglot import exp

from chill.domain.columns import NUMBER
from chill.domain.names import Name
from chill.domain.schema import Schema
from chill.domain.sql.short_names import MAX_PEOPLE, ShortNames
from chill.terms import compound

MAX_NAME_LENGTH = 100
"""Longer texts are notes, not names."""
SHORTEST_MISSPELT = 4
ENDING = 3
"""How many letters an inflection may add to a name, after dropping its last."""

_NOT_SPELLING = re.compile(r"[^\w\0]+")
_ASCII_NOT_SPELLING = dict.fromkeys(code for code in range(1, 128) if not chr(code).isalnum())
_WORD = re.compile(r"[^\W_\u2e80-\ud7ff]+|[\u2e80-\ud7ff]")  # Scripts without spaces go by character.


def folded(text: str) -> str:
    """Without case, accents, spaces and punctuation."""
    if text.isascii():
        return text.lower().translate(_ASCII_NOT_SPELLING)
    return _NOT_SPELLING.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("_", "")


class NameIndex:
    """It errs towards too many names: the parser's own matching has the last word."""

    def __init__(self, names: Sequence[str], sorts: Sequence[str], personal: Collection[str] = ()) -> None:
        """`personal` are the sorts whose names are people's."""
        self._names, self._sorts = names, sorts
        keys = folded("\0".join(names)).split("\0") if names else []  # One pass is much quicker than many.
        self._last = {key: index for index, key in enumerate(keys)}
        self._earlier: dict[str, list[int]] = {}
        if len(self._last) < len(keys):
            for index, key in enumerate(keys):
                if self._last[key] != index:
                    self._earlier.setdefault(key, []).append(index)
        self._longest = max(map(len, keys), default=0)
        self._heads, self._tails = {key[:3] for key in keys}, {key[-3:] for key in keys}
        self._near = lru_cache(maxsize=20_000)(self._near_keys)
        people = [index for index, sort in enumerate(sorts) if sort in personal]
        self._short = ShortNames(map(self._name, people) if len(people) <= MAX_PEOPLE else ())

    @classmethod
    def of(cls, schema: Schema) -> Self:
        database = schema.database()
        names: list[str] = []
        sorts: list[str] = []
        for sort, steps in schema.names.items():
            found: dict[str, None] = {}
            for step in dict.fromkeys(steps):
                if step.right and step.right.names and step.right.type != NUMBER:
                    text = exp.cast(step.right.sql(None, database.dialect), "text")
                    select = exp.select(text).distinct().from_(database.table(step.table))
                    rows = database.rows(
                        select.where(exp.Length(this=text.copy()).between(1, MAX_NAME_LENGTH))
                    )
                    found |= dict.fromkeys([name for (name,) in rows if "\0" not in name])
            names += found
            sorts += [sort] * len(found)
        personal = {each.sorts[-1] for each in schema.predicates.values() if each.settings.get("person")}
        return cls(names, sorts, personal)

    def names_in(self, question: str) -> list[Name]:
        keys = dict.fromkeys(key for span in self._spans(question) for key in self._near(span))
        whole = [self._name(at) for key in keys for at in (*self._earlier.get(key, ()), self._last[key])]
        return whole + self._short.names_in(question, whole)

    def names(self) -> list[Name]:
        return [self._name(index) for index in range(len(self._names))]

    def _name(self, index: int) -> Name:
        return Name(self._names[index], compound(self._sorts[index], self._names[index]))

    def _spans(self, question: str) -> Iterator[str]:
        words = [folded(word) for word in _WORD.findall(unicodedata.normalize("NFC", question))]
        for start in range(len(words)):
            span = ""
            for word in words[start : start + MAX_NAME_LENGTH]:
                if len(span := span + word) > self._longest + ENDING:
                    break
                yield span

    def _near_keys(self, span: str) -> list[str]:
        """The key that is the span itself, and those that it inflects or misspells by one letter."""
        letters = {*string.ascii_lowercase, *filter(str.isalpha, span)}
        stems = [
            span[:-cut]
            for cut in range(1, ENDING + 1)
            if len(span) - cut >= ENDING - 1 and span[-cut:].isalpha()
        ]
        candidates = [span, *stems]
        if span[:3] in self._heads:
            candidates += [stem + letter for stem in stems for letter in letters]
        # One slip cannot spoil both ends of a long name.
        if len(span) >= SHORTEST_MISSPELT and (
            len(span) < 7 or span[:3] in self._heads or span[-3:] in self._tails
        ):
            for cut in range(len(span) + 1):
                head, tail = span[:cut], span[cut:]
                candidates += [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
                candidates += [head + letter + rest for letter in letters for rest in (tail, tail[1:])]
        return sorted(self._last.keys() & candidates)
