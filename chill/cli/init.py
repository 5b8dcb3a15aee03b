"""`chill init`: a domain folder from the user's tables."""

import shlex
import sys
from argparse import ArgumentParser, Namespace

from chill.tables import init
from chill.tables.summary import summary


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", help="a SQLite, DuckDB or CSV file, a folder of CSV files, or a postgresql:// URL"
    )
    parser.add_argument("-o", "--output", required=True, metavar="DOMAIN", help="the folder to write")
    parser.add_argument(
        "--dates", choices=["day-first", "month-first"], help="how to read 01/02/2024, if unclear"
    )
    parser.add_argument(
        "--decimal", choices=["point", "comma"], help="how to read 1.200 or 1,200, if unclear"
    )


def run(arguments: Namespace) -> int:
    report = init(arguments.source, arguments.output, dates=arguments.dates, decimal=arguments.decimal)
    print(summary(report.schema))
    for note in report.notes:
        print(f"Note: {note}")
    for name in report.kept:
        print(f"Kept {name}, which you have edited; delete it to have it written anew")
    print(
        f"Drew {len(report.examples):,} starter examples, which the first question trains on.",
        file=sys.stderr,
    )
    print(f"Ask with: chill ask --model {shlex.quote(arguments.output)} QUESTION", file=sys.stderr)
    return 0
