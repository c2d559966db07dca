"""Cash under US Chess rule 32B: those level on score pool what they reach, one prize each."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from roundwise.model.people import EntrantId
from roundwise.prizes.purse import (
    NOTHING,
    Claimant,
    Pool,
    Prize,
    Shares,
    Tie,
    best_first,
    in_cents,
    left_over,
    level,
)

_MOST_BREAKAWAYS = 1000
"""Their number can double with each prize list, so a tie with more is reported as unchecked."""


def pooled(prizes: Sequence[Prize], ties: Iterable[Tie], ranks: Sequence[int]) -> list[Pool]:
    pools, left = [], best_first(prizes, ranks)
    for tie in ties:
        while tie := _still_in(tie, left):
            pool = _next_pool(left, tie)
            pools.append(pool)
            kept = [prize for prize in left if prize not in pool.prizes]
            left = best_first(kept + left_over(pool), ranks)
            tie = [each for each in tie if each.entrant not in pool.shares]
    return pools


def _still_in(tie: Tie, left: list[Prize]) -> Tie:
    offered = {prize.list for prize in left}
    return [each for each in tie if each.lists & offered]


def _next_pool(left: list[Prize], tie: Tie) -> Pool:
    prizes = _reached(left, tie)
    ceilings = {each.entrant: _ceiling(each, left) for each in tie}
    together = _shares(prizes, tie, ceilings)
    best, apart = (prizes, together), False
    can_gain = {each for each in tie if ceilings[each.entrant] > together[each.entrant]}
    breakaways = _breakaways(prizes, tie, can_gain)
    for few in breakaways[:_MOST_BREAKAWAYS]:
        others = {index for each in set(tie).difference(few) for index in each.lists}
        own = [prize for prize in prizes if prize.list not in others]
        shares = _shares(own, few, ceilings)
        gains = all(share > together[entrant] for entrant, share in shares.items())
        if gains and (not apart or max(shares.values()) > max(best[1].values())):
            best, apart = (own, shares), True
    prizes, shares = best
    equal = sum(prize.amount for prize in prizes) / len(shares)
    most = max(equal, *shares.values())
    held = frozenset(entrant for entrant, share in shares.items() if share < most)
    unchecked = len(breakaways) > _MOST_BREAKAWAYS
    return Pool(tuple(prizes), in_cents(shares), held=held, apart=apart, unchecked=unchecked)


def _ceiling(claimant: Claimant, left: list[Prize]) -> Fraction:
    """Nobody gets more than the best prize that they could have won without the tie (32B3)."""
    best = next(prize.amount for prize in left if prize.list in claimant.lists)
    return best if claimant.limit is None else min(best, claimant.limit)


def _shares(prizes: list[Prize], tie: Tie, ceilings: Shares) -> Shares:
    total = sum((prize.amount for prize in prizes), NOTHING)
    return level(total, {each.entrant: ceilings[each.entrant] for each in tie})


def _reached(left: list[Prize], tie: Tie) -> list[Prize]:
    """The best prizes that could all be handed to different members of the tie."""
    holds: dict[EntrantId, int] = {}

    def hand(index: int, asked: set[int]) -> bool:
        """Find a taker for one more prize of a list, passing other prizes along if need be."""
        asked.add(index)
        open_to = [each.entrant for each in tie if index in each.lists]
        free = (entrant for entrant in open_to if entrant not in holds)
        freed = (each for each in open_to if holds[each] not in asked and hand(holds[each], asked))
        if (taker := next(free, None)) is None and (taker := next(freed, None)) is None:
            return False
        holds[taker] = index
        return True

    return [prize for prize in left if len(holds) < len(tie) and hand(prize.list, set())]


def _breakaways(prizes: list[Prize], tie: Tie, can_gain: set[Claimant]) -> list[Tie]:
    """The parts of a tie that have some of its prizes to themselves, or enough to pass the limit.

    Only everybody eligible for a list can claim it. Two such sets that do not overlap never gain
    by joining, so a set grows by overlapping ones alone.
    """
    lists = dict.fromkeys(prize.list for prize in prizes)
    seeds = [frozenset(each for each in tie if index in each.lists) for index in lists]
    seeds = [seed for seed in dict.fromkeys(seeds) if seed <= can_gain and len(seed) < len(tie)]
    queue, seen = list(seeds), {*seeds, frozenset(tie)}
    for few in queue:
        for grown in (few | seed for seed in seeds if few & seed):
            if grown not in seen and len(queue) <= _MOST_BREAKAWAYS:
                seen.add(grown)
                queue.append(grown)
    return [[each for each in tie if each in few] for few in queue]
