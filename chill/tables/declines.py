"""Shapes of question whose words are all known, but that no query answers."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from chill.tables.english import ENGLISH, plural
from chill.tables.inference import Settings


def declines(settings: Settings) -> dict[str, str]:
    """From the reason to give, to a regular expression."""
    attributes = settings["attributes"].values()
    measures = [entry for entry in attributes if entry["type"] in ("number", "date")]
    things = [entry for entry in attributes if entry not in measures]
    things += [*settings["kinds"].values(), *settings["relations"].values()]
    sized = [settings["kinds"][entry["of"]] for entry in measures if "large" in entry.get("more", ())]
    nouns = {
        "GROUP": _nouns([*things, *(entry for entry in attributes if entry["use"] == "year")]),
        "MEASURE": _nouns(measures),
        "SIZELESS": _nouns(things) - _nouns([*sized, *measures]),
    }
    choices = {name: "|".join(sorted(words)) or "(?!)" for name, words in nouns.items()}
    return {
        reason: re.sub("|".join(choices), lambda name: choices[name[0]], pattern)
        for reason, pattern in ENGLISH["declines"].items()
    }


def _nouns(entries: Iterable[Mapping[str, Any]]) -> set[str]:
    words = {form for entry in entries for word in entry.get("words", ()) for form in (word, plural(word))}
    return {word for word in words if re.fullmatch(r"[\w ]+", word)}
