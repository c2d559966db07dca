from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from roundwise.journal.changes import execute
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.results.reports import DismissReport, ReportResult
from roundwise.model.contest import find_match
from roundwise.model.errors import Refused
from roundwise.model.results import DRAWN, FIRST_WINS, FIRST_WINS_BY_FORFEIT, SECOND_WINS
from roundwise.model.rounds import Report
from tests.support.events import crosstable
from tests.support.sentences import refused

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
    with refused("report.arbiter-only", Refused):
        after((0, FIRST_WINS_BY_FORFEIT))
    with refused("report.result-is-in", Refused):
        execute(EVENT, RecordResult(MATCH, DRAWN), ReportResult(MATCH, FIRST_WINS, 0))


def test_a_dismissed_report_leaves_the_game_as_it_was_but_for_a_note_to_the_players():
    event = execute(EVENT, ReportResult(MATCH, DRAWN, 0), DismissReport(MATCH))
    (game,), (before,) = (find_match(each, MATCH)[2].games for each in (event, EVENT))
    assert game == replace(before, dismissed=Report(DRAWN, 0))
