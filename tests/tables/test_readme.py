"""The README's lines on a user's own tables, as they stand."""

import io
import re
import shlex
from pathlib import Path

from chill.cli import main
from chill.files import read_text
from chill.tables.starter import examples

SHOP = """
    CREATE TABLE customers (id INTEGER PRIMARY KEY, name, country);
    INSERT INTO customers VALUES (1, 'Ada Okafor', 'Spain'), (2, 'Bo Lindqvist', 'Spain'),
        (3, 'Carmen Ruiz', 'Japan'), (4, 'Dev Anand', 'Japan');
    CREATE TABLE products (id INTEGER PRIMARY KEY, name, category);
    INSERT INTO products VALUES (1, 'Desk', 'Furniture'), (2, 'Chair', 'Furniture'), (3, 'Kite', 'Toys'),
        (4, 'Puzzle', 'Toys');
    CREATE TABLE purchases (customer_id REFERENCES customers, product_id REFERENCES products);
    INSERT INTO purchases VALUES (1, 1), (1, 3), (2, 3), (3, 2), (4, 4)"""


def test_the_shop_lines_run(sqlite_file, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(examples, "MOST", 700)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    monkeypatch.chdir(tmp_path)
    sqlite_file(SHOP).rename("shop.sqlite")
    lines = re.findall(r"^\./run (.*\bshop\b.*)", read_text(Path(__file__).parents[2] / "README.md"), re.M)
    printed = {}
    for words in (shlex.split(line, comments=True) for line in lines):
        assert main(words) == 0, capsys.readouterr()
        printed[words[0]] = capsys.readouterr().out
    assert list(printed) == ["init", "ask", "teach"]
    assert "Ada Okafor" in printed["ask"] and "Bo Lindqvist" not in printed["ask"]
