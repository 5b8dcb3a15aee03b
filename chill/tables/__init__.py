"""From the user's tables to a domain folder that can be trained on at once.

`inference` reads the database and says what is in it, as the settings of domain.toml. All else is drawn
from those settings, so it follows the user's edits: `starter` makes the examples and their words.
"""

import os
import tomllib
from dataclasses import dataclass
from pathlib import Path

from chill.domain.base import LEXICON, NAMES, SETTINGS, STARTER
from chill.domain.schema import Schema
from chill.domain.settings import read_settings
from chill.domain.sources import Database, is_url, open_database
from chill.errors import ChillError
from chill.files import read_text
from chill.tables.declines import declines
from chill.tables.folder import Folder, settings_text
from chill.tables.formats import Habits
from chill.tables.inference import infer
from chill.tables.starter.examples import starter_examples
from chill.tables.starter.lexicon import other_names, starter_lexicon
from chill.tables.starter.survey import subjects_of
from chill.tabular import table_text


@dataclass(frozen=True)
class Report:
    schema: Schema
    examples: dict[str, str]
    notes: list[str]
    """Guesses and omissions that the user should know of."""
    kept: list[str]
    """Files that the user had changed, and that were left as they were."""


def init(
    source: str | Path, folder: str | Path, *, dates: str | None = None, decimal: str | None = None
) -> Report:
    """Write a domain for a database. `dates` (day-first or month-first) and `decimal` (point or comma)
    settle spellings that can be read in two ways."""
    database, target, notes = open_database(source), Folder(Path(folder)), list[str]()
    file, location = target.path / SETTINGS, _location(database, target.path)
    if target.path.resolve() == database.location:
        raise ChillError("the domain's own files would be read as tables here; choose another folder", folder)
    if target.is_users(SETTINGS):
        text, settings = read_text(file), read_settings(file)
    else:
        inferred = infer(database, Habits(dates, decimal), notes)
        text = settings_text(location, inferred, declines(inferred))
        settings = tomllib.loads(text)
    schema = Schema(settings, file, database)
    if "source" not in settings or Schema(settings, file).database().location != database.location:
        raise ChillError(
            "this was edited, and is for other data; change its location, or choose another folder", file
        )
    kinds = subjects_of(schema)
    examples = starter_examples(kinds)
    target.write(SETTINGS, text)
    target.write(STARTER, table_text(["question", "query"], examples.items()))
    target.write(LEXICON, table_text(["phrase", "meaning"], starter_lexicon(kinds)))
    target.write(NAMES, table_text(["phrase", "constant"], other_names(kinds)))
    return Report(schema, examples, notes, target.kept)


def _location(database: Database, folder: Path) -> str:
    """Data nearby is stored by its path from the folder, so that the two can move together."""
    if is_url(database.location):
        return str(database.location)
    relative = Path(os.path.relpath(database.location, folder.resolve()))
    shared = Path(os.path.commonpath([database.location, folder.resolve()]))
    return (relative if shared != shared.parent else Path(database.location)).as_posix()
