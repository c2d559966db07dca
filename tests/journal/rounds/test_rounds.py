from dataclasses import replace

import pytest

from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.players.attendance import BookBye, Reinstate, Withdraw
from roundwise.journal.players.roster import AddPlayers, Entry, PinTable, SetHousePlayer
from roundwise.journal.results.recording import CheckSlip, RecordResult, ResultDiffers
from roundwise.journal.rounds.by_hand import (
    GiveBye,
    MoveToTable,
    PairByHand,
    SwapColours,
    SwapPlayers,
)
from roundwise.journal.rounds.pairing import PairRound, StartRoundByHand
from roundwise.journal.rounds.publishing import LockRound, PublishRound
from roundwise.journal.settings.setup import SetRules, SetSettings
from roundwise.model.errors import NotFound, Refused
from roundwise.model.event import Tables
from roundwise.model.people import Person
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS, Bye, Colour
from roundwise.pairing.system import NoLegalPairing
from tests.support.app import club_event
from tests.support.journal import Journal
from tests.support.sentences import refused


@pytest.fixture
def journal():
    return Journal(club_event())


def numbers(journal, number):
    entrant = journal.contest.entrant
    return [tuple(entrant(who).number for who in each.sides) for each in journal.matches(number)]


def test_an_entered_first_colour_is_used_and_a_drawn_one_is_recorded(journal):
    drawn = Journal(journal.event)
    drawn.publish()
    assert (numbers(drawn, 1)[0] == (1, 7)) == (drawn.contest.rules.first_colour is Colour.WHITE)
    assert drawn.contest.rules.first_colour is not None
    rules = replace(journal.contest.rules, first_colour=Colour.BLACK)
    journal.run(SetRules(journal.contest.phase.id, rules))
    journal.publish()
    assert numbers(journal, 1) == [(7, 1), (2, 8), (9, 3), (4, 10), (11, 5), (6, 12)]


def test_a_pairing_is_dropped_if_its_inputs_changed_meanwhile(journal):
    ready = PairRound(journal.group, 1).prepare(journal.event)
    journal.run(Withdraw(journal.group, journal.who("Ana"), 1))
    with refused("pairing.players-changed", Refused):
        journal.run(ready)


def test_a_draft_is_published_only_when_everybody_has_a_game_or_a_bye(journal):
    journal.run(PairRound(journal.group, 1))
    journal.run(AddPlayers(journal.section, (Entry(Person(0, "Late")),)))
    with pytest.raises(Refused, match="Late"):
        journal.run(PublishRound(journal.group, 1))
    journal.run(PairByHand(journal.group, 1, journal.who("Late"), journal.who("Mei")))
    journal.run(PublishRound(journal.group, 1))
    assert len(journal.matches(1)) == 7
    assert journal.contest.round(1).byes == {}


def test_the_engine_pairs_around_games_made_by_hand(journal):
    journal.run(StartRoundByHand(journal.group, 1))
    journal.run(PairByHand(journal.group, 1, journal.who("Björn"), journal.who("Ana")))
    journal.run(PairRound(journal.group, 1, keep_hand_made=True))
    assert (2, 1) in numbers(journal, 1)
    assert len(journal.matches(1)) == 6


def test_a_rematch_by_hand_is_named_and_then_allowed(journal):
    journal.play()
    journal.run(PairRound(journal.group, 2))
    again = PairByHand(journal.group, 2, *journal.matches(1)[0].sides[::-1])
    with pytest.raises(NeedsConfirmation) as question:
        journal.run(again)
    assert "C1" in str(question.value.warnings[0])
    journal.run(replace(again, confirmed=True))
    assert journal.changes[-1].overruled == question.value.warnings


def test_swapping_with_the_bye_hands_the_bye_over(journal):
    journal.publish()
    journal.run(SwapPlayers(journal.group, 1, journal.who("Ana"), journal.who("Mei"), True))
    assert journal.contest.round(1).byes == {journal.who("Ana"): Bye.ALLOCATED}
    assert set(numbers(journal, 1)[0]) == {7, 13}


