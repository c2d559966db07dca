"""Who leaves a score group for the next one down (29D)."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from roundwise.pairing.matching.bitset import mask_of, members
from roundwise.pairing.uschess.matcher import Matcher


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
    # A drop can mend one left-over player in each part, so nothing does with fewer than this,
    # and whoever is passed over here is in no set of that size with those chosen before.
    fewest = max(pool.left_over(), below.left_over())
    chosen: list[int] = []
    for player in queue:
        if len(chosen) == fewest:
            break
        drops, to_come = mask_of((*chosen, player)), fewest - len(chosen) - 1
        if pool.left_over(drops) <= to_come and below.left_over(drops) <= to_come:
            chosen.append(player)
    return chosen if len(chosen) == fewest else _by_matching(pool, below, queue)


def _by_matching(pool: Part, below: Part, queue: Sequence[int]) -> list[int]:
    """The sure way: of the pairings with the fewest games between the parts, take the first."""
    from roundwise.pairing.matching.choices import Choices

    both, inside = pool.vertices | below.vertices, set(queue)
    rows = {vertex: below.matcher.rows[vertex] for vertex in members(both)}
    rows |= {vertex: rows[vertex] | pool.matcher.rows[vertex] & pool.vertices for vertex in queue}
    choices = Choices(rows, both, [], {})
    choices.keep_cheapest(
        [pool.vertices, below.vertices], lambda a, b: (a in inside) ^ (b in inside)
    )
    count = sum(choices.mates[player] not in inside for player in queue)
    return list(islice((each for each in queue if choices.insist(each, below.vertices)), count))
