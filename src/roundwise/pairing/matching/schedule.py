"""Several rounds at once: a perfect matching for each, with no edge used twice.

The problem is hard in general, so after a fixed number of steps the search reports no verdict.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundwise.pairing.matching.bitset import each, members
from roundwise.pairing.matching.cardinality import Mates, maximise, pairable

_STEPS = 30_000

Edges = list[tuple[int, int]]


class Fixture(NamedTuple):
    """One round. Its vertices, of which there is an even number, and their neighbours."""

    vertices: int
    rows: list[int]


class Undecided(Exception):
    """The search found neither a schedule nor a proof that there is none."""


def schedule(fixtures: Sequence[Fixture]) -> list[Edges] | None:
    """The pairs of each round, or ``None`` if that is impossible. Raises ``Undecided``.

    >>> ring = Fixture(0b1111, [0b1010, 0b0101, 0b1010, 0b0101])
    >>> schedule([ring] * 2), schedule([ring] * 3)
    ([[(0, 1), (2, 3)], [(0, 3), (1, 2)]], None)
    """
    return _greedily(list(fixtures)) or _Search().finish(list(fixtures))


def _greedily(fixtures: list[Fixture]) -> list[Edges] | None:
    found = []
    while fixtures:
        mates: Mates = {}
        if maximise(fixtures[0].rows, fixtures[0].vertices, mates).islands:
            return None
        found.append(sorted((a, b) for a, b in mates.items() if a < b))
        fixtures = _less(fixtures[1:], found[-1])
    return found


def _less(fixtures: list[Fixture], used: Edges) -> list[Fixture]:
    left = [Fixture(vertices, rows.copy()) for vertices, rows in fixtures]
    for _, rows in left:
        for first, second in used:
            rows[first] &= ~(1 << second)
            rows[second] &= ~(1 << first)
    return left


def _enough_opponents(fixtures: list[Fixture]) -> bool:
    for vertex in range(len(fixtures[0].rows)):
        rounds, opponents = 0, 0
        for vertices, rows in fixtures:
            if vertices >> vertex & 1:
                rounds, opponents = rounds + 1, opponents | rows[vertex] & vertices
        if opponents.bit_count() < rounds:
            return False
    return True


class _Search:
    def __init__(self) -> None:
        self.steps = _STEPS

    def finish(self, fixtures: list[Fixture]) -> list[Edges] | None:
        if not fixtures:
            return []
        self._spend(len(fixtures) * len(fixtures[0].rows) // 4)
        if not _enough_opponents(fixtures):
            return None
        if not all(pairable(rows, vertices) for vertices, rows in fixtures):
            return None
        for pairs in self._matchings(*fixtures[0]):
            later = self.finish(_less(fixtures[1:], pairs))
            if later is not None:
                return [sorted(pairs), *later]
        return None

    def _matchings(self, vertices: int, rows: list[int]) -> Iterator[Edges]:
        if not vertices:
            yield []
            return
        self._spend(1 + vertices.bit_count() // 8)
        vertex = min(members(vertices), key=lambda v: (rows[v] & vertices).bit_count())
        for other in each(rows[vertex] & vertices):
            for pairs in self._matchings(vertices ^ 1 << vertex ^ 1 << other, rows):
                yield [(min(vertex, other), max(vertex, other)), *pairs]

    def _spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Undecided
