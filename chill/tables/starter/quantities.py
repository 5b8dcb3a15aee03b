"""Numbers and dates as people type them, and comparisons with them."""

from collections.abc import Sequence
from datetime import date

from chill.tables.starter.phrasing import Phrase, Speaker
from chill.tables.starter.subjects import Attribute
from chill.terms import Term, Var, compound

COMPARISONS = ("above", "above", "above", "below", "below", "at_least", "at_most", "between", "equal")
DAY_COMPARISONS = ("above", "above", "below", "below", "at_least", "at_most", "between", "equal")
YEAR_COMPARISONS = (*DAY_COMPARISONS, "equal", "equal", "equal", "equal")
DATE_SPELLINGS = ("{0}", "{0}", "{0:%B} {0.day}, {0:%Y}", "{0.day} {0:%B %Y}")


def amount(
    speaker: Speaker,
    attribute: Attribute,
    variable: Var,
    unit: str = "",
    than: str = "",
    values: Sequence[float] = (),
) -> Phrase:
    """Such as "over 45k" or "between 2 and 5 years". With the comparison `than`, just the number."""
    low, high = sorted(_rounded(speaker, speaker.choice(values or attribute.values)) for _ in range(2))
    high = high if low < high else int(high) + 1
    sign = attribute.sign if not unit and low >= 0 and speaker.chance(0.5) else ""
    texts = sign + _typed(speaker, low), f"{sign}{_typed(speaker, high)} {unit}".strip()
    if than:
        return Phrase(texts[1], [compound(than, variable, high)])
    return _compared(speaker, speaker.pick(COMPARISONS), variable, (low, high), texts)


def how_many(speaker: Speaker, variable: Var) -> Phrase:
    low, high = sorted(speaker.sample(range(1, 21), 2))
    return _compared(speaker, speaker.pick(COMPARISONS), variable, (low, high), (str(low), str(high)))


def moment(
    speaker: Speaker, attribute: Attribute, variable: Var, of_years: Sequence[str] = YEAR_COMPARISONS
) -> Phrase:
    """Such as "after 2020" or "on 2021-03-15"."""
    first, last = values = sorted(speaker.choice(attribute.values) for _ in range(2))
    if isinstance(first, date):
        days, spelling = (
            [compound("date", day.year, day.month, day.day) for day in values],
            speaker.pick(DATE_SPELLINGS),
        )
        texts = [spelling.format(day) for day in values]
        return _compared(speaker, speaker.pick(DAY_COMPARISONS), variable, days, texts, "on")
    years = int(first) - (first == last), int(last)
    return _compared(speaker, speaker.pick(of_years), variable, years, [*map(str, years)], "in")


def _compared(
    speaker: Speaker, relation: str, variable: Var, values: Sequence[Term], texts: Sequence[str], on: str = ""
) -> Phrase:
    """`on` is the preposition of a date."""
    text = speaker.say(relation + "_date" * bool(on), low=texts[0], number=texts[1], on=on)
    arguments = values if relation == "between" else values[1:]
    return Phrase(text, [compound("const" if relation == "equal" else relation, variable, *arguments)])


def _rounded(speaker: Speaker, value: float) -> int | float:
    number = round(float(f"{value:.{speaker.pick((1, 2, 2))}g}"), 3)
    return int(number) if number.is_integer() else number


def _typed(speaker: Speaker, number: float) -> str:
    spellings = [str(number), f"{number:,}"]
    if number >= 1_000_000:
        spellings += [f"{number / 1e6:f}".rstrip("0").rstrip(".") + " million"] * 2
    elif number >= 1000:
        spellings += [f"{number / 1e3:g}k"]
    return speaker.choice(spellings)
