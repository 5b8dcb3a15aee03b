"""Verb phrases about a thing's numbers and dates: "earn over 45k", "be hired in 2020", "be the oldest"."""

from collections.abc import Sequence

from chill.tables.english import graded, inflected, plural
from chill.tables.starter import nouns, quantities
from chill.tables.starter.phrasing import Phrase, Speaker, conjunction, const
from chill.tables.starter.subjects import Attribute, Dated, Subject
from chill.terms import Term, Var, compound

COMPARATIVE, SUPERLATIVE = 0, 1
EXTREMES = {True: ("highest", "maximum", "max"), False: ("lowest", "minimum", "min")}
"""How the name of a column starts that is an extreme itself, such as `highest_elevation`."""


def measured(
    speaker: Speaker, kind: Subject, thing: Var, attribute: Attribute, is_named: bool = False
) -> Phrase:
    """Unless `is_named`, no word may be said for the attribute: "be under $20"."""
    number, is_more = speaker.variable(), speaker.chance(0.55)
    own = Phrase("", [attribute.goal(thing, number)])
    if speaker.chance(0.11):
        return own + exceeding(speaker, kind, attribute, number, is_more)
    unit = speaker.pick(attribute["units"]) if attribute["units"] and speaker.chance(0.4) else ""
    if (comparatives := adjectives(attribute, is_more, COMPARATIVE)) and speaker.chance(0.25):
        amount = quantities.amount(speaker, attribute, number, unit, than="above" if is_more else "below")
        return own + amount.said(f"be {speaker.pick(comparatives)} than {amount.text}")
    amount = quantities.amount(speaker, attribute, number, unit)
    if unit in attribute.counted_units and speaker.chance(0.8):
        return own + amount.said(speaker.say("counted", verb=attribute["verbs"], comparison=amount.text))
    if "be" in attribute["verbs"] and not is_named and speaker.chance(0.2):
        return own + amount.said(f"be {amount.text}")
    words, verbs = attribute["words"], attribute.telling_verbs
    plurals = [*map(plural, words)]
    return own + amount.said(
        speaker.say("measured", word=words, words=plurals, verb=verbs, comparison=amount.text)
    )


def exceeding(speaker: Speaker, kind: Subject, attribute: Attribute, number: Var, is_more: bool) -> Phrase:
    """Compared with another thing, or with the average."""
    rival, limit, each = (speaker.variable() for _ in range(3))
    if speaker.chance(0.45):
        rivals = nouns.head(speaker, kind, rival, set()) if speaker.chance(0.2) else Phrase("", [])
        average = compound("average", each, conjunction([attribute.goal(rival, each), *rivals.goals]), limit)
        pattern = "the_average_of" if rivals.text else "the_average"
        other = Phrase(speaker.say(pattern, word=attribute["words"], things=rivals.text), [average])
    else:
        other = Phrase("", [attribute.goal(rival, limit)]) + nouns.name(speaker, kind, rival)
    text = speaker.say(
        "exceeding",
        other=other.text,
        word=attribute["words"],
        verb=attribute.telling_verbs,
        unit=attribute.counted_units,
        er=adjectives(attribute, is_more, COMPARATIVE),
        higher=speaker.say("higher" if is_more else "lower"),
        more="more" if is_more else "less",
        above="above" if is_more else "below",
    )
    return Phrase(text, [compound("above" if is_more else "below", number, limit), *other.goals])


def dated(speaker: Speaker, kind: Subject, thing: Var, date: Dated) -> Phrase:
    when = moment(speaker, thing, date)
    if "be" in date.said["verbs"] and speaker.chance(0.3):
        return when.said(f"be {when.text}")
    verbs = date.said.telling_verbs
    return when.said(speaker.say("dated", word=date.said["words"], verb=verbs, comparison=when.text))


def moment(speaker: Speaker, thing: Var, date: Dated) -> Phrase:
    when, month = speaker.variable(), speaker.variable()
    if not (date.month and date.year and speaker.chance(0.15)):
        part = speaker.pick([each for each in (date.year, date.year, date.day) if each and each.values])
        return Phrase("", [part.goal(thing, when)]) + quantities.moment(speaker, part, when)
    name, year = speaker.pick(date.month.values), int(speaker.pick(date.year.values))
    in_month = Phrase(f"in {name}", [date.month.goal(thing, month), const(month, date.month.sort, name)])
    of_year = Phrase(str(year), [date.year.goal(thing, when), compound("const", when, year)])
    return in_month + of_year if speaker.chance(0.7) else in_month


def being_best(speaker: Speaker, kind: Subject, attribute: Attribute, is_more: bool) -> str:
    is_date = attribute not in kind.numbers
    if (word := attribute["words"][0]).startswith(EXTREMES[is_more]):
        return f"have the {word}"
    return speaker.say(
        "best_date" if is_date else "best_is",
        word=attribute["words"],
        highest=highest(speaker, is_more, is_date),
        verb=attribute.telling_verbs,
        most="most" if is_more else ("least", "least", "fewest"),
        last=("most recently", "last", "latest") if is_more else ("first", "earliest"),
        est=adjectives(attribute, is_more, SUPERLATIVE),
        unit=attribute.counted_units,
    )


def highest(speaker: Speaker, is_more: bool, is_date: bool = False) -> str:
    return speaker.say((("smallest", "largest"), ("earliest", "latest"))[is_date][is_more])


def extreme(is_more: bool, variable: Var, goals: Sequence[Term]) -> list[Term]:
    return [compound("largest" if is_more else "smallest", variable, conjunction(goals))]


def adjectives(attribute: Attribute, is_more: bool, degree: int) -> list[str]:
    """Comparatives or superlatives towards one end: "cheaper", "least expensive"."""
    towards, away = ("more", "less") if is_more else ("less", "more")
    opposed = [(f"less {word}", f"least {word}") for word in attribute[away] if " " in graded(word)[0]]
    return [forms[degree] for forms in (*map(graded, attribute[towards]), *opposed)]


def participles(attribute: Attribute) -> list[str]:
    """What follows "highest" in "highest paid" and "highest grossing"."""
    verbs = [verb for verb in attribute.telling_verbs if " " not in verb.removeprefix("be ")]
    return [verb[3:] if verb.startswith("be ") else inflected(verb, "ing") for verb in verbs]
