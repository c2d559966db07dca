from dataclasses import replace
from fractions import Fraction

import pytest

from roundwise.sports import padel
from roundwise.standings.catalogue import catalogue, presets
from roundwise.standings.criterion import UNBOUNDED
from roundwise.standings.table import standings, working
from roundwise.views.standings import standings_view
from tests.support.scores import league, order

TABLE_TENNIS = replace(padel.SPORT, players_a_side=1, options={"set_kind": "11"})
LONG = replace(TABLE_TENNIS, options={"set_kind": "11", "sets_to_win": "3"})


def test_five_sets_to_three_is_five_thirds():
    contest = league(LONG, ["AB 11-5 11-5 11-5", "CA 11-9 11-9 9-11 9-11 11-9"])
    shown = working(contest, 1, "SETR")
    assert shown.value == Fraction(5, 3)
    assert [str(each.note) for each in shown.terms] == ["3–0", "2–3"]
    assert working(contest, 1, "PTR").value == Fraction(33 + 49, 15 + 51)


def test_nothing_conceded_ranks_above_any_ratio_and_no_match_below():
    contest = league(padel.SPORT, ["AB 6-0 0-6 6-0", "CD 7-6 7-6", "EF"])
    assert order(contest, "SETR") == "CABDE=F="
    assert standings(contest, ["SETR"]).rows[0].values == (UNBOUNDED,)
    cells = standings_view(contest, ["PTS", "SETR"]).criteria[1].cells
    assert [cells[who] for who in (3, 1, 2, 4, 5)] == ["∞", "2.0", "0.5", "0.0", "–"]
    assert working(contest, 3, "GAMER").value == Fraction(14, 12)


def test_a_ratio_and_a_difference_can_disagree():
    contest = league(padel.SPORT, ["AB 6-1 6-1", "CD 6-0 6-2", "CD 7-6 7-6"])
    assert order(contest, "GAMED").startswith("CA")
    assert order(contest, "GAMER").startswith("AC")


def test_table_tennis_counts_only_the_matches_among_the_tied():
    """A, B and C beat each other in a circle, with sets of 3/2, 2/2 and 2/3 among them."""
    circle = ["AB 11-9 11-9", "BC 11-9 11-9", "CA 11-9 9-11 11-9"]
    others = ["AD 11-9 0-11 11-9", "BD 11-9 9-11 11-9", "CD 11-0 11-0"]
    contest = league(TABLE_TENNIS, circle + others)
    assert order(contest, "PTS H2HR") == "ABCD"
    assert order(contest, "PTS SETR") == "AB=C=D"  # 5/3, 4/3 and 4/3
    assert "A: 3/2, B: 2/2 and C: 2/3" in str(working(contest, 1, "H2HR").remarks[1])


def test_two_who_are_left_start_again_with_their_own_match():
    """On points C has 36/25, and A and B are level on 25/30 and 30/36. A beat B."""
    contest = league(TABLE_TENNIS, ["AB 11-4 11-4", "BC 11-7 11-7", "CA 11-1 11-2"])
    assert order(contest, "PTS H2HR") == "CAB"


@pytest.mark.parametrize(
    ("sport", "codes", "preset"),
    [
        (TABLE_TENNIS, {"SETR", "PTR"}, "volleyball"),
        (padel.SPORT, {"SETR", "GAMER"}, "game-ratios"),
    ],
)
def test_each_sport_is_offered_its_own_units(sport, codes, preset):
    contest = league(sport, ["AB"])
    assert {x.criterion.code for x in catalogue(contest)} & {"SETR", "GAMER", "PTR"} == codes
    assert {preset, "table-tennis"} <= {each.key for each in presets(contest)}
