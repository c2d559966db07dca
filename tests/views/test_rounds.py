from dataclasses import replace
from random import Random

import pytest

from roundwise.journal.changes import execute
from roundwise.journal.players.attendance import BookBye, Withdraw
from roundwise.journal.results.recording import SendThrough
from roundwise.journal.rounds.pairing import PairRound
from roundwise.model.contest import contest_of, contests
from roundwise.model.results import FIRST_WINS, FIRST_WINS_BY_FORFEIT, Bye, Colour
from roundwise.sports.presets import PRESETS
from roundwise.views.postings import postings, round_postings
from roundwise.views.rounds import match_rows, match_score, round_view
from tests.support.app import club_event
from tests.support.draws import Cup
from tests.support.random_commands import entered, onward
from tests.support.teams import match_of, team_contest


@pytest.mark.parametrize(
    ("boards", "award", "ours", "theirs"),
    [
        ("????", None, "", ""),
        ("1=??", None, "1½–½", "½–1½"),
        ("11=-", None, "2½–1½", "1½–2½"),
        ("11x0", None, "2–1", "1–2"),
        ("0???", FIRST_WINS_BY_FORFEIT, "4–0 F", "0–4 F"),
    ],
)
def test_a_team_match_scores_the_sum_of_its_boards(boards, award, ours, theirs):
    contest, match = team_contest(2), replace(match_of(boards), award=award)
    assert [match_score(contest, match, side) for side in (0, 1)] == [ours, theirs]


def test_a_walkover_leaves_only_the_games_played():
    match = replace(match_of("0+??"), award=FIRST_WINS_BY_FORFEIT)
    (row,) = match_rows(team_contest(2), [match])
    assert row.walkover
    assert [row.place(game) for game in row.listed_games] == ["–.1"]


def test_a_level_match_that_a_tie_break_decides_is_no_walkover():
    match = replace(match_of("+10-"), award=FIRST_WINS, table=7)
    (row,) = match_rows(team_contest(2), [match])
    assert (row.walkover, row.total) == (False, "2–2")
    assert [row.place(game) for game in row.listed_games] == ["7.1", "7.2", "7.3", "7.4"]


def test_a_series_scores_its_total_and_without_play_what_was_awarded():
    cup = Cup("chess-knockout", 4, best_of="2").begin()
    cup.enter(1, 4, "1-0", "1/2-1/2")
    cup.run(SendThrough(cup.match(2, 3).id, cup.entrant(3), True))

    def score(one, other):
        match = cup.match(one, other)
        return match_score(cup.contest, match, cup.sides(match).index(one))

    assert (score(1, 4), score(4, 1), score(3, 2)) == ("1½–½", "½–1½", "1–0 F")


def test_whoever_was_left_over_heads_the_byes_and_the_withdrawn_are_not_absent():
    event = club_event(7)
    contest = contest_of(event)
    group, (first, second, *_, last) = contest.group.id, (each.id for each in contest.entrants)
    steps = BookBye(group, first, 1, Bye.HALF), Withdraw(group, second, 1), PairRound(group, 1)
    contest = contest_of(execute(event, *steps))
    view = round_view(contest, contest.round(1))
    assert [(each.who.entrant, each.bye) for each in view.byes] == [
        (last, Bye.ALLOCATED),
        (first, Bye.HALF),
    ]
    assert (view.absent, view.score_heading) == ((), None)


def test_each_board_is_posted_with_its_own_colour_and_opponent():
    contest = team_contest(2, "1-2:????")
    found = {each.name: each for each in postings(contest, contest.round(1), boards=True)}
    team, player = found["Team 2"], found["Player 22"]
    assert (team.colour, team.opponent.name) == (Colour.BLACK, "Team 1")
    assert (player.colour, player.opponent.name) == (Colour.WHITE, "Player 12")
    assert (player.team, player.table, player.waiting) == ("Team 2", "–.2", True)


@pytest.mark.parametrize("preset", PRESETS)
def test_by_name_and_by_table_everybody_has_the_same_place(preset):
    chance = Random(preset)
    event = entered(preset, 7, chance)
    for _ in range(8):
        event = execute(event, *onward(event, chance))
    rounds = [(contest, each) for contest in contests(event) for each in contest.group.rounds]
    assert rounds
    for contest, round_ in rounds:
        view = round_view(contest, round_)
        by_table = {each.who.entrant: ("", None) for each in view.byes} | {
            who: (row.place(), row.seats[1 - at % 2].who)
            for row in view.matches
            for at, who in enumerate(row.match.entrants)
        }
        by_name = round_postings(contest, round_)
        assert {each.entrant: (each.table, each.opponent) for each in by_name} == by_table
