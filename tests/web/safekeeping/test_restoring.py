"""Taking an event out and bringing it back, through the pages."""

import errno
import re
import tempfile
from base64 import b64encode
from html import unescape

import pytest

import roundwise
from roundwise.formats.registry import read_event
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.model.people import Person
from roundwise.service.entries import check_in
from roundwise.service.entries.applications import applications
from roundwise.service.safekeeping.losses import lost_without_personal_data
from tests.support.app import Site
from tests.support.open_day import OTTO, OpenDay
from tests.support.sentences import ids
from tests.support.sharing import finish_games, own_page, share, words


@pytest.fixture
def day(site):
    return OpenDay(site)


def assert_whole(site, stored):
    marks = check_in.marks(stored).values()
    assert (sum(x.checked_in for x in marks), sum(x.paid for x in marks)) == (20, 19)
    assert [each.state for each in applications(stored)] == ["waiting"] * 2
    assert "Phones off" in site.client(signed_in=False).get(share(stored) + "hall").text


def restore(client, day, **more):
    name = re.search(r'name="backup" value="([^"]+)"', client.get(day.url + "backups").text)[1]
    answer = client.post(day.url + "backups/restore", data={"backup": unescape(name), **more})
    return day.site.stored(str(answer.url))


def test_restore_brings_back_everything_and_leaves_the_links_where_they_were(site, client, day):
    assert_whole(site, restore(client, day))
    assert "restored" not in words(site.client(signed_in=False).get(day.private))


def test_printed_links_lead_to_a_restored_event_that_carries_on(site, client, day):
    phone = site.client(signed_in=False)
    assert "restored" not in words(phone.get(day.public))
    day.stored.run(AddPlayers(1, (Entry(Person(0, "Late Lou")),)))
    late = own_page(day.stored, max(day.stored.event.people))
    restored = restore(client, day, take_over="yes")
    assert "Spring Open (restored)" in words(phone.get(day.public))
    assert OTTO in words(phone.get(day.private))
    assert restored.id in str(phone.get(f"/enter/{day.assistant}").url)
    assert [each.id for each in day.clubs.events(day.club)] == [restored.id]
    # The next entrant gets Lou's id, and must not get Lou's link.
    restored.run(AddPlayers(1, (Entry(Person(0, "Other Olga")),)))
    assert phone.get(late).status_code == 404


def test_a_file_opens_whole_elsewhere_and_can_take_over_at_home(site, client, day, tmp_path):
    data = client.get(day.url + "backups/event-file?personal=yes").content
    other, upload = Site(tmp_path / "other"), {"file": ("open.roundwise", data)}
    assert_whole(other, other.stored(str(other.client().post("/import", files=upload).url)))
    assert 'name="take_over"' in client.post("/import", files=upload).text
    form = {"content": b64encode(data).decode(), "open": "yes", "take_over": "yes"}
    assert_whole(site, site.stored(str(client.post("/import", data=form).url)))
    assert "(restored)" in words(client.get(day.private))


def test_the_library_hands_on_what_it_does_not_use(site, day, tmp_path):
    path = tmp_path / "open.roundwise"
    path.write_bytes(day.stored.event_file(personal=True))
    roundwise.load(path).save(path)
    assert_whole(site, site.installation.take(site.visitor, read_event(path.read_bytes())))


def test_what_a_file_without_birth_dates_loses_is_said_at_both_ends(client, day):
    finish_games(day.stored)
    assert ids(lost_without_personal_data(day.stored)) >= {
        "loss.prize",
        "loss.rating",
        "loss.forms",
    }
    said = words(client.get(day.url + "backups"))
    assert f"Open: {OTTO} would no longer win the prize “Under 14”." in said
    data = client.get(day.url + "backups/event-file").content
    assert ids(read_event(data).remarks) >= {
        "file.no-births",
        "file.no-age-prizes",
        "file.no-forms",
    }
    opening = words(client.post("/import", files={"file": ("open.roundwise", data)}))
    assert "nobody can win the prizes for Under 14" in opening
    assert not read_event(day.stored.event_file(personal=True)).remarks


def test_an_upload_onto_a_full_disk_is_told_as_such(site, client, monkeypatch):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    answer = client.post("/import", files={"file": ("big.trf", b"0" * 2 * 1024**2)})
    assert (answer.status_code, "The disk is full" in answer.text) == (503, True)
    monkeypatch.setattr("pathlib.Path.mkdir", full)
    assert client.post("/rating-lists?name=fide.txt", content=b"x").status_code == 503
    assert not site.installation.events(site.visitor)
