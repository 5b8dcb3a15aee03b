"""How `eval` and `senses eval` hand over their results."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from chill.cli.outputs import Input, check_output
from chill.scoring import Evaluation


def add_result_options(parser: ArgumentParser) -> None:
    output = parser.add_argument_group("output")
    output.add_argument("--report", metavar="F.html", help="write figures, curves and errors")
    output.add_argument("--results", metavar="F.jsonl", help="write each example's result")
    output.add_argument("--json", action="store_true", help="print the figures as one JSON object")


def check_results(arguments: Namespace, inputs: Sequence[Input]) -> None:
    check_output(arguments.report, inputs)
    check_output(arguments.results, inputs)


def deliver(evaluation: Evaluation, arguments: Namespace) -> int:
    for warning in evaluation.warnings:
        print(f"chill: warning: {warning}", file=sys.stderr)
    print(json.dumps(evaluation.summary, ensure_ascii=False) if arguments.json else evaluation)
    if arguments.results:
        evaluation.write_results(arguments.results)
    if arguments.report:
        evaluation.write_report(arguments.report)
    return 0
