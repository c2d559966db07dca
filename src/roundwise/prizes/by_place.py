"""Cash by the Hort system or by tie-break. Only the overall prizes are shared in a tie.

A category prize goes whole to the best-placed entrant who gains by it, and the overall prizes
are then dealt again without that entrant.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from roundwise.model.people import EntrantId
from roundwise.model.prizes import Sharing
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


def by_place(
    prizes: Sequence[Prize],
    ties: Sequence[Tie],
    ranks: Sequence[int],
    overall: Collection[int],
    sharing: Sharing,
) -> list[Pool]:
    """``overall`` are the lists that are open to everybody."""
    main = [prize for prize in prizes if prize.list in overall]
    waiting = best_first([prize for prize in prizes if prize.list not in overall], ranks)
    pools, whole = _dealt(main, ties, ranks, sharing), []
    while waiting:
        prize = waiting.pop(0)
        has = {entrant: share for pool in pools for entrant, share in pool.shares.items()}
        gainers = (each for tie in ties for each in tie if _gains(each, prize, has))
        if winner := next(gainers, None):
            share = prize.amount if winner.limit is None else min(prize.amount, winner.limit)
            held = frozenset([winner.entrant] if share < prize.amount else [])
            whole.append(Pool((prize,), {winner.entrant: share}, Sharing.TIE_BREAK, held))
            waiting = best_first(waiting + left_over(whole[-1]), ranks)
            ties = [[each for each in tie if each is not winner] for tie in ties]
            pools = _dealt(main, ties, ranks, sharing)
    return pools + whole


def _gains(claimant: Claimant, prize: Prize, has: Shares) -> bool:
    worth = prize.amount if claimant.limit is None else min(prize.amount, claimant.limit)
    return prize.list in claimant.lists and worth > has.get(claimant.entrant, NOTHING)


def _dealt(
    prizes: list[Prize], ties: Sequence[Tie], ranks: Sequence[int], sharing: Sharing
) -> list[Pool]:
    if sharing is Sharing.TIE_BREAK:
        ties = [list(same) for tie in ties for _, same in groupby(tie, lambda each: each.place)]
    pools, left = [], best_first(prizes, ranks)
    for tie in filter(None, ties):
        if not left:
            break
        pools.append(_shared(left[: len(tie)], tie, sharing))
        left = best_first(left[len(tie) :] + left_over(pools[-1]), ranks)
    return pools


def _shared(prizes: list[Prize], tie: Tie, sharing: Sharing) -> Pool:
    """Half of the prize for the entrant's place, and half of an equal share."""
    pool = Pool(tuple(prizes), {}, sharing)
    shares: dict[EntrantId, Fraction] = {}
    for _, group in groupby(tie, lambda each: each.place):
        same = list(group)
        own = sum((each.amount for each in prizes[len(shares) : len(shares) + len(same)]), NOTHING)
        share = (own / len(same) + pool.total / len(tie)) / 2
        shares |= {each.entrant: share for each in same}
    limits = {each.entrant: each.limit for each in tie if each.limit is not None}
    held = frozenset(entrant for entrant, limit in limits.items() if limit < shares[entrant])
    if held:
        excess = sum((shares[entrant] - limits[entrant] for entrant in held), NOTHING)
        shares |= {entrant: limits[entrant] for entrant in held}
        room = {who: limits.get(who, prizes[0].amount) - share for who, share in shares.items()}
        for entrant, more in level(excess, room).items():
            shares[entrant] += more
    return replace(pool, shares=in_cents(shares), held=held)
