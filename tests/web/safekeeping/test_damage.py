"""One row of a store is spoilt behind Roundwise's back."""

import pytest
from fastapi.testclient import TestClient

from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.model.people import Person, Personal
from roundwise.service.entries import check_in
from roundwise.service.events.states import States
from tests.support.open_day import OpenDay
from tests.support.sharing import finish_games, words

SPOILT = {
    "cut short": "UPDATE changes SET record = substr(record, 1, 90)",
    "not UTF-8": "UPDATE changes SET record = CAST(x'7bfffe' AS TEXT)",
    "other JSON": "UPDATE changes SET record = '[1]'",
    "unknown fact": "UPDATE changes SET record = replace(record, 'game-set', 'gamf-set')",
    "other round": """UPDATE changes SET record = replace(record, '"number":1', '"number":9')""",
    "gone": "DELETE FROM changes",
}


@pytest.fixture
def day(site):
    day = OpenDay(site)
    day.sound = day.stored.event
    finish_games(day.stored)
    return day


def spoil(site, statement, restart=True):
    with site.installation.database.writing() as connection:
        assert connection.exec_driver_sql(statement).rowcount
    if restart:
        site.installation.states = States()


@pytest.mark.parametrize("how", SPOILT)
def test_a_damaged_change_is_named_and_the_event_comes_back_up_to_it(site, client, day, how):
    number, event = day.sound.version + 1, f"/events/{day.id}"
    spoil(site, f"{SPOILT[how]} WHERE version = {number}")
    assert "Spring Open" in words(client.get("/"))
    for path in (event, day.url + "backups", day.url + "rounds", f"/club-lists/{day.club.id}"):
        said = words(client.get(path))
        assert f"Change {number} of its history" in said
        assert "Before round 1" in said
    assert f"Change {number}" in client.get(f"/api/v1{event}").json()["error"]
    assert site.client(signed_in=False).get(day.public).status_code == 409
    answer = client.post(f"{event}/restore", data={"sound": "yes", "take_over": "yes"})
    assert site.stored(str(answer.url)).event.sections == day.sound.sections
    assert "Spring Open" in words(client.get(day.private))
    latest = client.get(f"/api/v1{event}/backups").json()[0]
    answer = client.post(f"{event}/restore", data={"backup": latest})
    assert site.stored(str(answer.url)).event.sections == day.sound.sections
    client.post(f"{event}/delete", data={"confirmed": "yes"}).raise_for_status()
    assert client.get(f"{event}/damage").status_code == 404


def test_a_backup_of_an_event_that_was_damaged_while_open_is_not_called_done(site, client, day):
    spoil(site, f"{SPOILT['cut short']} WHERE version = 1", restart=False)
    said = words(client.post(day.url + "backups"))
    assert ("Backed up." in said, "this event is damaged" in said) == (False, True)
    assert len(site.installation.backups_of(day.id)) == 2
    assert "Change 1 of" in words(client.get(day.url + "backups/event-file"))
    assert client.post(f"/events/{day.id}/restore", data={"sound": "yes"}).status_code == 404


@pytest.mark.parametrize(
    ("statement", "page", "told"),
    [
        ("UPDATE applications SET form = '{' WHERE number = 1", "entries", "An entry form"),
        ("UPDATE applications SET state = 'wai' WHERE number = 1", "entries", "An entry form"),
        ("UPDATE halls SET hall = 'x'", "hall", "The hall’s notices"),
    ],
)
def test_a_damaged_row_beside_the_journal_costs_only_itself(
    site, client, day, statement, page, told
):
    spoil(site, statement)
    assert told in words(client.get(day.url + page))
    assert "Earlier states" in words(client.get(day.url + "backups"))
    answer = client.post(f"/events/{day.id}/restore", data={"sound": "yes"})
    restored = site.stored(str(answer.url))
    assert restored.event.sections == day.stored.event.sections
    assert len(check_in.marks(restored)) == 20
    assert "No damage found" in words(client.get(f"/events/{restored.id}/damage"))


def test_a_change_that_reads_but_breaks_the_event_is_found(site, client, day):
    member = f'"members":[{day.otto}]'
    spoil(site, f"""UPDATE changes SET record = replace(record, '{member}', '"members":[999]')""")
    # The server logs the error that led to the finding, which this client would raise.
    browser = TestClient(client.app, "http://localhost", False, cookies=client.cookies)
    for page in ("players", "backups"):
        assert "does not fit those before it" in words(browser.get(day.url + page))


def test_a_newcomer_inherits_nothing_from_somebody_whose_entry_was_lost(site, client, day):
    stored = day.stored
    stored.run(AddPlayers(1, (Entry(Person(0, "Late Lou"), Personal("2001")),)))
    lou = max(stored.event.people)
    check_in.mark(stored, lou, True, True)
    spoil(site, f"{SPOILT['gone']} WHERE version = {stored.event.version}")
    answer = client.post(f"/events/{day.id}/restore", data={"sound": "yes"})
    restored = site.stored(str(answer.url))
    restored.run(AddPlayers(1, (Entry(Person(0, "Other Olga")),)))
    assert restored.event.people[lou].name == "Other Olga"
    assert lou not in {*check_in.marks(restored), *restored.with_personal().personal}


def test_a_club_list_with_damaged_settings_says_so_and_still_opens(site, client, day):
    spoil(site, "UPDATE club_lists SET options = '{'")
    assert "settings are damaged" in words(client.get(f"/club-lists/{day.club.id}"))
    assert "Ladder" in words(client.get("/rating-lists"))
