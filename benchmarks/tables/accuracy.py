"""`chill init`, `train` and `ask` on the sample databases, with no examples given. Prints Markdown.

python benchmarks/tables/accuracy.py [SAMPLE...] [--part dev] [--mistakes]
"""

import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from samples import SAMPLES
from unseen import UNSEEN

import chill
from chill.tables import init
from chill.tabular import read_table

CAVEAT = """The questions are model-written, by the writer of the starter examples' phrasing, and faults that
they showed have been mended. Other people's questions will score lower.
"""
QUESTIONS = Path(__file__).with_name("questions")


def comparable(values):
    return {value if isinstance(value, str) else f"{value:.9g}" for value in values if value is not None}


def verdict(reply, sql, clean):
    if reply.status != "answered":
        return "declined" if sql else "refused"
    if not sql:
        return "fooled"
    return (
        "right" if comparable(reply.answer) == comparable(row[0] for row in clean.execute(sql)) else "wrong"
    )


def measure(name, part, shows_mistakes):
    with tempfile.TemporaryDirectory() as folder:
        source, clean = (SAMPLES | UNSEEN)[name](Path(folder))
        start = time.process_time()
        init(source, Path(folder) / "domain")
        model = chill.train(Path(folder) / "domain")
        seconds = time.process_time() - start
        rows = read_table(QUESTIONS / f"{name}-{part}.tsv", ["question"])
        verdicts = Counter()
        for row, reply in zip(rows, model.ask_all([row["question"] for row in rows]), strict=True):
            verdicts[outcome := verdict(reply, row["sql"], clean)] += 1
            if shows_mistakes and outcome not in ("right", "refused"):
                print(f"{outcome}: {reply.question}", reply.reason or "", file=sys.stderr)
                print(f"    {reply.confidence:.2f} {reply.query}", file=sys.stderr)
    return verdicts, seconds


def line(name, verdicts, seconds):
    asked = verdicts["right"] + verdicts["wrong"] + verdicts["declined"]
    shares = " | ".join(f"{verdicts[outcome] / asked:.1%}" for outcome in ("right", "wrong", "declined"))
    refused = f"{verdicts['refused']} of {verdicts['refused'] + verdicts['fooled']}"
    return f"| {name} | {asked} | {shares} | {refused} | {seconds:.0f} |"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("samples", nargs="*", help="by default, all that have questions in the part")
    parser.add_argument("--part", choices=["dev", "test"], default="test")
    parser.add_argument("--mistakes", action="store_true", help="list them on stderr")
    arguments = parser.parse_args()
    names = arguments.samples or [*SAMPLES, *(UNSEEN if arguments.part == "test" else ())]
    results = {name: measure(name, arguments.part, arguments.mistakes) for name in names}
    print(CAVEAT)
    print("| Database | Questions | Right | Wrong | Declined | Out of scope, declined | CPU seconds |")
    print("|---|---|---|---|---|---|---|")
    for name, result in results.items():
        print(line(name, *result))
    print(line("all", sum((v for v, _ in results.values()), Counter()), sum(s for _, s in results.values())))
