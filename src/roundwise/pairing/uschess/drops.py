"""Who leaves a score group for the next one down (29D)."""

from collections.abc import Sequence
from typing import NamedTuple

from roundwise.pairing.matching.bitset import mask_of
from roundwise.pairing.uschess.matcher import Matcher

_SPARE_TRIES = 2000
"""Beyond one try for each player. Only a contrived field needs them, and then more players drop."""


class Part(NamedTuple):
    """Some of the field, and who may meet whom in it."""

    matcher: Matcher
    vertices: int

    def left_over(self, toggled: int = 0) -> int:
        """How many cannot be paired, once ``toggled`` have left this part or joined it."""
        return self.matcher.left_over(self.vertices ^ toggled)


def choose_drops(pool: Part, below: Part, queue: Sequence[int]) -> list[int]:
    """The fewest of the pool, from the front of ``queue``, with whom both parts can be paired.

    The two parts must be pairable as one.
    """
    if not below.vertices:
        return []
    fewest = max(pool.left_over(), below.left_over())
    for count in range(fewest, len(queue), 2):
        if (found := _first_set(pool, below, queue, count)) is not None:
            return found
    return list(queue)


def _first_set(pool: Part, below: Part, queue: Sequence[int], count: int) -> list[int] | None:
    """Search depth first. Each drop still to come can mend one left-over player in each part."""
    chosen: list[int] = []
    place = 0
    for _ in range(len(queue) + _SPARE_TRIES):
        to_come = count - len(chosen) - 1
        if to_come < 0:
            return [queue[each] for each in chosen]
        if place + to_come < len(queue):
            drops = mask_of(queue[each] for each in (*chosen, place))
            if pool.left_over(drops) <= to_come and below.left_over(drops) <= to_come:
                chosen.append(place)
        elif chosen:
            place = chosen.pop()
        else:
            break
        place += 1
    return None
