"""Models of domain folders, trained on first use and kept until the folder or the code changes."""

import contextlib
import hashlib
import logging
import os
from pathlib import Path

from chill.domain import Domain, load_domain
from chill.domain.loading import BUNDLED
from chill.errors import ChillError
from chill.files import PACKAGE, cache_folder
from chill.model.model import Model
from chill.parsers import DEFAULT_METHOD

LEARNING_CODE = (
    *(f"{package}/**/*.py" for package in ("corpus", "lexicon", "model", "mrl", "parsers", "supervision")),
    "parsers/**/*.toml",
    "prolog/**/*.pl",
)


def load(path: str | Path | None = None, *, method: str = DEFAULT_METHOD, progress: bool = True) -> Model:
    """A saved model, or a domain folder's model of this method. The default is the bundled geography."""
    if path is not None and path != BUNDLED and not Path(path).is_dir():
        return Model.open(path)
    domain = load_domain(path or BUNDLED)
    cached, current = cache_file(domain, method), fingerprint(domain)
    with contextlib.suppress(ChillError):  # Missing, stale or damaged: train again.
        return Model.open(cached, current)
    from chill.model.training import train

    model = train(domain.folder, method=method, progress=progress)
    try:
        cached.parent.mkdir(parents=True, exist_ok=True)
        model.save(cached, current)
    except (OSError, ChillError):
        advice = "set CHILL_CACHE to a folder that can be written, or every run will train"
        logging.getLogger("chill").warning(f"chill: the model cannot be kept in {cached.parent}; {advice}")
    return model


def cache_file(domain: Domain, method: str = DEFAULT_METHOD) -> Path:
    folder = domain.folder.resolve()
    name = f"{folder.name}-{method}-{hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]}.chill"
    return cache_folder() / name


def fingerprint(domain: Domain | None) -> str:
    """Changes with anything that would change a model trained on the domain."""
    digest = hashlib.sha256(domain.fingerprint().encode() if domain else b"")
    for pattern in LEARNING_CODE:
        for path in sorted(PACKAGE.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()
