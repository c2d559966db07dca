import gzip
import shutil

import pytest

from roundwise.formats.registry import read_event
from roundwise.journal.players.roster import AddPlayers, Entry, UpdatePlayers
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.model.people import Person, Personal
from roundwise.model.results import DRAWN
from roundwise.service.safekeeping import backups, erasure, folders
from roundwise.store.database import FILE_NAME
from tests.support.app import Site, club_event
from tests.support.open_day import everything_on_disk

PRIVATE = Personal("2015-03-04", "mum@example.org")


@pytest.fixture
def stored(any_site):
    stored = any_site.stored(any_site.add(club_event()))
    stored.run(AddPlayers(1, (Entry(Person(0, "Ottoline Quarmby", club="Quarry"), PRIVATE),)))
    return stored


def play_round(stored):
    number = len(stored.contest().rounds) + 1
    stored.run(PairRound(3, number))
    stored.run(PublishRound(3, number))
    for match in stored.contest().round(number).matches:
        stored.run(RecordResult(match, DRAWN))


def test_each_round_is_backed_up_and_restores_from_the_browser_as_a_new_event(any_site, stored):
    play_round(stored)
    play_round(stored)
    second, first = backups.list_backups(stored.database, stored.id)
    assert (first.occasion.before_round, second.occasion.before_round) == (1, 2)
    page = any_site.client().post(
        f"/events/{stored.id}/3/backups/restore", data={"backup": second.path.name}
    )
    restored = any_site.stored(str(page.url))
    assert restored.id != stored.id
    assert restored.contest().round(1) == stored.contest().round(1)
    assert not restored.contest().round(2).started
    assert list(restored.with_personal().personal.values()) == [PRIVATE]


def test_a_second_folder_gets_a_copy_and_its_loss_is_told_without_stopping_play(stored, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    folders.set_second_folder(stored.database, str(stick))
    play_round(stored)
    (copy,) = stick.rglob("*.roundwise")
    assert len(read_event(copy.read_bytes()).event.people) == 14
    shutil.rmtree(stick)
    play_round(stored)
    assert str(stick) in stored.backup_problem()
    assert len(backups.list_backups(stored.database, stored.id)) == 2


@pytest.mark.parametrize("personal", [True, False])
def test_the_event_file_carries_the_history_to_another_laptop(stored, tmp_path, personal):
    play_round(stored)
    other = Site(tmp_path / "other")
    data = backups.event_file(stored.database, stored.id, personal=personal)
    there = other.installation.take(other.visitor, read_event(data))
    version = stored.event.version
    assert there.event == stored.event
    assert there.history(version, version) == stored.history(version, version)
    assert (b"example.org" in gzip.decompress(data)) == personal
    assert bool(there.with_personal().personal) == personal
    there.undo(version)
    assert len(there.contest().round(1).unfinished) == 1


def test_erased_data_is_in_no_file(any_site, stored):
    play_round(stored)
    assert b"example.org" in everything_on_disk(any_site.folder)
    erasure.erase_personal_data(stored, confirmed=True)
    assert stored.with_personal().personal == {}
    assert b"example.org" not in everything_on_disk(any_site.folder)


def test_a_redacted_name_leaves_the_results_and_no_trace(any_site, stored):
    person = max(stored.event.people)
    stored.run(UpdatePlayers((Entry(Person(person, "Otto Quarmby")),)))
    play_round(stored)
    erasure.redact_name(stored, person, confirmed=True)
    after = any_site.stored(f"/events/{stored.id}")
    assert after.contest().round(1) == stored.contest().round(1)
    assert after.event.people[person].name == f"Anonymous {person}"
    assert "Quar" not in repr(after.history(99, 99))
    assert b"Quar" not in everything_on_disk(any_site.folder)
    assert (any_site.folder / FILE_NAME).exists() == stored.database.embedded
