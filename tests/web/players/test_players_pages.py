"""The players' pages, through HTTP."""

import re
from dataclasses import replace
from html import unescape

import pytest

from roundwise.model.event import Section, Settings
from roundwise.model.people import Personal
from roundwise.model.sport import Seeding, Sport
from tests.support.app import club_event
from tests.support.files import workbooks

JSON = {"Accept": "application/json"}


def names(site, url, section=0):
    event = site.stored(url).event
    return [event.name_of(each) for each in event.sections[section].by_number]


def first_entrant(site, url):
    return site.stored(url).contest().entrants[0].id


def form_of(response):
    """What a browser would send from the hidden fields and ticked lines of a page."""
    hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', response.text)
    ticked = re.findall(r'name="ticked" value="(\d+)"[^>]*checked', response.text)
    return {name: unescape(value) for name, value in hidden} | {"ticked": ticked}


def with_minor_section(event):
    phase = event.sections[0].phases[0]
    phase = replace(phase, id=901, groups=(replace(phase.groups[0], id=902),))
    minor = Section(900, Settings("Minor", max_rating=1499), (phase,))
    return replace(event, sections=(*event.sections, minor), next_id=903)


def test_a_clean_paste_is_added_at_once_and_a_second_one_doubles_nobody(site, client):
    url = site.add(club_event(0))
    paste = {"names": "Bo Li 1500\nAna Paz 1850\nCy 1200"}
    assert "Pair round 1" in client.post(url + "players/import", data=paste).text
    again = client.post(url + "players/import", data=paste)
    assert "0 to add, 0 to update, 3 unchanged" in again.text
    client.post(url + "players/import", data=form_of(again) | {"accept": "yes"})
    assert names(site, url) == ["Ana Paz", "Bo Li", "Cy"]


def test_a_file_changes_nothing_until_its_preview_is_accepted_and_one_undo_takes_it_back(
    site, client
):
    url = site.add(with_minor_section(club_event(1)))
    rows = [["Name", "Elo", "Born"], ["Ruiz, Ana", 2150, "2001"], ["Bo Li", 1400], ["Cy", 1600]]
    preview = client.post(url + "players/import", files={"file": ("a.ods", workbooks.ods(rows))})
    assert "Rating: 2100 → 2150" in preview.text
    assert names(site, url) == ["Ana Ruiz"]
    client.post(url + "players/import", data=form_of(preview) | {"accept": "yes"})
    assert (names(site, url), names(site, url, 1)) == (["Ruiz, Ana", "Cy"], ["Bo Li"])
    assert list(site.stored(url).with_personal().personal.values()) == [Personal("2001")]
    client.post(f"{url}history/{site.stored(url).event.version}/undo")
    assert (names(site, url), names(site, url, 1)) == (["Ana Ruiz"], [])


def test_a_list_without_a_known_name_column_can_be_mapped_by_hand(site, client):
    url = site.add(club_event(0))
    preview = client.post(url + "players/import", data={"names": "Club;Elo\nRooks;1500"})
    assert "No column of names was found" in preview.text
    answers = {"column-0": "name", "accept": "yes"}
    client.post(url + "players/import", data=form_of(preview) | answers)
    assert names(site, url) == ["Rooks"]


def test_a_bad_file_gets_one_message_that_names_it(site, client):
    url = site.add(club_event(0))
    upload = {"file": ("entries.csv", b'Name,Elo\n"Ana,1500')}
    answer = client.post(url + "players/import", files=upload, headers=JSON).json()
    assert answer["error"].startswith("entries.csv: line 2: A quotation mark opens")


def test_markup_in_a_name_stays_text_on_every_page(site, client):
    url = site.add(club_event(1))
    preview = client.post(url + "players/import", data={"names": '<b>"Ana"</b> 2500'})
    listing = client.post(url + "players/import", data=form_of(preview) | {"accept": "yes"})
    edit = client.get(f"{url}players/{first_entrant(site, url)}")
    for response in (preview, listing, edit):
        assert "&lt;b&gt;" in response.text
        assert "<b>" not in response.text


def test_adding_a_namesake_asks_first(site, client):
    url = site.add(club_event(1))
    answer = client.post(url + "players/add", data={"name": "ruiz, ana"}, headers=JSON).json()
    assert answer["warnings"] == ["Ana Ruiz is entered already."]
    client.post(url + "players/add", data={"name": "ruiz, ana", "confirmed": "yes"})
    assert len(names(site, url)) == 2


def test_a_sport_seeded_by_rank_asks_for_a_rank(site, client):
    event = club_event(0)
    section = replace(event.sections[0], settings=Settings(sport=Sport(seeding=Seeding.RANK)))
    url = site.add(replace(event, sections=(section,)))
    client.post(url + "players/add", data={"name": "Ana", "rank": "5 kyu"})
    listing = client.post(url + "players/add", data={"name": "Bo", "rank": "1D"}).text
    assert names(site, url) == ["Bo", "Ana"]
    assert 'name="rank"' in listing
    assert 'name="rating"' not in listing


