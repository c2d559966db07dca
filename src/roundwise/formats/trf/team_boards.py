"""Seat the games of one team match on its boards, which a TRF tells only in part."""

from collections.abc import Sequence
from typing import NamedTuple

from roundwise.formats.trf.cells import RESULTS, Cell
from roundwise.model.people import PersonId
from roundwise.model.results import DOUBLE_FORFEIT, FIRST_WINS_BY_FORFEIT, Result
from roundwise.model.rounds import Game, Side

WON_ALONE = "+1WUF"
"""The signs of a win without an opponent, which in a match is a win on an empty board."""

Seats = tuple[PersonId, PersonId]
"""The players of one board, by side. 0 is nobody."""
_EMPTY: Seats = (0, 0)


class Lines(NamedTuple):
    """What the file has on one side of a match."""

    squad: Sequence[PersonId]
    stated: Sequence[PersonId]
    """The boards of record 300, if there is one."""


class Seating:
    """``cells`` are one round's, by player. ``pattern`` is the colours of side 0."""

    def __init__(self, sides: tuple[Lines, Lines], cells: dict[PersonId, Cell], pattern: str):
        self.sides, self.cells, self.pattern = sides, cells, pattern
        self.fielded = [fielded(side, cells) for side in sides]
        self.boards = [_EMPTY] * len(pattern)
        self.overfull = False
        """The file has more players in the match than fit its boards."""
        self._seat()

    def _seat(self) -> None:
        """Record 300 rules, then the squad's order in a full team, then the colours."""
        first, second = self.fielded
        games = [(who, self.cells[who][0]) for who in first if self.cells[who][0]]
        alone = [(who, 0) for who in first if not self.cells[who][0]]
        alone += [(0, who) for who in second if not self.cells[who][0]]
        full = [each if len(each) == len(self.pattern) else () for each in self.fielded]
        orders = [*enumerate(side.stated for side in self.sides), *enumerate(full)]
        waiting = [*games, *alone]
        for side, order in orders:
            waiting = [seats for seats in waiting if not self._take(seats, side, order)]
        self._fill(sorted(waiting, key=self._squad_place))

    def _take(self, seats: Seats, side: Side, order: Sequence[PersonId]) -> bool:
        if not seats[side] or seats[side] not in order:
            return False
        index = order.index(seats[side])
        there = self.boards[index]
        if any(old and new for old, new in zip(there, seats, strict=True)):
            return False
        self.boards[index] = there[0] or seats[0], there[1] or seats[1]
        return True

    def _squad_place(self, seats: Seats) -> int:
        side = 0 if seats[0] else 1
        return self.fielded[side].index(seats[side])

    def _fill(self, waiting: list[Seats]) -> None:
        """In order, skipping a board where the colours show that it stayed empty."""
        free = [index for index, seats in enumerate(self.boards) if seats == _EMPTY]
        self.overfull = len(waiting) > len(free)
        for place, index in enumerate(free):
            spare = len(free) - place > len(waiting)
            if waiting and not (spare and self._departs(waiting[0], index)):
                self.boards[index] = waiting.pop(0)

    def _white(self, seats: Seats) -> Side | None:
        """As the cells have it."""
        for side, who in enumerate(seats):
            if who and self.cells[who][0] and self.cells[who][1] in "wb":
                return side if self.cells[who][1] == "w" else 1 - side
        return None

    def _departs(self, seats: Seats, index: int) -> bool:
        return self._white(seats) not in (None, "WB".index(self.pattern[index]))

    @property
    def misfit(self) -> tuple[int, bool, list[bool]]:
        """How badly the pattern suits side 0. Empty boards are expected at the bottom."""
        departures = [self._departs(seats, index) for index, seats in enumerate(self.boards)]
        return sum(departures), departures[0], [seats == _EMPTY for seats in self.boards]

    @property
    def games(self) -> tuple[Game, ...]:
        games = []
        for seats, colour in zip(self.boards, self.pattern, strict=True):
            first, second = ((who,) if who else () for who in seats)
            white = self._white(seats)
            white = "WB".index(colour) if white is None else white
            games.append(Game((first, second), white, self._result(seats)))
        return tuple(games)

    def _result(self, seats: Seats) -> Result | None:
        signs = [self.cells[who][2] if who else "-" for who in seats]
        if all(seats) and self.cells[seats[0]][0]:
            return RESULTS["".join(signs)]
        if signs == [" ", " "]:
            return None
        won = [sign in WON_ALONE or (sign == " " and not all(seats)) for sign in signs]
        if won[0] == won[1]:
            return DOUBLE_FORFEIT
        return FIRST_WINS_BY_FORFEIT if won[0] else FIRST_WINS_BY_FORFEIT.mirrored


def fielded(side: Lines, cells: dict[PersonId, Cell]) -> list[PersonId]:
    """Those who were in the match, in the order of the line-up or else of the squad."""
    named = [who for who in side.stated if who]
    active = (who for who in side.squad if cells[who][0] or (not named and cells[who][2] in "+1W"))
    return list(dict.fromkeys((*named, *active)))
