import posixpath
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from threading import Event

import pytest
from python_calamine import CalamineWorkbook

from roundwise.formats.registry import WRITERS
from roundwise.journal.players.attendance import BookBye, Withdraw
from roundwise.journal.players.requests import MakeRequest
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.results.reports import ReportResult
from roundwise.journal.rounds.by_hand import SwapColours
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.model.contest import contest_of, contests
from roundwise.model.people import Person, Personal
from roundwise.model.public import public_contest
from roundwise.model.requests import Wish
from roundwise.model.results import DRAWN, Bye
from roundwise.service.hall.sharing import set_shared
from roundwise.service.rounds import public_answers
from roundwise.service.rounds.explanations import AsPaired
from roundwise.sports.presets import PRESETS
from roundwise.standings.table import standings
from roundwise.store.personal import write_personal
from roundwise.web.public import answering
from roundwise.web.public import cache as page_cache
from roundwise.web.public import page as public_page
from roundwise.web.public.static_site import static_site
from tests.support.app import club_event
from tests.support.events import crosstable
from tests.support.sharing import (
    crawl,
    finish_games,
    in_play,
    links_in,
    own_page,
    pages_of,
    publish_round,
    share,
    words,
)

THREE_ROUNDS = "3w0 4b1 2w? / 4w1 3b0 1b? / 1b1 2w1 4b1 / 2b0 1w0 3w0"


@pytest.fixture
def phone(site):
    return site.client(signed_in=False)


def shared(site, event):
    stored = site.stored(site.add(event))
    return stored, share(stored)


def test_an_event_is_public_only_while_it_is_shared(site, phone):
    stored, root = shared(site, crosstable(THREE_ROUNDS).event)
    group = stored.contest().group.id
    paths = ["", "players/1", f"{group}/standings", f"{group}/pairings/1/why?player=1", "hall"]
    tag = phone.get(root).headers["etag"]
    assert {phone.get(root + path).status_code for path in paths} == {200}
    set_shared(stored, False)
    answers = [
        phone.get(root + path, headers={"If-None-Match": tag}) for path in (*paths, "hall/live")
    ]
    assert {answer.status_code for answer in answers} == {404}
    assert share(stored) == root


@pytest.mark.parametrize(
    "path",
    ["players/99", "1/standings", "{}/nothing", "{}/pairings/4", "{}/pairings/1/why?player=9"],
)
def test_what_does_not_exist_is_not_found(site, phone, path):
    stored, root = shared(site, crosstable(THREE_ROUNDS).event)
    assert phone.get(root + path.format(stored.contest().group.id)).status_code == 404


def test_a_player_finds_table_colour_opponent_and_their_way_so_far(site, phone):
    _, root = shared(site, crosstable(THREE_ROUNDS).event)
    assert "Player 2 Black against Player 1 Table 1" in words(phone.get(root))
    page = phone.get(root + "players/3")
    assert "Round 3 Table 2 Black against Player 4" in words(page)
    assert "1 Player 1 Won with Black 1 2 Player 2 Won with White 1" in words(page)
    assert "Place 1 after round 1. Place 1 after round 2. " in page.text
    assert "after round 3" not in page.text


def test_a_corrected_result_redraws_the_chart(site, phone):
    stored, root = shared(site, crosstable(THREE_ROUNDS).event)
    assert "Place 4 after round 2." in phone.get(root + "players/4").text
    match = stored.contest().round(2).match_of(4)
    old = match.games[0].result
    stored.run(RecordResult(match.id, old.mirrored, old, correction=True))
    assert "Place 4 after round 2." in phone.get(root + "players/1").text


def test_names_stay_text(site, phone):
    people = [Person(n, f"<script>alert({n})</script>", club="<img src=x>") for n in range(1, 5)]
    stored, root = shared(site, crosstable(THREE_ROUNDS, people=people).event)
    pages = {
        **crawl(phone, root),
        **pages_of(static_site(stored.event)),
        "": phone.get(root + "hall").text,
    }
    assert not [
        url for url, html in pages.items() if "<script>alert" in html or "<img src=x" in html
    ]


def everything_public(phone, client, url, root):
    files = {
        key: client.get(f"{url}files/{key}").content for key, each in WRITERS.items() if each.public
    }
    book = CalamineWorkbook.from_filelike(BytesIO(files["xlsx"]))
    files["xlsx"] = [book.get_sheet_by_name(name).to_python() for name in book.sheet_names]
    screens = {"hall": phone.get(root + "hall").text, "own": client.get(url + "hall/screen").text}
    return (
        crawl(phone, root)
        | screens
        | files
        | pages_of(client.get(url + "publish/site.zip").content)
    )


