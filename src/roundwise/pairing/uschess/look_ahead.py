"""Improve the colours of one score group (29E5), looking ahead (29E6a).

A switch is made only if it lowers the group's count of wronged players, so the conflicts that
must remain move nobody.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from heapq import heappop, heappush

from roundwise.pairing.uschess.colours import Cost, imbalance
from roundwise.pairing.uschess.field import Field, Pair
from roundwise.pairing.uschess.record import Aim, Recolouring
from roundwise.pairing.uschess.switches import Kind, Switch, switches

_REACH = 24
"""A conflict is compared with so many useful boards on either side, in a very large group."""
_URGENCY = {aim: place for place, aim in enumerate(Aim)}

_Claim = tuple[str, bool]
"""A due colour, and whether it is due to equalise."""


class LookAhead:
    def __init__(self, field: Field, rows: list[int], group: range, boards: Iterable[Pair]) -> None:
        """``boards`` are those with a player of the group."""
        self._field, self._rows, self._group = field, rows, group
        self.boards: dict[Pair, Cost] = {}
        self._claims: dict[Pair, set[_Claim]] = {}
        self._conflicts: dict[Pair, _Claim | None] = {}
        """What a board must lack to be of use to each. ``None`` where any might be."""
        self._heap: list[tuple[tuple[int, ...], Recolouring]] = []
        self._compared: set[tuple[Pair, Pair]] = set()
        self._offers = 0
        for board in boards:
            self._add(board)

    def improve(self) -> list[Recolouring]:
        """Apply the best switch until none is left."""
        made = []
        while self._survey():
            while self._heap:
                change = heappop(self._heap)[1]
                if all(board in self.boards for board in change.switch.before):
                    self._apply(change.switch)
                    made.append(change)
        return made

    def _survey(self) -> bool:
        self._compared.clear()
        useful = {need: self._lacking(need) for need in set(self._conflicts.values())}
        for board, need in self._conflicts.items():
            self._compare(board, useful[need] if need is None else _nearest(board, useful[need]))
        return bool(self._heap)

    def _lacking(self, need: _Claim | None) -> list[Pair]:
        return sorted(board for board in self.boards if need not in self._claims[board])

    def _add(self, board: Pair) -> None:
        players = [self._field.players[vertex] for vertex in board]
        self.boards[board] = cost = self._field.cost(board)
        self._claims[board] = {(each.due, False) for each in players} | {
            (each.due, True) for each in players if imbalance(each.history)
        }
        if cost.conflicts:
            need = players[0].due, bool(cost.unequal)
            self._conflicts[board] = None if cost.third_running else need

    def _apply(self, switch: Switch) -> None:
        for board in switch.before:
            del self.boards[board]
            self._conflicts.pop(board, None)
        for board in switch.after:
            self._add(board)
        for board in switch.after:
            claims = self._claims[board]
            helped = [other for other, need in self._conflicts.items() if need not in claims]
            self._compare(board, _nearest(board, sorted(helped)))
            if board in self._conflicts:
                self._compare(board, _nearest(board, self._lacking(self._conflicts[board])))

    def _compare(self, board: Pair, others: Iterable[Pair]) -> None:
        field, own = self._field, self.boards[board]
        for other in others:
            two = (board, other) if board < other else (other, board)
            if other == board or two in self._compared:
                continue
            self._compared.add(two)
            before = own.plus(self.boards[other])
            widest = _best_aim(before).limit(field)
            for switch in switches(field, self._group, board, other):
                if (widest is None or switch.size <= widest) and switch.allowed_by(self._rows):
                    self._offer(switch, before)

    def _offer(self, switch: Switch, before: Cost) -> None:
        field, (first, second) = self._field, switch.before
        aim = Aim.of(before, field.cost(switch.after[0]).plus(field.cost(switch.after[1])))
        if aim is None or ((limit := aim.limit(field)) is not None and switch.size > limit):
            return
        # 29E5e: a small transposition beats any interchange; otherwise the smaller switch wins.
        crosses = switch.kind is Kind.INTERCHANGE
        large = crosses or switch.size > field.options.alternation_limit
        self._offers += 1
        order = _URGENCY[aim], large, switch.size, crosses, -second[0], -first[0], self._offers
        heappush(self._heap, (order, Recolouring(switch, aim)))


def _best_aim(cost: Cost) -> Aim:
    if cost.third_running:
        return Aim.NO_THIRD_RUNNING
    return Aim.EQUALISE if cost.unequal else Aim.ALTERNATE


def _nearest(board: Pair, boards: list[Pair]) -> list[Pair]:
    """The list wraps round, since the last boards are the closest interchanges for the first."""
    if len(boards) <= 2 * _REACH:
        return boards
    place = bisect_left(boards, board)
    return [boards[index % len(boards)] for index in range(place - _REACH, place + _REACH)]
