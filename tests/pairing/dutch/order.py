"""The order in which candidates are generated (articles 3.6, 3.7 and 4), as costs.

Of the candidates of equal quality the rules take the first. Each function gives the edges costs
whose sum, over a candidate, is smaller the earlier that candidate comes, and a ceiling to it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from roundwise.pairing.dutch.bracket import Bracket
from roundwise.pairing.dutch.first import exchange_costs


class Order(NamedTuple):
    cost: Callable[[int, int], int]
    """Of an edge, given its higher-ranked vertex first."""
    ceiling: int
    """More than the sums of two candidates can differ by."""


def moved_down_order(bracket: Bracket) -> Order:
    """Which moved-down players play (4.4), then whom they play (4.2)."""
    residents, count = bracket.residents, len(bracket.moved)
    weight = {vertex: count - 1 - place for place, vertex in enumerate(bracket.moved)}
    width = len(residents).bit_length()

    def cost(higher: int, lower: int) -> int:
        if higher not in weight:
            return 0
        # Each moved-down player has a digit for the opponent's place, the highest-ranked first.
        # Above all those, each has one bit for not playing here.
        if lower in residents:
            return (lower - residents.start) << width * weight[higher]
        return 1 << width * count + weight[higher]

    return Order(cost, 1 << (width + 1) * count)


def remainder_order(remainder: Sequence[int], pairs: int) -> Order:
    """The exchange (4.3), then the transposition (4.2)."""
    size = len(remainder)
    place = {vertex: index for index, vertex in enumerate(remainder)}
    exchange, ceiling = exchange_costs(size, pairs)
    width = size.bit_length()

    def cost(higher: int, lower: int) -> int:
        if higher not in place or lower not in place:
            return 0
        # The exchange, then a digit for each player of S1 that holds the opponent's place.
        top = place[higher]
        return (exchange[top] << width * size) + (place[lower] << width * (size - 1 - top))

    return Order(cost, ceiling << width * size)
