from dataclasses import replace

import pytest

from roundwise.journal.players.attendance import BookBye
from roundwise.journal.settings.setup import SetSettings
from roundwise.model.contest import contest_of
from roundwise.model.results import Bye
from tests.support.app import club_event

DARTS = {
    "name": "Darts",
    "system": "round-robin",
    "notation": "rallies",
    "sides": "home-away",
    "venue": "table",
    "win": "2",
    "draw": "1",
    "loss": "0",
    "players_a_side": "1",
}


def contest_at(site, url):
    return contest_of(site.stored(url).event)


def start(site, client, url, number=1):
    client.post(f"{url}rounds/{number}/pair").raise_for_status()
    client.post(f"{url}rounds/{number}/publish").raise_for_status()
    return list(contest_at(site, url).round(number).matches)


@pytest.mark.parametrize(
    ("preset", "score"),
    [
        ("football-league", "2-1"),
        ("football-swiss", "1-1"),
        ("padel-pairs", "64 63"),
        ("padel-americano", "15"),
        ("padel-mexicano", "9"),
        ("keizer", "1-0"),
        ("custom", "0-1"),
    ],
)
def test_each_preset_plays_a_round_and_shows_every_page(site, client, preset, score):
    url = site.add(club_event(9, preset))
    for match in start(site, client, url):
        client.post(f"{url}results", data={"match": match, "result": score}).raise_for_status()
    who = contest_at(site, url).entrants[0].id
    pages = (
        f"rounds/1 rounds/2 rounds/1/why?player={who} standings standings/{who} crosstable settings"
    )
    for path in [*pages.split(), "print/standings.html", "print/pairings.html?round=1"]:
        assert client.get(url + path).status_code == 200, path
    if preset != "keizer":
        assert "US_SB" not in client.get(f"{url}settings").text


def test_the_roll_call_books_absences_and_pairs_the_rest_in_one_change(site, client):
    url = site.add(club_event(6, "keizer"))
    ids = [each.id for each in contest_at(site, url).entrants]
    form = {"listed": ids, "here": ids[2:], f"away-{ids[0]}": "half", f"away-{ids[1]}": "full"}
    page = client.post(f"{url}rounds/1/roll-call", data=form | {"pair": "yes"})
    assert "<dt>Club duty</dt>" in page.text
    assert contest_at(site, url).round(1).byes == {ids[0]: Bye.HALF, ids[1]: Bye.FULL}
    client.post(f"{url}rounds/1/roll-call", data={"listed": ids, "here": ids, "pair": "yes"})
    assert len(contest_at(site, url).round(1).matches) == 3
    client.post(f"{url}history/{site.stored(url).event.version}/undo")
    assert len(contest_at(site, url).round(1).matches) == 2


def test_a_custom_sport_is_described_and_then_guards_its_results(site, client):
    url = site.add(club_event(4, "custom"))
    assert "Point difference" in client.post(f"{url}sport", data=DARTS).text
    contest = contest_at(site, url)
    assert (contest.sport.name, contest.rules.fixed_schedule) == ("Darts", True)
    match, _ = start(site, client, url)
    assert "no draws" in client.post(f"{url}results", data={"match": match, "result": "3-3"}).text
    client.post(f"{url}results", data={"match": match, "result": "3-1"}).raise_for_status()
    refused = client.post(f"{url}sport", data=DARTS | {"notation": "sets", "name": "Other"})
    assert "cannot change once there are results" in refused.text
    assert contest_at(site, url).sport == contest.sport


def test_a_score_can_be_corrected_after_the_total_has_changed(site, client):
    url = site.add(club_event(4, "padel-americano"))
    (match,) = start(site, client, url)
    client.post(f"{url}results", data={"match": match, "result": "15"})
    section = contest_at(site, url).section
    sport = replace(section.settings.sport, options={"rallies": "32"})
    site.stored(url).run(SetSettings(section.id, replace(section.settings, sport=sport)))
    answer = client.post(f"{url}results", data={"match": match, "result": "20", "seen": "15–9"})
    assert answer.json() == {"result": "20–12"}


def test_numbers_in_the_names_of_teams_are_no_ratings(site, client):
    url = site.add(club_event(0, "football-league"))
    names = ["FC Basel 1893", "1. FC Köln", "1860 München", "Schalke 04"]
    page = client.post(f"{url}players/import", data={"names": "\n".join(names)})
    contest = contest_at(site, url)
    assert [contest.name(each.id) for each in contest.entrants] == names
    assert 'name="rating"' not in page.text


def test_a_keizer_absence_has_the_same_name_in_the_history_and_the_crosstable(site, client):
    url = site.add(club_event(5, "keizer"))
    who = contest_at(site, url).entrants[0].id
    site.stored(url).run(BookBye(contest_at(site, url).group.id, who, 1, Bye.HALF))
    start(site, client, url)
    for path in ("history", "crosstable", "rounds/1", f"standings/{who}"):
        page = client.get(url + path).text
        assert ("Excused" in page, "Half-point" in page) == (True, False), path


def test_a_mexicano_does_not_claim_that_an_open_match_counts_as_a_draw(site, client):
    url = site.add(club_event(8, "padel-mexicano"))
    start(site, client, url)
    question = client.post(f"{url}rounds/2/pair").text
    assert ("goes by the other scores" in question, "as draws" in question) == (True, False)
