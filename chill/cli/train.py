"""chill train"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from chill.cli import options
from chill.cli.outputs import check_output
from chill.domain.base import STARTER
from chill.errors import ChillError
from chill.model import train


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("source", help="a corpus file or a domain folder")
    parser.add_argument(
        "-o", "--output", help="the model file to write (default: the source's name with .chill)"
    )
    options.add_training_options(parser)


def run(arguments: Namespace) -> int:
    output = Path(arguments.output or f"{Path(arguments.source).resolve().stem}.chill")
    check_output(output, options.training_inputs(arguments))
    model = train(arguments.source, **options.training_options(arguments), progress=True)
    model.save(output)
    for problem in model.problems:
        example = problem.example
        if Path(example.file or "").name != STARTER:  # The user did not write those.
            cause = f'"{example.question}": {problem.cause}'
            print(ChillError(cause, example.file, example.line), file=sys.stderr)
    print(f"Saved {output}", file=sys.stderr)
    return 0
