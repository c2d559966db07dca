from dataclasses import replace

import pytest

from roundwise.journal.players.attendance import BookBye
from roundwise.journal.players.roster import (
    AddPlayers,
    Entry,
    UpdatePlayers,
)
from roundwise.journal.players.teams import AddTeams, SetSquad, Squad
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.line_ups import SetLineUp
from roundwise.journal.rounds.pairing import DiscardDraft, PairRound
from roundwise.model.errors import Refused
from roundwise.model.people import Person
from roundwise.model.results import DRAWN, FIRST_WINS, Bye, Period
from tests.support.app import club_event
from tests.support.journal import Journal
from tests.support.presets import event_of, top_seed, with_sport
from tests.support.sentences import refused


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
    with refused("undo.depended-on", Refused):
        journal.undo(entry)


def test_an_undo_can_be_undone_but_not_repeated():
    journal = Journal(club_event()).play()
    played, last = journal.event, journal.event.version
    undoing = journal.undo(last)
    with refused("undo.done-already", Refused):
        journal.undo(last)
    journal.undo(undoing)
    assert content(journal.event) == content(played)
    with refused("undo.creation", Refused):
        journal.undo(1)


def test_undo_does_not_field_somebody_who_has_left_the_squad():
    journal = event_of("chess-team-swiss")
    journal.run(PairRound(journal.group, 1))
    match = journal.matches(1)[0]
    team = journal.contest.entrant(match.sides[0])
    benched = journal.run(SetLineUp(match.id, 0, team.members[1:]))
    journal.run(SetSquad(team.id, team.name, team.members[1:]))
    with refused("squad.changed", Refused):
        journal.undo(benched)


def test_undo_does_not_bring_back_a_draft_with_somebody_who_has_left():
    journal = event_of("chess-team-swiss")
    journal.run(PairRound(journal.group, 1))
    team = top_seed(journal)
    discarded = journal.run(DiscardDraft(journal.group, 1))
    journal.run(SetSquad(team.id, team.name, team.members[1:]))
    with refused("squad.changed", Refused):
        journal.undo(discarded)


def test_a_corrected_name_does_not_stop_a_result_from_being_undone():
    journal = event_of("chess-club")
    match = journal.matches(journal.publish())[0]
    version = journal.run(RecordResult(match.id, FIRST_WINS))
    (person,) = journal.contest.members(match.sides[0])
    journal.run(UpdatePlayers((Entry(replace(person, club="Another")),)))
    journal.undo(version)
    assert not journal.contest.round(1).started


def test_undo_does_not_change_the_sport_under_its_entries_or_results():
    journal = Journal(club_event(0, "custom"))
    to_pairs = with_sport(journal, players_a_side=2)
    pairs = (Squad("", (Entry(Person(0, name)), Entry(Person(0, "Mate")))) for name in "AB")
    journal.run(AddTeams(journal.section, tuple(pairs)))
    with refused("entrant.added", Refused):
        journal.undo(to_pairs)
    (match,) = journal.matches(journal.publish())
    to_goals = with_sport(journal, notation="goals")
    journal.run(RecordResult(match.id, replace(FIRST_WINS, periods=(Period((2, 1)),))))
    with refused("result.entered", Refused):
        journal.undo(to_goals)
