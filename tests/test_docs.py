"""Runs the manual's examples, page by page and in order, and follows its links."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from chill.corpus import read_corpus
from chill.corpus.splits import read_splits

ROOT = Path(__file__).parents[1]
EXAMPLE = re.compile(r"^```(sh|python)\n(.*?)^```", re.DOTALL | re.MULTILINE)
TUTORIAL = {"your-data.md", "teaching.md"}
"""tests/teaching/test_tutorial.py follows these through a terminal."""
MANUAL = {
    page: page.read_text(encoding="utf-8") for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}
PAGES = [page for page, text in MANUAL.items() if page.name not in TUTORIAL and EXAMPLE.search(text)]


@pytest.fixture
def checkout(tmp_path):
    """A folder that looks like the repository's root, where `./run` and `chill` are this installation."""
    for name in ("geobase", "grammars", "prolog", "tests"):
        (tmp_path / name).symlink_to(ROOT / name)
    for name in ("run", "chill"):
        (tmp_path / name).write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -P -m chill "$@"\n')
        (tmp_path / name).chmod(0o755)
    return tmp_path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_examples_run(page, checkout):
    environment = {**os.environ, "PATH": f"{checkout}{os.pathsep}{os.environ['PATH']}"}
    for language, code in EXAMPLE.findall(MANUAL[page]):
        script = checkout / "example"
        script.write_text(code.replace("/tmp/", f"{checkout}/"), encoding="utf-8")
        words = ["sh", "-e", script] if language == "sh" else [sys.executable, script]
        done = subprocess.run(words, cwd=checkout, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, f"{code}\n{done.stdout[-1000:]}\n{done.stderr[-2000:]}"


def blocks(page, languages):
    return re.findall(
        rf"^```(?:{languages})\n(.*?)^```", MANUAL[ROOT / "docs" / page], re.DOTALL | re.MULTILINE
    )


def test_the_sample_files_are_read(tmp_path):
    *corpora, split = blocks("corpora.md", "csv|json|prolog|xml")
    for text in (*corpora, *blocks("teaching.md", "json")):
        (tmp_path / "corpus").write_text(text, encoding="utf-8")
        assert read_corpus(tmp_path / "corpus")
    (tmp_path / "split").write_text(split)
    assert len(read_splits(tmp_path / "split", range(4))) == 2


def test_links_lead_somewhere():
    def exists(page, link):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
        anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
        return target.exists() and (not anchor or anchor in anchors)

    links = [
        (page, link) for page, text in MANUAL.items() for link in re.findall(r"\]\((?!http)([^)]+)\)", text)
    ]
    assert len(links) > 50
    assert [(page.name, link) for page, link in links if not exists(page, link)] == []
