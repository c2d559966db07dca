"""Who has partnered, opposed and rested so far."""

from collections import defaultdict
from typing import TypeAlias

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.pairing.system import Board, Pairing

Team: TypeAlias = tuple[EntrantId, EntrantId]


def teams(board: Board) -> list[Team]:
    """Empty for a board without partners."""
    return list(zip((board.first, board.second), board.partners or (), strict=False))


def players(board: Board) -> tuple[EntrantId, ...]:
    return (board.first, board.second, *(board.partners or ()))


def court(one: Team, other: Team) -> Board:
    return Board(one[0], other[0], partners=(one[1], other[1]))


class Past:
    """The rounds before ``number``."""

    def __init__(self, contest: Contest, number: int) -> None:
        self.number = number
        self.rounds = [Pairing.recorded(contest, n).boards for n in range(1, number)]
        self._played: defaultdict[EntrantId, list[int]] = defaultdict(list)
        self._with: defaultdict[Team, list[int]] = defaultdict(list)
        self._against: defaultdict[Team, list[int]] = defaultdict(list)
        for n, boards in enumerate(self.rounds, 1):
            for board in boards:
                self._add(n, board)

    def _add(self, number: int, board: Board) -> None:
        sides = teams(board)
        for team, rivals in zip(sides, reversed(sides), strict=True):
            for who, partner in (team, team[::-1]):
                self._played[who].append(number)
                self._with[who, partner].append(number)
                for rival in rivals:
                    self._against[who, rival].append(number)

    def partnered(self, one: EntrantId, other: EntrantId) -> list[int]:
        return self._with.get((one, other), [])

    def opposed(self, one: EntrantId, other: EntrantId) -> list[int]:
        return self._against.get((one, other), [])

    def rests(self, who: EntrantId) -> int:
        """Any round without a match counts, so somebody who comes late plays at once."""
        return self.number - 1 - len(self._played[who])

    def just_rested(self, who: EntrantId) -> bool:
        return self.number > 1 and self.number - 1 not in self._played[who]
