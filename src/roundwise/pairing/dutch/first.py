"""The first of a bracket's best candidates, in the order of articles 3.6, 3.7 and 4.

A player is a place in rank order, and a set of players is a bit set (see ``matching.bitset``).
``choices.rows[player]`` is the set of those whom the player may still meet, and ``choices.mates``
is one pairing of the best quality. All such pairings agree on how many play and how many move down.
"""

from bisect import bisect_right
from functools import partial
from itertools import pairwise

from roundwise.pairing.dutch.bracket import Bracket, Candidate
from roundwise.pairing.matching.bitset import after, before, mask_of, members, span
from roundwise.pairing.matching.choices import Choices
from roundwise.pairing.matching.kinds import Rows


def first_candidate(bracket: Bracket, choices: Choices) -> Candidate:
    """Narrow ``choices``, all of equal quality. Its ``mates`` end as those of the other players."""
    residents = span(bracket.residents.start, bracket.residents.stop)
    # 4.2: each moved-down player who plays takes the first possible resident.
    playing = _moved_who_play(bracket, residents, choices)
    pairs = [(vertex, choices.take_first(vertex)) for vertex in playing]
    # 4.3, then 4.2 again, in the remainder.
    remainder = members(residents & choices.vertices)
    pairs += [(vertex, choices.take_first(vertex)) for vertex in _top_half(remainder, choices)]
    return Candidate(bracket, pairs)


def _moved_who_play(bracket: Bracket, residents: int, choices: Choices) -> list[int]:
    """The highest-ranked set of moved-down players that can play here (4.4)."""
    count = sum(choices.mates[vertex] in bracket.residents for vertex in bracket.moved)
    if count == len(bracket.moved):
        return list(bracket.moved)
    playing: list[int] = []
    for vertex in bracket.moved:
        if len(playing) < count and choices.insist(vertex, residents):
            playing.append(vertex)
    return playing


def _top_half(remainder: list[int], choices: Choices) -> list[int]:
    """S1 after the first exchange that loses no quality (4.3), which is usually none."""
    tops = _tops(remainder, choices)
    if not tops:
        return []
    if choices.try_within(_halved(remainder, remainder[: len(tops)], choices)):
        return remainder[: len(tops)]
    tops = _exchanged(remainder, len(tops), choices)
    choices.rows = _halved(remainder, tops, choices)
    return tops


def _tops(remainder: list[int], choices: Choices) -> list[int]:
    """The higher player of each of the remainder's pairs, in the member at hand."""
    return [vertex for vertex in remainder if vertex < choices.mates[vertex] <= remainder[-1]]


def _halved(remainder: list[int], tops: list[int], choices: Choices) -> Rows:
    """The rows in which each of ``tops`` plays a lower-ranked player of S2.

    A game with the higher-ranked player in S2 is left out, as a smaller exchange also gives it.
    """
    rows, s1 = choices.rows, mask_of(tops)
    s2 = mask_of(remainder) & ~s1
    not_s1 = choices.vertices & ~s1
    outside = not_s1 & ~s2
    halved = {vertex: rows[vertex] & after(s2, vertex) for vertex in tops}
    # A player of S2 either meets one of S1 or moves down.
    halved |= {vertex: rows[vertex] & (before(s1, vertex) | outside) for vertex in members(s2)}
    return halved | {vertex: rows[vertex] & not_s1 for vertex in members(outside)}


def _exchanged(remainder: list[int], count: int, choices: Choices) -> list[int]:
    """The cheapest S1 of ``count`` players. ``choices.mates`` is left as a member that has it.

    The players are taken in runs, each priced as its player nearest to the middle, which is the
    cheapest to exchange. That bounds the true cost from below, and is exact once every exchanged
    player is a run alone. Until then, the runs concerned are halved.
    """
    prices, _ = exchange_costs(len(remainder), count)
    cuts = _first_cuts(len(remainder), count)
    place = {vertex: index for index, vertex in enumerate(remainder)}
    not_in_remainder = choices.vertices & ~mask_of(remainder)
    while True:
        starts = sorted(cuts)
        runs = list(pairwise(starts))
        # ``keep_cheapest`` asks for a run's price by its first player.
        price = {remainder[a]: prices[a if a >= count else b - 1] for a, b in runs}
        kinds = [mask_of(remainder[a:b]) for a, b in runs]
        trial = choices.copy()
        trial.keep_cheapest([*kinds, not_in_remainder], partial(_price_of_pair, price))
        tops = _tops(remainder, trial)
        exchanged = set(tops).symmetric_difference(remainder[:count])
        doubtful = {runs[bisect_right(starts, place[vertex]) - 1] for vertex in exchanged}
        finer = {(a + b) // 2 for a, b in doubtful if b - a > 1}
        if not finer:
            choices.mates = trial.mates
            return tops
        cuts |= finer


def exchange_costs(size: int, pairs: int) -> tuple[list[int], int]:
    """What it costs that each player of a remainder is the higher one of a pair, and a ceiling.

    The first ``pairs`` players are S1. Exchanges go by their size, then by the sum of the numbers
    in S1, then by the highest number to leave it, then by the lowest number to enter (4.3).
    """
    # Four digits, each outweighing all after it. In the last two every player has a power of two.
    # One of S1 saves more by leaving the later the place, and one of S2 by entering the earlier.
    by_sum = 2 << size
    by_size = by_sum * size * size
    costs = [by_sum * place + (1 << size - pairs + place) for place in range(pairs)]
    costs += (by_size + by_sum * place - (1 << size - 1 - place) for place in range(pairs, size))
    return costs, by_size * (size + 1)


def _first_cuts(size: int, middle: int) -> set[int]:
    """Most exchanges are near the middle, so runs are single players there and double outward.

    >>> sorted(_first_cuts(24, 12))
    [0, 4, 8, 9, 10, 11, 12, 13, 14, 15, 16, 20, 24]
    """
    steps = {0, 3, *(2**power for power in range(size.bit_length()))}
    cuts = {middle + sign * step for step in steps for sign in (1, -1)}
    return {0, size} | {cut for cut in cuts if 0 < cut < size}


def _price_of_pair(price: dict[int, int], higher: int, lower: int) -> int:
    """A game within the remainder puts its higher-ranked player in S1."""
    return price[higher] if higher in price and lower in price else 0
