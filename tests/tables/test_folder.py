"""The domain folder belongs to its user."""

import re
import shutil

import pytest

from chill.domain import load_domain
from chill.errors import ChillError
from chill.tables import init

ITEMS = "name,price\nKite,3\nBall,4\n"
pytestmark = pytest.mark.usefixtures("few_examples")


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


def test_a_second_run_writes_the_same_and_follows_the_source(csv_file, tmp_path):
    folder = tmp_path / "domain"
    init(csv_file(ITEMS), folder)
    first = contents(folder)
    assert init(csv_file(ITEMS), folder).kept == []
    assert contents(folder) == first
    assert "colour" in init(csv_file("name,colour\nKite,red\n"), folder).schema.predicates


def test_edits_and_lessons_are_kept_and_new_words_are_used(csv_file, tmp_path):
    folder = tmp_path / "domain"
    init(csv_file(ITEMS), folder)
    settings = (folder / "domain.toml").read_text().replace('words = ["price"', 'words = ["price", "tariff"')
    own = {
        "domain.toml": settings,
        "names.tsv": "phrase\tconstant\n# mine\n",
        "taught.jsonl": "",
        "examples.tsv": "x",
    }
    for name, text in own.items():
        (folder / name).write_text(text)
    for _ in range(2):
        assert init(csv_file(ITEMS), folder).kept == ["domain.toml", "names.tsv"]
        assert own.items() <= contents(folder).items()
    assert "tariff\tprice(A,B)" in contents(folder)["lexicon.tsv"]


def test_an_edited_folder_is_not_mixed_with_other_data(csv_file, tmp_path):
    folder = tmp_path / "domain"
    init(csv_file(ITEMS), folder)
    with (folder / "domain.toml").open("a") as file:
        file.write("# mine\n")
    before = contents(folder)
    with pytest.raises(ChillError, match="is for other data"):
        init(csv_file(ITEMS, "others.csv"), folder)
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('type = "number"', 'type = "money"', r"\[attributes.price\]: type is one of"),
        ('of = "item"', 'of = "toy"', "the kinds are item"),
        ("column =", "colum =", "colum is not one of"),
        ('column = "price"', "column = 3", "takes text"),
        ('column = "price"', 'column = "cost"', "cost"),
        ("money = true", 'money = "no"', "takes true or false"),
        ("[source]", "[source", r"toml:\d+: not valid TOML"),
    ],
)
def test_a_slip_in_the_settings_is_named(csv_file, tmp_path, old, new, message):
    init(csv_file(ITEMS), tmp_path / "domain")
    file = tmp_path / "domain" / "domain.toml"
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(ChillError, match=message):
        init(csv_file(ITEMS), tmp_path / "domain")


@pytest.mark.parametrize("value", ["[]", '[" "]', '[" in", "a  b "]'])
def test_blank_words_are_passed_over(csv_file, tmp_path, monkeypatch, value):
    init(csv_file(ITEMS), tmp_path / "domain")
    file = tmp_path / "domain" / "domain.toml"
    lists = r"(?m)^(words|verbs|more|less|units|questions) = .*"
    file.write_text(re.sub(lists, rf"\1 = {value}", file.read_text()))
    monkeypatch.setattr("chill.tables.starter.examples.MOST", 100)
    assert init(csv_file(ITEMS), tmp_path / "domain").examples


def test_a_folder_moved_with_its_data_still_opens(csv_file, tmp_path):
    init(csv_file(ITEMS, "here/items.csv"), tmp_path / "here" / "domain")
    shutil.move(tmp_path / "here", tmp_path / "there")
    assert load_domain(tmp_path / "there" / "domain").query("answer(A,item(A))").values == ["Ball", "Kite"]


def test_a_folder_of_tables_is_not_made_its_own_domain(csv_file):
    folder = csv_file(ITEMS, "data/items.csv").parent
    with pytest.raises(ChillError, match="choose another folder"):
        init(folder, folder)
    assert list(contents(folder)) == ["items.csv"]
