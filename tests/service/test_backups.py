import gzip
import shutil

import pytest

from roundwise.formats.registry import read_event
from roundwise.journal.entries import AddPlayers, Entry, UpdatePlayers
from roundwise.journal.results import RecordResult
from roundwise.journal.rounds import PairRound, PublishRound
from roundwise.model.people import Person, Personal
from roundwise.model.results import DRAWN
from roundwise.service import backups, erasure
from roundwise.store.database import FILE_NAME
from tests.support.app import Site, club_event

PRIVATE = Personal("2015-03-04", "mum@example.org")


@pytest.fixture
def desk(any_site):
    desk = any_site.desk(any_site.add(club_event()))
    desk.run(AddPlayers(1, (Entry(Person(0, "Ottoline Quarmby", club="Quarry"), PRIVATE),)))
    return desk


def play_round(desk):
    number = len(desk.contest().rounds) + 1
    desk.run(PairRound(3, number))
    desk.run(PublishRound(3, number))
    for match in desk.contest().round(number).matches:
        desk.run(RecordResult(match, DRAWN))


def everything_on_disk(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return b"".join(
        gzip.decompress(path.read_bytes()) if path.suffix == ".roundwise" else path.read_bytes()
        for path in files
    )


def test_each_round_is_backed_up_and_restores_from_the_browser_as_a_new_event(any_site, desk):
    play_round(desk)
    play_round(desk)
    second, first = backups.list_backups(desk.database, desk.id)
    assert (first.before_round, second.before_round) == (1, 2)
    page = any_site.client().post(
        f"/events/{desk.id}/3/backups/restore", data={"backup": second.path.name}
    )
    restored = any_site.desk(str(page.url))
    assert restored.id != desk.id
    assert restored.contest().round(1) == desk.contest().round(1)
    assert not restored.contest().round(2).started
    assert list(restored.with_personal().personal.values()) == [PRIVATE]


def test_a_second_folder_gets_a_copy_and_its_loss_is_told_without_stopping_play(desk, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    backups.set_second_folder(desk.database, str(stick))
    play_round(desk)
    (copy,) = stick.rglob("*.roundwise")
    assert len(read_event(copy.read_bytes()).event.people) == 14
    shutil.rmtree(stick)
    play_round(desk)
    assert str(stick) in desk.backup_problem()
    assert len(backups.list_backups(desk.database, desk.id)) == 2


@pytest.mark.parametrize("personal", [True, False])
def test_the_event_file_carries_the_history_to_another_laptop(desk, tmp_path, personal):
    play_round(desk)
    other = Site(tmp_path / "other")
    data = backups.event_file(desk.database, desk.id, personal=personal)
    there = other.office.take(other.visitor, read_event(data))
    version = desk.event.version
    assert there.event == desk.event
    assert there.history(version, version) == desk.history(version, version)
    assert (b"example.org" in gzip.decompress(data)) == personal
    assert bool(there.with_personal().personal) == personal
    there.undo(version)
    assert len(there.contest().round(1).unfinished) == 1


def test_erased_data_is_in_no_file(any_site, desk):
    play_round(desk)
    assert b"example.org" in everything_on_disk(any_site.folder)
    erasure.erase_personal_data(desk, confirmed=True)
    assert desk.with_personal().personal == {}
    assert b"example.org" not in everything_on_disk(any_site.folder)


def test_a_redacted_name_leaves_the_results_and_no_trace(any_site, desk):
    person = max(desk.event.people)
    desk.run(UpdatePlayers((Entry(Person(person, "Otto Quarmby")),)))
    play_round(desk)
    erasure.redact_name(desk, person, confirmed=True)
    after = any_site.desk(f"/events/{desk.id}")
    assert after.contest().round(1) == desk.contest().round(1)
    assert after.event.people[person].name == f"Anonymous {person}"
    assert "Quar" not in repr(after.history(99, 99))
    assert b"Quar" not in everything_on_disk(any_site.folder)
    assert (any_site.folder / FILE_NAME).exists() == desk.database.embedded
