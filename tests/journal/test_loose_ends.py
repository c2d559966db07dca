"""No command or undo leaves an event with parts that do not fit together."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from roundwise.journal.players.requests import MakeRequest
from roundwise.journal.players.roster import Entry, MoveEntrant, RemoveEntrant, UpdatePlayers
from roundwise.journal.players.teams import AddTeams, SetSquad, Squad
from roundwise.journal.ratings.extra_games import AddExtraGame
from roundwise.journal.ratings.rating_results import CorrectForRating
from roundwise.journal.results.follow_up import CatchUp
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.by_hand import GiveBye, MoveToTable
from roundwise.journal.rounds.line_ups import SetLineUp
from roundwise.journal.rounds.pairing import DiscardDraft, PairRound, StartRound
from roundwise.journal.schedules.draws import DrawGroups
from roundwise.journal.settings.setup import AddSection, RemoveSection, SetRules, SetSettings
from roundwise.journal.standings.prizes import RuleOnPrize, SetPrizes
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contests
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.event import Settings, Tables
from roundwise.model.matches.form import MatchFormat, MatchKind
from roundwise.model.people import Person
from roundwise.model.prizes import PrizeFund, PrizeRuling, SpecialPrize
from roundwise.model.requests import Wish
from roundwise.model.results import DRAWN, FIRST_WINS, Bye, Period
from roundwise.model.rules import Rules
from roundwise.model.sport import Sides
from roundwise.pairing.schedules.courts import Queue
from roundwise.ratings.games import finished_games
from tests.support.app import club_event
from tests.support.journal import Journal
from tests.support.random_commands import entered


def event_of(preset, entrants=8):
    return Journal(entered(preset, entrants, Random(1)))


def top_seed(journal):
    return journal.contest.entrants[0]


def with_second_section(journal):
    journal.run(AddSection(Settings("Second"), Rules()))
    return journal.event.sections[1].id


@pytest.mark.parametrize("moved", [False, True])
def test_whoever_leaves_a_section_leaves_its_prizes_and_requests(moved):
    journal = event_of("chess-club")
    who, second = top_seed(journal).id, with_second_section(journal)
    fund = PrizeFund(specials=(SpecialPrize("Best game", Fraction(5), who),))
    journal.run(SetPrizes(journal.section, fund))
    journal.run(RuleOnPrize(journal.section, PrizeRuling(who, "Guest", eligible=False)))
    journal.run(MakeRequest(journal.group, who, 2, Wish.HALF_BYE))
    journal.run(MoveEntrant(who, second) if moved else RemoveEntrant(who))
    assert journal.contest.section.prizes == PrizeFund(
        specials=(SpecialPrize("Best game", Fraction(5)),)
    )
    assert journal.contest.group.requests == ()


def test_removing_an_entrant_drops_the_draft_of_a_bracket():
    journal = event_of("chess-knockout")
    journal.run(PairRound(journal.group, 1))
    journal.run(RemoveEntrant(top_seed(journal).id))
    assert journal.contest.group.rounds == ()


def test_a_request_follows_its_player_into_a_group():
    journal = event_of("football-cup")
    who = journal.contest.entrants[1].id
    journal.run(MakeRequest(journal.group, who, 2, Wish.WITHDRAWAL))
    journal.run(DrawGroups(journal.group, 4))
    (own,) = (each for each in contests(journal.event) if who in each.cards)
    assert [each.entrant for each in own.group.requests] == [who]


def test_a_team_is_not_moved_among_single_players():
    teams = event_of("chess-team-swiss")
    with pytest.raises(Refused, match="another kind"):
        teams.run(MoveEntrant(top_seed(teams).id, with_second_section(teams)))


def test_a_section_is_not_removed_with_its_extra_games():
    journal = event_of("uschess")
    second = with_second_section(journal)
    journal.run(AddExtraGame(second, top_seed(journal).id, Person(0, "Guest"), DRAWN))
    with pytest.raises(Refused, match="extra games"):
        journal.run(RemoveSection(second))


def test_undo_does_not_field_somebody_who_has_left_the_squad():
    journal = event_of("chess-team-swiss")
    journal.run(PairRound(journal.group, 1))
    match = journal.matches(1)[0]
    team = journal.contest.entrant(match.sides[0])
    benched = journal.run(SetLineUp(match.id, 0, team.members[1:]))
    journal.run(SetSquad(team.id, team.name, team.members[1:]))
    with pytest.raises(Refused, match="Changed the squad"):
        journal.undo(benched)


def test_undo_does_not_bring_back_a_draft_with_somebody_who_has_left():
    journal = event_of("chess-team-swiss")
    journal.run(PairRound(journal.group, 1))
    team = top_seed(journal)
    discarded = journal.run(DiscardDraft(journal.group, 1))
    journal.run(SetSquad(team.id, team.name, team.members[1:]))
    with pytest.raises(Refused, match="Changed the squad"):
        journal.undo(discarded)


def test_a_corrected_name_does_not_stop_a_result_from_being_undone():
    journal = event_of("chess-club")
    match = journal.matches(journal.publish())[0]
    version = journal.run(RecordResult(match.id, FIRST_WINS))
    (person,) = journal.contest.members(match.sides[0])
    journal.run(UpdatePlayers((Entry(replace(person, club="Another")),)))
    journal.undo(version)
    assert not journal.contest.round(1).started


def with_sport(journal, **change):
    old = journal.contest.section.settings
    return journal.run(
        SetSettings(journal.section, replace(old, sport=replace(old.sport, **change)))
    )


def test_undo_does_not_change_the_sport_under_its_entries_or_results():
    journal = Journal(club_event(0, "custom"))
    to_pairs = with_sport(journal, players_a_side=2)
    pairs = (Squad("", (Entry(Person(0, name)), Entry(Person(0, "Mate")))) for name in "AB")
    journal.run(AddTeams(journal.section, tuple(pairs)))
    with pytest.raises(Refused, match="Added"):
        journal.undo(to_pairs)
    (match,) = journal.matches(journal.publish())
    to_goals = with_sport(journal, notation="goals")
    journal.run(RecordResult(match.id, replace(FIRST_WINS, periods=(Period((2, 1)),))))
    with pytest.raises(Refused, match="2–1"):
        journal.undo(to_goals)


def test_a_match_that_the_bracket_restores_takes_the_place_of_a_bye():
    journal = event_of("chess-knockout")
    journal.run(StartRound(journal.group, 1))
    journal.run(GiveBye(journal.group, 1, top_seed(journal).id, Bye.HALF, confirmed=True))
    journal.run(CatchUp(journal.group, confirmed=True))
    check_consistent(journal.event)
    assert (len(journal.matches(1)), journal.contest.round(1).byes) == (4, {})


def on_courts(journal, count):
    settings = replace(journal.contest.section.settings, tables=Tables(count=count))
    journal.run(SetSettings(journal.section, settings))
    return journal


def courts_in_use(journal):
    return sorted(each.match.table for each in Queue(journal.contest.section).playing)


def test_fewer_courts_in_the_settings_send_matches_to_the_queue():
    journal = event_of("football-swiss")
    journal.publish()
    assert courts_in_use(on_courts(journal, 2)) == [1, 2]


def test_a_court_that_a_bye_frees_goes_to_the_next_match():
    journal = on_courts(event_of("football-swiss"), 2)
    playing = journal.matches(journal.publish())[0]
    journal.run(GiveBye(journal.group, 1, playing.sides[0], Bye.ABSENT, confirmed=True))
    assert courts_in_use(journal) == [1, 2]


def test_a_match_changes_courts_with_one_of_another_group():
    journal = event_of("padel-cup")
    journal.run(DrawGroups(journal.group, 4))
    journal.run(StartRound(journal.group, 1))
    playing = Queue(journal.contest.section).playing
    other = next(each for each in playing if each.group != playing[0].group)
    journal.run(MoveToTable(playing[0].match.id, other.match.table))
    assert courts_in_use(journal) == [1, 2, 3, 4]


def test_a_game_whose_result_is_cleared_is_no_longer_rated():
    journal = event_of("chess-club")
    match = journal.matches(journal.publish())[0]
    journal.run(RecordResult(match.id, FIRST_WINS))
    journal.run(CorrectForRating(match.id, DRAWN))
    journal.run(RecordResult(match.id, None, FIRST_WINS))
    assert list(finished_games(journal.contest.section)) == []


@pytest.mark.parametrize(
    ("preset", "points"),
    [("football-league", (0, 2)), ("football-league", (1, -1)), ("padel-pairs", (9, 1))],
)
def test_a_score_must_be_possible_and_agree_with_its_outcome(preset, points):
    journal = event_of(preset)
    match = journal.matches(journal.publish())[0]
    with pytest.raises(InvalidInput):
        journal.run(RecordResult(match.id, replace(FIRST_WINS, periods=(Period(points),))))


@pytest.mark.parametrize(
    "change",
    [{"players_a_side": 2}, {"sides": Sides.PLAIN}, {"notation": "sets"}, {"draws": False}],
)
def test_the_sport_cannot_change_under_games_that_were_played(change):
    journal = event_of("chess-club").play(1, DRAWN)
    with pytest.raises(Refused):
        with_sport(journal, **change)


@pytest.mark.parametrize(
    ("preset", "played", "change", "reason"),
    [
        ("chess-club", 0, {"match": MatchFormat(colours="X")}, "written like"),
        ("chess-club", 0, {"match": MatchFormat(MatchKind.BOARDS, "WB")}, "before anybody"),
        ("chess-club", 0, {"system": "americano"}, "in doubles"),
        ("chess-club", 1, {"system": "knockout"}, "once a round is paired"),
        ("padel-americano", 0, {"system": "global"}, "before anybody"),
        ("football-cup", 0, {"system": "knockout"}, "nor a phase after"),
        ("football-cup", 0, {"options": {"group_size": "many"}}, "cannot be “many”"),
    ],
)
def test_rules_must_fit_the_entries_the_rounds_and_the_phases(preset, played, change, reason):
    journal = event_of(preset).play(played)
    rules = replace(journal.contest.rules, **change)
    with pytest.raises((Refused, InvalidInput), match=reason):
        journal.run(SetRules(journal.contest.phase.id, rules, confirmed=True))
