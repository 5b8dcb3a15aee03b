"""chill export"""

import sys
from argparse import ArgumentParser, Namespace

from chill.cli import options
from chill.cli.outputs import check_output
from chill.files import write_atomically
from chill.model import load
from chill.model.export import program


def configure(parser: ArgumentParser) -> None:
    options.add_model_option(parser)
    parser.add_argument("-o", "--output", default="parser.pl", help="the file to write (default: parser.pl)")


def run(arguments: Namespace) -> int:
    model = load(arguments.model)
    check_output(arguments.output, [model.file, model.context.domain])
    write_atomically(arguments.output, program(model))
    print(f"Saved {arguments.output}; open it with swipl, and call ask/1", file=sys.stderr)
    return 0
