"""The screen, the paper, the API and the library tell the same of a round."""

import pytest

import roundwise
from roundwise.journal.changes import execute
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.rounds.line_ups import WALKOVERS, SetWalkover
from roundwise.model.people import Person
from tests.support.app import club_event
from tests.support.sharing import publish_round, share, words
from tests.support.teams import entered


def first_round(client, url):
    _, _, event, group, _ = url.split("/")
    return client.get(f"/api/v1/events/{event}/groups/{group}/rounds/1").json()["matches"]


def test_the_api_names_the_partners_that_the_page_and_the_sheet_show(site, client):
    url = site.add(club_event(4, "padel-americano"))
    publish_round(site.stored(url))
    (match,) = first_round(client, url)
    pairs = [
        f"{one['name']} / {other['name']}"
        for one, other in zip(match["sides"], match["partners"], strict=True)
    ]
    assert (len(pairs), match["award"], match["score"]) == (2, None, None)
    for path in ("rounds/1", "print/pairings.html", "print/pairings-by-name.html"):
        shown = words(client.get(url + path))
        assert all(each in shown for each in pairs), path


def test_a_walkover_is_told_everywhere_and_its_boards_are_listed_nowhere(site, client):
    url = site.add(entered(2).event)
    stored = site.stored(url)
    (match,) = publish_round(stored).matches
    stored.run(SetWalkover(match, WALKOVERS["first"], True))
    (told,) = first_round(client, url)
    assert (told["award"], told["score"], len(told["games"])) == ("1–0 F", "4–0 F", 4)
    pages = [
        url + "rounds/1",
        url + "print/pairings.html",
        f"{share(stored)}{url.split('/')[3]}/pairings",
    ]
    for page in pages:
        shown = words(client.get(page))
        assert "4–0" in shown, page
        assert "Aspen 1" not in shown, page
    assert "Aspen 1" not in words(client.get(url + "print/result-slips.html"))


def test_a_title_stands_beside_the_name_on_screen_as_on_paper(site, client):
    event = club_event(1)
    master = Entry(Person(0, "Vera Lind", 2410, "IM"))
    url = site.add(execute(event, AddPlayers(event.sections[0].id, (master,))))
    publish_round(site.stored(url))
    for path in ("rounds/1", "print/pairings.html"):
        assert "Vera Lind IM 2410" in words(client.get(url + path)), path


def test_the_library_ranks_the_players_of_go_teams_by_a_players_code():
    event = roundwise.create("League", "go-teams")
    for team in "AB":
        event.add_team(team, [f"{team}{board}" for board in (1, 2, 3)])
    (match,) = event.pair().matches
    for board in (1, 2, 3):
        event.record(match, "1-0", game=board)
    table = event.standings(["NBW", "SOS"])
    assert {each.entrant.name for each in table if each.score} == set(match.first.players)
    assert {each.entrant.name for each in event.standings()} == {"A", "B"}
    with pytest.raises(roundwise.NotFound):
        event.withdraw(table[0].entrant)
