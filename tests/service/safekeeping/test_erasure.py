import pytest

from roundwise.journal.changes import Change
from roundwise.journal.players.roster import AddPlayers, Entry, PinTable
from roundwise.journal.settings.announcement import SetAnnouncement
from roundwise.model.announcement import Announcement
from roundwise.model.people import Person, Personal
from roundwise.model.text import Mention, joined, listed, say
from roundwise.service.entries.applications import EntryForm, applications, approve, send_in
from roundwise.service.safekeeping.erasure import redact_name
from tests.support.app import club_event

NAME = "Otto Quarmby"


@pytest.fixture
def stored(site):
    """With two people of one name."""
    stored = site.stored(site.add(club_event(2)))
    for _ in range(2):
        stored.run(AddPlayers(1, (Entry(Person(0, NAME)),)))
    return stored


def namesakes(stored):
    return [each for each in stored.event.people.values() if each.name == NAME]


def history(site, stored):
    return [str(each.summary) for each in site.stored(f"/events/{stored.id}").history(99, 99)]


@pytest.mark.parametrize(
    ("value", "left"),
    [
        (lambda gone, other: gone, "{gone}"),
        (lambda gone, other: other, "{name}"),
        (lambda gone, other: listed([other, gone]), "{name} and {gone}"),
        (lambda gone, other: joined(" – ", [gone, other]), "{gone} – {name}"),
        (lambda gone, other: listed([say("({x})", x=listed([gone]))]), "({gone})"),
        (
            lambda gone, other: Mention(f"{other} / {gone}", other.people + gone.people),
            "{name} / {gone}",
        ),
        (lambda gone, other: Person(0, NAME).mention, "{gone}"),
        # Format 1 kept names, and lists of them, as plain strings.
        (lambda gone, other: f"Bo, {NAME}, {NAME}son", "Bo, {gone}, {name}son"),
        (
            lambda gone, other: f"{NAME} – Bo Lind and Cy – {NAME}",
            "{gone} – Bo Lind and Cy – {gone}",
        ),
        (lambda gone, other: say("({x})", x=f"{NAME} / Bo"), "({gone} / Bo)"),
    ],
)
def test_a_name_goes_from_every_sentence_and_a_namesake_stays(site, stored, value, left):
    gone, other = namesakes(stored)
    said = say("{x}", x=value(gone.mention, other.mention))
    stored.transact(lambda _, event: Change(event.version + 1, said, (), (said,)))
    redact_name(stored, gone.id, confirmed=True)
    after = site.stored(f"/events/{stored.id}")
    (change,) = after.history(after.event.version, 1)
    expected = left.format(gone=f"Anonymous {gone.id}", name=NAME)
    assert [str(change.summary), *map(str, change.overruled)] == [expected] * 2
    assert after.event.people[other.id] == other


def test_the_history_of_a_namesake_keeps_their_name(site, stored):
    gone, other = namesakes(stored)
    first, second = stored.contest().section.by_number[2:]
    assert (first.members, second.members) == ((gone.id,), (other.id,))
    stored.run(PinTable(first.id, 7))
    stored.run(PinTable(second.id, 8))
    redact_name(stored, gone.id, confirmed=True)
    assert [NAME in line for line in history(site, stored)[:2]] == [True, False]


def test_a_namesakes_entry_form_and_its_approval_stay(site):
    stored = site.stored(site.add(club_event(2)))
    stored.run(SetAnnouncement(Announcement(entries_open=True)))
    for number, contact in enumerate(("first@example.org", "second@example.org"), 1):
        send_in(stored, EntryForm(1, (Person(0, NAME),), Personal(contact=contact)))
        approve(stored, [number], confirmed=True)
    redact_name(stored, namesakes(stored)[0].id, confirmed=True)
    assert [each.form.personal.contact for each in applications(stored)] == ["second@example.org"]
    assert [NAME in line for line in history(site, stored)[:2]] == [True, False]
