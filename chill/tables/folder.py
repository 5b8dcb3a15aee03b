"""Writing a domain folder, without ever replacing what its user has changed."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from chill.errors import ChillError
from chill.files import read_bytes, read_text, write_atomically

LEDGER = ".generated"
"""Holds a checksum of each file as `init` wrote it."""
HEADER = """\
# Written by `chill init`, and yours to edit. Afterwards run the same `chill init` again: it keeps this file,
# and draws new starter examples from it. The manual's page "Your data" explains every setting.
"""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.kept: list[str] = []
        """The files that were left alone."""
        if path.exists() and not path.is_dir():
            raise ChillError("this is a file, and a domain is a folder", path)
        ledger = read_text(path / LEDGER) if (path / LEDGER).exists() else ""
        self._written = set(ledger.splitlines())

    def is_users(self, name: str) -> bool:
        """Whether the file is there, and not as `init` wrote it."""
        file = self.path / name
        return file.exists() and _checksum(name, read_bytes(file)) not in self._written

    def write(self, name: str, text: str) -> None:
        if self.is_users(name):
            self.kept.append(name)
            return
        try:
            self.path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ChillError(f"cannot be made: {error.strerror}", self.path) from None
        # The old checksum stays until the file is replaced, so an interruption makes no file look edited.
        new = _checksum(name, text.encode())
        write_atomically(self.path / LEDGER, "\n".join(sorted({*self._written, new})) + "\n")
        write_atomically(self.path / name, text)
        self._written = {line for line in self._written if not line.startswith(f"{name} ")} | {new}
        write_atomically(self.path / LEDGER, "\n".join(sorted(self._written)) + "\n")


def _checksum(name: str, content: bytes) -> str:
    return name + " " + hashlib.sha256(content.replace(b"\r", b"")).hexdigest()


def settings_text(
    location: str, sections: Mapping[str, Mapping[str, Mapping[str, Any]]], declines: Mapping[str, str]
) -> str:
    """TOML without the settings that are empty."""
    lines = [HEADER, 'language = "en"', "", "[source]", f"location = {_toml(location)}"]
    for section, entries in sections.items():
        for name, entry in entries.items():
            lines += ["", f"[{section}.{name if re.fullmatch('[a-z0-9_]+', name) else _toml(name)}]"]
            lines += [f"{setting} = {_toml(value, setting)}" for setting, value in entry.items() if value]
    lines += ["", "# Questions that no query can express, and what to say to them.", "[declines]"]
    lines += [f"{_toml(reason)} = '{pattern}'" for reason, pattern in declines.items()]
    return "\n".join(lines) + "\n"


def _toml(value: Any, setting: str = "") -> str:
    if (
        isinstance(value, list)
        and len(value) == 1
        and setting in ("key", "name", "column", "references", "format")
    ):
        value = value[0]
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