def test_a_long_list_comes_in_parts_and_the_search_covers_them_all(site, client):
    url = site.add(club_event(450))
    assert client.get(url + "players?part=3").text.count("data-entrant") == 50
    assert client.get(url + "players?q=bjorn+AKE").text.count("data-entrant") == 1
    assert "Player 449" in client.get(url + "players?q=449").text


def test_editing_changes_everything_in_one_step_and_keeps_private_data_off_the_list(site, client):
    url = site.add(club_event(3))
    who = first_entrant(site, url)
    fields = {"name": "Ruiz, Ana", "rating": "2100", "title": "wfm", "id-fide": "123456"}
    fields |= {"born": "24.3.2001", "contact": "555 0100", "table": "7", "house": "yes"}
    before = site.stored(url).event.version
    listing = client.post(f"{url}players/{who}", data=fields | {"number": "3", "old_number": "1"})
    event = site.stored(url).with_personal()
    entrant, person = event.sections[0].entrants[who], event.people[who]
    assert (entrant.number, entrant.table, entrant.house, event.version) == (3, 7, True, before + 1)
    assert (person.surname, person.title, person.ids) == ("Ruiz", "WFM", {"fide": "123456"})
    assert event.personal[who] == Personal("2001-03-24", "555 0100")
    assert "House player" in listing.text
    assert "555 0100" not in listing.text


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("rating", "strong"),
        ("born", "03/04/2010"),
        ("number", "9"),
        ("name", " "),
        ("surname", "X"),
    ],
)
def test_a_bad_value_is_refused_at_its_field_and_nothing_is_saved(site, client, field, text):
    url = site.add(club_event(3))
    before = site.stored(url).event
    fields = {"name": "Somebody", "table": "4", field: text}
    answer = client.post(f"{url}players/{first_entrant(site, url)}", data=fields, headers=JSON)
    assert answer.json()["field"] == field
    assert site.stored(url).event == before


def test_a_form_opened_before_somebody_elses_change_asks_before_replacing_it(site, client):
    url = site.add(club_event(3))
    edit = f"{url}players/{first_entrant(site, url)}"
    opened = form_of(client.get(edit))
    assert client.post(edit, data=opened | {"name": "Ana R."}, headers=JSON).status_code == 200
    answer = client.post(edit, data=opened | {"name": "A. Ruiz"}, headers=JSON).json()
    assert answer["warnings"] == ["Somebody changed Ana R. after you opened this page."]


def test_a_player_can_be_moved_to_another_section_or_removed(site, client):
    url = site.add(with_minor_section(club_event(3)))
    client.post(f"{url}players/{first_entrant(site, url)}", data={"name": "Ana", "section": "900"})
    client.post(f"{url}players/{first_entrant(site, url)}/remove")
    assert (names(site, url), names(site, url, 1)) == (["Chloé Dubois"], ["Ana"])
    assert "Outside rating limits" in client.get(re.sub(r"\d+/$", "902/players", url)).text


def test_a_withdrawal_shows_in_the_list_until_it_is_taken_back(site, client):
    url = site.add(club_event(3))
    edit = f"{url}players/{first_entrant(site, url)}"
    assert "Withdrawn from round 2" in client.post(edit + "/withdraw", data={"round": "2"}).text
    assert "Withdrawn from" not in client.post(edit + "/reinstate").text


def test_numbers_drawn_by_lot_can_be_sorted_again(site, client):
    url = site.add(club_event())
    by_rating = names(site, url)
    client.post(url + "players/draw")
    assert names(site, url) != by_rating
    client.post(url + "players/sort")
    assert names(site, url) == by_rating


SECTIONED = "Name\tRating\tSection\nAna Paz\t1400\tMinor\nBo Li\t2200\tMasters\nCy Orr\t1300\tminor"


def test_a_list_brings_its_sections_to_a_blank_event_and_one_undo_takes_them_back(site, client):
    url = site.add(club_event(0))
    preview = client.post(url + "players/import", data={"names": SECTIONED})
    assert "Add the sections that the list names: Masters and Minor" in preview.text
    form = form_of(preview) | {"sections": "yes", "accept": "yes"}
    client.post(url + "players/import", data=form)
    assert [each.settings.name for each in site.stored(url).event.sections] == ["Masters", "Minor"]
    assert (names(site, url), names(site, url, 1)) == (["Bo Li"], ["Ana Paz", "Cy Orr"])
    client.post(url + "history/2/undo")
    assert [each.settings.name for each in site.stored(url).event.sections] == ["Open"]


def test_the_sections_of_a_list_can_be_declined(site, client):
    url = site.add(club_event(0))
    form = {"names": SECTIONED, "sections_offered": "yes", "accept": "yes"}
    client.post(url + "players/import", data=form)
    assert names(site, url) == ["Bo Li", "Ana Paz", "Cy Orr"]
