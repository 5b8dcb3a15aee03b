"""`chill senses train | tag | eval`."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from typing import Any

from chill import senses
from chill.cli.options import items, positive
from chill.cli.outputs import check_output
from chill.cli.results import add_result_options, check_results, deliver
from chill.errors import ChillError
from chill.senses.methods import DEFAULT, METHODS
from chill.senses.model import THRESHOLD, Tagging

CORPUS = "Senseval XML, SemCor, a table of sentence, word and sense, or a folder of them"
UNTRAINED = ("first", "lesk", "density")


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    train = actions.add_parser("train", help="learn the senses of some words")
    train.set_defaults(action=_train)
    train.add_argument("corpus", nargs="*", help=CORPUS)
    train.add_argument("-o", "--output", required=True, metavar="MODEL", help="the model file to write")
    train.add_argument("--method", choices=METHODS, default=DEFAULT, help=f"default: {DEFAULT}")
    train.add_argument("--text", metavar="F", help="plain text, for yarowsky, schutze and resnik")
    train.add_argument(
        "--word", action="append", default=[], help="a word of --text, with its forms: bank,banks"
    )

    tag = actions.add_parser("tag", help="give the senses of the words in a text")
    tag.set_defaults(action=_tag)
    tag.add_argument("text", nargs="?")
    tag.add_argument("--file", help="a file with one sentence or paragraph a line; - for stdin")
    source = tag.add_mutually_exclusive_group(required=True)
    source.add_argument("--model", help="a file from `chill senses train`")
    source.add_argument("--method", choices=UNTRAINED, help="a WordNet method that needs no training")
    tag.add_argument("--word", action="append", default=[], help="tag only this word; may be repeated")
    tag.add_argument("--json", action="store_true", help="print one JSON object for each word")

    evaluate = actions.add_parser("eval", help="score methods by stratified cross-validation")
    evaluate.set_defaults(action=_evaluate)
    evaluate.add_argument("corpus", nargs="+", help=CORPUS)
    evaluate.add_argument("--method", choices=METHODS, action="append", help="repeat it to compare methods")
    evaluate.add_argument("--folds", type=positive, default=10, help="default: 10")
    evaluate.add_argument("--curve", action="store_true", help="also train on less and less")
    add_result_options(evaluate)

    for action in (train, evaluate):
        action.add_argument("--tagger", metavar="F.conllu", help="a treebank to learn parts of speech from")
        action.add_argument("--seeds", metavar="F", help="for yarowsky: a table of word, sense and seed")
        action.add_argument("--clusters", type=positive, help="for schutze (default 10)")
        action.add_argument("--seed", type=_seed, default=0, help="for random choices (default 0)")
    for action in (tag, evaluate):
        action.add_argument(
            "--threshold",
            type=_fraction,
            default=THRESHOLD,
            help=f"decline below this confidence ({THRESHOLD})",
        )


def run(arguments: Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _train(arguments: Namespace) -> int:
    if arguments.word and not arguments.text:
        raise ChillError("--word picks words out of --text; give both")
    check_output(arguments.output, [*arguments.corpus, arguments.text, arguments.tagger, arguments.seeds])
    settings, instances = _settings(arguments, [arguments.method]), _instances(arguments)
    if arguments.text:
        instances += senses.read_uses(arguments.text, arguments.word or list(settings["seeds"] or ()))
    model = senses.train(instances, method=arguments.method, **settings)
    model.save(arguments.output)
    for word in sorted(set(settings["seeds"] or ()) - model.forms.keys()):
        print(f"chill: warning: {word!r} has seeds but no examples", file=sys.stderr)
    learned = f"{len(model.sizes)} word(s) from {sum(model.sizes.values())} examples"
    print(f"Wrote {arguments.output}: {learned if model.sizes else 'every noun of WordNet'}", file=sys.stderr)
    return 0


def _evaluate(arguments: Namespace) -> int:
    check_results(arguments, [*arguments.corpus, arguments.tagger, arguments.seeds])
    methods = arguments.method or [DEFAULT]
    evaluation = senses.evaluate(
        _instances(arguments),
        methods,
        folds=arguments.folds,
        curve=arguments.curve,
        threshold=arguments.threshold,
        title=f"Word senses in {', '.join(arguments.corpus)}",
        progress=True,
        **_settings(arguments, methods),
    )
    return deliver(evaluation, arguments)


def _tag(arguments: Namespace) -> int:
    model = senses.load(arguments.model) if arguments.model else senses.train([], method=arguments.method)
    lines: list[int | None] = []

    def texts() -> Iterator[str]:
        for line, text in items(arguments.text, arguments.file):
            lines.append(line)
            yield text

    statuses = set()
    for tagging in model.tag(texts(), arguments.word):
        record = _record(tagging, lines[tagging.text], arguments.threshold)
        statuses.add(record["status"])
        print(json.dumps(record, ensure_ascii=False) if arguments.json else _shown(record))
    if not statuses:
        print("chill: the text has no word that the model knows", file=sys.stderr)
    return 0 if arguments.file or "answered" in statuses else 1


def _instances(arguments: Namespace) -> list[senses.Instance]:
    return [instance for path in arguments.corpus for instance in senses.read_corpus(path)]


def _settings(arguments: Namespace, methods: list[str]) -> dict[str, Any]:
    for option, users in {
        "seeds": ["yarowsky"],
        "clusters": ["schutze"],
        "text": ["yarowsky", "schutze", "resnik"],
    }.items():
        if getattr(arguments, option, None) and not set(users) & set(methods):
            raise ChillError(f"--{option} is for --method {' or '.join(users)}")
    return {
        "tagger": senses.Tagger().fit(*senses.read_conllu(arguments.tagger)) if arguments.tagger else None,
        "seeds": senses.read_seeds(arguments.seeds) if arguments.seeds else None,
        "clusters": arguments.clusters,
        "seed": arguments.seed,
    }


def _record(tagging: Tagging, line: int | None, threshold: float) -> dict[str, Any]:
    instance, verdict = tagging.instance, tagging.verdict
    return {
        "line": line or 1,
        "word": instance.words[instance.position],
        "lemma": instance.lemma,
        "context": instance.excerpt(),
        "status": "answered" if verdict.confidence >= threshold else "declined",
        "sense": verdict.sense,
        "gloss": verdict.gloss,
        "confidence": round(verdict.confidence, 4),
        "evidence": verdict.evidence,
    }


def _shown(record: dict[str, Any]) -> str:
    sense = record["sense"] if record["status"] == "answered" else f"I don't know; perhaps {record['sense']}"
    gloss = f": {record['gloss']}" if record["gloss"] else ""
    because = f"\n  because  {' | '.join(record['evidence'])}" if record["evidence"] else ""
    return f"{record['line']}: {record['context']}\n  {sense} ({record['confidence']:.2f}){gloss}{because}"


def _fraction(text: str) -> float:
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number from 0 to 1")


def _seed(text: str) -> int:
    return int(text) % 2**32  # The range that scikit-learn takes.
