"""Squads, line-ups and walkovers in the journal."""

from dataclasses import replace

import pytest

from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.players.roster import AddPlayers, Entry, RemoveEntrant
from roundwise.journal.players.teams import AddTeams, SetSquad, Squad
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.line_ups import SetHomeTeam, SetLineUp, SetWalkover
from roundwise.journal.rounds.publishing import UnpublishRound
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contest_of
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.people import Person
from roundwise.model.results import DOUBLE_FORFEIT, DRAWN, FIRST_WINS, SECOND_WINS_BY_FORFEIT
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate
from roundwise.standings.table import standings
from tests.support.journal import Journal
from tests.support.sentences import refused
from tests.support.teams import empty_event, entered, squad


def published(**options):
    journal = entered(**options)
    journal.publish()
    return journal


def line_up(journal, places, confirmed=False):
    """Of the first-named team at table 1, by place in the squad. 0 is an empty board."""
    match = journal.matches(1)[0]
    members = journal.contest.entrant(match.sides[0]).members
    players = tuple(members[int(n) - 1] if int(n) else None for n in places)
    return SetLineUp(match.id, 0, players, confirmed)


def fielded(journal):
    people, games = journal.event.people, journal.matches(1)[0].games
    return "".join(people[x.players[0][0]].name[-1] if x.players[0] else "0" for x in games)


def warnings_of(journal, command):
    with pytest.raises(NeedsConfirmation) as asked:
        journal.run(command)
    return {each.id: each.values for each in asked.value.warnings}


def test_teams_are_numbered_by_the_mean_of_their_best_four():
    journal = entered(1)
    spiky = Squad("Spiky", tuple(Entry(Person(0, "P", x)) for x in (1000, 2300, 2200, 2200, 2100)))
    journal.run(AddTeams(journal.section, (spiky,)))
    assert [journal.contest.rating(each.id) for each in journal.contest.entrants] == [2200, 2185]


@pytest.mark.parametrize("bad", [squad("aspen"), squad(""), squad("Empty", 0)])
def test_a_team_needs_a_name_of_its_own_and_a_player(bad):
    journal = entered(1)
    with pytest.raises(InvalidInput):
        journal.run(AddTeams(journal.section, (bad,)))


def test_a_single_player_cannot_enter_a_team_event():
    journal = entered()
    with pytest.raises(Refused):
        journal.run(AddPlayers(journal.section, (Entry(Person(0, "Ana")),)))


def test_a_late_team_takes_the_last_number_and_can_be_removed_or_undone():
    journal = entered().play()
    before = journal.contest.entrants
    journal.undo(journal.run(AddTeams(journal.section, (squad("Late", top=2700),))))
    assert journal.contest.entrants == before
    journal.run(AddTeams(journal.section, (squad("Late", top=2700),)))
    assert journal.contest.entrant(journal.who("Late")).number == 5
    journal.run(RemoveEntrant(journal.who("Late")))
    assert len(journal.event.people) == 20


def test_one_two_four_five_is_in_order_and_one_five_three_four_is_not():
    journal = published()
    journal.run(line_up(journal, "1245"))
    warned = warnings_of(journal, line_up(journal, "1534"))["line-up.against-squad"]
    assert (warned["upper"][-1], warned["high"]) == ("5", 2)
    change = journal.run(line_up(journal, "1534", confirmed=True))
    assert fielded(journal) == "1534"
    assert journal.changes[-1].overruled
    journal.undo(change)
    assert fielded(journal) == "1245"


def test_an_order_by_rating_allows_its_tolerance():
    journal = published(board_order="rating", order_tolerance="20")
    journal.run(line_up(journal, "3124"))
    assert warnings_of(journal, line_up(journal, "4123"))["line-up.against-ratings"]["gap"] == 30


def test_nobody_plays_twice_or_for_another_team():
    journal = published()
    stranger = journal.matches(1)[1].games[0].players[0][0]
    with refused("line-up.two-boards", InvalidInput):
        journal.run(line_up(journal, "1123"))
    with refused("line-up.not-in-squad", InvalidInput):
        journal.run(replace(line_up(journal, "1234"), players=(stranger, None, None, None)))


