"""A file for another program is the same whoever asks for it."""

from random import Random

import pytest

from roundwise.formats.registry import read_event, writers_for
from roundwise.journal.schedules.phases import AddPhase
from roundwise.model.text import Language, reading_in
from tests.support.files.go_files import WALL, XML
from tests.support.journal import Journal
from tests.support.random_commands import entered


class Backwards(Language):
    def translated(self, one, many="", count=None, context="", id=""):
        return one[::-1]

    def score(self, value):
        return "?"


@pytest.mark.parametrize("preset", ["chess-fide", "chess-team-swiss", "uschess", "go-mcmahon"])
def test_only_what_people_read_follows_their_language(preset):
    journal = Journal(entered(preset, 6, Random(1))).play(2)
    journal.run(AddPhase(journal.section, "knockout", 2))  # The first phase now needs a title.
    plain = {key: each for key, each in writers_for(journal.contest).items() if not each.translated}
    assert len(plain) > 1
    for key, writer in plain.items():
        with reading_in(Backwards()):
            theirs = writer.write(journal.contest).data
        assert theirs == writer.write(journal.contest).data, key


@pytest.mark.parametrize("text", [XML.replace(' name="Demo"', ""), WALL.replace("; EV[Demo]", "")])
def test_what_a_file_leaves_unnamed_gets_one_name_in_every_language(text):
    with reading_in(Backwards()):
        assert read_event(text.encode()).event.details.name == "Go tournament"
