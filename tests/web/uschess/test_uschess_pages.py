"""US Chess details, extra games and the check before export."""

import re

from roundwise.model.consistency import check_consistent
from roundwise.model.results import DRAWN
from tests.support.app import club_event

JSON = {"Accept": "application/json"}


def test_only_a_us_chess_event_has_the_page_for_its_details(site, client):
    for preset, shown in (("uschess", True), ("chess-club", False)):
        page = client.get(site.add(club_event(2, preset)) + "files").text
        assert ("US Chess details" in page) == shown


def test_every_link_of_the_check_leads_to_a_page_with_its_field(site, client):
    page = client.get(site.add(club_event(2, "uschess")) + "files").text
    links = set(re.findall(r'href="([^"#]+)(?:#field-([^"]+))?" aria-label="Mend', page))
    assert {"uschess_affiliate", "details.city", "id-4", ""} <= {field for _, field in links}
    pages = {path: client.get(path) for path in {path for path, _ in links}}
    for path, field in links:
        assert pages[path].status_code == 200
        assert not field or f'name="{field}"' in pages[path].text


def test_details_are_checked_and_saved_as_one_change(site, client):
    url = site.add(club_event(2, "uschess"))
    form = {
        "uschess_affiliate": "a1234567",
        "uschess_others": "11111111, 22222222",
        "uschess_level": "S",
    }
    form |= {"id-4": "00123456", "state-4": "ny", "id-5": "12", "state-5": ""}
    assert client.post(url + "uschess", data=form, headers=JSON).json()["field"] == "id-5"
    client.post(url + "uschess", data=form | {"id-5": ""})
    event = site.stored(url).event
    assert event.version == 2
    assert event.details.extras == {
        "uschess_affiliate": "A1234567",
        "uschess_others": "11111111,22222222",
        "uschess_level": "S",
    }
    assert (event.people[4].ids, event.people[4].extras) == (
        {"uschess": "00123456"},
        {"uschess_state": "NY"},
    )


def test_a_row_left_alone_keeps_what_somebody_else_typed(site, client):
    url = site.add(club_event(2, "uschess"))
    client.post(url + "uschess", data={"uschess_level": "N", "id-4": "00123456", "was-4": "|||"})
    client.post(url + "uschess", data={"uschess_level": "N", "id-4": "", "was-4": "|||"})
    assert site.stored(url).event.people[4].ids == {"uschess": "00123456"}


def test_an_extra_game_with_a_guest_is_added_scored_removed_and_restored(site, client):
    url = site.add(club_event(3, "uschess"))
    game = {"white": 4, "black": "guest", "black-name": "Al Guest", "result": ""}
    assert "Ana Ruiz – Al Guest" in client.post(url + "extra-games", data=game).text
    (extra,) = site.stored(url).event.sections[0].extra_games
    client.post(f"{url}extra-games/{extra.id}", data={"result": "½–½"})
    client.post(f"{url}extra-games/{extra.id}/remove")
    assert len(site.stored(url).event.people) == 3
    client.post(url + "history/4/undo")
    client.post(url + "players/4/remove")
    event = site.stored(url).event
    check_consistent(event)
    assert event.sections[0].extra_games[0].result == DRAWN
    assert "Ana Ruiz – Al Guest" in client.get(url + "extra-games").text
    same = client.post(url + "extra-games", data=game | {"white": 5, "black": 5}, headers=JSON)
    assert "two different players" in same.json()["error"]
