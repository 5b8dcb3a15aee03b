import gzip
import json
import random
import re
import shutil

import pytest

import chill
from chill.cli import main
from chill.domain import load_domain
from chill.errors import ChillError
from chill.model.cache import cache_file

QUESTION, ANSWER = "What is the capital of Maine?", ["augusta"]


def rewritten(source, target, change):
    content = json.loads(gzip.decompress(source.read_bytes()))
    change(content)
    target.write_bytes(gzip.compress(json.dumps(content).encode(), 1))
    return target


@pytest.fixture
def saved(folder):
    chill.train(folder).save(folder.parent / "model.chill")
    return folder.parent / "model.chill"


def test_a_saved_model_reads_as_the_trained_one(geo, geo_file):
    questions = ["Which rivers cross Ohio?", "largest city in Texsa", "highest rainfall"]
    assert chill.load(geo_file).ask_all(questions, top=3) == geo.ask_all(questions, top=3)


def test_another_process_trains_the_same_bytes(command, folder, saved):
    assert command("train", folder, "-o", saved.with_name("again.chill")).returncode == 0
    assert saved.with_name("again.chill").read_bytes() == saved.read_bytes()


def test_a_model_moves_alone_or_with_its_domain(folder, saved, tmp_path):
    alone = shutil.copy(saved, tmp_path)
    assert chill.load(alone).ask(QUESTION).answer == ANSWER
    moved = folder.parent.rename(tmp_path / "elsewhere")
    assert chill.load(moved / saved.name).ask(QUESTION).answer == ANSWER
    with pytest.raises(ChillError, match="my domain, which is missing"):
        chill.load(alone)


def test_damaged_bytes_are_named(saved):
    whole, middle = saved.read_bytes(), saved.stat().st_size // 2
    flipped = whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :]
    for damaged in (b"", b"text", whole[:middle], whole[:-1], flipped, gzip.compress(b"[" * 100_000)):
        saved.write_bytes(damaged)
        with pytest.raises(ChillError, match=r"model\.chill: .*damaged"):
            chill.load(saved)


def outcome(path):
    try:
        model = chill.load(path)
        model.explain(QUESTION)
        return model.ask(QUESTION).status
    except ChillError:
        return "refused"


def test_any_value_in_any_field_gives_a_reply_or_an_error(saved, tmp_path):
    fields = json.loads(gzip.decompress(saved.read_bytes()))
    outcomes = {
        outcome(
            rewritten(saved, saved.with_name("odd"), lambda content, f=field, v=value: content.update({f: v}))
        )
        for field in fields
        for value in (None, 7, "../x", "\0", [], [[1]], ["\0"], {"entries": 1}, {"entries": "[a]"})
    }
    assert "refused" in outcomes


def test_goals_in_a_model_never_run(saved, tmp_path):
    goal = f"open('{tmp_path}/ran',write,_)"
    entries = json.loads(gzip.decompress(saved.read_bytes()))["parser"]["entries"]
    values = list(re.finditer(r"(?<=[-(,\[])(-?\d+|[a-z]+)(?=[,)\]])", entries))
    texts = [f":- {goal}", f"[]. :- {goal}.", "[a-{|string(X)||b|}]", f"[a-_{{b:1}}.put({goal})]"]
    texts += [entries[: m.start()] + goal + entries[m.end() :] for m in random.Random(0).sample(values, 30)]
    texts += [re.sub(r"\d+(?=,weight)", goal, entries), entries.replace("state(", "halt(")]
    texts.append(f"{entries[:-1]},taught([what,is,the,capital,of,maine])-answer(a,{goal})]")
    for text in texts:
        outcome(
            rewritten(
                saved, saved.with_name("odd"), lambda content, t=text: content["parser"].update(entries=t)
            )
        )
    assert outcome(saved.with_name("odd")) != "answered"
    assert not (tmp_path / "ran").exists()


def test_a_folder_is_trained_once_and_again_when_its_cache_is_stale_or_damaged(folder):
    cached = cache_file(load_domain(folder))
    assert chill.load(folder).file is None
    assert chill.load(folder).file == cached
    cached.write_bytes(b"damaged")
    assert chill.load(folder).ask(QUESTION).answer == ANSWER
    with (folder / "examples.tsv").open("a") as examples:
        examples.write("\nthe lakes\tanswer(A,lake(A))")
    assert chill.load(folder).ask("the lakes").status == "answered"


def test_a_cache_that_cannot_be_written_costs_only_time(folder, monkeypatch, caplog):
    monkeypatch.setenv("CHILL_CACHE", str(folder / "facts.pl" / "cache"))
    assert chill.load(folder).ask(QUESTION).answer == ANSWER
    assert "CHILL_CACHE" in caplog.text


@pytest.mark.parametrize("name", ["examples.tsv", "facts.pl", "rules.pl"])
def test_no_command_overwrites_its_input(folder, saved, name, capsys):
    before = (folder / name).read_bytes()
    assert main(["train", str(folder), "-o", str(folder / name)]) == 2
    assert main(["export", "--model", str(saved), "-o", str(folder / name)]) == 2
    assert main(["eval", str(folder), "--results", str(folder / name)]) == 2
    assert main(["senses", "train", str(folder / name), "-o", str(folder / name)]) == 2
    assert main(["senses", "eval", str(folder / name), "--report", str(folder / name)]) == 2
    assert capsys.readouterr().err.count("one of the inputs") == 5
    assert (folder / name).read_bytes() == before
