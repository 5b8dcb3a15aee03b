"""The files that a command is told to write."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from chill.domain import Domain, load_domain
from chill.domain.base import SETTINGS, TAUGHT_WORDS, defining_files
from chill.domain.loading import BUNDLED
from chill.errors import ChillError

Input = str | Path | Domain | None


def check_output(output: str | Path | None, inputs: Iterable[Input]) -> None:
    """Refuse, before any long work, a file that cannot be written or that the command reads."""
    if output is None:
        return
    target = Path(output).resolve()
    if target.is_dir() or not target.parent.is_dir():
        raise ChillError("cannot be written: name a file in a folder that exists", output)
    if target.is_file() and any(file.resolve() == target for each in inputs for file in _files_of(each)):
        raise ChillError("this is one of the inputs; name another file to write", output)


def _files_of(source: Input) -> Iterator[Path]:
    if isinstance(source, Domain):
        yield from _domain_files(source)
    elif source and (source == BUNDLED or Path(source, SETTINGS).is_file()):
        yield from _domain_files(load_domain(source))
    elif source:
        yield from Path(source).rglob("*") if Path(source).is_dir() else [Path(source)]


def _domain_files(domain: Domain) -> Iterator[Path]:
    yield from defining_files(domain.folder, domain.facts)
    yield from filter(None, (domain.lexicon_file, domain.folder / TAUGHT_WORDS, *domain.example_files))
    if schema := getattr(domain, "schema", None):
        yield from schema.database().paths()
