"""Questions that chance seldom puts together, and that resemble common ones with another meaning."""

from chill.tables.english import plural
from chill.tables.starter import measures, nouns, quantities
from chill.tables.starter.descriptions import Describer
from chill.tables.starter.listings import about
from chill.tables.starter.phrasing import ANSWER, Phrase
from chill.tables.starter.subjects import Link, Subject

YEAR_LIKE = (1500, 1900, 2000, 2000, 2000, 2000, 2100)


def either_way(speaker: Describer, kind: Subject) -> Phrase:
    """Within one kind only word order tells "who does Ada report to" from "who reports to Ada"."""
    links = [link for link in kind.links if link.kind is kind]
    link, other = speaker.pick(links), speaker.variable()
    first_names = [each for each in kind.texts if "first name" in each.words]
    if first_names and speaker.chance(0.25):
        name = nouns.value(speaker, first_names[0], other, is_bare=True)
    else:
        name = nouns.name(speaker, kind, other, is_bare=True)
    word = speaker.pick(kind["words"])
    text = speaker.say(
        "either_way",
        who="who" if kind.is_person else "",
        thing=word,
        things=plural(word),
        inverted=speaker.inverted(link.verbs(backwards=True), name.text),
        does=speaker.finite([f"{verb} {name.text}" for verb in link.verbs()]),
    )
    return Phrase(text, [kind.goal(ANSWER), link.goal(ANSWER, other), *name.goals])


def against_another(speaker: Describer, kind: Subject) -> Phrase:
    """ "Older than Ada" has a column twice, and "more than the average salary" asks for no average."""
    attribute, number = speaker.pick(kind.numbers), speaker.variable()
    said = measures.exceeding(speaker, kind, attribute, number, speaker.chance(0.55))
    return _those(speaker, kind, Phrase("", [attribute.goal(ANSWER, number)]) + said)


def amount_or_year(speaker: Describer, kind: Subject) -> Phrase:
    """ "Orders over $2,000" are neither those after 2000, nor those of over 2,000 items."""
    relations, number = ("above", "above", "below", "below", "at_least"), speaker.variable()
    years = [each.year for each in kind.dates if "be" in each.said["verbs"] and each.year]
    if years and speaker.chance(0.45):
        when = quantities.moment(speaker, years[0], number, (*relations, "between", "between"))
        return _those(speaker, kind, Phrase("be", [years[0].goal(ANSWER, number)]) + when)
    attribute, relation = speaker.pick(kind.numbers), speaker.pick(relations)
    amount = quantities.amount(
        speaker, attribute, number, than=relation, values=YEAR_LIKE if kind.dates else ()
    )
    sums = [each for each in kind.numbers if each.sign]
    is_told = "be" in attribute["verbs"] or (sums == [attribute] and attribute.sign in amount.text)
    verb = speaker.pick(["be"] * 3 * is_told + attribute.telling_verbs)
    text = f"{verb} {speaker.say(relation, number=amount.text)}"
    return _those(speaker, kind, Phrase(text, [attribute.goal(ANSWER, number), *amount.goals]))


def holder_of_best(speaker: Describer, kind: Subject) -> Phrase:
    """ "Which state has the largest city" compares cities."""
    said = speaker.related(kind, ANSWER, speaker.pick(_to_ranked(kind, is_forward=False)), best=1)
    head = Phrase(speaker.pick(kind["words"]), [kind.goal(ANSWER)])
    return about(speaker, "which_best", head, said, is_person=kind.is_person)


def best_of_best(speaker: Describer, kind: Subject) -> Phrase:
    """ "The longest river in the smallest state" compares the states first."""
    best = speaker.best(kind, ANSWER, set(), home=speaker.pick(_to_ranked(kind, is_forward=True)))
    return best.said(speaker.say("the_best", best=best.text))


def _to_ranked(kind: Subject, is_forward: bool) -> list[Link]:
    links = [link for link in kind.links if link.kind and link.kind.ranked and not link.is_path]
    return [link for link in links if link.is_forward == is_forward or (link.is_many and link.is_shared)]


def _those(speaker: Describer, kind: Subject, said: Phrase) -> Phrase:
    """Which things, or who, the verb phrase is true of."""
    if kind is speaker.main_person and kind.is_person and speaker.chance(0.35):
        return about(speaker, "who", Phrase("", [kind.goal(ANSWER)]), said)
    return about(speaker, "things", nouns.head(speaker, kind, ANSWER, set()), said, True, kind.is_person)
