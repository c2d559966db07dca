from dataclasses import replace

import pytest

from roundwise.formats.registry import read_event
from roundwise.journal.memory import MemoryJournal
from roundwise.journal.players.roster import AddPlayers, Entry, RemoveEntrant, UpdatePlayers
from roundwise.model.people import Person, Personal
from roundwise.service.safekeeping.erasure import erase_personal_data
from tests.support.app import club_event
from tests.support.open_day import everything_on_disk
from tests.support.sentences import refused

FIRST, SECOND = Personal("2014-03-04", "old@example.org"), Personal("2013", "new@example.org", "Pa")
KIT = Person(4, "Kit")


@pytest.fixture
def stored(site):
    stored = site.stored(site.add(club_event(0)))
    stored.run(AddPlayers(1, (Entry(KIT, FIRST),)))
    return stored


def edit(personal, name="Kit"):
    return UpdatePlayers((Entry(replace(KIT, name=name), personal),))


@pytest.mark.parametrize("name", ["Kit", "Kitty"])
def test_undo_restores_them_with_or_without_another_change_and_after_a_move(site, stored, name):
    version = stored.run(edit(SECOND, name)).version
    stored = site.installation.take(site.visitor, read_event(stored.event_file(personal=True)))
    undoing = stored.undo(version)
    assert (stored.event.people[4], stored.with_personal().personal[4]) == (KIT, FIRST)
    stored.undo(undoing.version)
    assert stored.with_personal().personal[4] == SECOND
    assert stored.run(edit(SECOND, name)) is None


def test_a_later_edit_of_the_same_detail_stands_in_the_way_and_of_another_does_not(stored):
    born = stored.run(edit(replace(FIRST, born="2000"))).version
    contact = stored.run(edit(Personal("2000", "b@example.org"))).version
    stored.run(edit(Personal("2000", "c@example.org")))
    with refused("undo.personal-changed"):
        stored.undo(contact)
    stored.undo(born)
    assert stored.with_personal().personal[4] == Personal(FIRST.born, "c@example.org")


def test_what_undo_would_restore_is_erased_with_the_rest(site, stored):
    version = stored.run(edit(SECOND)).version
    erase_personal_data(stored, confirmed=True)
    assert b"example.org" not in everything_on_disk(site.folder)
    with refused("undo.personal-erased"):
        stored.undo(version)


def test_a_removed_player_returns_with_them_after_a_move(site, stored):
    version = stored.run(RemoveEntrant(4)).version
    stored = site.installation.take(site.visitor, read_event(stored.event_file(personal=True)))
    stored.undo(version)
    assert stored.with_personal().personal[4] == FIRST


def test_the_library_restores_them_too():
    journal = MemoryJournal(club_event(0))
    journal.run(AddPlayers(1, (Entry(KIT, FIRST),)))
    journal.undo(journal.run(edit(SECOND)))
    assert journal.personal[4] == FIRST
