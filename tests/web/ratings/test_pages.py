import re
import time
from dataclasses import replace
from html import unescape

import pytest

from roundwise.formats.trf.rating_check import missing_for_rating
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.model.errors import NotFound
from roundwise.model.event import Details, Settings
from roundwise.model.people import Person
from roundwise.model.results import FIRST_WINS, SECOND_WINS
from roundwise.model.sport import Sport
from roundwise.service.accounts.access import Role, Visitor
from roundwise.service.accounts.tokens import issue_token
from roundwise.service.ratings.club_lists import ClubLists
from roundwise.service.ratings.rating_lists import RatingLists
from tests.support.app import club_event
from tests.support.events import crosstable
from tests.support.files.rating_lists import EGD, fide_txt, fide_xml, supply, zipped

JSON = {"Accept": "application/json"}


def game(*players, day="2026-01-01", rating="fide"):
    """An event in which the first player beats the second."""
    people = [replace(each, id=n) for n, each in enumerate(players, 1)]
    settings = Settings(sport=Sport(rating=rating))
    event = crosstable("2w1 / 1b0", people=people, settings=settings, rounds=1).event
    return replace(event, details=Details(f"Night of {day}", first_day=day))


def named(name, rating=2000, **more):
    return Person(0, name, rating, **more)


def text(response):
    assert response.status_code == 200
    return " ".join(unescape(re.sub("<[^>]+>", " ", response.text)).split())


def match_of(site, url):
    return next(iter(site.stored(url).contest().round(1).matches.values()))


class Club:
    def __init__(self, site, client, system="elo"):
        self.site, self.client = site, client
        self.url = client.post("/club-lists", data={"name": "Ladder", "system": system}).url.path
        self.id = self.url.split("/")[-1]

    def post(self, path, **data):
        return self.client.post(self.url + path, data=data, headers=JSON)

    def count(self, event):
        url = self.site.add(event)
        assert self.post("/events", event=self.site.stored(url).id, counts="yes").status_code == 200
        return url

    def ratings(self):
        clubs = ClubLists(self.site.installation, self.site.visitor)
        return {key: round(x.rating, 1) for key, x in clubs.members(clubs.get(self.id)).items()}


@pytest.fixture
def club(site, client):
    return Club(site, client)


def test_the_page_shows_each_change_per_event_per_game_and_with_its_working(site, client):
    url = site.add(game(named("<b>Ana</b>"), named("Bo")))
    assert "<b>Ana</b> 1 1 2800 20 2000 +10 2010" in text(client.get(url + "ratings"))
    assert "Bo 0 0.50 −10.0" in text(client.get(url + "ratings/games"))
    assert "20 × (1 − 0.50) = +10.00" in text(client.get(url + "ratings/1"))
    assert "40 × (1 − 0.50)" in text(client.post(url + "ratings/1", data={"fide.k": "40"}))
    assert "2000 +20 2020" in text(client.get(url + "print/ratings.html"))
    assert client.post(url + "ratings/1", data={"fide.k": "900"}).status_code == 422
    assert client.get(url + "ratings/77").status_code == 404
    assert "2000 +16 2016" in text(client.post(url + "ratings/system", data={"system": "elo"}))
    assert client.post(url + "ratings/system", data={"system": "gor"}).status_code == 422


def test_a_result_corrected_for_rating_leaves_the_standings_alone(site, client):
    url = site.add(game(named("Ana"), named("Bo")))

    def correct(**data):
        return client.post(url + "ratings/correct", data={"match": match_of(site, url).id, **data})

    assert "For rating only, Ana – Bo counts as 0–1" in text(correct(result="0-1"))
    assert "2000 −10 1990" in text(client.get(url + "ratings"))
    assert match_of(site, url).games[0].result == FIRST_WINS
    assert "2 w 0" in client.get(url + "files/trf-rating").text
    correct(unrated="yes")
    assert "Ana 0 0 2000 0 2000" in text(client.get(url + "ratings"))
    correct(result="")
    assert match_of(site, url).games[0].rating_result is None


def test_a_club_list_carries_ratings_by_date_and_follows_an_old_correction(site, client, club):
    club.count(game(named("PAZ, Ana", 1234), named("Cy", 2016), day="2026-02-01"))
    first = club.count(game(named("Ana Paz"), named("Bo")))
    assert club.ratings() == {"ana paz": 2032, "cy": 2000, "bo": 1984}
    site.stored(first).run(RecordResult(match_of(site, first).id, SECOND_WINS, FIRST_WINS))
    # 32 points below, the expectation is 0.454.
    assert club.ratings() == {"bo": 2016, "ana paz": 2001.5, "cy": 1998.5}
    assert "1 Bo 2016 +16" in text(client.get(club.url))
    assert client.get(club.url + "/member?key=ana paz").text.count("<circle") == 3
    site.installation.delete(site.visitor, site.stored(first).id, confirmed=True)
    assert club.ratings().keys() == {"ana paz", "cy"}


def test_members_are_told_apart_by_number_and_joined_by_hand(club):
    club.count(game(named("Li Bo", ids={"fide": "1"}), named("Li Bo", ids={"fide": "2"})))
    club.count(game(named("Bo Lee", ids={"fide": "2"}), named("Rob", 1984), day="2026-02-01"))
    assert club.ratings() == {"bo li": 2016, "bo li #2": 2000, "rob": 1968}
    assert club.post("/member/join", key="rob", same_as="bo li #2").status_code == 409
    club.post("/member/join", key="rob", same_as="bo li")
    assert club.ratings() == {"bo li #2": 2001.5, "bo li": 1998.5}
    club.post("/member/forget", key="rob")
    assert "rob" in club.ratings()


