"""An Americano's rounds: a perfect plan where one is known, and else the freshest partners."""

from collections.abc import Sequence
from itertools import combinations, product
from random import Random

from roundwise.model.people import EntrantId
from roundwise.pairing.americano.past import Past, Team, court, teams
from roundwise.pairing.matching.weighted import cheapest_matching
from roundwise.pairing.system import Board

_FIRST_ROUNDS = {
    4: ((3, 0, 1, 2),),
    8: ((7, 0, 1, 3), (6, 2, 4, 5)),
    12: ((11, 0, 1, 3), (10, 4, 5, 8), (9, 2, 6, 7)),
    16: ((15, 0, 1, 2), (14, 5, 6, 9), (13, 8, 4, 11), (12, 10, 3, 7)),
}
"""Turned through n - 1 rounds, each lets everybody partner everybody once and oppose them twice."""
LARGEST_POOL = 64
"""A larger field is dealt into pools afresh each round, so that work grows in line with it."""


def planned(field: Sequence[EntrantId], number: int) -> list[Board]:
    """The perfect plan's round. Empty for a field of another size."""
    last = len(field) - 1

    def seat(index: int) -> EntrantId:
        return field[index if index == last else (index + number - 1) % last]

    rows = _FIRST_ROUNDS.get(len(field), ())
    return [court((seat(a), seat(b)), (seat(c), seat(d))) for a, b, c, d in rows]


def on_plan(field: Sequence[EntrantId], past: Past) -> bool:
    """There is a plan for this field, and every round so far has had its partnerships."""

    def partnerships(boards: Sequence[Board]) -> set[frozenset[EntrantId]]:
        return {frozenset(team) for board in boards for team in teams(board)}

    return len(field) in _FIRST_ROUNDS and all(
        partnerships(boards) == partnerships(planned(field, number))
        for number, boards in enumerate(past.rounds, 1)
    )


def freshest(field: Sequence[EntrantId], courts: int, past: Past) -> list[Board]:
    """Fair rests come first, then new partners, then new opponents."""
    if len(field) <= LARGEST_POOL:
        return _opposed(_partnered(field, len(field) - 4 * courts, past), past)
    dealt = list(field)
    Random(past.number).shuffle(dealt)
    playing = sorted(dealt, key=past.rests, reverse=True)[: 4 * courts]
    size = LARGEST_POOL // 2
    pools = (playing[start : start + size] for start in range(0, len(playing), size))
    return [board for pool in pools for board in freshest(pool, len(pool) // 4, past)]


def _partnered(field: Sequence[EntrantId], resting: int, past: Past) -> list[Team]:
    """One matching chooses both, with a spare vertex for each rest."""
    size = len(field)
    circle = size - 1 + size % 2
    back_to_back = size + 1
    repeat = back_to_back * (size + 1)
    rest = repeat * size * (past.number**2 + 1)

    def off_circle(a: int, b: int) -> bool:
        # A round robin's partners never run into a dead end, as greedy choices would.
        return (2 * a if b == circle else a + b) % circle != (past.number - 1) % circle

    edges = [
        (a, b, repeat * len(past.partnered(field[a], field[b])) ** 2 + off_circle(a, b))
        for a, b in combinations(range(size), 2)
    ]
    edges += [
        (a, size + spare, rest * past.rests(who) + back_to_back * past.just_rested(who))
        for (a, who), spare in product(enumerate(field), range(resting))
    ]
    return [(field[a], field[b]) for a, b in _cheapest(size + resting, edges) if b < size]


def _opposed(pairs: Sequence[Team], past: Past) -> list[Board]:
    edges = [
        (a, b, sum(len(past.opposed(*two)) ** 2 for two in product(pairs[a], pairs[b])))
        for a, b in combinations(range(len(pairs)), 2)
    ]
    return [court(pairs[a], pairs[b]) for a, b in _cheapest(len(pairs), edges)]


def _cheapest(size: int, edges: list[tuple[int, int, int]]) -> list[tuple[int, int]]:
    found = cheapest_matching(size, edges)
    return found.pairs if found else []
