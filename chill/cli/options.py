"""Options that several commands share."""

import io
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from chill.errors import ChillError
from chill.files import read_text
from chill.tabular import lone_cell

TRAINING_OPTIONS = {
    "domain": "a domain folder, or geobase",
    "facts": "a fact file to use instead of the domain's",
    "names": "a table with the columns phrase and constant",
    "grammar": "a Lark grammar for the queries, or funql or clang",
    "language": "the language of the questions, such as de",
    "lexicon": "a table with the columns phrase and meaning, to start from",
    "method": "weighted (the default), classic, krisp or committee",
}


def add_training_options(parser: ArgumentParser) -> None:
    for name, summary in TRAINING_OPTIONS.items():
        parser.add_argument(f"--{name}", help=summary)
    parser.add_argument("--seed", type=int, help="makes another, equally good model (default 0)")


def training_options(arguments: Namespace) -> dict[str, Any]:
    """The keywords of `chill.train` that the user gave."""
    given = {name: getattr(arguments, name) for name in (*TRAINING_OPTIONS, "seed")}
    return {name: value for name, value in given.items() if value is not None}


def training_inputs(arguments: Namespace) -> list[str | None]:
    """The files and folders that training reads."""
    names = ("source", "domain", "facts", "names", "grammar", "lexicon")
    return [getattr(arguments, name) for name in names]


def add_model_option(parser: ArgumentParser) -> None:
    parser.add_argument("--model", help="a model file, or a domain folder (default: the bundled geography)")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def items(single: str | None, file: str | None) -> Iterator[tuple[int | None, str]]:
    """The one item, or each line of the file that is not blank, with its line number."""
    if (single is None) == (file is None):
        raise ChillError("give one item in quotes, or --file with one a line")
    if file is None:
        return iter([(None, single or "")])
    lines = map(lone_cell, _typed_lines() if file == "-" else read_text(file).split("\n"))
    return ((number, line) for number, line in enumerate(lines, 1) if line)


def _typed_lines() -> Iterable[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    return sys.stdin or ()
