"""What the boards add up to. The figures are the rulebooks' own examples."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundwise.model.matches.board_tie_breaks import (
    BoardTieBreak,
    board_count,
    knockout_winner,
    settle_by_boards,
)
from roundwise.model.matches.team_match import board_points, game_points
from roundwise.model.results import FIRST_WINS_BY_FORFEIT, Outcome, Scoring
from roundwise.sports.teams import TEAM_SWISS
from tests.support.teams import match_of

RULES = TEAM_SWISS.rules
WIN, DRAW, LOSS = Outcome


@pytest.mark.parametrize(
    ("signs", "rule", "outcomes", "played"),
    [
        ("110x", "more", (WIN, LOSS), True),
        ("110x", "majority", (DRAW, LOSS), True),
        ("10xx", "more", (DRAW, DRAW), True),
        ("10xx", "majority", (LOSS, LOSS), True),
        ("1=0=", "majority", (DRAW, DRAW), True),
        ("+++0", "more", (WIN, LOSS), True),
        ("++++", "more", (WIN, LOSS), False),
        ("+-+-", "more", (DRAW, DRAW), True),
        ("xxxx", "more", (LOSS, LOSS), False),
    ],
)
def test_the_boards_decide_the_match(signs, rule, outcomes, played):
    result = replace(RULES, options={"match_win": rule}).form.verdict(match_of(signs))
    assert (result.outcomes, result.played) == (outcomes, played)


def test_a_match_is_open_until_its_last_board_ends():
    assert RULES.form.verdict(match_of("111?")) is None


def test_a_walkover_counts_on_every_board():
    match = replace(match_of("0???"), award=FIRST_WINS_BY_FORFEIT)
    assert [game_points(match, side, RULES.scoring) for side in (0, 1)] == [4, 0]


def test_boards_one_and_four_against_two_and_three():
    match, scoring = match_of("1001"), Scoring()
    assert [board_count(board_points(match, side, scoring)) for side in (0, 1)] == [5, 5]
    assert settle_by_boards(match, scoring, [BoardTieBreak.BOARD_COUNT]) is None
    assert settle_by_boards(match, scoring, [BoardTieBreak.TOP_BOARD]).winner == 0
    winner, reason = knockout_winner(match, RULES.scoring, RULES.options)
    assert (winner, str(reason)) == (1, "Without the boards below board 3 it is 2 to 1.")


def test_only_a_play_off_helps_after_four_draws():
    assert settle_by_boards(match_of("===="), Scoring()) is None


@given(st.lists(st.sampled_from(["10", "01", "=="]), min_size=1, max_size=4), st.randoms())
def test_board_count_and_berlin_scoring_give_one_verdict(pairs, random):
    signs = random.sample("".join(pairs), 2 * len(pairs))
    worth = {"1": 1, "=": 0, "0": -1}
    berlin = sum(Fraction(len(signs) - board) * worth[sign] for board, sign in enumerate(signs))
    settled = settle_by_boards(match_of(signs), Scoring(), [BoardTieBreak.BOARD_COUNT])
    assert (settled and settled.winner) == (None if not berlin else int(berlin < 0))
