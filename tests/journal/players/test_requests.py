import pytest

from roundwise.journal.changes import execute
from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.players.attendance import BookBye
from roundwise.journal.players.requests import AnswerRequest, MakeRequest, TakeBackRequest, waiting
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.model.contest import contest_of
from roundwise.model.errors import NotFound, Refused
from roundwise.model.requests import Wish
from roundwise.model.results import DRAWN, Bye
from tests.support.events import crosstable
from tests.support.sentences import refused

CONTEST = crosstable("2w? / 1b? / 4w1 / 3b0", rounds=3)


EVENT, GROUP = CONTEST.event, CONTEST.group.id


MATCH = CONTEST.round(1).match_of(1).id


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
    with refused("request.round-is-past", Refused):
        asked(Wish.HALF_BYE, number=number)


def test_the_arbiter_never_grants_what_the_player_no_longer_asks():
    grant = AnswerRequest(GROUP, 1, 2, Wish.HALF_BYE, grant=True)
    with refused("request.withdrawal", Refused):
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
    warning = question.value.warnings[0]
    assert (warning.id, warning.values["round"]) == ("request.unanswered", 2)
    assert str(warning.values["names"]) == "Player 1"


def test_a_withdrawal_that_was_overlooked_stands_for_the_next_round():
    published = PairRound(GROUP, 2, confirmed=True), PublishRound(GROUP, 2, confirmed=True)
    assert not waiting(asked(Wish.HALF_BYE, *published))
    grant = AnswerRequest(GROUP, 1, 2, Wish.WITHDRAWAL, grant=True)
    assert asked(Wish.WITHDRAWAL, *published, grant).attendance(1).withdrawn_from == 3
