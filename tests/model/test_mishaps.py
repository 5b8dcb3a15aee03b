"""The command on a machine that is not as it should be."""

import os
import resource
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import chill

CHILL = [sys.executable, "-m", "chill"]
QUESTION = "What is the capital of Maine?"


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_stopped_training_leaves_the_old_model(tmp_path, stop, status):
    (tmp_path / "geo.chill").write_text("old")
    with subprocess.Popen(
        [*CHILL, "train", "geobase", "-o", tmp_path / "geo.chill"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job ignores it.
    ) as training:
        training.stderr.read(1)  # The progress bar has started.
        training.send_signal(stop)
        assert b"Traceback" not in training.stderr.read()
    assert training.returncode == status
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_full_disk_leaves_the_old_model(command, folder):
    output = folder.parent / "model.chill"
    output.write_text("old")
    done = command(
        "train",
        folder,
        "-o",
        output,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert done.returncode == 2 and "model.chill: cannot be written" in done.stderr
    assert output.read_text() == "old" and set(folder.parent.iterdir()) == {folder, output}


def test_a_full_disk_during_a_lesson_keeps_the_earlier_ones(command, folder):
    lessons = folder / "taught.jsonl"
    lessons.write_text('{"question": "the lakes", "query": "answer(A,lake(A))"}\n')
    before = lessons.read_text()
    done = command(
        "teach",
        folder,
        input=f"{QUESTION}\n1\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before))),
    )
    assert "taught.jsonl: cannot be written" in done.stdout and "0 saved" in done.stdout
    assert lessons.read_text() == before and not list(folder.glob("*.tmp"))


def test_a_kill_while_saving_leaves_the_old_file(tmp_path):
    (tmp_path / "model").write_text("old")
    script = "import os, chill.files; os.fsync = lambda _: os.kill(os.getpid(), 9)\n"
    done = subprocess.run(
        [sys.executable, "-c", f"{script}chill.files.write_atomically('model', 'new')"], cwd=tmp_path
    )
    assert (done.returncode, (tmp_path / "model").read_text()) == (-signal.SIGKILL, "old")


def test_a_home_that_cannot_be_written(command, folder):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("XDG", "CHILL"))}
    environment["HOME"] = str(folder / "facts.pl")  # Permissions would not stop the superuser.
    asked = command("ask", QUESTION, "--model", folder, env=environment)
    assert asked.stdout == "Augusta, ME\n" and "CHILL_CACHE" in asked.stderr
    scored = command("eval", folder, "--repeats", 1, "--report", folder / "report.html", env=environment)
    assert scored.returncode == 0 and (folder / "report.html").exists()


def test_two_first_runs_at_once(command, folder):
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(lambda _: command("ask", QUESTION, "--model", folder), range(2)))
    assert [run.stdout for run in runs] == ["Augusta, ME\n"] * 2
    assert chill.load(folder).file is not None


def test_the_c_locale_and_a_prolog_users_own_settings(command, folder, tmp_path):
    with (folder / "facts.pl").open("a", encoding="utf-8") as facts:
        facts.write("state('éire',ei,'ōsaka',1,1,52,a,b,c,d).\n")
    chill.train(folder).save(folder / "model.chill")
    (tmp_path / "swi-prolog").mkdir()
    (tmp_path / "swi-prolog/init.pl").write_text(":- set_prolog_flag(double_quotes, codes), writeln(hello).")
    environment = os.environ | {"LC_ALL": "C", "XDG_CONFIG_HOME": str(tmp_path)}
    done = command("ask", "What is the capital of ÉIRE?", "--model", folder / "model.chill", env=environment)
    assert (done.stdout, done.stderr) == ("Ōsaka, EI\n", "")


def test_without_swi_prolog(command, geo_file):
    nowhere = {"LIBSWIPL_PATH": "/nowhere/libswipl.so", "SWI_HOME_DIR": "/nowhere"}
    done = command("ask", QUESTION, "--model", geo_file, env=os.environ | nowhere)
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "apt install" in done.stderr


def test_output_that_nobody_reads(geo_file):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*CHILL, "ask", QUESTION, "--model", geo_file], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")
