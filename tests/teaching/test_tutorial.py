"""The manual's way from a CSV file to a taught model, and other sessions, through a real terminal."""

import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pytest

from chill.corpus import read_corpus

DOCS = Path(__file__).parents[2] / "docs"
PROMPT = r"(Question:|skip\]|not\]|back\]|\)\?|phrase\?|nothing\):) "


def heed_ctrl_c():
    """A test run in the background ignores it, and its children would too."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, *arguments):
        words = ["-m", "chill", "teach", *map(str, arguments)]
        self.child = pexpect.spawn(
            sys.executable, words, encoding="utf-8", timeout=300, dimensions=(50, 200), preexec_fn=heed_ctrl_c
        )
        self.screen = self.read()

    def read(self):
        self.child.expect([PROMPT + "$", pexpect.EOF])
        return self.child.before

    def type(self, line):
        self.child.sendline(line)
        self.screen = self.read()
        return self.screen

    def status(self):
        self.child.close()
        return self.child.exitstatus


def blocks(page, language, folder):
    """Those of the page's first section."""
    section = (DOCS / page).read_text(encoding="utf-8").split("\n## ")[1].replace("/tmp/cafe", str(folder))
    return re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)


def shell(script):
    script = script.replace("./run", f"'{sys.executable}' -m chill")
    return subprocess.run(["sh", "-ec", script], capture_output=True, text=True, check=True).stdout


def test_from_a_csv_file_to_a_taught_model(tmp_path):
    printed = shell("".join(blocks("your-data.md", "sh", tmp_path)))
    assert all(text in printed for text in (*blocks("your-data.md", "text", tmp_path), "41,000", "Gus Meyer"))

    start, asked = blocks("teaching.md", "sh", tmp_path)
    (transcript,) = blocks("teaching.md", "text", tmp_path)
    terminal = Terminal(*start.split()[2:])
    for line in transcript.splitlines():
        if typed := re.search(PROMPT + "(.*)", line):
            terminal.type(typed[2])
        else:
            assert line.removesuffix("...") in terminal.screen
    assert terminal.status() == 0
    for line in asked.splitlines():
        assert shell(line).strip().removesuffix(" dollars") == line.split("# ")[1]


def test_a_file_is_gone_through_least_sure_first(staff, tmp_path):
    known = read_corpus(staff / "starter.tsv")[0].question
    questions = tmp_path / "questions.txt"
    questions.write_text(f"so how many employees are there\n\n{known}\nwho toils in Resaerch\n")
    terminal = Terminal(staff, "--file", questions)
    assert "2 new questions" in terminal.screen and "who toils in Resaerch" in terminal.screen
    assert "Saved" not in terminal.type("7")
    assert "so how many employees are there" in terminal.type("1")
    assert "1 saved" in terminal.type("")
    assert terminal.status() == 0
    assert [one.question.lower() for one in read_corpus(staff / "taught.jsonl")] == ["who toils in research"]


def test_mistakes_do_not_end_a_session_and_ctrl_c_loses_nothing(staff):
    terminal = Terminal(staff)
    assert "at most" in terminal.type("age " * 120)
    for line in ("who has the best karma", "w", "karma"):
        terminal.type(line)
    assert '"flibber" is not a word' in terminal.type("flibber")
    terminal.type("a")
    assert "no reading" in terminal.type("Nobody Here")
    assert "Saved" in terminal.type("k")
    time.sleep(0.5)  # Readline misses a signal that comes between its prompt and its wait.
    terminal.child.sendintr()
    assert "Traceback" not in terminal.read()
    assert [example.answer for example in read_corpus(staff / "taught.jsonl")] == [["Nobody Here"]]


@pytest.mark.parametrize("arguments", [["no-such-folder"], ["geobase", "--file", "no-such-file"]])
def test_bad_arguments_are_named(command, arguments):
    result = command("teach", *arguments)
    assert result.returncode == 2 and "no-such" in result.stderr and "Traceback" not in result.stderr
