"""A string that looks like a vast number is refused as a score, and is fine as a name."""

import pytest

from roundwise.formats.registry import read_event
from tests.support.app import club_event

VAST = ["1e999999999", " 1E+999_999_999 ", "1e-999999999"]


@pytest.fixture
def send(site, client):
    stored = site.stored(site.add(club_event(2)))

    def send(command, **body):
        url = f"/api/v1/events/{stored.id}/commands/{command}"
        return client.post(url, json={"section": 1, **body})

    send.stored = lambda: site.stored(f"/events/{stored.id}")
    return send


@pytest.mark.parametrize("name", ["1e9999", "37E5781892"])
def test_as_a_name_or_a_club_it_is_taken_and_its_file_opens(send, name):
    person = {"id": 0, "name": name, "club": name}
    assert send("add-players", entries=[{"person": person}]).status_code == 200
    event = read_event(send.stored().event_file(personal=True)).event
    assert (name, name) in {(each.name, each.club) for each in event.people.values()}


@pytest.mark.parametrize("amount", VAST)
def test_as_an_amount_it_is_refused_in_a_field_and_in_a_list(send, amount):
    for prizes, place in (
        ({"unrated_limit": amount}, "unrated_limit"),
        ({"lists": [{"cash": [amount]}]}, "lists.0.cash.0"),
    ):
        answer = send("set-prizes", prizes=prizes)
        assert (answer.is_client_error, place in answer.text) == (True, True)
