"""Regenerates every accuracy figure: docs/figures.md, the learning curve and the README's table.

    CHILL_DATA=FOLDER python benchmarks/accuracy.py [--again] [--list] [PATTERN ...]

Results are kept in accuracy.json as they arrive. A row is measured again only when the code has changed
since, so an interrupted run resumes. Patterns such as `geo` or `languages/*` choose sections or rows.
"""

import argparse
import hashlib
import json
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

from chill.evaluation.public_data import require
from chill.files import write_atomically
from chill.scoring.charts import learning_curve
from chill.scoring.tables import percent

ROOT = Path(__file__).resolve().parent.parent
RESULTS = ROOT / "benchmarks" / "accuracy.json"
CODE = ("chill", "prolog", "geobase", "grammars", "benchmarks/jobs", "benchmarks/scope", "benchmarks/tables")

POSTINGS = "postings-facts.pl"
"""What benchmarks/jobs/postings.pl makes of the corpus's database."""
SECTIONS = {
    "geo": "Geoquery",
    "composition": "Compositional splits of Geo880",
    "methods": "The other methods",
    "languages": "Other human languages",
    "corpora": "Other corpora",
    "lexicons": "Lexicon learners",
    "curve": "Learning curve",
    "noise": "Noise",
    "answers": "Teaching without queries",
    "scope": "Declining what it does not know",
    "tables": "Your own tables",
    "senses": "Word senses",
}
ROWS = {
    "geo/standard": ("Geo880, the standard 280", "chill eval geo880"),
    "geo/dev": ("Geo880, ten folds inside the 600", "chill eval geo880 --split dev-folds"),
    "geo/folds": ("Geo880, ten folds", "chill eval geo880 --split folds-880"),
    "geo/250": ("Geo250, ten folds", "chill eval geo250"),
    "composition/template": ("Geo880, template split", "chill eval geo880-template"),
    "composition/tmcd": ("Geo880, TMCD split", "chill eval geo880-tmcd"),
    "composition/length": ("Geo880, length split", "chill eval geo880-length"),
    "methods/classic": ("The 280, classic", "chill eval geo880 --method classic"),
    "methods/classic-dev": (
        "Inside the 600, classic",
        "chill eval geo880 --split dev-folds --method classic",
    ),
    "methods/classic-250": ("Geo250, classic", "chill eval geo880 --split folds-250 --method classic"),
    "methods/krisp": ("The 280, KRISP", "chill eval geo880-funql --method krisp"),
    "methods/krisp-dev": (
        "Inside the 600, KRISP",
        "chill eval geo880-funql --split dev-folds --method krisp",
    ),
    "methods/krisp-clang": ("CLang, KRISP", "chill eval clang --method krisp"),
    "methods/committee": ("The 280", "chill eval geo880 --method committee"),
    "methods/rules": ("", "python benchmarks/rules.py"),
    "languages/de": ("German, ten folds inside the 600", "chill eval geo880-de --split dev-folds"),
    "languages/de-standard": ("German, the standard 280", "chill eval geo880-de"),
    "languages/zh": ("Chinese, ten folds inside the 600", "chill eval geo880-zh --split dev-folds"),
    "languages/zh-standard": ("Chinese, the standard 280", "chill eval geo880-zh"),
    "languages/en": ("English, ten folds of 250", "chill eval geo880-funql --split folds-250"),
    "languages/es": ("Spanish, ten folds of 250", "chill eval geo250-es"),
    "languages/ja": ("Japanese, ten folds of 250", "chill eval geo250-ja"),
    "languages/tr": ("Turkish, ten folds of 250", "chill eval geo250-tr"),
    "corpora/jobs": ("Jobs640 with its postings, ten folds", f"chill eval jobs640 --facts {POSTINGS}"),
    "corpora/clang": ("CLang, ten folds", "chill eval clang"),
    "corpora/atis": ("ATIS, the 448 test questions", "chill eval atis"),
    "lexicons/geo250": ("Geo250", "chill eval geo250 --method classic --lexicons wolfie,siskind"),
    "curve/geo": (
        "Geo880, the standard 280",
        "chill eval geo880 --method weighted,classic --sizes 25,50,100,200,400",
    ),
    "noise/geo": (
        "Geo880, the standard 280",
        "chill eval geo880 --method weighted,classic,krisp --noise 0.1,0.3",
    ),
    "answers/dev": (
        "Answers alone, ten folds inside the 600",
        "chill eval geo880 --split dev-folds --from-answers",
    ),
    "answers/order": ("", "python benchmarks/teaching.py order"),
    "answers/lessons": ("", "python benchmarks/teaching.py lessons"),
    "scope/bundled": ("", "python benchmarks/scope.py"),
    "tables/samples": ("", "python benchmarks/tables/accuracy.py"),
    "senses/all": ("", "python benchmarks/senses.py"),
}
"""Each row's label and command. A script prints its own Markdown."""
HEADLINE = (
    "geo/standard",
    "geo/folds",
    "composition/template",
    "languages/de-standard",
    "languages/zh-standard",
    "corpora/*",
)

