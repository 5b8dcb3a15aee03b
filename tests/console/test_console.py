import os
import signal
import sys

import pexpect
import pytest

import chill
from chill import archive
from chill.domain.loading import outlines
from chill.errors import ChillError
from chill.files import PACKAGE


def test_at_a_terminal(geo_file):
    terminal = pexpect.spawn(
        sys.executable,
        ["-m", "chill", "console", "--model", str(geo_file)],
        env=os.environ | {"TERM": "dumb"},
        encoding="utf-8",
        timeout=60,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )

    def reply(goal):
        terminal.sendline(goal)
        terminal.expect_exact("?- ")
        return terminal.before

    with terminal:
        terminal.expect_exact("?- ")
        assert "New Hampshire" in reply('ask("which states border maine?").')
        assert "Answer = [cityid(juneau, ak)]." in reply('ask("what is the capital of alaska?", Answer).')
        assert "Query = answer(" in reply('parse("how big is alaska?", Query).')
        assert "stateid(wyoming)]." in reply("execute(answer(A, state(A)), Answer).")
        assert "introduce" in reply('explain("rivers in Texas").')
        assert "No answer" in reply('ask("highest rainfall", Answer).')
        assert "Unknown message" not in reply("execute(answer(A, stat(A)), Answer).")
        terminal.sendline("writeln(started), repeat, fail.")
        terminal.expect(r"\nstarted")
        terminal.sendintr()
        terminal.expect("Action")
        terminal.send("a")
        terminal.expect_exact("?- ")
        assert "X = 4." in reply("X is 2 + 2.")
        terminal.sendline("halt.")
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0


def test_from_a_pipe(command, geo_file):
    done = command("console", "--model", geo_file, input='ask("what is the area of Ohio?").\n')
    assert done.returncode == 0 and "km²" in done.stdout


def test_facts_are_read_once_and_a_slip_in_them_is_named(command, geo_file, tmp_path):
    facts, model = tmp_path / "it's facts.pl", tmp_path / "own.chill"
    text = (PACKAGE / "geobase" / "facts.pl").read_text("utf-8")
    archive.save(model, "parser", {**archive.load(geo_file, "parser"), "facts": [facts.name, str(facts)]})
    facts.write_text(text + "city(ohio, oh, zoëville, 4321).\n", "utf-8")
    with outlines():
        domain = chill.load(model).context.domain
    with pytest.raises(ChillError, match="not in Prolog"):
        domain.query("answer(A, state(A))")
    assert chill.load(model).ask("what is the population of zoeville?").answer == [4321]
    done = command("console", "--model", model, input='ask("what is the population of zoeville?").\n')
    assert done.returncode == 0 and "4321" in done.stdout and "Warning" not in done.stderr

    facts.write_text("state(ohio.\n" + text, "utf-8")
    done = command("console", "--model", model, input="")
    assert done.returncode == 2 and "it's facts.pl: 1: syntax error" in done.stderr
