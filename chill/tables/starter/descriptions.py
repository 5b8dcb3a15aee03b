"""Phrases that pick out things, each with its goals: "analysts in Paris", "the oldest film by Ada"."""

from collections.abc import Callable, Sequence
from functools import partial

from chill.domain.columns import NUMBER
from chill.mrl.goals import OR, joined
from chill.tables.english import indefinite, plural
from chill.tables.starter import measures, nouns
from chill.tables.starter.measures import SUPERLATIVE, extreme
from chill.tables.starter.nouns import Used
from chill.tables.starter.phrasing import (
    Phrase,
    Speaker,
    UnsayableError,
    conjunction,
    is_verb_phrase,
    negation,
)
from chill.tables.starter.subjects import Attribute, Link, Subject, main
from chill.terms import Var, compound


class Describer(Speaker):
    def __init__(self, kinds: Sequence[Subject]) -> None:
        super().__init__()
        self.kinds = kinds
        self.main_person, self.main_thing = main(kinds, is_person=True), main(kinds, is_person=False)

    def narrowed(self, head: Phrase, kind: Subject, thing: Var, used: Used, is_plural: bool = True) -> Phrase:
        """The head with a condition after it."""
        return head + self.relative(
            self.condition(kind, thing, used, is_simple=True), is_plural, kind.is_person
        )

    def group(self, kind: Subject, thing: Var, used: Used) -> Phrase:
        """Several things, such as one asks a total of."""
        head = nouns.head(self, kind, thing, used)
        if self.chance(0.75 if len(head.goals) == 1 else 0.2):
            head += self.relative(self.conditions(kind, thing, used), True, kind.is_person)
        return head

    def conditions(self, kind: Subject, thing: Var, used: Used) -> Phrase:
        """One condition, or two with "and", "but" or "or" between."""
        if not self.chance(0.15):
            return self.condition(kind, thing, used)
        one, other = self.condition(kind, thing, used, is_simple=True), self.condition(kind, thing, used)
        is_finite = is_verb_phrase(other.text) and self.chance(0.5)
        text = self.finite([other.text], True) if is_finite else self.relative(other, True, False).text
        if other.text.startswith("not "):
            return one + other.said(f"{self.pick(('but', 'and'))} {text}")
        if self.chance(0.2) and " or " not in one.text + text and not one.text.startswith("not "):
            return Phrase(
                f"{one.text} or {text}", [joined(OR, [conjunction(one.goals), conjunction(other.goals)])]
            )
        return one + other.said(f"and {text}")

    def condition(self, kind: Subject, thing: Var, used: Used, is_simple: bool = False) -> Phrase:
        """A verb phrase. One that is simple describes no other thing, so more may follow it."""
        related = [link for link in kind.filters if link.kind and not is_simple]
        related += [link for link in kind.links if link.kind and not link.kind.is_named and not is_simple]
        options: list[tuple[float, Callable[..., Phrase], Sequence[object]]] = [
            (5, self._filtered, kind.filters),
            (3.5, partial(measures.measured, self), kind.numbers),
            (2, partial(measures.dated, self), kind.dates),
            (0.6, self._flagged, kind.flags),
            (0.3, self._labelled, [label for label in kind.labels if label.sort == NUMBER]),
            (2.5, self.related, related),
        ]
        options = [
            (weight, say, [each for each in some if each not in used]) for weight, say, some in options
        ]
        options = [option for option in options if option[2]]
        if not options:
            raise UnsayableError
        _, say, free = self.choices(options, [weight for weight, _, _ in options])[0]
        used.add(chosen := self.pick(free))
        return say(kind, thing, chosen)

    def _filtered(self, kind: Subject, thing: Var, link: Link) -> Phrase:
        """ "be in Paris", "not report to Ada", "whose status is open"."""
        value = nouns.value(self, link, thing)
        styles = (
            ["plain"] * 6 + ["working"] * kind.is_person
            if link.is_plain
            else ["role"] * 3 * bool(link.verbs())
        )
        styles += ["being"] * (1 + 2 * link.is_noun) * (link.is_plain and not link.kind and not link.is_path)
        styles += ["worded"] * (2 if link.is_category else 20) * bool(link.words)
        styles += ["role_of"] * bool(link["words"] and not link.is_forward)
        style, is_denied = self.pick(styles), self.chance(0.15) and " and " not in value.text
        if is_denied and link.is_plain and self.chance(0.25):
            return Phrase(self.say("excepted", object=value.text), negation(value.goals))
        text = self.say(style, object=value.text, verb=link.verbs(), word=link["words"])
        if not is_denied:
            return value.said(text)
        if value.text.startswith("either "):
            text = text.replace("either ", "neither ").replace(" or ", " nor ")
        elif is_verb_phrase(text):
            text = f"not {text}"
        else:
            text = self.say("worded_denial", object=value.text, word=link.words)
        return Phrase(text, negation(value.goals))

    def related(self, kind: Subject, thing: Var, link: Link, best: float = 0.15) -> Phrase:
        """ "buy toys under $5", "have no orders"."""
        assert link.kind
        other, is_plural = self.variable(), self.chance(0.7)
        used: Used = {back for back in link.kind.links if back.sort == kind.name or back.is_path}
        if self.chance(best):
            described = Phrase("the", []) + self.best(link.kind, other, used)
        elif self.chance(0.35 if link.is_many else 0.1):
            return self._having_any(thing, link, link.kind)
        else:
            described = nouns.head(self, link.kind, other, used, is_plural)
            if len(described.goals) == 1 or self.chance(0.15):
                described = self.narrowed(described, link.kind, other, used, is_plural)
            described = described if is_plural else described.said(indefinite(described.text))
        style = "role" if not link.is_plain else "having" if link.is_many else "plain"
        text = self.say(style, object=described.text, verb=link.verbs())
        return Phrase(text, [link.goal(thing, other), *described.goals])

    def _having_any(self, thing: Var, link: Link, far: Subject) -> Phrase:
        other, style = self.variable(), self.pick(("lacking", "lacking", "any"))
        noun = self.pick(link.words or far["words"])
        noun = plural(noun) if link.is_many else noun
        passives = [verb.removesuffix(" by") for verb in link.verbs() if verb.endswith(" by")]
        owned = noun if link.is_plain or link.words else ""
        text = self.say(
            style, owned=owned, things="" if link.words else noun, verb=link.verbs(), passive=passives
        )
        goals = [link.goal(thing, other), *[far.goal(other)] * (text.endswith(f" {noun}") and not link.words)]
        return Phrase(text, negation(goals) if style == "lacking" else goals)

    def _labelled(self, kind: Subject, thing: Var, label: Attribute) -> Phrase:
        number, value = self.variable(), int(self.pick(label.values))
        text = self.say("labelled", word=label["words"], number=str(value))
        return Phrase(text, [label.goal(thing, number), compound("const", number, value)])

    def _flagged(self, kind: Subject, thing: Var, flag: Attribute) -> Phrase:
        phrase = Phrase(self.say("flagged", word=flag["words"], verb=flag["verbs"]), [flag.goal(thing)])
        return Phrase(f"not {phrase.text}", negation(phrase.goals)) if self.chance(0.25) else phrase

    def best(self, kind: Subject, thing: Var, used: Used, home: Link | None = None) -> Phrase:
        """ "oldest analyst in Sales", "film with the highest rating". `home` leads to another best thing."""
        attribute, is_more, number = self.pick(kind.ranked), self.chance(0.55), self.variable()
        used.add(attribute)
        head = nouns.head(self, kind, thing, used, is_plural=self.chance(0.05))
        homes = [
            link
            for link in kind.links
            if link.kind and link.kind.ranked and link.is_forward and link not in used
        ]
        if home or (homes and self.chance(0.1)):
            in_best = self.related(kind, thing, home or self.pick(homes), best=0.9)
            head += self.relative(in_best, False, kind.is_person)
        elif self.chance(0.35):
            head = self.narrowed(head, kind, thing, used, is_plural=False)
        superlatives = measures.adjectives(attribute, is_more, SUPERLATIVE)
        participles = measures.participles(attribute) if attribute in kind.numbers else []
        if self.chance(0.75 if superlatives or participles else 0.25):
            text = self.say(
                "best_before",
                thing=head.text,
                est=superlatives,
                done=participles,
                top=("highest", "best", "top") if is_more else ("lowest", "worst", "least"),
                highest=measures.highest(self, is_more, attribute not in kind.numbers),
                word=attribute["words"],
            )
        else:
            being = Phrase(measures.being_best(self, kind, attribute, is_more), [])
            text = (head + self.relative(being, False, kind.is_person)).text
        return Phrase(text, extreme(is_more, number, [*head.goals, attribute.goal(thing, number)]))
