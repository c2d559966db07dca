"""A bracket as boxes: what each says, and which lead to it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from roundwise.model.brackets.bracket import Bracket, Fixture, Vacancy, if_needed, outcome
from roundwise.model.brackets.shape import Part
from roundwise.model.contest import Contest
from roundwise.model.group import Slot, SlotKind
from roundwise.model.rounds import Match
from roundwise.model.text import Text, say
from roundwise.pairing.schedules.qualifying import neighbour, origin, projected_draw


class Line(NamedTuple):
    name: Text | str
    seed: str = ""
    score: str = ""
    known: bool = True
    won: bool = False


@dataclass(frozen=True, slots=True)
class Box:
    """A match, with the matches of its own part of the bracket that lead to it."""

    fixture: Fixture
    number: int
    title: Text
    lines: tuple[Line, Line]
    feeders: tuple[Box, ...] = ()

    @property
    def in_play(self) -> bool:
        return self.fixture.match is not None and not self.fixture.match.finished

    @property
    def rows(self) -> int:
        return sum(each.rows for each in self.feeders) or 1

    @property
    def depth(self) -> int:
        return 1 + max((each.depth for each in self.feeders), default=0)

    def walk(self) -> Iterator[Box]:
        """Each box after those that feed it."""
        for feeder in self.feeders:
            yield from feeder.walk()
        yield self


class Tree(NamedTuple):
    root: Box
    below: Box | None = None
    """The match for third place."""


def bracket_trees(contest: Contest) -> list[Tree]:
    """The main bracket with the finals, then any losers' bracket."""
    return _Drawing(contest).trees()


def how_decided(contest: Contest, match: Match) -> Text | None:
    """Why a side goes through, where the score does not tell."""
    actual = outcome(match, contest.rules)
    by_rule = contest.rules.form.progress(match, contest.sport).decided
    if actual and by_rule and by_rule.winner == actual.winner:
        return by_rule.how
    return say("The arbiter decided.") if match.award else None


class _Drawing:
    """Matches that the size of the field leaves empty are not drawn, and take no number."""

    def __init__(self, contest: Contest) -> None:
        if neighbour(contest, -1) and not contest.group.draw:
            lines = tuple(replace(slot, entrant=None) for slot in projected_draw(contest))
            contest = replace(contest, group=replace(contest.group, draw=lines))
        self.contest = contest
        self.bracket = Bracket(contest)
        self._at_start = Bracket(contest, 0).fixtures
        drawn = (each.node for each in self._at_start.values() if not each.void)
        in_order = sorted(drawn, key=lambda node: (node.round, node.part is not Part.THIRD_PLACE))
        self._numbers = {node.key: number for number, node in enumerate(in_order, 1)}
        self._seeds = {who: str(seed) for seed, who in enumerate(self.bracket.seeds, 1)}

    def trees(self) -> list[Tree]:
        fixtures = [self.bracket.fixtures[key] for key in self._numbers]
        last = {
            each.node.part: each
            for each in fixtures
            if not (each.void and each.node.part is Part.GRAND_FINAL and each.node.level == 2)
        }
        if not last:
            return []
        third = self._box(last[Part.THIRD_PLACE]) if Part.THIRD_PLACE in last else None
        main = Tree(self._box(last.get(Part.GRAND_FINAL) or last[Part.MAIN]), third)
        return [main, Tree(self._box(last[Part.LOSERS]))] if Part.LOSERS in last else [main]

    def _source(self, source: Slot) -> Slot:
        """Follow a line back through the matches that are not played."""
        while source.kind is SlotKind.WINNER_OF and source.node not in self._numbers:
            passed = self._at_start[source.node]
            source = passed.node.sources[passed.sides[0] is Vacancy.EMPTY]
        return source

    def _box(self, fixture: Fixture) -> Box:
        node = fixture.node
        sources = [self._source(each) for each in node.sources]
        before = (self.bracket.fixtures[x.node] for x in sources if x.kind is SlotKind.WINNER_OF)
        feeders = (x for x in before if (x.node.part is Part.LOSERS) == (node.part is Part.LOSERS))
        first, second = (self._line(fixture, side, sources[side]) for side in (0, 1))
        title = say("Again, if needed") if if_needed(fixture) else self.bracket.title(node)
        number = self._numbers[node.key]
        return Box(fixture, number, title, (first, second), tuple(map(self._box, feeders)))

    def _line(self, fixture: Fixture, side: int, source: Slot) -> Line:
        who, match = fixture.sides[side], fixture.match
        if who is Vacancy.EMPTY:
            return Line(say("Nobody"), known=False)
        if who is Vacancy.UNKNOWN:
            return Line(self._awaited(source), known=False)
        contest, form = self.contest, self.contest.rules.form
        score = form.totals(match, contest.sport)[match.sides.index(who)] if match else ""
        return Line(contest.name(who), self._seeds[who], score, won=fixture.winner == who)

    def _awaited(self, source: Slot) -> Text:
        if source.kind is SlotKind.ENTRANT:
            return origin(self.contest, (self.contest.group.draw or ())[source.place - 1])
        if source.kind is SlotKind.WINNER_OF:
            return say("Winner of match {n}", n=self._numbers[source.node])
        return say("Loser of match {n}", n=self._numbers[source.node])
