"""Whether a set of players can be paired, asked many times about sets that hardly differ."""

from collections.abc import Sequence

from roundwise.pairing.matching.bitset import mask_of, members
from roundwise.pairing.matching.cardinality import Mates, Obstruction, maximise


class Matcher:
    """Each answer starts from the pairs of the one before."""

    def __init__(self, rows: list[int]) -> None:
        self.rows = rows
        self._mates: Mates = {}
        self._vertices = 0

    def left_over(self, vertices: int) -> int:
        """How many of them cannot be paired."""
        islands, barrier = self._obstruction(vertices)
        return len(islands) - barrier.bit_count()

    def first_opponent(self, player: int, choices: Sequence[int]) -> int:
        """The first of ``choices`` whom the player may meet, such that the others can be paired."""
        others, allowed = mask_of(choices), self.rows[player]
        first = next(each for each in choices if allowed >> each & 1)
        if not self.left_over(others ^ 1 << first):
            return first
        spare = allowed & sum(self._obstruction(others).islands)
        return next(each for each in choices if spare >> each & 1)

    def _obstruction(self, vertices: int) -> Obstruction:
        for gone in members(self._vertices & ~vertices):
            if gone in self._mates:
                del self._mates[self._mates.pop(gone)]
        self._vertices = vertices
        return maximise(self.rows, vertices, self._mates)
