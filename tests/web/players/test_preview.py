"""Correcting a list in its preview, and the other pages that read lists."""

import pytest

from roundwise.formats.go_players import name_parts
from roundwise.formats.registry import writers_for
from roundwise.model.people import Person
from tests.support.app import club_event
from tests.support.journal import Journal
from tests.support.previews import accept, answer, form_of

JSON = {"Accept": "application/json"}
MAIL = "Hi Sam,\nAna Pas 1850\nMary Watson and Nora Quist.\nBest regards\nTom"


def paste(site, client, text, preset="chess-club", **fields):
    url = site.add(club_event(0, preset))
    return url, client.post(url + "players/import", data={"names": text, **fields})


def people(site, url):
    return list(site.stored(url).event.people.values())


def test_ticks_and_corrections_add_up_over_several_readings(site, client):
    url, preview = paste(site, client, MAIL)
    assert form_of(preview)["ticked"] == ["2", "3.1", "3.2"]
    preview = answer(client, url, preview, {"name:2": "Ana Paz", "ticked": ["2", "3.2", "5"]})
    preview = answer(client, url, preview, {"rating:5": "1.200", "rating:2": ""})
    accept(client, url, preview, {"club:3.2": "Oak"})
    assert [(each.name, each.rating, each.club) for each in people(site, url)] == [
        ("Ana Paz", None, ""),
        ("Nora Quist", None, "Oak"),
        ("Tom", 1200, ""),
    ]


def test_an_unreadable_correction_is_shown_before_anything_is_added(site, client):
    url, preview = paste(site, client, MAIL)
    assert (
        "“strong” was not understood" in accept(client, url, preview, {"rating:2": "strong"}).text
    )
    assert people(site, url) == []


def test_a_list_in_which_nobody_was_taken_can_be_ticked(site, client):
    url, preview = paste(site, client, "Anna Blitz")
    accept(client, url, preview, {"ticked": ["1"]})
    assert [each.name for each in people(site, url)] == ["Anna Blitz"]


def test_the_other_column_can_be_chosen_for_the_players(site, client):
    url, preview = paste(site, client, "Your name;Child's full name\nEva Paz;Ana Paz")
    assert "Which column holds the players?" in preview.text
    preview = answer(client, url, preview, {"player": '{"0": "name", "1": "ignored"}'})
    assert "Which column holds the players?" not in preview.text
    accept(client, url, preview)
    assert [each.name for each in people(site, url)] == ["Eva Paz"]


@pytest.mark.parametrize(
    ("text", "said"),
    [("Name;Startgeld\nAna Paz;1500", "Not used:"), ("Ana Paz 4d\nBo Li 4d", "as a Go rank")],
)
def test_what_would_be_lost_or_misplaced_opens_the_preview(site, client, text, said):
    assert said in paste(site, client, text)[1].text


def parts(site, url):
    return [name_parts(each) for each in people(site, url)]


def test_a_go_lists_order_is_shown_survives_a_correction_and_reaches_the_files(site, client):
    text = "Marti Luc 5d DE 31To\nvan Dijk Jan 4d NL Amst"
    url, listing = paste(site, client, text, "go-mcmahon-even")
    assert '<span class="surname">van Dijk</span> Jan' in listing.text
    who = site.stored(url).contest().entrants[0].id
    client.post(f"{url}players/{who}", data={"name": "Martin Luc", "surname": "Marti"})
    assert parts(site, url) == [("Martin", "Luc"), ("van Dijk", "Jan")]
    contest = Journal(site.stored(url).event).play().contest
    assert "Martin Luc" in written("egd", contest)
    assert 'name="van Dijk"' in written("opengotha", contest)


def written(key, contest):
    return writers_for(contest)[key].write(contest).data.decode()


def test_the_order_can_be_set_for_a_paste_and_for_everybody(site, client):
    text = "Martin Luc 5d\nRoux, Anne 3k"
    url, _ = paste(site, client, text, "go-mcmahon-even", order="surname-first")
    assert parts(site, url) == [("Martin", "Luc"), ("Roux", "Anne")]
    client.post(url + "players/name-order", data={"order": "surname-last"})
    assert parts(site, url) == [("Luc", "Martin"), ("Roux", "Anne")]


@pytest.mark.parametrize(
    ("name", "surname", "wanted"),
    [
        ("Martin Luc", "Martn", ("Martin", "Luc")),
        ("Ana Paz Ruiz", "Paz", ("Paz", "Ana Ruiz")),
        ("Jan van Dijk", "", ("van Dijk", "Jan")),
        ("MARTIN Luc", "", ("MARTIN", "Luc")),
    ],
)
def test_a_go_file_finds_the_surname(name, surname, wanted):
    assert name_parts(Person(1, name, surname=surname)) == wanted


def test_a_late_entry_asks_about_a_namesake(site, client):
    url = site.add(Journal(club_event(4)).play().event)
    late = url + "rounds/2/late-entry"
    asked = client.post(late, data={"name": "Ana Ruiz"}, headers=JSON).json()
    assert (asked["warnings"], len(people(site, url))) == (["Ana Ruiz is entered already."], 4)
    client.post(late, data={"name": "Ana Ruiz", "confirmed": "yes"})
    assert len(people(site, url)) == 5


def test_a_club_list_asks_about_doubtful_lines_and_then_takes_the_players(client):
    url = client.post("/club-lists", data={"name": "Oak", "system": "elo"}).url.path
    data = {"names": "1. ROUX Anne 1500 N\nBest regards\nTom Hill"}
    assert len(client.post(url + "/members", data=data, headers=JSON).json()["warnings"]) == 2
    page = client.post(url + "/members", data=data | {"confirmed": "yes"}).text
    assert ("ROUX Anne" in page, "1500" in page, "Tom Hill" in page) == (True, True, False)
