"""Choose a score group's colour switches together (29E6a).

The smallest switch first may move several boards where one switch gives the same colours, or use
up a board that another conflict needed. So whole sets are compared, by their ``Merit``. Every
switch of a set improves the colours, and keeps to its own limit.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from operator import add
from typing import NamedTuple, TypeAlias

from roundwise.pairing.matching.weighted import cheapest_matching
from roundwise.pairing.uschess.field import Field, Pair
from roundwise.pairing.uschess.look_ahead import LookAhead, helpful
from roundwise.pairing.uschess.record import Recolouring
from roundwise.pairing.uschess.switches import Kind

_EVERY_SEQUENCE_UP_TO = 6
_EVERY_BOARD_UP_TO = 32
_NEAR = 1
"""In a larger group a conflict is tried with so many useful boards on either side."""
_WIDTH = 32
"""Bits for each part of a merit, when it is written as one number."""

Plan: TypeAlias = Sequence[Recolouring]
"""Switches in the order in which they are made."""


class Merit(NamedTuple):
    """What a plan changes. The least is the best."""

    third_running: int = 0
    unequal: int = 0
    conflicts: int = 0
    moved: int = 0
    """Boards that no longer stand."""
    large: int = 0
    """Switches other than small transpositions, which come first (29E5e)."""
    points: int = 0
    interchanges: int = 0
    height: int = 0
    """Among equals, the lower boards give way."""

    def plus(self, other: "Merit") -> "Merit":
        return Merit._make(map(add, self, other))

    def as_number(self) -> int:
        return sum(part << _WIDTH * place for place, part in enumerate(reversed(self)))


def switched(boards: Iterable[Pair], plan: Plan) -> set[Pair]:
    standing = set(boards)
    for change in plan:
        standing.difference_update(change.switch.before)
        standing.update(change.switch.after)
    return standing


class SwitchSets:
    def __init__(self, field: Field, rows: list[int], group: range, boards: Iterable[Pair]) -> None:
        """``boards`` are those with a player of the group, before any switch for colour."""
        self._field, self._rows, self._group = field, rows, group
        self._boards = frozenset(boards)
        self._between = cache(self._helpful)

    def best(self, one_by_one: Plan) -> Plan:
        """``one_by_one`` takes the smallest switch first. The answer is never worse."""
        if len(self._boards) <= _EVERY_SEQUENCE_UP_TO:
            return min(one_by_one, self._of_every_sequence(), key=self.merit)
        if len(self._boards) <= _EVERY_BOARD_UP_TO:
            together = self._matched(self._boards, _EVERY_BOARD_UP_TO)
            return min(one_by_one, self._finished(together), key=self.merit)
        return self._mended(one_by_one)

    def merit(self, plan: Plan) -> Merit:
        parts = zip(*map(self._merit_of, plan), strict=True)
        moved = {board for change in plan for board in change.switch.before} & self._boards
        return Merit(*map(sum, parts))._replace(moved=len(moved - switched((), plan)))

    def _merit_of(self, change: Recolouring) -> Merit:
        field, switch = self._field, change.switch
        costs = zip(*map(field.cost, (*switch.after, *switch.before)), strict=True)
        third_running, unequal, conflicts = (a + b - c - d for a, b, c, d in costs)
        crosses = switch.kind is Kind.INTERCHANGE
        large = crosses or switch.size > field.options.alternation_limit
        height = -switch.before[0][0] - switch.before[1][0]
        return Merit(third_running, unequal, conflicts, 2, large, switch.size, crosses, height)

    def _helpful(self, higher: Pair, lower: Pair) -> list[tuple[Merit, Recolouring]]:
        if not (self._field.cost(higher).conflicts or self._field.cost(lower).conflicts):
            return []
        found = helpful(self._field, self._rows, self._group, higher, lower)
        return [(self._merit_of(change), change) for change in found]

    def _of_every_sequence(self) -> Plan:
        """Each switch improves the colours, so no sequence returns to where it has been."""

        @cache
        def onward(boards: frozenset[Pair]) -> tuple[Merit, Plan]:
            best: tuple[Merit, Plan] = Merit(moved=len(self._boards - boards)), ()
            for two in combinations(sorted(boards), 2):
                for own, change in self._between(*two):
                    rest, plan = onward(boards.difference(two).union(change.switch.after))
                    merit = own.plus(rest)._replace(moved=rest.moved)
                    if merit < best[0]:
                        best = merit, (change, *plan)
            return best

        return onward(self._boards)[1]

    def _matched(self, boards: Iterable[Pair], reach: int) -> list[Recolouring]:
        """The best set in which no board is switched twice, which is a matching of boards."""
        tried = LookAhead(self._field, self._rows, self._group, boards).promising(reach)
        offers = {two: found for two in sorted(tried) if (found := self._between(*two))}
        order = sorted({board for two in offers for board in two})
        place, size = {board: index for index, board in enumerate(order)}, len(order)
        # A board that stays is matched with its twin in a copy of the graph that costs nothing.
        edges = [(index, size + index, 0) for index in range(size)]
        best = {}
        for (higher, lower), found in offers.items():
            a, b = place[higher], place[lower]
            merit, best[a, b] = min(found, key=lambda offer: offer[0])
            edges += (a, b, merit.as_number()), (size + a, size + b, 0)
        matching = cheapest_matching(2 * size, edges)
        assert matching
        return [best[pair] for pair in matching.pairs if pair in best]

    def _finished(self, plan: Plan) -> Plan:
        """The new boards may allow further switches."""
        boards = sorted(switched(self._boards, plan))
        return [*plan, *LookAhead(self._field, self._rows, self._group, boards).improve()]

    def _mended(self, plan: Plan) -> Plan:
        """Keep the switches that clear two conflicts for good, and choose the others afresh."""
        cost = self._field.cost
        kept = [
            change
            for change in plan
            if all(each in self._boards and cost(each).conflicts for each in change.switch.before)
            and not any(cost(each).conflicts for each in change.switch.after)
        ]
        again = {board for change in plan for board in change.switch.before}
        kept = [change for change in kept if again.isdisjoint(change.switch.after)]
        if len(kept) == len(plan):
            return plan
        left = self._boards & switched(self._boards, kept)
        doubtful = (board for board in left if board in again or cost(board).conflicts)
        mended = [*kept, *self._matched(doubtful, _NEAR)]
        return self._finished(mended) if self.merit(mended) < self.merit(plan) else plan
