"""The word-sense tables of docs/figures.md, as Markdown. Needs CHILL_DATA, and WordNet for the last table."""

import os
import sys
import time
from pathlib import Path
from statistics import fmean

from chill import senses
from chill.errors import ChillError
from chill.senses import wordnet
from chill.senses.methods import METHODS

SEEDS = {
    "interest": {"interest_6": ["rate", "rates", "payments"], "interest_5": ["stake", "acquire", "owns"]},
    "line": {"product": ["product", "products", "sales"], "phone": ["telephone", "phone", "call"]},
}


def table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(f"{100 * c:.1f}" if isinstance(c, float) else str(c) for c in row), "|")
    print(flush=True)


def supervised(corpora):
    """Settings were chosen on the even-numbered examples, so the odd ones are scored apart as well."""
    for method in ("frequent", "decision-list", "bayes", "exemplars", "linear", "schutze"):
        row = [f"`{method}`"]
        for instances in corpora.values():
            evaluation = senses.evaluate(instances, [method], progress=True)
            odd = fmean(outcome.correct for outcome in evaluation.runs[0].outcomes if outcome.id % 2)
            answered = evaluation["answered"] / evaluation["examples"]
            precision = f"{100 * evaluation.precision:.1f} on {answered:.0%}" if answered else "-"
            row += [evaluation.accuracy, odd, precision]
        yield row


def bootstrapped(corpora):
    for word, seeds in SEEDS.items():
        instances = [instance for instance in corpora[word] if instance.senses[0] in seeds]
        evaluation = senses.evaluate(instances, ["frequent", "yarowsky"], seeds=SEEDS, progress=True)
        shown = " / ".join(", ".join(some) for some in seeds.values())
        yield [f"*{word}*", shown, *(run["accuracy"] for run in evaluation["runs"])]


def speeds(corpora):
    for word, instances in corpora.items():
        started = time.process_time()
        senses.evaluate(instances)
        folds = time.process_time() - started
        model, texts = senses.train(instances), [" ".join(instance.words) for instance in instances]
        started = time.process_time()
        found = sum(1 for _ in model.tag(texts))
        yield [f"*{word}*", f"{folds:.1f} s", f"{round(found / (time.process_time() - started), -2):,.0f}"]


def tagging(folder):
    for name, universal in (("Universal", True), ("Penn", False)):
        train, test = (
            senses.read_conllu(folder / f"en_ewt-ud-{p}.conllu", universal) for p in ("dev", "test")
        )
        yield [name, senses.Tagger().fit(*train).score(*test)]


def from_wordnet(semcor, more_text):
    nouns = [x for x in semcor if x.kind == "n" and len(wordnet.senses(x.lemma)) > 1]
    chance = fmean(fmean(key in x.senses for key in wordnet.senses(x.lemma)) for x in nouns)
    yield [f"random, on these {len(nouns):,} nouns", chance, chance, "-"]
    for name in ("first", "lesk", "density", "resnik"):
        method = METHODS[name]().fit(semcor + more_text)
        right = fmean(
            verdict.sense in x.senses for x, verdict in zip(nouns, method.decide(nouns), strict=True)
        )
        untied, supported = zip(*(unaided(method, x) for x in nouns), strict=True)
        yield [f"`{name}`", right, *(["-", "-"] if name == "first" else [fmean(untied), fmean(supported)])]


def unaided(method, instance):
    """The chance of being right if ties are broken at random, and whether any sense had support."""
    concepts = wordnet.senses(instance.lemma)
    scores = [score for score, _ in method.support(instance, list(concepts.values()))]
    tied = [key for key, score in zip(concepts, scores, strict=True) if score == max(scores)]
    return fmean(key in instance.senses for key in tied), max(scores) > 0


def main():
    if "CHILL_DATA" not in os.environ:
        raise ChillError("set CHILL_DATA to the folder of public corpora")
    folder = Path(os.environ["CHILL_DATA"]) / "senses"
    corpora = {word: senses.read_corpus(folder / f"{word}.pos") for word in SEEDS}
    columns = [name for word in corpora for name in (f"*{word}*", "odd half", "precision")]
    table(["Method", *columns], supervised(corpora))
    table(["Word", "Seeds", "`frequent`", "`yarowsky`"], bootstrapped(corpora))
    table(["Word", "Ten folds of the default", "Uses tagged a second, from raw text"], speeds(corpora))
    table(["Tags", "Tagger's accuracy"], tagging(folder))
    rows = from_wordnet(senses.read_corpus(folder / "semcor"), corpora["interest"] + corpora["line"])
    table(["Method", "Ties to the first sense", "Ties at random", "Nouns with any evidence"], rows)


if __name__ == "__main__":
    try:
        main()
    except ChillError as error:
        sys.exit(str(error))
