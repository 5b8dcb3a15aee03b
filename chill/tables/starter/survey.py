"""The subjects of a schema, with a sample of their values from its database."""

from dataclasses import replace
from datetime import date
from typing import Any

from sqlglot import exp

from chill.domain.columns import DATE, NUMBER
from chill.domain.schema import Predicate, Schema, Step, texts
from chill.tables.catalog import SAMPLE, SCAN_SECONDS
from chill.tables.paths import Edge, unsaid
from chill.tables.starter.subjects import Attribute, Dated, Link, Subject, phrases

VALUES = 60
"""How many of a column's values the examples draw on."""
MAX_VALUE_WORDS = 8


def subjects_of(schema: Schema) -> list[Subject]:
    kinds = {}
    for kind in schema.section("kinds"):
        named = _attribute(
            schema, kind, schema.kinds[kind.name] if kind.name in schema.names else kind.steps[0]
        )
        kinds[kind.name] = Subject(kind.name, named.settings, named.values)
    attributes = {
        each.name: _attribute(schema, each, each.steps[-1]) for each in schema.section("attributes")
    }
    for each in schema.section("attributes"):
        _add_attribute(kinds[each.sorts[0]], attributes[each.name], list(attributes.values()))
    links = [p for p in schema.predicates.values() if len(p.sorts) == 2 and p.sorts[1] not in (NUMBER, DATE)]
    links = [p for p in links if p.settings.get("type") != "month" and p.settings.get("use") != "prose"]
    edges = [
        Edge(p.name, p.sorts[0], p.sorts[1], p.name in attributes, is_role="words" in p.settings)
        for p in links
    ]
    plain = {edge.name for edge in unsaid(edges)}
    for each in links:
        _add_link(each, each.name in plain and not each.settings.get("explicit"), kinds, attributes)
    return list(kinds.values())


def _add_attribute(kind: Subject, attribute: Attribute, others: list[Attribute]) -> None:
    type, use = attribute.settings.get("type"), attribute.settings.get("use")

    def part(wanted: str) -> Attribute | None:
        place = [attribute[setting] for setting in ("of", "column")]
        return next((o for o in others if [o["of"], o["column"]] == place and o["type"] == (wanted,)), None)

    if type == "flag":
        kind.flags.append(attribute)
    elif not attribute.values and use != "prose":
        return
    elif type == DATE:
        kind.dates.append(Dated(attribute, attribute, part("year"), part("month")))
    elif use == "year":
        kind.dates.append(Dated(attribute, None, attribute, None))
    elif use:
        kind.labels.append(attribute)
        if attribute["column"] == kind["key"]:
            kind.identifier = attribute
    elif type == NUMBER:
        kind.numbers.append(attribute)


def _add_link(
    link: Predicate, is_plain: bool, kinds: dict[str, Subject], attributes: dict[str, Attribute]
) -> None:
    start, end = link.sorts
    via = texts(link.settings, "via")
    is_many = not all(step.left.unique for step in link.steps)
    forward = Link(link.name, link.settings, sort=end, is_plain=is_plain, is_many=is_many, is_path=bool(via))
    last = attributes.get(via[-1] if via else link.name)
    if end in kinds:
        kinds[start].links.append(replace(forward, kind=kinds[end]))
        kinds[end].links.append(
            replace(forward, sort=start, kind=kinds[start], is_forward=False, is_many=True, is_shared=is_many)
        )
    elif last and last.values:
        settings = (
            {"verbs": last["verbs"] if last.settings.get("place") and not is_many else ()}
            if via
            else last.settings
        )
        kinds[start].links.append(
            replace(forward, settings=settings, values=last.values, variety=last.variety)
        )
        if not via and last["column"] == kinds[start]["key"]:
            kinds[start].identifier = kinds[start].links[-1]


def _attribute(schema: Schema, predicate: Predicate, step: Step) -> Attribute:
    sample = _sample(schema, step)
    values = [value for value in sorted(set(sample)) if not isinstance(value, str) or _is_sayable(value)]
    variety = len(set(sample)) / max(1, len(sample))
    words = phrases(predicate.settings, "words") or [predicate.name.replace("_", " ")]
    settings = {**predicate.settings, "words": words}
    return Attribute(
        predicate.name, settings, values[:: len(values) // VALUES + 1], variety, predicate.sorts[-1]
    )


def _is_sayable(text: str) -> bool:
    """A spreadsheet would run an example that starts with a formula."""
    is_plain = text.isprintable() and any(map(str.isalnum, text)) and not text.startswith(tuple("=+-@"))
    return is_plain and len(text.split()) <= MAX_VALUE_WORDS


def _sample(schema: Schema, step: Step) -> list[Any]:
    if not step.right:
        return []
    database = schema.database()
    value = step.right.sql(None, database.dialect)
    query = exp.select(value).from_(database.table(step.table)).where(exp.paren(value).is_(exp.null()).not_())
    rows = database.rows(query.limit(SAMPLE // 10), seconds=SCAN_SECONDS)
    if step.right.type == DATE:
        return [date.fromisoformat(str(value)) for (value,) in rows]
    if step.right.type in (NUMBER, "year"):
        return [
            number for (value,) in rows if not isinstance(value, str) and abs(number := float(value)) < 1e15
        ]
    return [value for (value,) in rows if isinstance(value, str)]
