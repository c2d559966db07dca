"""Go's scores and tie-breaks in cases that the real events do not have."""

from fractions import Fraction

import pytest

from roundwise.standings.table import standings
from tests.support.go import go_event, real


def values(contest, *codes):
    return {row.entrant: row.values[-1] for row in standings(contest, codes).rows}


def test_starting_scores_run_from_the_floor_to_the_bar():
    contest = go_event("9p 1d 1k 20k 30k ?")
    assert values(contest, "MMS") == {1: 30, 2: 30, 3: 29, 4: 10, 5: 10, 6: 10}


@pytest.mark.parametrize(("rounding", "score"), [("yes", 27), ("no", Fraction(55, 2))])
def test_a_5k_with_a_win_and_three_absences(rounding, score):
    contest = go_event("5k 5k", "2w1 A A A / 1b0 Z Z Z", round_down=rounding)
    assert values(contest, "MMS") == {1: score, 2: 25}
    assert values(contest, "NBW") == {1: 1, 2: 0}


def test_a_jigo_is_never_rounded_and_both_can_win_or_lose():
    contest = go_event("5k " * 6, "2w= / 1b= / 4w1 / 3b1 / 6w0 / 5b0")
    assert sorted(values(contest, "MMS").values()) == [25, 25, 25.5, 25.5, 26, 26]


def test_exploits_weigh_an_opponents_wins_by_the_ranks():
    # The 5k beat an equal (once), lost to a 3k (three times) and beat a 9k (not at all).
    contest = go_event("5k 5k 3k 9k", "2w1 3w0 4w1 / 1b0 U Z / U 1b1 Z / Z U 1b0")
    assert (values(contest, "EXT")[1], values(contest, "EXR")[1]) == (1 + 3 * 2, 1)


CIRCLE = "2w1 3b0 Z / 1b0 Z 3w1 / Z 1w1 2b0"
CHAIN = "2w1 Z / 1b0 3w1 / U 2b0"


@pytest.mark.parametrize(
    ("played", "code", "expected"),
    [
        (CIRCLE, "DC", [0, 0, 0]),
        (CIRCLE, "SDC", [1, 1, 1]),
        (CIRCLE, "EGF_DC", [0, 0, 0]),
        (CHAIN, "DC", [2, 1, 0]),
        (CHAIN, "SDC", [0, 0, 0]),
        (CHAIN, "EGF_DC", [0, 0, 0]),
        ("2b0 U / 1w1 Z / Z Z", "EGF_DC", [2, 1, 0]),
        ("2b- U / 1w+ Z / Z Z", "DC", [0, 0, 0]),
    ],
)
def test_the_three_head_to_head_rules(played, code, expected):
    found = values(go_event("5k 5k 5k", played), "NBW", code)
    assert [found[who] for who in (1, 2, 3)] == expected


@pytest.mark.parametrize("name", ["balma-2019", "confucius-2018"])
def test_the_working_adds_up_to_each_value(name):
    codes = ("MMS", "NBW", "SOS", "SOS-1", "SOSW-2", "SODOS", "SOSOS", "CUSS")
    table = standings(real(f"{name}.xml"), codes)
    for row in table.rows:
        for index, value in enumerate(row.values):
            terms = table.working(row.entrant, index).terms
            assert sum(term.value or 0 for term in terms if not term.cut) == value
