"""chill lexicon"""

from argparse import ArgumentParser, Namespace

from chill.cli import options
from chill.errors import ChillError
from chill.model import load
from chill.tabular import table_text


def configure(parser: ArgumentParser) -> None:
    options.add_model_option(parser)
    parser.add_argument(
        "--unsaid", action="store_true", help="show instead what the parser may add with no word"
    )


def run(arguments: Namespace) -> int:
    model = load(arguments.model)
    if (parser := model.explaining_parser) is None:
        raise ChillError(f"a {model.method} model has no lexicon of its own")
    entries = parser.lexicon()
    if arguments.unsaid:
        print("\n".join(meaning for phrase, meaning in entries if not phrase))
    else:
        print(table_text(["phrase", "meaning"], (entry for entry in entries if entry[0])), end="")
    return 0
