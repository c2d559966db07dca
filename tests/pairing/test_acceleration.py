from dataclasses import replace
from fractions import Fraction

import pytest

from roundwise.model.results import Scoring
from roundwise.model.rules import VirtualPoints
from roundwise.pairing.swiss.acceleration import acceleration_warnings, virtual_points
from tests.support.events import crosstable

BAKU = {"acceleration": "baku"}


@pytest.mark.parametrize(
    ("players", "rounds", "group", "in_full", "in_half"),
    [(10, 5, 6, 2, 3), (161, 9, 82, 3, 5), (12, 8, 6, 2, 4), (13, 11, 8, 3, 6)],
)
def test_baku_gives_group_a_a_win_and_then_half(players, rounds, group, in_full, in_half):
    entrants = tuple(range(1, group + 1))
    assert virtual_points(crosstable("/" * (players - 1), rounds=rounds, options=BAKU)) == (
        VirtualPoints(Fraction(1), 1, in_full, entrants),
        VirtualPoints(Fraction(1, 2), in_full + 1, in_half, entrants),
    )


def test_a_late_entry_above_the_last_of_group_a_joins_it():
    contest = crosstable("3w1 / A / 1b0 / 5w1 / 4b0", options=BAKU)
    assert virtual_points(contest)[0].entrants == (1, 2, 3)


def test_points_that_are_spelled_out_replace_baku():
    spelled = (VirtualPoints(Fraction(2), 1, 1, (4,)),)
    assert virtual_points(crosstable("///", options=BAKU, virtual_points=spelled)) == spelled


def test_baku_with_three_points_for_a_win_is_warned_of():
    assert acceleration_warnings(crosstable("///", options=BAKU, scoring=Scoring.of(3, 1)))
    halved = replace(Scoring(), allocated_bye=Fraction(1, 2))
    assert not acceleration_warnings(crosstable("///", options=BAKU, scoring=halved))
