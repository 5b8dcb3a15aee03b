"""All the other methods together: their readings pooled by meaning, and weighted by learned trust."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import Any, Self

from chill.corpus.splits import sentence_key
from chill.errors import ChillError
from chill.parsers import DEFAULT_METHOD, parser_class
from chill.parsers.krisp import UNSURE
from chill.parsers.protocol import Context, Pair, Parse, Parser, Reading, Training

MEMBERS = (DEFAULT_METHOD, "classic", "krisp")
READINGS = 3
"""How many readings each member puts forward, unless more are asked for."""
MIN_CONFIDENCE = 0.35
HELD_OUT_SHARE, MIN_HELD_OUT, MAX_HELD_OUT = 0.2, 10, 300
PRIOR_QUESTIONS = 10
"""Each member counts as the only one right on this many questions, lest a few decide everything."""
LEAD = 0.5
"""The trust that goes first to the best member: the others can err together."""
LUCK = 2
"""A lead of no more held-out questions than this may be luck."""
PUZZLED = 0.3
"""What a member's votes are worth when it cannot account for all the words."""

Votes = dict[str, float]
"""Each member's confidence in one meaning, or the trust in each member."""
Pool = Sequence[tuple[str, Reading]]
"""The readings that mean the same, each with its member."""
Case = tuple[Votes, Sequence[Votes]]
"""The votes for a held-out question's right meaning, and those for each wrong one."""


@dataclass(frozen=True)
class CommitteeParser:
    context: Context
    members: dict[str, Parser]
    trust: Votes
    """Sums to 1."""
    leader: str | None = None
    """The member whose order of readings holds, if the mixture did not show that it knows better."""

    @classmethod
    def fit(cls, training: Training, context: Context) -> Self:
        members = _trained(MEMBERS, training, context, partial(_report, training.progress, 0, 2))
        first = next(iter(members))
        trust, leader = _alone(first, list(members)), None
        kept, held_out = _split(training.pairs, training.seed)
        if len(members) > 1 and held_out:
            rehearsal = replace(training, pairs=kept, problems=[])
            stand_ins = _trained(list(members), rehearsal, context, partial(_report, training.progress, 1, 2))
            cases = cls(context, stand_ins, {})._cases(held_out)
            trust = dict.fromkeys(members, 0.0) | learned_trust(list(stand_ins), cases)
            leader = learned_leader(trust, cases)
        return cls(context, members, trust, leader)

    @classmethod
    def load(cls, data: dict[str, Any], context: Context) -> Self:
        stored = data["members"]
        members = {
            name: parser_class(name, context.notation).load(stored[name], context)
            for name in MEMBERS
            if name in stored
        }
        trust = {name: float(data["trust"][name]) for name in members}
        return cls(context, members, trust, data.get("leader"))

    def dump(self) -> dict[str, Any]:
        return {
            "members": {name: member.dump() for name, member in self.members.items()},
            "trust": self.trust,
            "leader": self.leader,
        }

    def parse(self, questions: Sequence[str], top: int) -> list[Parse]:
        return [self._decided(parses, top) for parses in self._opinions(questions, max(top, READINGS))]

    def _opinions(self, questions: Sequence[str], top: int) -> list[dict[str, Parse]]:
        by_member = [member.parse(questions, top) for member in self.members.values()]
        return [dict(zip(self.members, parses, strict=True)) for parses in zip(*by_member, strict=True)]

    def _decided(self, parses: dict[str, Parse], top: int) -> Parse:
        """The first member alone judges the words, and alone remembers the questions that it was taught."""
        first = next(iter(parses.values()))
        if first.refused or (first.readings and first.readings[0].confidence == 1):
            return replace(first, readings=first.readings[:top])
        pools = self._ranked(self._pooled(parses).values())
        confidences = accumulate((_weighted(_votes(pool), self.trust) for pool in pools), min)
        readings = list(map(Reading, map(self._spokesman, pools), confidences))
        doubt = None if first.doubt == UNSURE else first.doubt
        backed = any(
            self.trust[name] and not parses[name].doubt and reading.query == parses[name].readings[0].query
            for pool in pools[:1]
            for name, reading in pool
        )
        if not doubt and not (backed and readings[0].confidence >= MIN_CONFIDENCE):
            doubt = UNSURE
        return Parse(readings[:top], doubt, first.corrections)

    def _ranked(self, pools: Iterable[Pool]) -> list[Pool]:
        """The leader's first choice, then the others by confidence."""
        ranked = sorted(pools, key=lambda pool: -_weighted(_votes(pool), self.trust))
        own = [_votes(pool).get(self.leader or "", 0) for pool in ranked]
        return [ranked.pop(own.index(max(own))), *ranked] if ranked else []

    def _spokesman(self, proposals: Pool) -> str:
        return max(proposals, key=lambda each: self.trust[each[0]] * each[1].confidence)[1].query

    def _pooled(self, parses: dict[str, Parse]) -> dict[str, list[tuple[str, Reading]]]:
        """The members' readings, by meaning."""
        proposals = [
            (name, Reading(each.query, each.confidence * (1 if parse.doubt in (None, UNSURE) else PUZZLED)))
            for name, parse in parses.items()
            for each in parse.readings
        ]
        pools = defaultdict(list)
        for meaning, proposal in zip(
            self._meanings([each.query for _, each in proposals]), proposals, strict=True
        ):
            pools[meaning].append(proposal)
        return pools

    def _meanings(self, queries: Sequence[str]) -> list[str]:
        """Queries mean the same if they match exactly, or have the same answer other than none or 0."""
        notation, domain = self.context.notation, self.context.domain
        terms = [notation.read(query) for query in queries]
        keys = list(map(notation.key, terms))
        distinct = dict(zip(keys, terms, strict=True))
        if domain is None or notation is not domain.notation or len(distinct) < 2:
            return keys
        answers = {
            key: repr(answer.terms)
            for key, answer in zip(distinct, domain.run(list(distinct.values())), strict=True)
            if not isinstance(answer, ChillError) and any(answer.values)
        }
        return [answers.get(key, key) for key in keys]

    def _cases(self, held_out: Sequence[Pair]) -> list[Case]:
        cases: list[Case] = []
        for pair, parses in zip(
            held_out, self._opinions([each.question for each in held_out], READINGS), strict=True
        ):
            gold = Parse([Reading(self.context.notation.write(pair.query), 0)])
            pools = self._pooled({"": gold, **parses}).values()
            right, *wrong = ({name: vote for name, vote in _votes(pool).items() if name} for pool in pools)
            cases.append((right, wrong))
        return cases


