"""In any format nothing changes unsaid, undo restores, and a backup is the event."""

import pytest

from roundwise.sports.presets import PRESETS
from tests.support.load.busy_day import BusyDay


@pytest.mark.parametrize("preset", PRESETS)
def test_two_people_doing_anything_are_told_of_all_that_moves(tmp_path, preset):
    counts = BusyDay(tmp_path, preset, seed=1).run(steps=40)
    assert counts["changes"] > 10
    assert counts["backups restored"] == 2
