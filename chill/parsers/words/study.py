"""What a model learns about words from the training pairs, before any parser sees them."""

from collections.abc import Sequence

from chill.errors import LimitError
from chill.parsers.protocol import Pair
from chill.parsers.words import Words, language, numerals
from chill.parsers.words.affixes import affix_entries
from chill.parsers.words.forms import Entry, tokenised
from chill.parsers.words.names import given_spellings, learn_names
from chill.parsers.words.pieces import piece_entries
from chill.parsers.words.sightings import sightings
from chill.terms import Compound, subterms


def study(words: Words, pairs: Sequence[Pair]) -> None:
    """Teach a new model its language, where its words end, their stems, and how names are said."""
    questions, given = [pair.question for pair in pairs], words.context.language
    locale = language.locale_named(given) if given else language.guessed_locale(tokenised(questions))
    code = locale.language if locale else ""
    entries = [*language.entries(locale)] if locale else []
    if locale and _may_have_dates(pairs):
        entries += numerals.date_entries(locale, language.settings(code))
    if not all(map(str.isascii, questions)):
        names = {key for keys in given_spellings(words).values() for key in keys}
        entries += piece_entries(questions, names, _numerals(entries))
    words.add(entries)

    # Text without spaces may only now turn out to have too many words. The parser reports it.
    pairs = [pair for pair in pairs if pair.question.isascii() or _within_limits(words, pair.question)]
    seen = sightings(words, pairs)
    learn_names(words, pairs, seen, code)
    if not language.stemmer(code):
        words.add(affix_entries({form for sighting in seen for form in sighting.forms}))


def _within_limits(words: Words, question: str) -> bool:
    try:
        words.sentences([question])
    except LimitError:
        return False
    return True


def _may_have_dates(pairs: Sequence[Pair]) -> bool:
    """If queries have none, they may want a date's day and year as plain numbers."""
    functors = {term.name for pair in pairs for term in subterms(pair.query) if isinstance(term, Compound)}
    return "date" in functors or not functors


def _numerals(entries: Sequence[Entry]) -> list[str]:
    """The language's words for numbers and dates."""
    keys = (key for key, _ in entries if isinstance(key, Compound))
    return [str(key.args[0]) for key in keys if key.name in ("number", "month", "date_link")]
