"""Trophies and titles. They go by tie-break, and apart from the cash (32F, 33D)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundwise.model.people import EntrantId
from roundwise.model.prizes import PrizeList
from roundwise.prizes.purse import Claimant


class Trophy(NamedTuple):
    list: int
    place: int


def trophies(
    lists: Sequence[PrizeList], order: Sequence[Claimant], ranks: Sequence[int]
) -> dict[EntrantId, Trophy]:
    """Each entrant in turn takes the highest-ranked trophy left that is open to them."""
    given, won = [0] * len(lists), {}
    for claimant in order:
        left = [index for index in claimant.lists if given[index] < lists[index].trophies]
        if left:
            index = min(left, key=ranks.__getitem__)
            given[index] += 1
            won[claimant.entrant] = Trophy(index, given[index])
    return won


def titles(
    lists: Sequence[PrizeList], order: Sequence[Claimant]
) -> Iterator[tuple[EntrantId, str]]:
    """An entrant may hold several. Those whom no tie-break parts share one."""
    for index, each in enumerate(lists):
        if each.title:
            eligible = [claimant for claimant in order if index in claimant.lists]
            yield from (
                (who.entrant, each.title) for who in eligible if who.place == eligible[0].place
            )
