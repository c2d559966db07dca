"""Outside the finished page, too, a team is not called a player."""

import pytest

from roundwise.journal.command import NeedsConfirmation
from roundwise.model.contest import contest_of
from roundwise.model.people import Person
from roundwise.service.entries.vetting import confirm_namesake
from roundwise.service.rounds.next_step import next_step
from tests.support.app import NAMES, club_event


@pytest.mark.parametrize(("preset", "noun"), [("chess-club", "player"), ("football-cup", "team")])
def test_the_next_step_and_the_question_about_a_namesake(preset, noun):
    contest = contest_of(club_event(1, preset))
    assert f"two {noun}s" in str(next_step(contest).situation)
    with pytest.raises(NeedsConfirmation, match=f"another {noun} "):
        confirm_namesake(contest, Person(0, NAMES[0]), confirmed=False)
