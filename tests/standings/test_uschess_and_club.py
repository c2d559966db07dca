from fractions import Fraction

import pytest

from roundwise.model.people import Person
from roundwise.standings.table import standings, working
from tests.support.events import crosstable

# Player 5 forfeits to 4 and withdraws.
SIX = "4w1 3b1 2w= / 5b1 6w1 1b= / 6w1 1w0 H / 1b0 5w+ 6b1 / 2w0 4b- A / 3b0 2b0 4w0"


def column(contest, code):
    table = standings(contest, ["PTS", code])
    return [table.row(entrant.id).values[1] for entrant in contest.entrants]


@pytest.fixture
def six():
    return crosstable(SIX)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("PTS", [2.5, 2.5, 1.5, 2, 0, 0]),
        ("US_MM", [4, 3.5, 0, 2.5, 0, 3]),
        ("US_SOLK", [5.5, 3.5, 2.5, 2.5, 2.5, 5.5]),
        ("US_CUM", [5.5, 5.5, 3, 2, 0, 0]),
        ("US_OCUM", [10.5, 5.5, 5.5, 5.5, 5.5, 10.5]),
        ("US_KASH", [10, 10, 5, 5, 1, 3]),
        ("US_MED", [1.5, 1, 0, 0, 0, 1.5]),
        ("US_SB", [4.75, 1.25, 0, 0, 0, 0]),
    ],
)
def test_rule_34_gives_the_values_of_the_worked_table(six, code, expected):
    assert column(six, code) == expected


def test_from_nine_rounds_the_modified_median_cuts_two():
    contest = crosstable("2w1 " * 9 + "/" + " 1b0" * 9)
    assert column(contest, "US_MM") == [0, 7 * 9]


def test_the_result_between_tied_players_is_wins_minus_losses():
    contest = crosstable("2w1 2b1 Z Z / 1b0 1w0 F F")
    assert column(contest, "US_RESULT") == [2, -2]
    assert standings(contest, ["PTS", "US_RESULT"]).rows[0].settled_by == 1


def test_oppositions_performance_leaves_out_games_between_the_tied():
    people = [Person(n, f"P{n}", rating) for n, rating in enumerate([2000, 1900, 1600, 1500], 1)]
    contest = crosstable("3w1 2w= / 4w1 1b= / 1b0 4w1 / 2b0 3b0", people=people)
    # Player 3: (2000 - 400 + 1500 + 400) / 2. Player 4: (1900 - 400 + 1600 - 400) / 2.
    assert column(contest, "US_OPERF")[:2] == [1750, 1350]


def test_average_opposition_rating_skips_the_unrated():
    people = [Person(1, "A", 2000), Person(2, "B"), Person(3, "C", 1501)]
    contest = crosstable("2w1 3w1 U / 1b0 U 3w1 / U 1b0 2b0", people=people)
    assert column(contest, "US_AOR") == [1501, Fraction(3501, 2), 2000]


def test_plain_buchholz_adds_the_raw_scores_of_opponents_really_played():
    contest = crosstable(
        "2w1 3w1 4w1 5w1 6w1 7w+ / 1b0 F F F H A / F 1b0 F F F A / F F 1b0 F A A"
        " / F F H 1b0 A A / F F A A 1b0 A / F F F F F 1b-"
    )
    assert column(contest, "PTS")[1:6] == [3.5, 4, 3, 2.5, 2]
    values = [working(contest, 1, f"CLUB_BH{option}").value for option in ("", "/C1", "/M1")]
    assert values == [15, 13, 9]
