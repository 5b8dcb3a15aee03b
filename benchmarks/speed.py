"""Times each feature through the command, Python and the console, and writes the figures into docs/speed.md.

    CHILL_DATA=FOLDER python benchmarks/speed.py [PART ...] [--peer-python PYTHON] [--trial]

Each part's result is kept in speed.json, so parts can be run separately. Times are by the clock, so keep the
machine quiet. With --trial the largest sizes are cut, and the figures are printed and not kept.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import speed_inputs as inputs
from speed_page import PARTS, machine, page
from speed_runs import growth, latency, measure

from chill.evaluation.public_data import require
from chill.files import read_text, write_atomically
from chill.terms import quoted

HERE = Path(__file__).resolve().parent
RESULTS, PAGE = HERE / "speed.json", HERE.parent / "docs" / "speed.md"
CHILL = (sys.executable, "-m", "chill")
PYTHON = (sys.executable, HERE / "speed_in_python.py")
QUESTION = "Which rivers run through the states bordering Texas?"
LESSONS = 5


def asking_exported(file, question):
    return "swipl", "-g", f'ask("{question}")', "-t", "halt", file


class Bench:
    """Each part gives a table, with its header first, and any figures that the comparison needs."""

    def __init__(self, folder, options):
        self.folder, self.trial, self.peer_python = folder, options.trial, options.peer_python
        self.classic = require("geo/geobase")
        self.sizes = (1, 2 if self.trial else 10)

    def corpus(self, times):
        examples = inputs.multiplied(inputs.pairs("train"), times)
        return inputs.write_corpus(self.folder / f"train{times}.jsonl", examples)

    def train(self, model, times=1, method="weighted", facts=None):
        options = ("--domain", "geobase", "--facts", facts or self.classic, "--method", method)
        return measure(*CHILL, "train", self.corpus(times), *options, "-o", self.folder / model)

    def model(self):
        if not (self.folder / "weighted1").exists():
            self.train("weighted1")
        return self.folder / "weighted1"

    def file(self, lines):
        return inputs.write_lines(self.folder / "lines.txt", lines)

    def console(self, model, goals):
        return measure(*CHILL, "console", "--model", model, stdin=self.file(goals))

    def accuracy(self, queries, corpus=inputs.PROLOG_FORM):
        """The share of the test questions to which these queries give the right answer."""

        def answers(texts):
            file = self.file(text or "none" for text in texts)
            words = (*CHILL, "query", "--json", "--facts", self.classic, "--file", file)
            lines = subprocess.run(words, capture_output=True, text=True).stdout.splitlines()
            return [json.loads(line)["answer"] for line in lines]

        gold = answers(query for _, query in inputs.pairs("test", corpus)[: len(queries)])
        return statistics.mean(ours == right for ours, right in zip(answers(queries), gold, strict=True))

    def training(self):
        runs = self.trainings("weighted")
        runs["`chill.train`"] = [measure(*PYTHON, "train", self.corpus(n), self.classic) for n in self.sizes]
        first = next(iter(runs.values()))[0]
        return self.growth_table("Training", runs), {"training": first[:2]}

    def methods(self):
        return self.growth_table("Training the other methods", self.trainings("classic", "krisp")), {}

    def trainings(self, *methods):
        return {
            f"`chill train --method {method}`": [self.train(f"{method}{n}", n, method) for n in self.sizes]
            for method in methods
        }

    def growth_table(self, title, runs, usual=600):
        header = [title, *(f"{usual * n:,} examples" for n in self.sizes), "Growth"]
        return [header, *(growth(label, *pair) for label, pair in runs.items())]

    def asking(self):
        model, runs = self.model(), {}
        for times in (1, 10):
            questions, queries = zip(*inputs.multiplied(inputs.pairs("test"), times), strict=True)
            for label, run in {
                "`chill ask --file`": measure(
                    *CHILL, "ask", "--model", model, "--file", self.file(questions)
                ),
                "`Model.ask`": measure(*PYTHON, "ask", model, self.file(questions)),
                "`ask/1`": self.console(model, (f"ask({quoted(each)})." for each in questions)),
                "`chill query --file`": measure(
                    *CHILL, "query", "--facts", self.classic, "--file", self.file(queries)
                ),
                "`Model.query`": measure(*PYTHON, "query", model, self.file(queries)),
                "`execute/2`": self.console(model, (f"\\+ \\+ execute({each}, _)." for each in queries)),
            }.items():
                runs.setdefault(label, []).append(run)
        result = json.loads(runs["`Model.ask`"][0].output)
        figures = {"latency": latency(result), "accuracy": self.accuracy(result["queries"])}
        header = ["Asking, with start-up", "280 questions", "2,800 questions", "Growth"]
        return [header, *(growth(label, *pair) for label, pair in runs.items())], figures

    def starting(self):
        exported = self.folder / "parser.pl"
        rows = [["From a cold start", "Time and memory"]]
        rows.append(["The very first `chill ask`, which trains", str(measure(*CHILL, "ask", QUESTION))])
        for label, words in {
            "`chill ask`": (*CHILL, "ask", QUESTION),
            "`chill explain`": (*CHILL, "explain", QUESTION),
            "`chill query`": (*CHILL, "query", "answer(A,state(A))"),
            "`chill lexicon`": (*CHILL, "lexicon"),
            "`chill console`": (*CHILL, "console"),
            "`chill export`": (*CHILL, "export", "-o", exported),
            "The exported parser, one question": asking_exported(exported, QUESTION),
        }.items():
            rows.append([label, str(statistics.median(measure(*words) for _ in range(5)))])
        return rows, {}

    def evaluating(self):
        runs = []
        for times in self.sizes:
            test = inputs.write_corpus(
                self.folder / "test.jsonl", inputs.multiplied(inputs.pairs("test"), times)
            )
            options = (
                "--domain",
                "geobase",
                "--facts",
                self.classic,
                "--report",
                self.folder / "report.html",
            )
            runs.append(
                measure(*CHILL, "eval", self.corpus(times), "--test", test, "--workers", "1", *options)
            )
        return self.growth_table("Evaluating", {"`chill eval --test --report`": runs}), {}

    def teaching(self):
        runs = {}
        for times in self.sizes:
            domain = inputs.write_domain(self.folder / f"domain{times}", times)
            measure(*CHILL, "ask", "--model", domain, QUESTION)  # Trains, which has its own table.
            questions = [question for question, _ in inputs.multiplied(inputs.pairs("test"), times)]
            ordering = measure(*CHILL, "teach", domain, "--file", self.file(questions))
            runs.setdefault("`chill teach --file`, to its first question", []).append(ordering)
            lessons = self.file(f"{question}\n1" for question in questions[:LESSONS])
            taught = measure(*CHILL, "teach", domain, stdin=lessons)
            assert f"{LESSONS} saved" in taught.output
            runs.setdefault(f"`chill teach`, {LESSONS} lessons", []).append(taught)
        return self.growth_table("Teaching", runs), {}

    def senses(self):
        runs, model = {}, self.folder / "senses.chill"
        for times in self.sizes:
            rows = list(inputs.sense_rows(400 * times))
            table = inputs.write_lines(
                self.folder / "senses.tsv", ["sentence\tword\tsense", *map("\t".join, rows)]
            )
            text = self.file(re.sub(r"[][]", "", sentence) for sentence, _, _ in rows)
            for label, words in {
                "`chill senses train`": ("train", table, "-o", model),
                "`chill senses tag --file`": ("tag", "--model", model, "--file", text),
                "`chill senses eval`": ("eval", table),
            }.items():
                runs.setdefault(label, []).append(measure(*CHILL, "senses", *words))
        return self.growth_table("Word senses", runs, 400), {}

    def facts(self):
        sizes = (10_000, 100_000) if self.trial else (100_000, 1_000_000)
        facts, runs, results = self.folder / "facts.pl", {}, []
        inputs.write_lines(facts, inputs.facts(0))
        self.train("growing", facts=facts)
        model, exported = self.folder / "growing", self.folder / "growing.pl"
        questions = [
            f"what is the population of {inputs.invented(number)}" for number in range(0, 10_000, 50)
        ]
        for size in sizes:
            inputs.write_lines(facts, inputs.facts(size))
            table = inputs.write_lines(self.folder / "staff.csv", inputs.staff(size // 10))
            query = f"answer(A,(population(B,A),const(B,cityid({inputs.invented(0)},_))))"
            for label, run in {
                "`chill query`": measure(*CHILL, "query", query, "--facts", facts),
                "`chill ask`": measure(*CHILL, "ask", questions[0], "--model", model),
                "`chill.load`, 200 questions": measure(*PYTHON, "ask", model, self.file(questions)),
                "`chill console`": self.console(model, [f'ask("{questions[0]}").']),
                "`chill export`": measure(*CHILL, "export", "--model", model, "-o", exported),
                "The exported parser": measure(*asking_exported(exported, questions[0])),
                "`chill init`, a tenth as many rows": measure(
                    *CHILL, "init", table, "-o", self.folder / str(size)
                ),
            }.items():
                runs.setdefault(label, []).append(run)
            results.append(json.loads(runs["`chill.load`, 200 questions"][-1].output))
            assert results[-1]["found"] == len(questions)
        header = ["Many facts", *(f"{size:,} facts" for size in sizes), "Growth"]
        selective = ["One selective question", *(f"{latency(result)[0]:.1f} ms" for result in results), ""]
        return [header, *(growth(label, *pair) for label, pair in runs.items()), selective], {}

    def endurance(self):
        count = 20_000 if self.trial else 200_000
        run = measure(*PYTHON, "endure", self.model(), self.file(inputs.different_questions(count)))
        peaks = json.loads(run.output)
        thousands = (1, len(peaks) // 10, len(peaks) // 2, len(peaks))
        rows = [[f"{1000 * number:,}", f"{peaks[number - 1]:.0f} MB"] for number in thousands]
        return [["Different questions in one process", "Peak memory"], *rows], {}

    def peer(self):
        files = [
            inputs.write_corpus(self.folder / f"{side}.jsonl", inputs.pairs(side, inputs.FUNQL))
            for side in ("train", "test")
        ]
        run = measure(self.peer_python, HERE / "peer.py", *files, *["3"] * self.trial)
        result = json.loads(run.output)
        figures = {"training": (result["training"], run.megabytes), "latency": latency(result)}
        return [], figures | {"accuracy": self.accuracy(result["queries"], inputs.FUNQL)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--peer-python", default=sys.executable, help="a Python that has the extra `peer`")
    parser.add_argument("--trial", action="store_true")
    options = parser.parse_args()
    if not set(options.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    results = json.loads(read_text(RESULTS)) if RESULTS.exists() and not options.trial else {}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CHILL_CACHE"] = str(Path(folder, "cache"))
        bench = Bench(Path(folder), options)
        for part in options.parts or PARTS:
            table, figures = getattr(bench, part)()
            results[part] = {"machine": machine(), "table": table, "figures": figures}
            if not options.trial:
                write_atomically(RESULTS, json.dumps(results, indent=1, ensure_ascii=False) + "\n")
                before, _, after = re.split(r"<!-- /?speed -->", read_text(PAGE))
                write_atomically(PAGE, f"{before}<!-- speed -->\n{page(results)}\n<!-- /speed -->{after}")
    print(page(results))


if __name__ == "__main__":
    main()
