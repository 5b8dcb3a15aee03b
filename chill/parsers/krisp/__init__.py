"""KRISP (Kate and Mooney, 2006): a string-kernel classifier for each production, and a chart search."""

from collections.abc import Sequence
from typing import Any

UNSURE = "I am not sure what this question means"


def quoted_list(words: Sequence[str]) -> str:
    return ", ".join(f'"{word}"' for word in words)


def __getattr__(name: str) -> Any:
    """The parser needs SciPy, which those who only borrow its way with values should not wait for."""
    if name != "KrispParser":
        raise AttributeError(name)
    from chill.parsers.krisp.parser import KrispParser

    return KrispParser
