"""The page of a draft and its Publish, the check-in beside it, and what programs are told."""

import re

import pytest

from roundwise.journal.players.attendance import BookBye
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.by_hand import GiveBye, PairByHand
from roundwise.model.results import FIRST_WINS, SECOND_WINS, Bye
from tests.support.app import Site, club_event
from tests.support.journal import Journal
from tests.support.sharing import share, words

JSON = {"Accept": "application/json"}
HEADING = "Changed since this draft was paired"


class Night:
    def __init__(self, site, client, event):
        self.site, self.client, self.url = site, client, site.add(event)
        self.group = self.contest.group.id
        self.ids = [each.id for each in self.contest.entrants]

    @property
    def stored(self):
        return self.site.stored(self.url)

    @property
    def contest(self):
        return self.stored.contest()

    def post(self, path, **fields):
        return self.client.post(self.url + path, data=fields, headers=JSON)

    def read(self, path):
        return words(self.client.get(self.url + path))

    def check_in(self, *entrants):
        for who in entrants:
            self.post("entries/mark", entrant=who, checked_in="yes")

    def settle(self, who, how, **fields):
        chosen = {"listed": who, f"absent-{who}": how}
        return self.post("rounds/1/absentees", step="pair", **chosen, **fields)

    def overturn(self, index=0):
        match = list(self.contest.round(1).matches)[index]
        self.stored.run(RecordResult(match, SECOND_WINS, FIRST_WINS))

    def api(self, method, path, **sent):
        event = f"/api/v1/events/{self.stored.id}/"
        bearer = {"Authorization": f"Bearer {self.site.token}"}
        return self.client.request(method, event + path, headers=bearer, **sent).json()


@pytest.fixture
def fresh(site, client):
    return Night(site, client, club_event(8))


@pytest.fixture
def second(site, client):
    night = Night(site, client, Journal(club_event(7)).play().event)
    night.post("rounds/2/pair")
    return night


def test_a_draft_that_is_up_to_date_is_published_with_one_click(second):
    assert HEADING not in second.read("rounds/2")
    assert second.post("rounds/2/publish").status_code == 200
    assert len(second.contest.rounds) == 2


def test_publish_asks_after_a_restart_and_again_when_more_has_changed(second, site):
    second.overturn()
    second.client = Site(site.folder).client()
    assert HEADING in second.read("rounds/2")
    asked = second.post("rounds/2/publish").json()
    assert asked["instead"] == {"label": "Pair again", "url": second.url + "rounds/2/pair"}
    second.overturn(1)
    again = second.post("rounds/2/publish", confirmed="yes", asked=asked["asked"]).json()
    assert (len(asked["warnings"]), len(again["warnings"])) == (1, 2)
    second.post("rounds/2/publish", confirmed="yes", asked=again["asked"])
    assert len(second.contest.rounds) == 2
    assert "was 1–0 when this round was paired" in second.read("history")


def test_the_api_publishes_unasked_and_returns_what_had_changed(second):
    second.overturn()
    body = {"group": second.group, "number": 2}
    (told,) = second.api("POST", "commands/publish-round", json=body)["change"]["overruled"]
    assert "was 1–0 when this round was paired, and is now 0–1" in told
    assert len(second.contest.rounds) == 2


def test_publish_refuses_another_draft_than_the_one_on_the_screen(second):
    page = second.client.get(second.url + "rounds/2").text
    seen = re.search(r'name="seen" value="(\w+)"', page)[1]
    second.overturn()
    second.post("rounds/2/pair")
    assert second.post("rounds/2/publish", seen=seen, confirmed="yes").status_code == 409
    assert len(second.contest.rounds) == 1


def test_pair_again_asks_before_it_drops_a_bye_by_hand(second):
    second.stored.run(GiveBye(second.group, 2, second.ids[0], confirmed=True))
    (told,) = second.post("rounds/2/pair").json()["warnings"]
    assert "Ana Ruiz" in told
    assert second.post("rounds/2/pair", keep_hand_made="yes").status_code == 200
    assert second.contest.round(2).byes == {second.ids[0]: Bye.ALLOCATED}


