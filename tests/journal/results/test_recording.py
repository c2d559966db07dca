from dataclasses import replace

import pytest

from roundwise.journal.results.recording import RecordResult
from roundwise.model.errors import InvalidInput
from roundwise.model.results import FIRST_WINS, Period
from tests.support.presets import event_of


@pytest.mark.parametrize(
    ("preset", "points"),
    [("football-league", (0, 2)), ("football-league", (1, -1)), ("padel-pairs", (9, 1))],
)
def test_a_score_must_be_possible_and_agree_with_its_outcome(preset, points):
    journal = event_of(preset)
    match = journal.matches(journal.publish())[0]
    with pytest.raises(InvalidInput):
        journal.run(RecordResult(match.id, replace(FIRST_WINS, periods=(Period(points),))))