def test_an_empty_board_is_forfeited_until_somebody_takes_it():
    journal = published()
    journal.run(line_up(journal, "1230"))
    assert journal.matches(1)[0].games[3].result == SECOND_WINS_BY_FORFEIT
    journal.run(line_up(journal, "1235"))
    assert journal.matches(1)[0].games[3].result is None
    assert warnings_of(journal, line_up(journal, "1034"))["line-up.gap"] == {"n": 2}
    assert "line-up.too-few" in warnings_of(journal, line_up(journal, "1000"))


def test_a_board_that_neither_squad_can_fill_is_lost_by_both_and_starts_nothing():
    journal = published(size=3)
    assert journal.matches(1)[0].games[3].result == DOUBLE_FORFEIT
    journal.run(UnpublishRound(journal.group, 1))
    check_consistent(journal.event)


def test_a_result_stays_with_its_board_when_the_player_is_corrected():
    journal = published()
    journal.run(RecordResult(journal.matches(1)[0].id, DRAWN, game=3))
    assert warnings_of(journal, line_up(journal, "1235"))["line-up.result-kept"] == {"n": 4}
    journal.run(line_up(journal, "1235", confirmed=True))
    assert journal.matches(1)[0].games[3].result == DRAWN


def test_a_walkover_overrides_the_boards_until_it_is_taken_back():
    journal = entered().play()
    match = journal.matches(1)[0]
    assert "walkover.games-played" in warnings_of(
        journal, SetWalkover(match.id, SECOND_WINS_BY_FORFEIT)
    )
    journal.run(SetWalkover(match.id, SECOND_WINS_BY_FORFEIT, confirmed=True))
    assert standings(journal.contest).row(match.sides[1]).values[:2] == (2, 4)
    journal.run(SetWalkover(match.id, None))
    assert standings(journal.contest).row(match.sides[1]).values[:2] == (0, 0)
    with pytest.raises(InvalidInput):
        journal.run(SetWalkover(match.id, FIRST_WINS))


def test_a_changed_squad_reaches_the_matches_that_have_not_begun():
    journal = published()
    team = journal.contest.entrant(journal.matches(1)[0].sides[0])
    _, second, *others = team.members
    change = SetSquad(team.id, "Renamed", (*others, second), (Entry(Person(0, "New 6")),))
    assert "squad.fixed" in warnings_of(journal, change)
    version = journal.run(replace(change, confirmed=True))
    assert (fielded(journal), journal.contest.name(team.id)) == ("3452", "Renamed")
    check_consistent(journal.event)
    journal.undo(version)
    assert (fielded(journal), journal.contest.entrant(team.id)) == ("1234", team)


def test_whoever_has_played_stays_in_the_squad():
    journal = entered().play()
    team = journal.contest.entrants[0]
    with pytest.raises(Refused, match="Aspen 1"):
        journal.run(SetSquad(team.id, team.name, team.members[1:], confirmed=True))


def test_the_home_team_of_a_league_has_black_on_board_one_wherever_it_plays():
    journal = published(preset="chess-team-league")
    match = journal.matches(1)[0]
    journal.run(SetHomeTeam(match.id, 1))
    assert (match.home, journal.matches(1)[0].home) == (0, 1)
    assert [game.white for game in journal.matches(1)[0].games] == [1, 0, 1, 0]


def test_a_pair_is_exactly_two_and_needs_no_name():
    journal = Journal(empty_event("padel-pairs"))
    with refused("squad.not-a-pair", InvalidInput):
        journal.run(AddTeams(journal.section, (squad("Three", 3),)))
    journal.run(AddTeams(journal.section, (replace(squad("P", 2), name=""),)))
    assert journal.contest.name(journal.contest.entrants[0].id) == "P 1 / P 2"


@pytest.mark.parametrize("system", ["fide-team", "global", "round-robin", "knockout"])
def test_teams_play_to_the_end_under_each_system(system):
    event = simulate(Plan(7, 4, 5, system, boards=3))
    contest = contest_of(event)
    check_consistent(event)
    assert len(contest.rounds) >= 3
    assert not any(each.unfinished for each in contest.rounds)
    assert all(row.place for row in standings(contest).rows)