def test_a_bye_by_hand_is_explained_as_that_to_everybody(second, site):
    ana = second.ids[0]
    second.stored.run(GiveBye(second.group, 2, ana, confirmed=True))
    second.post("rounds/2/pair", keep_hand_made="yes")
    second.post("rounds/2/publish", confirmed="yes")
    told = "The arbiter gave Ana Ruiz “Bye” by hand."
    assert told in second.read(f"rounds/2/why?player={ana}")
    answer = second.api("GET", f"groups/{second.group}/rounds/2/explanation?entrant={ana}")
    assert answer["answers"] == {"Why the bye?": [told]}
    why = f"{share(second.stored)}{second.group}/pairings/2/why?player="
    phone = site.client(signed_in=False)
    assert "Paired by hand" in words(phone.get(f"{why}{ana}"))
    assert "had placed Ana Ruiz by hand" in words(phone.get(f"{why}{second.ids[1]}"))
    assert told in words(phone.get(f"{why}{second.ids[1]}&versus={ana}"))


@pytest.mark.parametrize("how", ["zero", "half", "withdraw"])
def test_whoever_was_left_out_and_then_checks_in_is_paired_again(fresh, how):
    *early, late = fresh.ids
    fresh.check_in(*early)
    fresh.settle(late, how)
    assert HEADING not in fresh.read("rounds/1")
    before = fresh.client.get(fresh.url + "rounds/1/stamp").json()
    fresh.check_in(late)
    assert fresh.client.get(fresh.url + "rounds/1/stamp").json() != before
    (told,) = fresh.post("rounds/1/publish").json()["warnings"]
    assert told == "Hana Novák has checked in since, and is not paired."
    fresh.post("rounds/1/pair")
    assert fresh.contest.round(1).match_of(late)
    assert fresh.post("rounds/1/publish").status_code == 200


def test_a_bye_that_was_asked_for_outlasts_the_check_in(fresh):
    fresh.stored.run(BookBye(fresh.group, fresh.ids[0], 1, Bye.HALF))
    fresh.post("rounds/1/pair")
    fresh.check_in(*fresh.ids)
    assert HEADING not in fresh.read("rounds/1")
    fresh.post("rounds/1/pair")
    assert fresh.contest.round(1).byes[fresh.ids[0]] is Bye.HALF


@pytest.mark.parametrize(
    ("preset", "how"),
    [("chess-club", "zero"), ("chess-club", "wait"), ("chess-round-robin", "withdraw")],
)
def test_check_in_that_begins_after_the_draft_is_heeded(site, client, preset, how):
    night = Night(site, client, club_event(8, preset))
    night.post("rounds/1/pair")
    *here, missing = night.ids
    night.check_in(*here)
    (told,) = night.post("rounds/1/publish").json()["warnings"]
    assert told == "Hana Novák is paired, and has not checked in."
    assert "absentees=pair" in night.post("rounds/1/pair").json()["location"]
    night.settle(missing, how)
    assert (missing in night.contest.round(1).paired) == (how == "wait")
    assert night.post("rounds/1/publish").status_code == 200


def test_pairing_the_rest_keeps_its_games_through_the_question_about_absentees(fresh):
    *here, missing = fresh.ids
    fresh.post("rounds/1/start-by-hand")
    fresh.stored.run(PairByHand(fresh.group, 1, *here[:2], confirmed=True))
    fresh.check_in(*here)
    dialog = fresh.client.get(fresh.post("rounds/1/pair", keep_hand_made="yes").json()["location"])
    assert dialog.text.count('name="keep_hand_made" value="yes"') == 2
    fresh.settle(missing, "zero", keep_hand_made="yes")
    assert fresh.contest.round(1).match_of(here[0]).sides == tuple(here[:2])
