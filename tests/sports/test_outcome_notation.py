from itertools import product

import pytest

from roundwise.model.errors import InvalidInput
from roundwise.model.results import DOUBLE_FORFEIT, DRAWN, SECOND_WINS, Outcome, Result
from roundwise.model.sport import Sport
from roundwise.sports.notations import notation_for
from tests.support.sentences import refused

CHESS = notation_for(Sport())


def test_every_result_is_read_back_as_it_is_shown():
    for outcomes in product(Outcome, repeat=2):
        for played, rated in ((True, True), (True, False), (False, False)):
            result = Result(outcomes, played, rated)
            assert CHESS.read(CHESS.show(result)) == result


@pytest.mark.parametrize(
    ("typed", "result"),
    [("1/2-1/2", DRAWN), ("0,5 : 0.5", DRAWN), ("0-1", SECOND_WINS), ("0-0f", DOUBLE_FORFEIT)],
)
def test_results_are_read_as_people_type_them(typed, result):
    assert CHESS.read(typed) == result


def test_nonsense_is_refused_with_an_example():
    with refused("not-a-result", InvalidInput):
        CHESS.read("2-0")
