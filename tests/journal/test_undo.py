from dataclasses import replace

import pytest

from roundwise.journal.players.attendance import BookBye
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.model.errors import Refused
from roundwise.model.people import Person
from roundwise.model.results import DRAWN, FIRST_WINS, Bye
from tests.support.app import club_event
from tests.support.journal import Journal


def content(event):
    return replace(event, version=0, next_id=0)


def test_undoing_everything_in_reverse_gives_each_earlier_state():
    journal = Journal(club_event(5))
    journal.run(BookBye(journal.group, journal.who("Ana"), 2, Bye.HALF))
    journal.play()
    journal.run(AddPlayers(journal.section, (Entry(Person(0, "Late", 2060)),), Bye.HALF))
    journal.play()
    for version in range(journal.event.version, 1, -1):
        journal.undo(version)
    assert content(journal.event) == content(club_event(5))


def test_one_board_is_undone_without_the_others():
    journal = Journal(club_event())
    first, second, *_ = journal.matches(journal.publish())
    version = journal.run(RecordResult(first.id, FIRST_WINS))
    journal.run(RecordResult(second.id, DRAWN))
    journal.undo(version)
    assert [match.games[0].result for match in journal.matches(1)[:2]] == [None, DRAWN]


def test_a_result_that_the_next_pairing_rests_on_is_not_undone():
    journal = Journal(club_event()).play()
    result = journal.event.version
    pairing = journal.run(PairRound(journal.group, 2))
    with pytest.raises(Refused, match="Paired round 2"):
        journal.undo(result)
    journal.undo(pairing)
    journal.undo(result)
    assert len(journal.contest.round(1).unfinished) == 1


def test_a_player_who_has_been_paired_is_not_undone():
    journal = Journal(club_event(3))
    entry = journal.run(AddPlayers(journal.section, (Entry(Person(0, "Late")),)))
    journal.publish()
    with pytest.raises(Refused, match="depends"):
        journal.undo(entry)


def test_an_undo_can_be_undone_but_not_repeated():
    journal = Journal(club_event()).play()
    played, last = journal.event, journal.event.version
    undoing = journal.undo(last)
    with pytest.raises(Refused, match="already"):
        journal.undo(last)
    journal.undo(undoing)
    assert content(journal.event) == content(played)
    with pytest.raises(Refused, match="Creating"):
        journal.undo(1)
