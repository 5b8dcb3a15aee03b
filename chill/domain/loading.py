"""Finding a domain's folder, and loading it once."""

import os
import threading
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from chill.domain.base import SETTINGS, Domain, defining_files
from chill.domain.facts import FactDomain
from chill.domain.settings import read_settings
from chill.errors import ChillError
from chill.files import PACKAGE

BUNDLED = "geobase"
KEPT = 8
"""How many of the latest domains stay loaded when nothing else refers to them."""

_outline = ContextVar("outline", default=False)
_loaded: dict[tuple[Path, Path | None], tuple[Hashable, Domain]] = {}
_turns: dict[int, threading.Lock] = defaultdict(threading.Lock)
"""By process, since a fork may copy a lock that is held."""


def load_domain(source: str | Path, facts: str | Path | None = None) -> Domain:
    """The domain in a folder, or `geobase`, as its files are now. `facts` replaces its fact file."""
    folder = Path(os.path.realpath(PACKAGE / BUNDLED if source == BUNDLED else source))
    fact_file = None if facts is None else Path(facts).absolute()
    with _turns[os.getpid()]:
        return _current(folder, fact_file, source)


@contextmanager
def outlines() -> Iterator[None]:
    """Meanwhile, domains load without their facts and rules. A model can be opened so, but not trained."""
    token = _outline.set(True)
    try:
        yield
    finally:
        _outline.reset(token)


def _current(folder: Path, fact_file: Path | None, source: str | Path) -> Domain:
    stamp = (*map(_stamp, defining_files(folder, fact_file)), _outline.get())
    known_stamp, domain = _loaded.get((folder, fact_file), (None, None))
    if domain is None or stamp != known_stamp:
        if stamp[0] is None:
            cause = f"has no {SETTINGS}" if os.path.isdir(folder) else "is not a folder"  # noqa: PTH112
            raise ChillError(
                f"{cause}; a domain is a folder such as `chill init` writes, or {BUNDLED}", source
            )
        domain = _read(folder, fact_file)
        _loaded[folder, fact_file] = stamp, domain
        for key in list(_loaded)[:-KEPT]:
            del _loaded[key]
    return domain


def _read(folder: Path, facts: Path | None) -> Domain:
    settings = read_settings(folder / SETTINGS)
    if "source" not in settings:
        return FactDomain(folder, facts, settings, _outline.get())
    if facts:
        raise ChillError("this domain reads tables, so it has no fact file to replace", folder)
    from chill.domain.sql.tables import TableDomain

    return TableDomain(folder, settings)


def _stamp(path: Path) -> Hashable:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
