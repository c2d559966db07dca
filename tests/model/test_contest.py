from dataclasses import replace

import pytest

from roundwise.model.event import Details
from tests.support.events import crosstable


@pytest.mark.parametrize(
    ("last_day", "given", "start"),
    [
        ("2026-03-07", "", "2026-03-07"),
        ("2026-03-07", "19:30", "2026-03-07 19:30"),
        ("2026-03-07", "2026-03-09", "2026-03-09"),
        ("2026-03-08", "19:30", "19:30"),
    ],
)
def test_the_rounds_of_a_one_day_event_are_on_that_day(last_day, given, start):
    contest = crosstable("2w1 / 1b0")
    event = replace(contest.event, details=Details("Open", "", "", "2026-03-07", last_day))
    phase = replace(contest.phase, starts={1: given})
    assert replace(contest, event=event, phase=phase).start_of(1) == start
