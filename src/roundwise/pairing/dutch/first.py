"""The first of a bracket's best candidates, in the order of articles 3.6, 3.7 and 4."""

from bisect import bisect_right
from functools import partial
from itertools import pairwise

from roundwise.pairing.dutch.bracket import Bracket, Candidate
from roundwise.pairing.dutch.order import exchange_costs
from roundwise.pairing.matching.bitset import mask_of, members, span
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
    """The rows in which each of ``tops`` plays a lower-ranked player of S2."""
    rows, first = choices.rows, mask_of(tops)
    second = mask_of(remainder) ^ first
    outside = choices.vertices ^ first ^ second
    halved = {vertex: rows[vertex] & second >> vertex << vertex for vertex in tops}
    for vertex in members(second):
        halved[vertex] = rows[vertex] & (outside | first & (1 << vertex) - 1)
    not_first = ~first
    return halved | {vertex: rows[vertex] & not_first for vertex in members(outside)}


def _exchanged(remainder: list[int], count: int, choices: Choices) -> list[int]:
    """The cheapest S1 of ``count`` players. ``choices.mates`` is left as a member that has it.

    The players are taken in runs, each priced as its player nearest to the middle, which is the
    cheapest to exchange. That bounds the true cost from below, and is exact once every exchanged
    player is a run alone. Until then, the runs concerned are halved.
    """
    size = len(remainder)
    prices, _ = exchange_costs(size, count)
    steps = [1 << power for power in range(size.bit_length())]
    cuts = {0, count, size} | {count + sign * step for step in (*steps, 3) for sign in (1, -1)}
    cuts = {cut for cut in cuts if 0 <= cut <= size}
    place = {vertex: index for index, vertex in enumerate(remainder)}
    while True:
        starts = sorted(cuts)
        runs = list(pairwise(starts))
        price = {remainder[a]: prices[a if a >= count else b - 1] for a, b in runs}
        kinds = [mask_of(remainder[a:b]) for a, b in runs]
        trial = choices.copy()
        trial.keep_cheapest([*kinds, choices.vertices ^ sum(kinds)], partial(_price_of_pair, price))
        tops = _tops(remainder, trial)
        exchanged = set(tops) ^ set(remainder[:count])
        doubtful = {runs[bisect_right(starts, place[vertex]) - 1] for vertex in exchanged}
        finer = {(a + b) // 2 for a, b in doubtful if b - a > 1}
        if not finer:
            choices.mates = trial.mates
            return tops
        cuts |= finer


def _price_of_pair(price: dict[int, int], higher: int, lower: int) -> int:
    return price[higher] if higher in price and lower in price else 0
