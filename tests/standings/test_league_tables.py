from fractions import Fraction

import pytest

from roundwise.model.group import Adjustment
from roundwise.sports import football, padel
from roundwise.standings.table import standings, working
from roundwise.views.standings import standings_view
from tests.support.scores import league, order

THREE_LEVEL = ["AB 1-0", "BC 2-1", "CA 2-1", "AD 1-0", "BD 5-0", "CD 2-0"]


def table(matches, **more):
    return league(
        football.SPORT, matches, scoring=football.SCORING, ranking=football.RANKING, **more
    )


def group(matches):
    return league(padel.SPORT, matches, scoring=padel.SCORING, ranking=padel.RANKING)


def record(contest, entrant):
    return {str(each.heading): each.cells[entrant] for each in standings(contest).record}


@pytest.mark.parametrize(
    ("codes", "expected"),
    [
        ("PTS GD GF H2H", "BCAD"),
        ("PTS H2H GD GF", "CBAD"),
        ("PTS H2H/R GD GF", "CABD"),
        ("PTS H2H/N2", "A=B=C=D"),
    ],
)
def test_three_level_teams_are_ordered_as_each_variant_says(codes, expected):
    assert order(table(THREE_LEVEL), codes) == expected


def test_the_working_of_a_reapplied_mini_league_shows_each_pass():
    remarks = [str(each) for each in working(table(THREE_LEVEL), 1, "H2H/R").remarks]
    assert remarks == [
        "Points among these 3: A: 3, B: 3 and C: 3. Still level.",
        "Difference among these 3: A: 0, B: 0 and C: 0. Still level.",
        "Scored among these 3: C: 3, A: 2 and B: 2.",
        "Points among these 2: A: 3 and B: 0.",
    ]


def test_away_goals_part_two_who_each_won_at_home():
    assert order(table(["AB 3-2", "BA 1-0"]), "PTS GD GF H2H/N1/A") == "BA"


def test_a_mini_league_can_wait_for_the_return_match():
    played = ["BA 1-0", "AC 5-0", "CD 0-0", "DC 0-0"]
    assert order(table(played), "PTS H2H/N2 GD")[:2] == "BA"
    assert order(table(played), "PTS H2H/N2/W GD")[:2] == "AB"
    assert order(table([*played, "AB 0-0"]), "PTS H2H/N2/W GD")[:2] == "BA"


def test_the_table_counts_forfeits_and_extra_time_but_no_penalties():
    matches = ["AB +", "CA 2-1 aet", "AD 1-1 p 5-4", "BA 0-0", "AC"]
    contest = table(matches, adjustments=[Adjustment(1, Fraction(-3))])
    columns = {"P": "4", "W": "2", "D": "1", "L": "1", "F": "5", "A": "3", "GD": "+2", "Adj": "−3"}
    assert record(contest, 1) == columns
    assert standings(contest).row(1).values[0] == 4
    ranking = [each.criterion for each in standings_view(contest).columns]
    assert ranking == [None] * len(columns) + [0, 3]


@pytest.mark.parametrize(
    ("score", "sets", "games"),
    [
        ("6-4 3-6 [10-8]", "+1", "0"),
        ("+", "+2", "+12"),
        ("6-4 2-1 ret B", "+2", "+7"),
        ("2-6 0-5 ret B", "+1", "+4"),
        ("6-0 6-6 ret A", "−1", "−1"),
        ("x", "0", "0"),
    ],
)
def test_sets_and_games_count_as_the_group_rules_say(score, sets, games):
    found = record(group([f"AB {score}"]), 1)
    assert (found["Sets"], found["Games"]) == (sets, games)


def test_two_level_pairs_are_parted_by_their_match():
    matches = ["BA 7-6 7-6", "AC 6-0 6-0", "AD 6-0 6-0", "BC 7-6 7-6", "DB 6-0 6-0", "CD 7-6 7-6"]
    assert order(group(matches)) == "BACD"


def test_three_level_pairs_go_by_sets_and_return_to_the_direct_match():
    # A and B have +2 in sets and C has +1. B has the better games, but lost to A.
    ring = ["AB 7-6 7-6", "BC 6-0 6-0", "CA 6-0 6-0"]
    others = ["AD 7-6 7-6", "BD 6-0 6-0", "CD 6-0 0-6 6-0"]
    assert order(group(ring + others)) == "ABCD"
    assert order(group(ring)) == "BCA"
