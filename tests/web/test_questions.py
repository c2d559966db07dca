"""Pages ask about consequences, once and for what was shown. Programs are told, never asked."""

from dataclasses import replace
from html import unescape
from re import findall

import pytest

import roundwise
from roundwise.journal.players.roster import Entry, UpdatePlayers
from roundwise.journal.ratings.rating_results import CorrectForRating
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.by_hand import SwapPlayers
from roundwise.journal.settings.setup import SetDetails, SetStarts
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS, Bye
from roundwise.sports.notations import notation_for
from tests.support.app import club_event
from tests.support.draws import one_qualifier_swapped
from tests.support.journal import Journal

SCRIPT = {"Accept": "application/json"}


@pytest.fixture
def night(site):
    journal = Journal(club_event(8))
    journal.publish()
    journal.url = site.add(journal.event)
    return journal


def post(client, url, **fields):
    return client.post(url, data=fields, headers=SCRIPT).json()


def test_a_bye_by_hand_asks_what_the_opponent_gets_and_history_names_him(site, client, night):
    anna, other = night.matches(1)[0].sides
    url, form = night.url + "rounds/1/bye", {"entrant": anna, "bye": "zero"}
    asked, name = post(client, url, **form), night.contest.name(other)
    assert name in asked["error"]
    assert [way["label"] for way in asked["ways"]] == ["Bye", "Half-point bye", "Zero-point bye"]
    assert site.stored(night.url).event.version == 1
    assert "location" in post(client, url, **form, confirmed="yes", asked=asked["ways"][1]["asked"])
    assert site.stored(night.url).contest().round(1).byes == {anna: Bye.ZERO, other: Bye.HALF}
    assert f"{name} gets “Half-point bye”" in client.get(night.url + "history").text


def test_a_confirmation_is_for_what_was_shown(site, client, night):
    (anna, other), (third, _) = (match.sides for match in night.matches(1)[:2])
    url, form = night.url + "rounds/1/bye", {"entrant": anna, "bye": "zero"}
    first = post(client, url, **form)["ways"][0]["asked"]
    site.stored(night.url).run(SwapPlayers(night.group, 1, other, third, True))
    again = post(client, url, **form, confirmed="yes", asked=first)
    assert night.contest.name(third) in again["error"]
    assert site.stored(night.url).contest().round(1).byes == {}


def test_warnings_and_consequences_come_in_one_question(site, client):
    journal = Journal(club_event(8)).play(2)
    url = site.add(journal.event)
    form = {"rules.scoring.win": "3"}
    asked = post(client, url + "settings", **form)
    assert "also apply to the rounds already played" in asked["warnings"][0]
    assert "instead of 1" in asked["warnings"][1]
    site.stored(url).run(RecordResult(journal.matches(2)[0].id, DRAWN, FIRST_WINS))
    again = post(client, url + "settings", **form, confirmed="yes", asked=asked["asked"])
    assert "meanwhile" in again["error"]
    done = post(client, url + "settings", **form, confirmed="yes", asked=again["asked"])
    assert "location" in done


def test_undo_asks_too_and_without_scripts_the_question_is_a_page(site, client):
    journal = Journal(club_event(8, "go-mcmahon"))
    people = [replace(each, rank="5k") for each in journal.event.people.values()]
    journal.run(UpdatePlayers(tuple(map(Entry, people))))
    url = site.add(journal.play(2).event)
    version = site.stored(url).run(UpdatePlayers((Entry(replace(people[-1], rank="1k")),))).version
    page = client.post(url + f"history/{version}/undo")
    assert (page.status_code, "moves from place" in page.text) == (409, True)
    (asked,) = findall(r'name="asked" value="(\w+)"', page.text)
    client.post(url + f"history/{version}/undo", data={"confirmed": "yes", "asked": asked})
    assert site.stored(url).undone() == {version}


def test_a_time_that_is_not_edited_follows_the_event_to_its_new_day(site, client):
    journal = Journal(club_event(8))
    day = "2027-03-06"
    journal.run(SetDetails(replace(journal.event.details, first_day=day, last_day=day)))
    journal.run(SetStarts(journal.contest.phase.id, {1: f"{day} 10:00", 2: f"{day} 13:00"}))
    url, day = site.add(journal.event), "2027-03-13"
    form = {"details.first_day": day, "details.last_day": day, "starts.2": f"{day} 14:00"}
    assert "location" in post(client, url + "settings", **form)
    assert site.stored(url).contest().phase.starts == {1: f"{day} 10:00", 2: f"{day} 14:00"}


def ways_on(page):
    return findall(r'name="asked" value="([^"]+)"', page)


def test_a_correction_offers_to_drop_the_result_for_rating_only(site, client):
    journal = Journal(club_event(8)).play(2)
    match = journal.matches(1)[0].id
    journal.run(CorrectForRating(match, DRAWN))
    form = {"match": match, "result": "0-1", "seen": "1-0"}
    for way, rated in enumerate([None, DRAWN]):
        url = site.add(journal.event)
        page = client.get(url + "rounds/1/correct", params=form).text
        assert "is still rated as ½–½" in page
        post(client, url + "rounds/1/correct", **form, confirmed="yes", asked=ways_on(page)[way])
        (game,) = site.stored(url).contest().round(1).matches[match].games
        assert (game.result, game.rating_result) == (SECOND_WINS, rated)


def test_a_late_group_correction_suggests_replacing_only_that_qualifier(site, client):
    cup, command, before = one_qualifier_swapped()
    url, show = site.add(cup.event), notation_for(cup.contest.sport).show
    form = {"match": command.match, "result": show(command.result), "seen": show(command.replacing)}
    page = unescape(client.get(url + "rounds/1/correct", params=form).text)
    assert "No score and no place changes" not in page
    assert [way.split(":")[0] for way in ways_on(page)] == ["lines", "earned", "keep"]
    post(client, url + "rounds/1/correct", **form, confirmed="yes", asked=ways_on(page)[0])
    draw = site.stored(url).contest(cup.last.group.id).group.draw
    assert sum(slot.entrant != was for slot, was in zip(draw, before, strict=True)) == 1


def test_the_api_previews_and_tells_but_never_asks(site, night):
    client = site.client(signed_in=False)
    client.headers["Authorization"] = f"Bearer {site.token}"
    event = f"/api/v1/events/{site.stored(night.url).id}"
    anna, other = night.matches(1)[0].sides
    body = {"group": night.group, "number": 1, "entrant": anna, "bye": "zero"}
    preview = client.post(event + "/commands/give-bye?preview=true", json=body).json()
    assert preview["version"] == site.stored(night.url).event.version == 1
    told = client.post(event + "/commands/give-bye", json=body).json()["change"]["consequences"]
    assert (told[0]["kind"], told[0]["entrants"]) == ("points", [other])
    assert told == preview["change"]["consequences"]
    assert told == client.get(event + "/history").json()[-1]["consequences"]
    assert site.stored(night.url).contest().round(1).byes[other] is Bye.ALLOCATED


def test_the_library_tells_what_a_correction_moved():
    event = roundwise.create("Club night")
    for name in "ABCD":
        event.add_player(name)
    for _ in range(2):
        for match in event.pair().matches:
            event.record(match, "1-0")
    assert event.consequences == []
    match = event.rounds[0].matches[0]
    event.record(match, "0-1")
    assert {each.kind for each in event.consequences} == {"places"}
    assert match.second in {who for each in event.consequences for who in each.entrants}
