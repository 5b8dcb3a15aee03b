"""The default parser: CHILL's transition system, searched with a beam and scored by learned weights."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from chill.corpus.splits import sentence_key
from chill.parsers.controlled import ControlledParser
from chill.parsers.protocol import Context, Pair, Training


class WeightedParser(ControlledParser):
    controller = "weighted"

    @classmethod
    def fit(cls, training: Training, context: Context) -> Self:
        # Imported here to keep numpy and SciPy off the path of a question.
        from chill.parsers.foundation import founded
        from chill.parsers.weighted.training import train

        training = replace(training, pairs=_distinct(training.pairs, context))
        with founded(training, context) as words:
            train(words, training)
        return cls(words)


def _distinct(pairs: Sequence[Pair], context: Context) -> list[Pair]:
    """Without repeats, which would count twice, and be no test when one is held out."""
    last = {
        (sentence_key(pair.question), context.notation.key(pair.query)): at for at, pair in enumerate(pairs)
    }
    return [pairs[at] for at in sorted(last.values())]
