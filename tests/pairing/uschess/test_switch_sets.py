"""Colour switches against brute force, which is written from the rules' text (29E5, 29E6a)."""

from itertools import combinations
from random import Random

import pytest

from roundwise.pairing.uschess.colours import cost
from roundwise.pairing.uschess.field import Field
from roundwise.pairing.uschess.working import Working
from tests.support.uschess import SYSTEM, paired, position, said

ONE_BY_ONE = {"sets_of_switches": "no"}
HISTORIES = (["W", "B", "W", "B", "x"], ["WB", "BW", "WB", "BW", "xW", "Bx", "xx", "WW", "BB"])


def group(chance, boards):
    spread, histories = chance.choice([25, 60, 100]) * boards, chance.choice(HISTORIES)
    ratings = sorted(chance.sample(range(1000, 1000 + spread), 2 * boards), reverse=True)
    return [(rating, chance.choice(histories)) for rating in ratings]


def natural(players):
    half = len(players) // 2
    return frozenset((place, half + place) for place in range(half))


def colours(players, boards):
    return tuple(
        map(sum, zip(*(cost(players[a][1], players[b][1]) for a, b in boards), strict=True))
    )


def allowed(players, two):
    """Each switch of two boards that helps and is within its limit: new boards, large, size."""
    (u1, l1), (u2, l2) = two

    def gap(one, other):
        return abs(players[one][0] - players[other][0])

    transposed = [(u1, l2), (u2, l1)], False, min(gap(u1, u2), gap(l1, l2))
    for new, crosses, size in (transposed, ([(u1, u2), (l1, l2)], True, gap(u2, l1))):
        after = {tuple(sorted(board)) for board in new}
        was, now = colours(players, two), colours(players, after)
        if now < was and size <= (9999 if now[0] < was[0] else 200 if now[1] < was[1] else 80):
            yield after, crosses or size > 80, size


def best_by_brute_force(players, only_once):
    start, seen = natural(players), set()
    waiting = [(start, 0, 0)]
    while waiting:
        if (state := waiting.pop()) in seen:
            continue
        seen.add(state)
        boards, large, points = state
        for two in combinations(sorted(boards & start if only_once else boards), 2):
            for after, is_large, size in allowed(players, two):
                waiting.append((boards - set(two) | after, large + is_large, points + size))
    return min((colours(players, boards), len(start - boards), *rest) for boards, *rest in seen)


def ours(players, **rules):
    text = ", ".join(f"{rating} {history}" for rating, history in players)
    working = Working(Field(*position(text, **rules)))
    boards, large, points = natural(players), 0, 0
    for switch, _ in working.record.changes:
        assert set(switch.before) <= boards
        ((is_large, size),) = (
            x[1:] for x in allowed(players, switch.before) if x[0] == {*switch.after}
        )
        boards = boards - set(switch.before) | set(switch.after)
        large, points = large + is_large, points + size
    assert boards == set(working.boards)
    return colours(players, boards), len(natural(players) - boards), large, points


def test_a_small_group_gets_the_best_of_every_sequence_of_switches():
    better = 0
    for chance in map(Random, range(200)):
        players = group(chance, chance.randint(3, 6))
        assert ours(players) == best_by_brute_force(players, only_once=False)
        better += ours(players) < ours(players, options=ONE_BY_ONE)
    assert better > 12


def test_a_middling_group_does_as_well_as_any_set_that_moves_each_board_once():
    for chance in map(Random, range(60)):
        players = group(chance, chance.randint(7, 9))
        assert ours(players) <= best_by_brute_force(players, only_once=True)


@pytest.mark.parametrize("boards", [12, 30, 60])
def test_a_large_group_does_no_worse_than_with_the_smallest_switch_first(boards):
    groups = [group(Random(seed), boards) for seed in range(8)]
    both = [(ours(each), ours(each, options=ONE_BY_ONE)) for each in groups]
    assert all(together <= singly for together, singly in both)
    assert any(together[:2] < singly[:2] for together, singly in both)


# Boards 1 and 3 mend each other for 60 points. Board 2 has nobody due a colour, and lies between.
THREE_BOARDS = "2000 WB, 1900 xx, 1800 BW, 1560 WB, 1540 xx, 1500 BW"


def test_one_switch_is_made_where_two_smaller_ones_give_the_same_colours():
    assert paired(THREE_BOARDS) == "2000-1500, 1540-1900, 1560-1800"
    assert "1540-1900" not in paired(THREE_BOARDS, options=ONE_BY_ONE)


def test_the_explanation_gives_that_switch_and_says_how_it_was_chosen():
    text = said(SYSTEM.explain(*position(THREE_BOARDS), 1))
    assert "a transposition of 60 points" in text
    assert "[29E6a]" in text
