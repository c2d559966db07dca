"""What the arbiter made by hand is kept by "Pair the rest", and named by "Pair again"."""

from dataclasses import replace

import pytest

from roundwise.journal.facts.rounds import BoardsChanged
from roundwise.journal.players.attendance import BookBye
from roundwise.journal.players.roster import SetHousePlayer
from roundwise.journal.rounds.by_hand import GiveBye, PairByHand
from roundwise.journal.rounds.pairing import PairRound, StartRoundByHand
from roundwise.model.contest import contest_of
from roundwise.model.results import Bye
from tests.support.app import club_event
from tests.support.journal import Journal
from tests.support.sentences import ids


def drafted(players):
    journal = Journal(club_event(players))
    journal.run(PairRound(journal.group, 1))
    return journal


@pytest.mark.parametrize("bye", [Bye.ALLOCATED, Bye.HALF, Bye.ZERO, Bye.FULL])
def test_pairing_the_rest_keeps_a_bye_given_by_hand(bye):
    journal = drafted(7)
    ana = journal.who("Ana")
    journal.run(GiveBye(journal.group, 1, ana, bye, confirmed=True))
    for _ in range(2):
        journal.run(PairRound(journal.group, 1, keep_hand_made=True))
        assert journal.contest.round(1).byes == journal.contest.byes_by_hand(1) == {ana: bye}
        assert len(journal.matches(1)) == 3


def test_a_house_player_evens_the_field_that_a_bye_by_hand_leaves():
    journal = Journal(club_event(7))
    journal.run(SetHousePlayer(journal.who("Giulia"), True))
    journal.run(PairRound(journal.group, 1))
    journal.run(GiveBye(journal.group, 1, journal.who("Ana"), Bye.HALF))
    journal.run(PairRound(journal.group, 1, keep_hand_made=True))
    assert journal.contest.round(1).byes == {journal.who("Ana"): Bye.HALF}


def test_pairing_again_names_the_games_and_byes_by_hand_that_it_drops():
    journal = drafted(7)
    journal.run(GiveBye(journal.group, 1, journal.who("Ana"), confirmed=True))
    journal.run(PairByHand(journal.group, 1, journal.who("Bj"), journal.who("Chl"), True))
    journal.run(PairRound(journal.group, 1))
    asked = [each.text for each in journal.changes[-1].consequences if each.asks]
    assert {"consequence.hand-made-game", "consequence.hand-made-bye"} <= ids(asked)
    assert not journal.contest.byes_by_hand(1)


def test_a_booking_is_no_bye_by_hand_and_its_undo_restores_one():
    journal = drafted(7)
    ana = journal.who("Ana")
    journal.run(GiveBye(journal.group, 1, ana, confirmed=True))
    booked = journal.run(BookBye(journal.group, ana, 1, Bye.HALF))
    assert not journal.contest.byes_by_hand(1)
    journal.undo(booked)
    assert journal.contest.byes_by_hand(1) == {ana: Bye.ALLOCATED}


@pytest.mark.parametrize("bye", [Bye.ALLOCATED, Bye.HALF])
def test_a_draft_of_format_1_shows_its_byes_by_hand_without_a_note_of_them(bye):
    journal = Journal(club_event(7))
    journal.run(StartRoundByHand(journal.group, 1))
    ana = journal.who("Ana")
    old = replace(BoardsChanged(journal.group, 1, (), (), {ana: bye}), by_hand=())
    assert contest_of(old.apply(journal.event)).byes_by_hand(1) == {ana: bye}
