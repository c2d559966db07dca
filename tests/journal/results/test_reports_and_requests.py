import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundwise.journal.changes import execute
from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.players.attendance import BookBye
from roundwise.journal.players.requests import AnswerRequest, MakeRequest, TakeBackRequest, waiting
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.results.reports import DismissReport, ReportResult
from roundwise.journal.rounds.pairing import PairRound, PublishRound
from roundwise.model.contest import contest_of, find_match
from roundwise.model.errors import NotFound, Refused
from roundwise.model.requests import Wish
from roundwise.model.results import DRAWN, FIRST_WINS, FIRST_WINS_BY_FORFEIT, SECOND_WINS, Bye
from roundwise.model.rounds import Report
from tests.support.events import crosstable

CONTEST = crosstable("2w? / 1b? / 4w1 / 3b0", rounds=3)
EVENT, GROUP = CONTEST.event, CONTEST.group.id
MATCH = CONTEST.round(1).match_of(1).id
SLIP = None


def after(*reports):
    event = execute(EVENT, *(ReportResult(MATCH, result, by) for by, result in reports))
    return find_match(event, MATCH)[2].games[0]


def test_a_report_counts_for_nothing_until_the_opponent_agrees():
    assert after((0, FIRST_WINS)).result is None
    game = after((0, FIRST_WINS), (1, FIRST_WINS))
    assert (game.result, game.report) == (FIRST_WINS, None)


def test_a_disagreement_keeps_both_results_for_the_arbiter():
    game = after((0, FIRST_WINS), (1, DRAWN))
    assert (game.result, game.report) == (None, Report(FIRST_WINS, 0, disputed=DRAWN))


def test_a_slip_is_confirmed_once_both_players_agree():
    assert after((SLIP, DRAWN), (0, DRAWN), (1, DRAWN)).result == DRAWN


@given(
    st.sampled_from([0, 1]),
    st.lists(st.tuples(st.booleans(), st.sampled_from([FIRST_WINS, DRAWN, SECOND_WINS]))),
)
def test_one_player_with_the_slip_can_never_confirm_a_result(side, steps):
    assert after(*((SLIP if slip else side, result) for slip, result in steps)).result is None


def test_a_player_can_neither_claim_a_forfeit_nor_change_a_result():
    with pytest.raises(Refused, match="Only the arbiter"):
        after((0, FIRST_WINS_BY_FORFEIT))
    with pytest.raises(Refused, match="already in"):
        execute(EVENT, RecordResult(MATCH, DRAWN), ReportResult(MATCH, FIRST_WINS, 0))


def test_a_dismissed_report_leaves_the_game_as_it_was():
    event = execute(EVENT, ReportResult(MATCH, DRAWN, 0), DismissReport(MATCH))
    assert event.sections == EVENT.sections


def asked(wish, *commands, number=2):
    return contest_of(execute(EVENT, MakeRequest(GROUP, 1, number, wish), *commands))


@pytest.mark.parametrize(
    ("wish", "byes"),
    [
        (Wish.HALF_BYE, [Bye.HALF, None]),
        (Wish.ZERO_BYE, [Bye.ZERO, None]),
        (Wish.WITHDRAWAL, [Bye.ABSENT, Bye.ABSENT]),
    ],
)
def test_a_request_takes_effect_only_when_granted(wish, byes):
    declined = asked(wish, AnswerRequest(GROUP, 1, 2, wish, grant=False))
    assert 1 in asked(wish).expected(2)
    assert 1 in declined.expected(2)
    granted = asked(wish, AnswerRequest(GROUP, 1, 2, wish, grant=True))
    assert [granted.attendance(1).bye_in(number) for number in (2, 3)] == byes
    assert waiting(granted) == waiting(declined) == []


@pytest.mark.parametrize("number", [0, 1, 4])
def test_only_a_round_still_to_be_published_can_be_asked_for(number):
    with pytest.raises(Refused, match="cannot be asked for"):
        asked(Wish.HALF_BYE, number=number)


def test_the_arbiter_never_grants_what_the_player_no_longer_asks():
    grant = AnswerRequest(GROUP, 1, 2, Wish.HALF_BYE, grant=True)
    with pytest.raises(Refused, match="now asks: Withdrawal"):
        asked(Wish.HALF_BYE, MakeRequest(GROUP, 1, 2, Wish.WITHDRAWAL), grant)
    with pytest.raises(NotFound):
        asked(Wish.HALF_BYE, TakeBackRequest(GROUP, 1, 2), grant)


def test_a_bye_booked_by_hand_settles_the_request():
    assert not waiting(asked(Wish.HALF_BYE, BookBye(GROUP, 1, 2, Bye.ZERO)))


def test_publishing_warns_of_a_request_without_an_answer():
    with pytest.raises(NeedsConfirmation) as question:
        asked(
            Wish.HALF_BYE, RecordResult(MATCH, DRAWN), PairRound(GROUP, 2), PublishRound(GROUP, 2)
        )
    assert "Player 1 asked to be left out of round 2" in str(question.value.warnings[0])


def test_a_withdrawal_that_was_overlooked_stands_for_the_next_round():
    published = PairRound(GROUP, 2, confirmed=True), PublishRound(GROUP, 2, confirmed=True)
    assert not waiting(asked(Wish.HALF_BYE, *published))
    grant = AnswerRequest(GROUP, 1, 2, Wish.WITHDRAWAL, grant=True)
    assert asked(Wish.WITHDRAWAL, *published, grant).attendance(1).withdrawn_from == 3