def test_members_are_entered_with_their_current_rating(site, client, club):
    club.post("/members", names="Ana 1600\nBo 1600")
    club.post("", name="Ladder", elo_k="20", elo_start="1200")
    club.count(game(named("Ana"), named("Bo")))
    url = site.add(club_event(0))
    assert "Ana 1610 Bo 1590" in text(client.get(url + "players/members"))
    assert client.get(url + "players/suggestions?q=AN").json()[0]["fields"]["rating"] == "1610"
    client.post(url + "players/members", data={"club": club.id, "member": "bo", "counts": "yes"})
    assert [(x.name, x.rating) for x in site.stored(url).event.people.values()] == [("Bo", 1590)]
    assert "Stop counting" in text(client.get(url + "ratings"))


def test_a_club_list_never_mixes_gor_and_elo(site, client, club):
    go = game(named("Ana", None, rank="1d"), named("Bo", 2100), rating="gor")
    url, in_gor = club.count(go), Club(site, client, "gor")
    in_gor.count(go)
    assert club.ratings() == {"ana": 1516, "bo": 1484}
    assert in_gor.ratings() == {"ana": 2109.3, "bo": 2091.7}
    offers = [each["fields"] for each in client.get(url + "players/suggestions?q=an").json()]
    assert {(x.get("rating"), x.get("elo.rating")) for x in offers} == {
        ("2109", None),
        (None, "1516"),
    }
    chess = site.stored(site.add(club_event(2))).id
    assert in_gor.post("/events", event=chess, counts="yes").status_code == 409


def test_a_club_list_is_seen_by_its_owner_alone(site, club):
    url = club.count(game(named("Ana"), named("Bo")))
    other = Visitor((replace(site.visitor.grants[0], account="other"),))
    with pytest.raises(NotFound):
        ClubLists(site.installation, other).get(club.id)
    helper = site.client(signed_in=False)
    token = issue_token(site.installation.database, Role.ARBITER, "H", site.stored(url).id)
    helper.get(f"/enter/{token}")
    assert helper.get(url + "players/suggestions?q=an").json() == []
    assert "Ladder" not in text(helper.get(url + "ratings"))
    assert helper.post(url + "ratings/club", data={"club": club.id}).status_code == 404


def test_a_list_is_loaded_in_the_background_and_can_be_removed(site, client):
    client.post("/rating-lists?name=list.zip", content=zipped(fide_xml()))
    for _ in range(1200):
        if RatingLists.of(site.folder, "").progress() is None:
            break
        time.sleep(0.1)
    assert "4 players · list.zip" in text(client.get("/rating-lists"))
    assert "4 players" not in text(client.post("/rating-lists/fide/remove"))
    huge = client.post("/rating-lists?name=x", headers={"Content-Length": str(3 * 1024**3)} | JSON)
    assert "2 GB" in huge.json()["error"]


@pytest.mark.parametrize(
    ("preset", "form", "rating", "k"),
    [("chess-fide", "players/add", 2410, "10"), ("chess-club", "rounds/1/late-entry", 2380, "20")],
)
def test_a_picked_player_is_entered_with_every_detail(site, client, preset, form, rating, k):
    supply(site.folder, fide_txt())
    url = site.add(club_event(4, preset))
    stored = site.stored(url)
    stored.run(PairRound(stored.contest().group.id, 1))
    stored.run(PublishRound(stored.contest().group.id, 1, confirmed=True))
    (offer,) = client.get(url + "players/suggestions?q=loken ase").json()
    client.post(url + form, data=offer["fields"])
    event = site.stored(url).with_personal()
    person = event.people[max(event.people)]
    assert (person.name, person.rating, person.title) == ("Løken, Åse", rating, "IM")
    assert (person.federation, person.sex, person.ids) == ("NOR", "w", {"fide": "1500001"})
    assert (event.personal[person.id].born, person.extras) == ("1994", {"fide.k": k})


def test_a_go_event_searches_the_egd_list(site, client):
    supply(site.folder, EGD)
    url = site.add(club_event(0, "go-mcmahon"))
    for typed in ("zoe", "90000044"):
        (offer,) = client.get(url + f"players/suggestions?q={typed}").json()
        client.post(url + "players/add", data=offer["fields"])
    zoe, tamm = site.stored(url).event.people.values()
    assert (zoe.surname, zoe.rank, zoe.rating, zoe.club) == ("De Lorn", "2d", 2271, "31To")
    assert (tamm.rating, tamm.federation, tamm.ids) == (-412, "EE", {"egd": "90000044"})


def test_the_check_before_a_fide_report_names_each_missing_item_with_its_field():
    people = [
        Person(1, "Ana", ids={"fide": "7"}, federation="NOR"),
        Person(2, "Bo", ids={"fide": "7"}),
        Person(3, "Cy"),
    ]
    missing = missing_for_rating(crosstable("2w? / 1b? / U", people=people, rounds=2))
    assert [(x.field, x.person or x.round) for x in missing if x.place != "settings"] == [
        ("", 1),
        ("", 2),
        ("id-fide", 2),
        ("federation", 2),
        ("id-fide", 3),
    ]
    assert {"details.city", "details.chief_arbiter", "starts.1"} < {x.field for x in missing}


def test_every_link_of_the_fide_check_leads_to_its_field(site, client):
    url = site.add(game(named("Ana"), named("Bo")))
    links = set(re.findall(r'href="([^"#]+)#field-([^"]+)"', client.get(url + "files").text))
    assert {"id-fide", "details.city", "starts.1"} < {field for _, field in links}
    pages = {path: client.get(path).text for path in {path for path, _ in links}}
    assert all(f'name="{field}"' in pages[path] for path, field in links)