def learned_trust(names: Sequence[str], cases: Sequence[Case]) -> Votes:
    """A lead for the best member, or all if it needs no help. The rest makes the right meanings likeliest."""
    mixture = dict.fromkeys(names, 1 / len(names))
    for _ in range(50):  # Expectation maximisation.
        credit = dict.fromkeys(names, float(PRIOR_QUESTIONS))
        for right, _ in cases:
            if total := _weighted(right, mixture):
                for name, vote in right.items():
                    credit[name] += mixture[name] * vote / total
        mixture = {name: round(credit[name] / sum(credit.values()), 6) for name in names}

    score = partial(_score, cases)
    best = max((_alone(name, names) for name in names), key=score)
    mixture = {name: LEAD * best[name] + (1 - LEAD) * mixture[name] for name in names}
    return best if score(best) > score(mixture) + LUCK else mixture


def learned_leader(trust: Votes, cases: Sequence[Case]) -> str | None:
    """The most trusted member, unless the mixture is clearly more often right."""
    best = max(trust, key=trust.__getitem__)
    return None if _score(cases, trust) > _score(cases, _alone(best, list(trust))) + LUCK else best


def _score(cases: Sequence[Case], trust: Votes) -> int:
    return sum(
        _weighted(right, trust) > max((_weighted(each, trust) for each in wrong), default=0)
        for right, wrong in cases
    )


def _alone(trusted: str, names: Sequence[str]) -> Votes:
    return {name: float(name == trusted) for name in names}


def _votes(proposals: Pool) -> Votes:
    votes: Votes = defaultdict(float)
    for name, reading in proposals:
        votes[name] = min(1, votes[name] + reading.confidence)
    return votes


def _weighted(votes: Votes, trust: Votes) -> float:
    return min(1, sum(trust[name] * vote for name, vote in votes.items()))


def _trained(
    names: Sequence[str], training: Training, context: Context, progress: Callable[[float], None]
) -> dict[str, Parser]:
    """The methods that can learn this corpus. Only the first of them reports problems with examples."""
    members: dict[str, Parser] = {}
    refusals = []
    for place, name in enumerate(names):
        own = replace(training, problems=[], progress=partial(_report, progress, place, len(names)))
        try:
            members[name] = parser_class(name, context.notation).fit(own, context)
        except ChillError as error:
            if error.file:  # A fault in the user's files is no reason to go on without this member.
                raise
            refusals.append(error)
        else:
            training.problems += own.problems if len(members) == 1 else []
    if not members:
        raise refusals[0]
    return members


def _report(progress: Callable[[float], None], step: int, steps: int, done: float) -> None:
    progress((step + done) / steps)


def _split(pairs: Sequence[Pair], seed: int) -> tuple[list[Pair], list[Pair]]:
    """Pairs to train on and pairs to hold out, none if too few. Copies of a question stay together."""
    questions = sorted({sentence_key(pair.question) for pair in pairs})
    count = min(round(HELD_OUT_SHARE * len(questions)), MAX_HELD_OUT)
    held = set(random.Random(seed).sample(questions, count if count >= MIN_HELD_OUT else 0))
    kept = [pair for pair in pairs if sentence_key(pair.question) not in held]
    return kept, [pair for pair in pairs if sentence_key(pair.question) in held]
