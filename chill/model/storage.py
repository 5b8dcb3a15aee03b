"""What a model file holds. It points to its domain, whose facts are read afresh at every load."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from chill import archive
from chill.domain import Name, load_domain
from chill.domain.loading import BUNDLED
from chill.errors import ChillError
from chill.files import PACKAGE
from chill.model.notation import notation_data, notation_from
from chill.mrl import read_term
from chill.parsers import parser_class
from chill.parsers.protocol import Context, Parser
from chill.terms import written

KIND = "parser"


def save(path: str | Path, method: str, parser: Parser, context: Context, fingerprint: str | None) -> None:
    archive.save(path, KIND, {**content(method, parser, context, _folder(path)), "fingerprint": fingerprint})


def load(path: str | Path, fingerprint: str | None) -> tuple[str, Parser, Context]:
    """With a fingerprint, only a model that was saved with the same one."""
    found = archive.load(path, KIND)
    try:
        with blamed(path):
            if fingerprint not in (None, found["fingerprint"]):
                raise ChillError("the model is out of date")
            return restored(found, _folder(path))
    except ChillError as error:
        raise (error if error.file else error.at(path)) from error.__cause__


@contextmanager
def blamed(path: str | Path) -> Iterator[None]:
    """A model file may come from anywhere, so a fault in using what it holds is the file's."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError) as fault:
        raise ChillError("the model is damaged; train it again", path) from fault


def content(method: str, parser: Parser, context: Context, folder: Path) -> dict[str, Any]:
    domain = context.domain
    return {
        "method": method,
        "parser": parser.dump(),
        "domain": _places(domain.folder, folder) if domain else None,
        "facts": _places(domain.facts, folder) if domain and domain.facts else None,
        "notation": notation_data(context.notation),
        "names": [(name.phrase, written(name.constant)) for name in context.names],
        "language": context.language,
    }


def restored(found: dict[str, Any], folder: Path) -> tuple[str, Parser, Context]:
    domain = None
    if found["domain"]:
        facts = _located(found["facts"], folder) if found["facts"] else None
        domain = load_domain(_located(found["domain"], folder), facts)
    names = [Name(phrase, read_term(constant)) for phrase, constant in found["names"]]
    context = Context(notation_from(found["notation"], domain), domain, names, found["language"])
    parser = parser_class(found["method"], context.notation).load(found["parser"], context)
    return found["method"], parser, context


def _folder(path: str | Path) -> Path:
    return Path(path).resolve().parent


def _places(path: Path, folder: Path) -> list[str] | str:
    """Relative for a model that moves with its domain, and absolute for one that moves alone."""
    path = path.resolve()
    if path == (PACKAGE / BUNDLED).resolve():
        return BUNDLED
    return [Path(os.path.relpath(path, folder)).as_posix(), str(path)]


def _located(places: list[str] | str, folder: Path) -> Path:
    if places == BUNDLED:
        return PACKAGE / BUNDLED
    for place in places:
        if (folder / place).exists():
            return (folder / place).resolve()
    raise ChillError(
        f"the model needs {places[0]}, which is missing; move the two together, or train it again"
    )
