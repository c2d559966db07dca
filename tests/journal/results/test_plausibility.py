import pytest

from roundwise.journal.players.attendance import Withdraw
from roundwise.journal.results.plausibility import doubts
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.results.reports import ReportResult
from roundwise.journal.rounds.line_ups import SetLineUp
from roundwise.journal.rounds.publishing import StartRound
from roundwise.journal.schedules.phases import SetFormat
from roundwise.model.results import (
    DOUBLE_FORFEIT,
    DRAWN,
    FIRST_WINS,
    FIRST_WINS_BY_FORFEIT,
    SECOND_WINS,
    SECOND_WINS_BY_FORFEIT,
)
from roundwise.sports.notations import notation_for
from tests.support.draws import Cup
from tests.support.sentences import ids, refused
from tests.support.teams import entered


def football_knockout(**options):
    cup = Cup("football-league", 2, **options)
    cup.run(SetFormat(cup.contest.section.id, "knockout"))
    return cup.begin()


@pytest.mark.parametrize(
    ("legs", "scores", "sentence"),
    [
        ("one", ["2-1 p 3-4"], "result.shoot-out-not-level"),
        ("one", ["2-1 p 4-3"], "result.shoot-out-not-level"),
        ("one", ["W-W"], "result.nobody-loses"),
        ("one", ["W-W F"], "result.nobody-loses"),
        ("one", ["W-D"], "result.nobody-loses"),
        ("two", ["1-1 p 4-3"], "result.first-leg-extended"),
        ("two", ["2-1 aet"], "result.first-leg-extended"),
        ("two", ["0-2", "2-1 p 3-4"], "result.aggregate-not-level"),
        ("two", ["1-0", "1-1 p 3-4"], "result.aggregate-not-level"),
        ("two", ["0-3", "2-0 aet"], "result.aggregate-never-level"),
        ("two-away-goals", ["0-1", "2-1 p 3-4"], "result.away-goals-decide"),
    ],
)
def test_an_impossible_score_is_refused_with_its_reason(legs, scores, sentence):
    cup = football_knockout(legs=legs)
    for score in scores[:-1]:
        cup.enter(1, 2, score)
    with refused(sentence):
        cup.enter(1, 2, scores[-1])


def test_penalties_follow_a_second_leg_that_levels_the_aggregate():
    cup = football_knockout(legs="two")
    cup.enter(1, 2, "0-1", "2-1 p 3-4")
    assert cup.places() == {2: 1, 1: 2}
    with refused("result.aggregate-not-level"):
        cup.enter(1, 2, "0-0", game=0)


def test_both_cannot_win_a_chess_knockout_game_but_can_in_a_table():
    with refused("result.nobody-loses"):
        Cup("chess-knockout", 2).begin().enter(1, 2, "1-1")
    assert Cup("chess-round-robin", 2).begin().enter(1, 2, "1-1")


def test_a_player_cannot_report_what_the_arbiter_could_not_enter():
    cup = Cup("football-league", 2).begin()
    result = notation_for(cup.contest.sport).read("2-1 p 3-4")
    with refused("result.shoot-out-not-level"):
        cup.run(ReportResult(cup.match(1, 2).id, result, 0))


@pytest.mark.parametrize(
    ("score", "in_table", "in_knockout"),
    [
        ("2-1", set(), set()),
        ("2-1 aet", {"result.extra-time-in-table"}, set()),
        ("1-1 p 4-3", {"result.shoot-out-in-table"}, set()),
        ("1-1 p 9-3", None, {"result.shoot-out-too-long"}),
    ],
)
def test_an_unlikely_score_is_a_doubt_and_stops_no_program(score, in_table, in_knockout):
    for cup, due in (
        (Cup("football-league", 2).begin(), in_table),
        (football_knockout(), in_knockout),
    ):
        result = notation_for(cup.contest.sport).read(score)
        assert due is None or ids(doubts(cup.contest, result)) == due
        assert cup.enter(1, 2, score)


class TeamMatch:
    def __init__(self):
        self.journal = entered(2, "chess-team-league", cycles="2")
        self.journal.run(StartRound(self.journal.contest.group.id, 1))

    @property
    def match(self):
        return next(iter(self.journal.contest.rounds[-1].matches.values()))

    @property
    def last_board(self):
        return self.match.games[3].result

    def enter(self, result):
        return self.journal.run(RecordResult(self.match.id, result, self.last_board, 3))

    def empty(self):
        fielded = (game.players[0][0] for game in self.match.games[:3])
        self.journal.run(SetLineUp(self.match.id, 0, (*fielded, None), confirmed=True))
        return self


@pytest.mark.parametrize("result", [FIRST_WINS, FIRST_WINS_BY_FORFEIT, DRAWN, SECOND_WINS])
def test_an_empty_board_can_only_be_lost_by_forfeit(result):
    short = TeamMatch().empty()
    with refused("result.empty-board"):
        short.enter(result)
    assert short.last_board == SECOND_WINS_BY_FORFEIT
    assert short.enter(DOUBLE_FORFEIT)


@pytest.mark.parametrize(
    ("before", "after"),
    [(FIRST_WINS, SECOND_WINS_BY_FORFEIT), (FIRST_WINS_BY_FORFEIT, DOUBLE_FORFEIT)],
)
def test_a_board_that_is_emptied_after_its_result_is_lost(before, after):
    short = TeamMatch()
    short.enter(before)
    assert short.empty().last_board == after


def test_the_walkover_of_a_withdrawn_team_wins_no_empty_board():
    short = TeamMatch().empty()
    short.journal.run(Withdraw(short.journal.contest.group.id, short.match.sides[1], 1))
    assert [game.result for game in short.match.games] == [
        *[FIRST_WINS_BY_FORFEIT] * 3,
        DOUBLE_FORFEIT,
    ]