INTRODUCTION = """# Figures

`python benchmarks/accuracy.py` writes this page, with `CHILL_DATA` set to the
[public data](evaluation.md#named-benchmarks). Figures are percentages, with the 95% interval in brackets.
*Answers* and *exact* score the best guess; precision and recall count only what the parser did not decline.
Where *answers* is blank they are by exact match. [Evaluation](evaluation.md) defines each. The ten folds
inside Geo880's 600 training questions are for tuning, and the standard 280 for reporting. CLang, Jobs640
and the 250 Turkish questions have no part for tuning, so their own folds served for it, and their figures
are a little optimistic. `benchmarks/jobs/postings.pl` makes the Jobs640 fact file.
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("patterns", nargs="*", metavar="PATTERN", default=["*"])
    parser.add_argument("--again", action="store_true", help="measure even the rows that are up to date")
    parser.add_argument("--list", action="store_true", help="only list the rows that would be measured")
    arguments = parser.parse_args()
    if not chosen(arguments.patterns):
        parser.error(f"no row matches; the rows are {', '.join(ROWS)}")
    results = json.loads(RESULTS.read_text(encoding="utf-8")) if RESULTS.exists() else {}
    results = {name: result for name, result in results.items() if name in ROWS}
    failed = []
    for name in chosen(arguments.patterns):
        command = ROWS[name][1]
        version = version_of(command)
        if not arguments.again and results.get(name, {}).get("version") == version:
            continue
        print(f"{name}: {command}", file=sys.stderr)
        if arguments.list:
            continue
        try:
            results[name] = {"version": version, "machine": machine(), "output": measured(command)}
        except subprocess.CalledProcessError:
            failed.append(name)
        write_atomically(RESULTS, json.dumps(results, indent=1, sort_keys=True, ensure_ascii=False) + "\n")
        publish(results)
    if not arguments.list:
        publish(results)
    return f"failed: {', '.join(failed)}" if failed else None


def chosen(patterns):
    return [
        name for name in ROWS if any(fnmatch(name, each) or name.startswith(f"{each}/") for each in patterns)
    ]


def version_of(command):
    """Changes with the command, its script, and the product."""
    digest = hashlib.sha256(command.encode())
    for place in (*CODE, *(word for word in command.split() if word.endswith(".py"))):
        for path in [ROOT / place, *sorted((ROOT / place).rglob("*"))]:
            if path.is_file() and path.suffix not in (".pyc", ".md"):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def machine():
    system = f"{platform.system()} on {platform.machine()}"
    return f"{os.cpu_count()} cores, {system}, Python {platform.python_version()}"


def measured(command):
    with tempfile.TemporaryDirectory() as folder:
        postings = Path(folder, POSTINGS)
        if POSTINGS in command:
            script = ROOT / "benchmarks" / "jobs" / "postings.pl"
            postings.write_bytes(subprocess.check_output(["swipl", script, require("jobs/jobdata")]))
        return figures_of(*(postings if word == POSTINGS else word for word in shlex.split(command)))


def figures_of(program, *words):
    words = ["-m", "chill", *words, "--json"] if program == "chill" else words
    output = subprocess.check_output([sys.executable, *words], cwd=ROOT, encoding="utf-8")
    if program != "chill":
        return output.strip()
    summary = json.loads(output)
    runs = [
        {**kept(run), "curve": [*map(kept, run["curve"])], "noise": [*map(kept, run["noise"])]}
        for run in summary["runs"]
    ]
    return {
        "by_answer": summary["scored_by"] == "answer",
        "runs": runs,
        "comparisons": summary["comparisons"],
    }


def kept(figures):
    names = (
        "name",
        "size",
        "kind",
        "rate",
        "accuracy",
        "exact",
        "any_member",
        "precision",
        "recall",
        "train_seconds",
    )
    return {name: figures[name] for name in names if name in figures} | {
        "intervals": {"accuracy": figures["intervals"]["accuracy"]}
    }


def publish(results):
    outputs = {name: results[name]["output"] for name in ROWS if name in results}
    machines = "; ".join(sorted({result["machine"] for result in results.values()}))
    parts = [INTRODUCTION + (f"Training is the CPU time of one fold ({machines}).\n" if machines else "")]
    for section, title in SECTIONS.items():
        if rows := {name: output for name, output in outputs.items() if name in chosen([section])}:
            parts += [f"## {title}\n", *blocks(rows)]
    write_atomically(ROOT / "docs" / "figures.md", "\n".join(parts))
    if "curve/geo" in outputs:
        write_atomically(ROOT / "docs" / "learning-curve.svg", learning_curve(outputs["curve/geo"]["runs"]))
    headline = [
        line[:5] for name in chosen(HEADLINE) if name in outputs for line in lines(name, outputs[name])
    ]
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    marked = re.search(r"<!-- accuracy -->\n(.*?)<!-- /accuracy -->", readme, re.DOTALL)
    if marked and headline:
        text = readme[: marked.start(1)] + table([HEADER[:5], *headline]) + readme[marked.end(1) :]
        write_atomically(ROOT / "README.md", text)


HEADER = ["", "Answers", "Exact", "Precision", "Recall", "Training", "Command"]


def blocks(outputs):
    """A section's tables and paragraphs."""
    plain, notes = [], []
    for name, output in outputs.items():
        label, command = ROWS[name]
        if isinstance(output, str):
            yield from (f"`{command}`\n", re.sub(r"^#+ ", "### ", output, flags=re.MULTILINE) + "\n")
        elif output["runs"][0]["curve"]:
            yield f"{label}, answers: `{command}`\n"
            yield "![Accuracy against training examples](learning-curve.svg)\n"
            yield points(output["runs"], "curve", "{size} examples")
        elif output["runs"][0]["noise"]:
            yield f"{label}, answers, with this share of the words spoilt: `{command}`\n"
            yield points(output["runs"], "noise", "{kind} {rate:.0%}")
        else:
            plain += lines(name, output)
            notes += remarks(label, output)
    if plain:
        yield table([HEADER, *plain])
    if notes:
        yield "".join(f"- {note}\n" for note in notes)


