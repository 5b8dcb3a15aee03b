"""The default parser: CHILL's transition system, searched with a beam and scored by learned weights."""

from dataclasses import replace
from typing import Self

from chill.corpus.splits import sentence_key
from chill.parsers.controlled import ControlledParser
from chill.parsers.protocol import Context, Training


class WeightedParser(ControlledParser):
    controller = "weighted"

    @classmethod
    def fit(cls, training: Training, context: Context) -> Self:
        # Imported here to keep numpy and SciPy off the path of a question.
        from chill.parsers.foundation import founded
        from chill.parsers.weighted.training import train

        # A repeat would count twice, and would be no test of the weights when its twin is held out.
        last = {(sentence_key(pair.question), context.notation.key(pair.query)): pair for pair in training.pairs}
        kept = set(map(id, last.values()))
        training = replace(training, pairs=[pair for pair in training.pairs if id(pair) in kept])
        with founded(training, context) as words:
            train(words, training)
        return cls(words)