def test_no_public_page_or_export_holds_a_draft_a_contact_or_a_birth_date(site, client, phone):
    """Whatever is private is added, and not one byte that the public gets may change."""
    url = site.add(club_event(6))
    stored = site.stored(url)
    root, group = share(stored), stored.contest().group.id
    round_ = publish_round(stored)
    finish_games(stored, every=2)
    before = everything_public(phone, client, url, root)

    first, second, third, *_ = stored.contest().cards
    with stored.database.writing() as connection:
        secret = Personal("1987-06-05", "ana@club.example", "Mum 555 0100")
        write_personal(connection, stored.id, dict.fromkeys(stored.event.people, secret))
    stored.run(ReportResult(list(round_.matches)[1], DRAWN, 0))
    stored.run(BookBye(group, first, 2, Bye.HALF))
    stored.run(Withdraw(group, second, 2))
    stored.run(MakeRequest(group, third, 3, Wish.ZERO_BYE))
    stored.run(PairRound(group, 2, confirmed=True))

    assert everything_public(phone, client, url, root) == before
    assert len(before) > 30
    assert "1987" in client.get(url + "files/trf").text
    for path in (f"{group}/pairings/2", f"{group}/pairings/2/why?player={third}"):
        assert phone.get(root + path).status_code == 404
    stored.run(PublishRound(group, 2, confirmed=True))
    assert "Round 2" in words(phone.get(root))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_kind_of_event_has_its_true_standings_and_a_site_without_dead_links(preset):
    event = in_play(preset, 8 if "cup" in preset else 5)
    assert contest_of(event).rounds
    for contest in contests(event):
        assert standings(public_contest(contest)).rows == standings(contest).rows
    files = pages_of(static_site(event))
    for name in (name for name in files if name.endswith(".html")):
        targets = (posixpath.join(posixpath.dirname(name), each) for each in links_in(files[name]))
        assert set(map(posixpath.normpath, targets)) <= files.keys(), name
    assert all(event.name_of(each) in files["index.html"] for each in contest_of(event).entrants)


def test_a_phone_that_is_up_to_date_costs_no_look_at_the_event(site, phone, monkeypatch):
    _, root = shared(site, crosstable(THREE_ROUNDS).event)
    tag = phone.get(root + "players/1").headers["etag"]
    monkeypatch.setattr(page_cache.PageCache, "page", None)
    monkeypatch.setattr(site.installation, "states", None)
    answer = phone.get(root + "players/1", headers={"If-None-Match": tag})
    assert (answer.status_code, answer.content) == (304, b"")


def test_a_page_is_rendered_once_a_version_and_sent_only_if_it_changed(site, phone, monkeypatch):
    stored, root = shared(site, crosstable(THREE_ROUNDS).event)
    rendered, render = [], public_page.render
    monkeypatch.setattr(public_page, "render", lambda *given: rendered.append(1) or render(*given))
    tags = {path: phone.get(root + path).headers["etag"] for path in ("", "players/1") * 3}
    assert len(rendered) == 2
    stored.run(RecordResult(stored.contest().round(3).match_of(1).id, DRAWN))
    names, own = (phone.get(root + path, headers={"If-None-Match": tags[path]}) for path in tags)
    assert (names.status_code, own.status_code, len(rendered)) == (304, 200, 4)
    assert names.headers["etag"] != tags[""]
    assert phone.get(root, headers={"Accept-Encoding": ""}).text == phone.get(root).text


def test_in_a_busy_hall_results_may_lag_but_a_new_round_and_ones_own_page_do_not(
    site, phone, monkeypatch
):
    def poll():
        return phone.get(root + f"players/{who}", headers={"If-None-Match": tag})

    monkeypatch.setattr(page_cache._Allowance, "left", -1)
    monkeypatch.setattr(page_cache, "monotonic", lambda: 0)
    monkeypatch.setattr(answering, "_SHARE_SECONDS", -1)
    stored, root = shared(site, club_event(4))
    who = min(publish_round(stored).paired)
    tag = phone.get(root + f"players/{who}").headers["etag"]
    finish_games(stored)
    assert [poll().status_code, poll().status_code] == [304, 304]
    assert "Being played" not in words(phone.get(own_page(stored, who)))
    publish_round(stored)
    answer = poll()
    assert "Round 2 Table" in words(answer)
    tag = answer.headers["etag"]
    finish_games(stored)
    assert poll().status_code == 304
    monkeypatch.setattr(page_cache, "monotonic", lambda: 60)
    assert "Being played" not in words(poll())


@pytest.fixture
def why(site):
    """The address that explains round 1, up to the player's id."""
    stored, root = shared(site, club_event(4))
    publish_round(stored)
    return stored, f"{root}{stored.contest().group.id}/pairings/1/why?player="


def test_an_explanation_is_worked_out_once(why, phone, monkeypatch):
    stored, url = why
    first = stored.contest().entrants[0].id
    assert "Why against Chloé Dubois?" in words(phone.get(f"{url}{first}"))
    finish_games(stored)
    monkeypatch.setattr(AsPaired, "answers", None)
    assert "Why against Chloé Dubois?" in words(phone.get(f"{url}{first}"))


def test_the_public_gets_one_engine_run_at_a_time(why, phone, monkeypatch):
    stored, url = why
    first, second, *_ = stored.contest().cards
    running, done = Event(), Event()
    monkeypatch.setattr(AsPaired, "answers", lambda *_: running.set() or (done.wait(30) and []))
    monkeypatch.setattr(public_answers, "_PATIENCE_SECONDS", 0.01)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(phone.get, f"{url}{first}")
        running.wait(30)
        refused = phone.get(f"{url}{second}")
        done.set()
    assert (slow.result().status_code, refused.status_code) == (200, 503)
    assert "try again in a moment" in refused.text


def test_what_the_engine_gave_before_a_change_by_hand_is_not_told(why, phone):
    stored, url = why
    match = next(iter(stored.contest().round(1).matches.values()))
    stored.run(SwapColours(match.id, confirmed=True))
    page = words(phone.get(f"{url}{match.sides[0]}"))
    assert "The arbiter set this pairing" in page
    assert "Why against" not in page


def test_a_league_published_ahead_shows_the_round_that_play_has_reached(site, phone):
    league = crosstable(
        "2w1 3w? 4b? / 1b0 4w? 3b? / 4w= 1b? 2w? / 3b= 2b? 1w?", fixed_schedule=True
    )
    _, root = shared(site, league.event)
    assert "Player 1 White against Player 3" in words(phone.get(root))
