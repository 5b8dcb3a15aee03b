"""Reading sense-tagged corpora. A file's content shows its format."""

import re
from collections.abc import Sequence
from pathlib import Path

from chill.errors import ChillError
from chill.files import read_text
from chill.senses.corpora.semcor import read_semcor
from chill.senses.corpora.senseval import read_senseval
from chill.senses.corpora.tables import read_examples, read_seeds
from chill.senses.corpora.treebank import read_conllu
from chill.senses.text import Instance, instances_in, longest, spelled, tokens

__all__ = ["read_conllu", "read_corpus", "read_seeds", "read_uses"]

_SEMCOR = re.compile(r"<contextfile\b", re.IGNORECASE)
_NOT_CORPORA = (".", "license", "readme")


def read_corpus(path: str | Path) -> list[Instance]:
    """The instances of a Senseval file, a SemCor file or a table, or of a folder of them."""
    files = [Path(path)]
    if Path(path).is_dir():
        inside = sorted(Path(path).rglob("*"))
        files = [file for file in inside if file.is_file() and not file.name.lower().startswith(_NOT_CORPORA)]
    instances = [instance for file in files for instance in _read_file(file)]
    if not instances:
        raise ChillError("there are no examples here", path)
    return instances


def read_uses(path: str | Path, words: Sequence[str] = ()) -> list[Instance]:
    """The unlabelled uses of some words in plain text. A word may list its forms, as in "bank,banks".

    With no words, each line is one instance, for methods that learn from whole sentences.
    """
    lines = [line for line in read_text(path).split("\n") if line.strip()]
    if not words:
        return [Instance(tokens(line), 0, "") for line in lines]
    lemmas = {spelled(form): spelled(word.split(",")[0]) for word in words for form in word.split(",")}
    most = longest(lemmas)
    instances = [instance for line in lines for instance in instances_in(line, lemmas, most)]
    if missing := set(lemmas.values()) - {instance.lemma for instance in instances}:
        raise ChillError(f"{min(missing)!r} does not occur in this text", path)
    return instances


def _read_file(path: Path) -> list[Instance]:
    text = read_text(path)
    if not text.lstrip().startswith("<"):
        return read_examples(text, path)
    return read_semcor(text, path) if _SEMCOR.search(text) else read_senseval(text, path)
