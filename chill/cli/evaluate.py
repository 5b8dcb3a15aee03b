"""`chill eval`: score methods, or another system's predictions, on a corpus."""

from argparse import ArgumentParser, Namespace

from chill.cli.options import add_training_options, positive, training_inputs, training_options
from chill.cli.results import add_result_options, check_results, deliver
from chill.evaluation import evaluate
from chill.evaluation.benchmarks import BENCHMARKS
from chill.evaluation.experiment import LEXICONS
from chill.evaluation.noise import KINDS

OPTIONS = (
    "split",
    "folds",
    "repeats",
    "test_size",
    "test",
    "lexicons",
    "predictions",
    "curve",
    "noise",
    "noise_kinds",
    "exact",
    "from_answers",
    "top",
    "workers",
)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("source", help=f"a corpus, a domain folder, or one of {', '.join(BENCHMARKS)}")
    add_training_options(parser)

    add = parser.add_argument_group("protocol (default: the benchmark's own, or ten folds)").add_argument
    add("--split", metavar="F", help="a JSON file of train and test ids, or a benchmark's split by name")
    add("--folds", metavar="K", type=positive, help="cross-validate")
    add("--repeats", metavar="N", type=positive, help="draw this many random splits")
    add("--test-size", metavar="N", type=float, help="of a random split: a count or a fraction (default 0.1)")
    add("--test", metavar="F", help="train on all of the source, and test on this corpus")

    add = parser.add_argument_group("comparisons (--method takes a list too: weighted,classic)").add_argument
    add("--lexicons", metavar="LIST", help=f"from {', '.join(LEXICONS)}")
    add("--predictions", metavar="F", action="append", help="score another system's queries; may be repeated")
    add("--curve", action="store_true", help="also train on smaller sets")
    add("--sizes", metavar="LIST", dest="curve", type=sizes, help="the curve's training sizes: 25,50,100")
    add("--noise", metavar="LIST", type=rates, help="also test with this share of words spoilt: 0.1,0.2")
    add("--noise-kinds", metavar="LIST", help=f"from {', '.join(KINDS)} (default: all)")
    add("--from-answers", action="store_true", help="train on the answers, without the queries")

    add = parser.add_argument_group("scoring").add_argument
    add("--exact", action="store_true", help="score by exact match, even with a database")
    add("--top", metavar="N", type=positive, help="readings for n-best accuracy (default 3)")
    add("--workers", metavar="N", type=positive, help="processes (default: one a core)")
    add_result_options(parser)


def run(arguments: Namespace) -> int:
    tests = [arguments.split, arguments.test, *(arguments.predictions or ())]
    check_results(arguments, [*training_inputs(arguments), *tests])
    given = {name: value for name in OPTIONS if (value := getattr(arguments, name)) is not None}
    return deliver(
        evaluate(arguments.source, **given, **training_options(arguments), progress=True), arguments
    )


def sizes(text: str) -> list[int]:
    return [positive(size.strip()) for size in text.split(",")]


def rates(text: str) -> list[float]:
    return [float(rate) for rate in text.split(",")]