def lines(name, output):
    label, command = ROWS[name]
    for place, run in enumerate(output["runs"]):
        yield [
            label if len(output["runs"]) == 1 else f"{label}, {run['name']}",
            *([accuracy(run), percent(run["exact"])] if output["by_answer"] else ["", accuracy(run)]),
            percent(run["precision"]),
            percent(run["recall"]),
            "" if run["train_seconds"] is None else f"{run['train_seconds']:.1f} s",
            "" if place else f"`{command}`",
        ]


def remarks(label, output):
    if (bound := output["runs"][0].get("any_member")) is not None:
        yield f"{label}: some member is right for {percent(bound)}."
    for test in output["comparisons"]:
        lead = f"{100 * test['difference']:+.1f} points, p = {test['p_holm']:.2g}"
        yield f"{label}: *{test['first']}* against *{test['second']}*, {lead} (paired, Holm-corrected)."


def points(runs, curve, label):
    places = zip(*(run[curve] for run in runs), strict=True)
    rows = [[label.format(**place[0]), *map(accuracy, place)] for place in places]
    return table([["", *(run["name"] for run in runs)], *rows])


def accuracy(figures):
    return f"{percent(figures['accuracy'])} ({'-'.join(map(percent, figures['intervals']['accuracy']))})"


def table(rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


if __name__ == "__main__":
    sys.exit(main())
