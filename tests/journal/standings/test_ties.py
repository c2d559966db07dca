from fractions import Fraction

import pytest

from roundwise.journal.changes import execute
from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.standings.ties import AdjustScore, OrderTie, RemoveAdjustment, RemoveTieOrder
from roundwise.model.contest import contest_of
from roundwise.model.enters import PLAYERS
from roundwise.model.group import Adjustment
from roundwise.standings.table import standings
from tests.support.events import crosstable
from tests.support.sentences import refused

CIRCLE = crosstable("2w1 3b0 4w1 / 1b0 4w1 3w1 / 4w1 1w1 2b0 / 3b0 2b0 1b0")
EVENT, GROUP = CIRCLE.event, CIRCLE.group.id


def places(event):
    return [(row.entrant, row.place) for row in standings(contest_of(event)).rows]


def test_a_play_off_orders_a_tie_until_it_is_removed():
    event = execute(EVENT, OrderTie(GROUP, (3, 1, 2), "Blitz play-off"))
    assert places(event) == [(3, 1), (1, 2), (2, 3), (4, 4)]
    assert places(execute(event, RemoveTieOrder(GROUP, 1))) == places(EVENT)


def test_lots_do_not_depend_on_the_order_in_which_players_are_named():
    drawn = [
        places(execute(EVENT, OrderTie(GROUP, named, "Lot", by_lot=True)))
        for named in ((1, 2, 3), (3, 2, 1))
    ]
    assert drawn[0] == drawn[1]
    assert [place for _, place in drawn[0]] == [1, 2, 3, 4]


def test_replacing_an_order_is_asked_first():
    event = execute(EVENT, OrderTie(GROUP, (3, 1), "Play-off"))
    with pytest.raises(NeedsConfirmation) as asked:
        execute(event, OrderTie(GROUP, (2, 1), "Again"))
    assert "Player 3 and Player 1 (Play-off)" in str(asked.value.warnings[0])
    event = execute(event, OrderTie(GROUP, (2, 1), "Again", confirmed=True))
    assert places(event)[:3] == [(2, 1), (1, 2), (3, 3)]


def test_a_deduction_moves_a_player_until_it_is_removed():
    fine = Adjustment(1, Fraction(-1, 2), reason="Late")
    assert str(AdjustScore(GROUP, fine).decide(EVENT).summary) == "Deducted ½ from Player 1 (Late)."
    event = execute(EVENT, AdjustScore(GROUP, fine))
    assert places(event) == [(2, 1), (3, 1), (1, 3), (4, 4)]
    assert places(execute(event, RemoveAdjustment(GROUP, fine))) == places(EVENT)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (OrderTie(GROUP, (1, 4), "Lot"), "tie.not-level"),
        (OrderTie(GROUP, (1, 1), "Lot"), "tie.too-few"),
        (OrderTie(GROUP, (1, 99), "Lot"), PLAYERS.stranger.id),
        (OrderTie(GROUP, (1, 2), " "), "input.empty"),
        (AdjustScore(GROUP, Adjustment(1, Fraction(0), reason="x")), "adjustment.zero"),
        (AdjustScore(GROUP, Adjustment(1, Fraction(1, 3), reason="x")), "adjustment.too-large"),
        (AdjustScore(GROUP, Adjustment(9, Fraction(1), reason="x")), PLAYERS.stranger.id),
        (AdjustScore(GROUP, Adjustment(1, Fraction(1), round=9, reason="x")), "input.out-of-range"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused_with_the_cause(command, message):
    with refused(message):
        command.decide(EVENT)