def test_a_published_round_leaves_nobody_stranded(journal):
    journal.publish()
    journal.run(PairByHand(journal.group, 1, journal.who("Ana"), journal.who("Björn"), True))
    assert set(numbers(journal, 1)[1]) == {7, 8}
    journal.run(GiveBye(journal.group, 1, journal.who("Ana"), Bye.HALF, confirmed=True))
    assert journal.contest.round(1).byes[journal.who("Björn")] is Bye.ALLOCATED


def test_swapped_colours_keep_the_winner_and_refuse_a_stale_page(journal):
    journal.play()
    before = journal.matches(1)[0]
    journal.run(SwapColours(before.id, confirmed=True))
    assert journal.matches(1)[0].sides == before.sides[::-1]
    assert journal.contest.points_before(before.sides[0], 2) == 1
    with pytest.raises(NotFound):
        journal.run(RecordResult(before.id, DRAWN, FIRST_WINS))


def test_tables_skip_numbers_and_serve_pins_first(journal):
    settings = replace(journal.contest.section.settings, tables=Tables(11, (13,)))
    journal.run(SetSettings(journal.section, settings))
    journal.run(PinTable(journal.who("Fatima"), 11))
    journal.publish()
    assert [match.table for match in journal.matches(1)] == [11, 12, 14, 15, 16, 17]
    assert [min(pair) for pair in numbers(journal, 1)] == [6, 1, 2, 3, 4, 5]
    journal.run(MoveToTable(journal.matches(1)[1].id, 17))
    assert [min(pair) for pair in numbers(journal, 1)] == [6, 5, 2, 3, 4, 1]


@pytest.mark.parametrize(("players", "games"), [(13, 6), (14, 7)])
def test_the_house_player_plays_only_in_an_odd_field(players, games):
    journal = Journal(club_event(players))
    journal.run(SetHousePlayer(journal.who("Liam"), True))
    journal.publish()
    assert len(journal.matches(1)) == games
    assert Bye.ALLOCATED not in journal.contest.round(1).byes.values()


def test_a_booked_bye_a_withdrawal_and_a_return(journal):
    ana, mei = journal.who("Ana"), journal.who("Mei")
    journal.run(BookBye(journal.group, ana, 1, Bye.HALF))
    journal.run(Withdraw(journal.group, ana, 2))
    journal.play(2)
    journal.run(Reinstate(journal.group, ana))
    journal.play()
    assert [line.bye for line in journal.contest.cards[ana]][:2] == [Bye.HALF, Bye.ABSENT]
    assert ana in journal.contest.round(3).paired
    with refused("bye.has-a-game", Refused):
        journal.run(BookBye(journal.group, mei, 1, Bye.ZERO))


def test_a_second_browser_is_asked_and_a_repeat_is_harmless(journal):
    match = journal.matches(journal.publish())[0].id
    journal.run(RecordResult(match, FIRST_WINS))
    assert journal.run(RecordResult(match, FIRST_WINS)) is None
    with pytest.raises(ResultDiffers) as conflict:
        journal.run(RecordResult(match, DRAWN))
    assert conflict.value.current == FIRST_WINS
    with pytest.raises(ResultDiffers):
        journal.run(CheckSlip(match, DRAWN))


def test_a_correction_changes_the_scores_and_no_later_pairing(journal):
    journal.play()
    journal.run(LockRound(journal.group, 1))
    journal.publish()
    second, match = journal.contest.round(2), journal.matches(1)[0]
    change = RecordResult(match.id, SECOND_WINS, FIRST_WINS)
    with refused("round.is-locked", Refused):
        journal.run(change)
    journal.run(replace(change, correction=True))
    assert journal.contest.round(2) == second
    assert [journal.contest.points_before(who, 2) for who in match.sides] == [0, 1]


def test_open_games_need_confirmation_before_the_next_pairing(journal):
    journal.publish()
    with pytest.raises(NeedsConfirmation):
        journal.run(PairRound(journal.group, 2))
    with refused("round.results-missing", Refused):
        journal.run(LockRound(journal.group, 1))


def test_a_rematch_happens_only_when_the_arbiter_takes_that_way_out():
    journal = Journal(club_event(2)).play()
    with pytest.raises(NoLegalPairing) as dead_end:
        journal.run(PairRound(journal.group, 2))
    journal.run(PairRound(journal.group, 2, waived=(dead_end.value.ways_out[0].key,)))
    assert numbers(journal, 2)[0] == numbers(journal, 1)[0][::-1]
