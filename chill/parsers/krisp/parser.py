"""Training KRISP, keeping it, and reading questions with it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache, partial
from typing import Any, Self

from chill.errors import LimitError
from chill.mrl import Notation, Queries
from chill.mrl.productions import Inventory
from chill.parsers.krisp import UNSURE, quoted_list, variable_free
from chill.parsers.krisp.derivations import Deriver
from chill.parsers.krisp.graphs import Habits
from chill.parsers.krisp.guesses import Guess, guesses, meaning_key, ranked
from chill.parsers.krisp.svms import Classifiers
from chill.parsers.krisp.texts import Texts
from chill.parsers.krisp.training import train
from chill.parsers.krisp.value_learning import learn_values
from chill.parsers.krisp.values import Knowledge, Values
from chill.parsers.protocol import Context, Parse, Problem, Reading, Training
from chill.parsers.words import Sentence, Words

MIN_CONFIDENCE = 0.5


@dataclass(frozen=True)
class KrispParser:
    context: Context
    words: Words
    values: Values
    deriver: Deriver
    first_round: Classifiers
    """These judge whether a sentence as a whole uses a production."""
    roles: dict[str, list[str]]

    @classmethod
    def fit(cls, training: Training, context: Context) -> Self:
        pairs = training.pairs
        words, questions = Words.of_language(context, pairs), [pair.question for pair in pairs]
        texts = [
            Texts(*each, context.notation) for each in zip(questions, words.sentences(questions), strict=True)
        ]
        as_tree = variable_free.tree_of if isinstance(context.notation, Queries) else lambda query: query
        trees = [as_tree(pair.query) for pair in pairs]
        inventory = Inventory.of(_tree_notation(context), trees)
        values, ordinary_words = learn_values(inventory, texts, trees)
        words.learn_vocabulary(ordinary_words)
        key = cache(partial(meaning_key, context.notation))
        learned = train(
            inventory,
            [values.markings(each)[0] for each in texts],
            trees,
            key,
            training.seed,
            training.progress,
        )
        cause = "no derivation of the query fits the words of the question"
        training.problems += [Problem(pairs[number].example, cause) for number in learned.underived]
        return cls(
            context,
            words,
            values,
            learned.deriver,
            learned.first_round.only(learned.deriver.sayers),
            learned.roles,
        )

    @classmethod
    def load(cls, data: dict[str, Any], context: Context) -> Self:
        inventory = Inventory.load(data["inventory"], _tree_notation(context))
        deriver = Deriver(inventory, Habits(**data["habits"]), Classifiers.load(data["classifiers"]))
        values = Values(inventory, Knowledge(**data["values"]))
        return cls(
            context,
            Words(context, data["words"]),
            values,
            deriver,
            Classifiers.load(data["first_round"]),
            data["roles"],
        )

    def dump(self) -> dict[str, Any]:
        return {
            "words": self.words.dump(),
            "inventory": self.deriver.inventory.dump(),
            "values": asdict(self.values.knowledge),
            "habits": asdict(self.deriver.habits),
            "classifiers": self.deriver.classifiers.dump(),
            "first_round": self.first_round.dump(),
            "roles": self.roles,
        }

    def parse(self, questions: Sequence[str], top: int) -> list[Parse]:
        return [self._parse(question, top) for question in questions]

    def _parse(self, question: str, top: int) -> Parse:
        try:
            (sentence,) = self.words.sentences([question])
        except LimitError as error:
            return Parse([], error.cause, refused=True)
        texts = Texts(question, sentence, self.context.notation)
        markings = self.values.markings(texts) if sentence.words else []
        found = ranked(
            [
                each
                for marked in markings
                for each in guesses(self.context.notation, self.deriver, self.first_round, marked)
            ]
        )
        if not found:
            return Parse([], "I found no reading of this question")
        best, confidence = found[0]
        doubt = self._word_doubt(sentence, best)
        if not doubt and confidence < MIN_CONFIDENCE:
            doubt = UNSURE
        named = {place for span in texts.constants for place in range(*span)}
        copied = {sentence.words[place].typed for place in best.value_words() - named}
        corrections = [pair for pair in sentence.corrections if pair[0] not in copied]
        return Parse(
            [Reading(guess.query, confidence) for guess, confidence in found[:top]], doubt, corrections
        )

    def _word_doubt(self, sentence: Sentence, guess: Guess) -> str | None:
        """Words that training never saw, or that say something which the reading lacks."""
        used, said, marked = guess.value_words(), self.deriver.said(guess.derivation), guess.sentence
        left = {place: word for place, word in enumerate(sentence.words) if place not in used}
        stems = self.values.knowledge.stems
        if unknown := [
            word.typed for place, word in left.items() if not marked.costs[place] and word.stem not in stems
        ]:
            return f"I don't know {quoted_list(unknown)}"
        if dropped := [
            word.typed
            for place, word in left.items()
            if marked.costs[place] or said.isdisjoint(self.roles.get(word.stem, said))
        ]:
            return f"I can't fit {quoted_list(dropped)} into a query"
        return None


def _tree_notation(context: Context) -> Notation:
    return variable_free.Pieces() if isinstance(context.notation, Queries) else context.notation
