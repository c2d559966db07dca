from roundwise.journal.ratings.rating_results import CorrectForRating
from roundwise.journal.results.recording import RecordResult
from roundwise.model.results import DRAWN, FIRST_WINS
from roundwise.ratings.games import finished_games
from tests.support.presets import event_of


def test_a_game_whose_result_is_cleared_is_no_longer_rated():
    journal = event_of("chess-club")
    match = journal.matches(journal.publish())[0]
    journal.run(RecordResult(match.id, FIRST_WINS))
    journal.run(CorrectForRating(match.id, DRAWN))
    journal.run(RecordResult(match.id, None, FIRST_WINS))
    assert list(finished_games(journal.contest.section)) == []
