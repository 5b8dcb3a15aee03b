"""chill console: SWI-Prolog's own top level, on an export of the model."""

import signal
import subprocess
import tempfile
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from chill.backend.startup import INSTALL_HINT
from chill.cli import options
from chill.domain.facts import FactDomain, sources
from chill.domain.loading import BUNDLED, load_domain, outlines
from chill.errors import ChillError
from chill.files import write_atomically
from chill.model import Model, fingerprint, load
from chill.model.cache import cache_file
from chill.model.export import program
from chill.terms import compound, written

UTF8 = "forall(member(Stream, [user_input, user_output, user_error]), set_stream(Stream, encoding(utf8)))"
LOAD_SOURCES = r"""
    module_property(chill_exported, file(Parser)),
    absolute_file_name('sources.pl', Sources, [relative_to(Parser)]),
    catch(chill_snapshot:load_sources(Sources), Error, ( print_message(error, Error), halt(2) ))
"""
WELCOME = r"""
    set_prolog_flag(answer_write_options, [quoted(true), portray(true), spacing(next_argument)]),
    format(user_error, 'Try ask("a question"). There are also ~w. End with halt.~n~n',
           ['ask/2, parse/2, execute/2 and explain/1'])
"""


def configure(parser: ArgumentParser) -> None:
    options.add_model_option(parser)


def run(arguments: Namespace) -> int:
    model = _model(arguments.model)
    with tempfile.TemporaryDirectory(prefix="chill") as folder:
        parser, texts = Path(folder, "parser.pl"), Path(folder, "sources.pl")
        write_atomically(parser, program(model))
        goals = ["-g", WELCOME]
        if isinstance(domain := model.context.domain, FactDomain) and domain.is_outline:
            write_atomically(texts, written(compound("sources", *sources(domain.folder, domain.facts))) + ".")
            goals = ["-g", LOAD_SOURCES, *goals]
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C belongs to the top level.
        try:
            return subprocess.run(["swipl", "--quiet", "-g", UTF8, *goals, parser]).returncode
        except FileNotFoundError:
            raise ChillError(INSTALL_HINT) from None


def _model(path: str | None) -> Model:
    """If it is trained already, then without its domain's facts, so that only the top level loads them."""
    with suppress(ChillError), outlines():
        if path and path != BUNDLED and not Path(path).is_dir():
            return load(path)
        domain = load_domain(path or BUNDLED)
        return Model.open(cache_file(domain), fingerprint(domain))
    return load(path)
