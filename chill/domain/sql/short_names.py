"""People as their colleagues name them: "Ada" or "Okafor" for Ada Okafor."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from chill.domain.columns import MONTHS
from chill.domain.names import Name

MAX_PEOPLE = 50_000
"""Among more, one word seldom tells who is meant."""

_WORD = re.compile(r"(\w[\w'’-]*?)(['’]s)?(?![\w'’-])")


class ShortNames:
    """A first or last name counts if one person alone has it, and the question gives it a capital."""

    def __init__(self, people: Iterable[Name]) -> None:
        bearers = defaultdict[str, list[Name]](list)
        for person in people:
            if len(words := person.phrase.replace(",", " ").split()) > 1:
                for word in {words[0], words[-1]} - {*MONTHS}:
                    bearers[word.casefold()].append(Name(word, person.constant))
        self._names = {key: names[0] for key, names in bearers.items() if len(names) == 1 and len(key) > 1}

    def names_in(self, question: str, whole: Iterable[Name]) -> list[Name]:
        """`whole` are the full names that the question may hold, which come first."""
        taken = {word for name in whole for word in name.phrase.casefold().split()}
        keys = dict.fromkeys(word.casefold().replace("’", "'") for word in _lone_capitals(question))
        return [self._names[key] for key in keys if key in self._names and key not in taken]


def _lone_capitals(question: str) -> Iterator[str]:
    """Not "Will" at the start of a question, nor "Ada" in a stranger's name such as "Ada Smith"."""
    capitals = [
        word
        for place, word in enumerate(_WORD.finditer(question))
        if word[1][0].isupper() and (place or word[2])
    ]
    starts, ends = {word.start() for word in capitals}, {word.end() for word in capitals}
    return (word[1] for word in capitals if word.start() - 1 not in ends and word.end() + 1 not in starts)
