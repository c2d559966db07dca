"""Single cash prizes, the pools made of them, and exact division."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import NamedTuple, TypeAlias

from roundwise.model.people import EntrantId
from roundwise.model.prizes import PrizeList, Sharing

Shares: TypeAlias = dict[EntrantId, Fraction]
NOTHING = Fraction(0)


class Prize(NamedTuple):
    list: int
    """The index of its ``PrizeList``."""
    place: int
    amount: Fraction
    rest: bool = False
    """It is what a limited winner could not take (32C6)."""


class Claimant(NamedTuple):
    entrant: EntrantId
    lists: frozenset[int]
    """The prize lists that are open to the entrant."""
    place: int
    """After tie-breaks. Those whom nothing parts have the same."""
    limit: Fraction | None = None


Tie: TypeAlias = Sequence[Claimant]
"""Those on one score, in the order of the standings."""


@dataclass(frozen=True, slots=True)
class Pool:
    """Prizes that were divided together, which is the working behind each share."""

    prizes: tuple[Prize, ...]
    shares: Mapping[EntrantId, Fraction]
    """In whole cents, in the order of the standings."""
    sharing: Sharing = Sharing.POOLED
    held: frozenset[EntrantId] = frozenset()
    """Those who got less than the others because of a ceiling."""
    apart: bool = False
    """These did better by themselves than with the rest of their tie."""
    unchecked: bool = False
    """The tie could be split in more ways than were tried."""

    @property
    def total(self) -> Fraction:
        return sum((prize.amount for prize in self.prizes), NOTHING)


def precedence(lists: Sequence[PrizeList]) -> list[int]:
    """Each list's rank among equal amounts: places, rating classes from the top, others (32B4)."""

    def key(index: int) -> tuple[int | str, ...]:
        it = lists[index].category
        kind = 0 if lists[index].for_everybody else 1 if it.by_rating else 2
        rating = it.max_rating is not None, -(it.max_rating or 0), -(it.min_rating or 0)
        # The rest of the category settles what is left, so the order of the lists never matters.
        return kind, *rating, it.max_age is not None, -(it.max_age or 0), repr(it)

    ranked = sorted(range(len(lists)), key=key)
    return [ranked.index(index) for index in range(len(lists))]


def best_first(prizes: Sequence[Prize], ranks: Sequence[int]) -> list[Prize]:
    return sorted(prizes, key=lambda prize: (-prize.amount, ranks[prize.list], prize.place))


def level(total: Fraction, ceilings: Mapping[EntrantId, Fraction]) -> Shares:
    """Share equally, spreading over the others what somebody's ceiling does not let them take."""
    shares, waiting = {}, len(ceilings)
    for entrant in sorted(ceilings, key=ceilings.__getitem__):
        shares[entrant] = min(ceilings[entrant], total / waiting)
        total -= shares[entrant]
        waiting -= 1
    return {entrant: shares[entrant] for entrant in ceilings}


def in_cents(shares: Mapping[EntrantId, Fraction]) -> Shares:
    """Round down, and give the cents left over one each to the first who lost a part of one.

    >>> [float(each) for each in in_cents(dict.fromkeys((1, 2, 3), Fraction(100, 3))).values()]
    [33.34, 33.33, 33.33]
    """
    cents = {entrant: floor(share * 100) for entrant, share in shares.items()}
    spare = floor(sum(shares.values()) * 100) - sum(cents.values())
    for entrant in [each for each in shares if shares[each] * 100 != cents[each]][:spare]:
        cents[entrant] += 1
    return {entrant: Fraction(amount, 100) for entrant, amount in cents.items()}


def left_over(pool: Pool) -> list[Prize]:
    """What limits held back stays a part of the prizes that it came from, the largest first."""
    rest, found = pool.total - sum(pool.shares.values()), []
    for prize in pool.prizes:
        if part := min(rest, prize.amount):
            found.append(prize._replace(amount=part, rest=True))
            rest -= part
    return found
