import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.model.card import total
from roundwise.model.contest import contest_of
from roundwise.model.errors import InvalidInput
from roundwise.model.results import Bye
from roundwise.pairing.system import NoLegalPairing
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate
from tests.support import gacrux
from tests.support.files.trf import exported
from tests.support.sentences import refused


def test_the_same_seed_gives_the_same_event_and_another_a_different_one():
    assert simulate(Plan(12, 4, seed=5)) == simulate(Plan(12, 4, seed=5))
    assert simulate(Plan(12, 4, seed=5)).people != simulate(Plan(12, 4, seed=6)).people


def test_a_large_field_has_byes_forfeits_late_entries_and_withdrawals():
    contest = contest_of(simulate(Plan(151, 5, seed=1)))
    lines = [line for card in contest.cards.values() for line in card]
    attendance = contest.group.attendance.values()
    assert {Bye.ALLOCATED, Bye.HALF, Bye.ZERO} <= {line.bye for line in lines}
    assert any(line.forfeited for line in lines)
    assert any(each.first_round > 1 for each in attendance)
    assert any(each.withdrawn_from for each in attendance)
    scores = [total(card) for card in contest.cards.values()]
    assert sum(scores[:30]) > 1.5 * sum(scores[-30:])


@settings(max_examples=12)
@given(st.integers(4, 20), st.integers(1, 7), st.integers(0, 10**6), st.booleans())
def test_any_field_is_played_to_the_end_as_gacrux_would_pair_it(players, rounds, seed, baku):
    plan = Plan(players, min(rounds, players - 1), seed, baku=baku)
    contest = contest_of(simulate(plan))
    assert (len(contest.entrants), len(contest.rounds)) == (players, plan.rounds)
    assert gacrux.differences(exported(contest)) == {}


def test_more_rounds_than_opponents_cannot_be_paired():
    with pytest.raises(NoLegalPairing):
        simulate(Plan(4, 5))


@pytest.mark.parametrize(
    ("plan", "sentence"),
    [
        (Plan(1, 3), "entrants-out-of-range"),
        (Plan(20_001, 3), "entrants-out-of-range"),
        (Plan(10, 0), "rounds-out-of-range"),
        (Plan(10, 201), "rounds-out-of-range"),
    ],
)
def test_a_plan_beyond_the_limits_is_refused(plan, sentence):
    with refused(sentence, InvalidInput):
        simulate(plan)
