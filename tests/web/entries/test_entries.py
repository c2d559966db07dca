import io
import re
import zipfile
from dataclasses import replace

import pytest

from roundwise.journal.players.attendance import Withdraw
from roundwise.journal.settings.setup import AddSection
from roundwise.model.consistency import check_consistent
from roundwise.model.results import Bye
from roundwise.service.entries import check_in
from roundwise.service.entries.applications import applications
from roundwise.service.hall.private_links import player_tokens
from roundwise.service.hall.sharing import set_shared, share_of
from roundwise.service.safekeeping.erasure import erase_personal_data, redact_name
from roundwise.sports.presets import PRESETS
from roundwise.store.events import read_lines
from roundwise.web.public.static_site import static_site
from tests.support.app import club_event
from tests.support.sharing import finish_games, publish_round

SECRETS = {"contact": "zed@post.example", "born": "2015-07-19", "emergency_contact": "Aunt 5550199"}
ZED = {"name": "Zed Young", "rating": "1500", **SECRETS}
JSON = {"Accept": "application/json"}


class Open:
    """A shared event that takes entries, seen by its organiser and by a stranger."""

    def __init__(self, site, client, event, **told):
        self.site, self.client, self.url = site, client, site.add(event)
        set_shared(self.stored, True)
        self.public = f"/p/{share_of(self.stored).code}/"
        self.stranger = type(client)(client.app, "http://localhost", headers=client.headers)
        self.post("entries/open", open="yes")
        self.post("announcement", **told)

    @property
    def stored(self):
        return self.site.stored(self.url)

    def post(self, path, **fields):
        return self.client.post(self.url + path, data=fields, headers=JSON)

    def enter(self, **fields):
        return self.stranger.post(self.public + "enter", data=ZED | fields, headers=JSON)

    def states(self):
        return [each.state for each in applications(self.stored)]


@pytest.fixture
def opened(site, client):
    return lambda event=None, **told: Open(site, client, event or club_event(4), **told)


def test_an_approved_form_enters_the_player_with_byes_and_contacts(any_site):
    event = Open(any_site, any_site.client(), club_event(4))
    for _ in range(2):
        event.enter(byes=["2"], title="GM", **{"id-fide": "123456"})
    assert (event.states(), len(event.stored.event.people)) == (["new"], 4)
    for _ in range(2):
        assert event.post("entries/approve", number=1).status_code == 200
    stored, zed = event.stored, applications(event.stored)[0].entrant
    (person,) = stored.contest().members(zed)
    assert (person.rating, person.ids, person.title) == (1500, {"fide": "123456"}, "")
    assert len(stored.event.people) == 5
    assert stored.contest().attendance(zed).booked == {2: Bye.HALF}
    assert stored.with_personal().personal[zed].emergency_contact == "Aunt 5550199"
    event.post("entries/mark", entrant=zed, paid="yes")
    event.post("entries/mark", entrant=zed, checked_in="yes")
    assert check_in.marks(stored)[zed][:2] == (True, True)
    stored.undo(stored.event.version)
    assert "Approved, then taken out" in event.client.get(event.url + "entries").text


def test_every_preset_takes_entries(opened):
    for preset in PRESETS:
        enter_and_approve(opened(club_event(0, preset)))


def enter_and_approve(event):
    assert "Send the entry" in event.stranger.get(event.public + "enter").text
    event.enter(rank="3k", team="Rooks", members="Young, Zed 1500\nYan Old 2k")
    assert "Zed" in event.client.get(event.url + "entries").text
    assert event.post("entries/approve", number=1).status_code == 200
    check_consistent(event.stored.event)
    squad = [("Young, Zed", 1500), ("Yan Old", None)]
    expected = squad if event.stored.event.sections[0].enters.squads else [("Zed Young", 1500)]
    assert [(each.name, each.rating) for each in event.stored.event.people.values()] == expected


def test_the_form_is_shut_until_opened_and_after_its_last_day(opened):
    event = opened()
    event.post("entries/open", open="no")
    assert event.enter().status_code == 404
    assert "Entries are closed" in event.stranger.get(event.public + "enter").text
    event.post("entries/open", open="yes")
    event.post("announcement", closing_day="2001-01-01")
    assert "has passed" in event.enter().json()["error"]
    assert event.states() == []


def test_a_faulty_form_names_its_field(opened):
    event = opened(most_byes=1)
    for field in ("name", "contact", "rating", "emergency_contact"):
        assert event.enter(**{field: ""}).json()["field"] == field
    for fault in ({"byes": ["1", "2"]}, {"byes": "6"}, {"name": "x" * 201}, {"born": "once"}):
        assert event.enter(**fault).status_code == 422
    assert event.enter(rating="", unrated="yes").status_code == 200
    assert event.states() == ["new"]


def test_a_flood_of_forms_is_slowed(opened):
    event = opened()
    assert [event.enter(name=f"Zed {n}").status_code for n in range(31)] == [200] * 30 + [429]


def test_duplicates_and_the_ineligible_are_flagged_and_can_still_be_approved(opened):
    event = opened(max_age=30, needs_id="yes")
    section = event.stored.event.sections[0]
    minor = replace(section.settings, name="Minor", max_rating=1399)
    event.stored.run(AddSection(minor, section.phases[0].rules))
    event.enter(name="Ruiz, Ana", born="1950", section=event.stored.event.sections[1].id)
    event.enter(**{"id-fide": "777777"})
    event.enter(name="Z. Young", **{"id-fide": "777777"})
    page = event.client.get(event.url + "entries").text
    assert re.findall(r'badge warn">(\D+?)<', page) == [
        "Duplicate",
        *["Ineligible"] * 3,
        "Duplicate",
    ]
    assert len(event.post("entries/approve", number="2,1").json()["warnings"]) == 4
    assert event.states() == ["new"] * 3
    event.post("entries/approve", number="2,1", confirmed="yes")
    assert [len(each.entrants) for each in event.stored.event.sections] == [5, 1]
    assert "Aged" not in event.client.get(event.url + "history").text


def test_a_full_event_keeps_a_waiting_list_that_nobody_overtakes(opened):
    event = opened(most_entries=5)
    event.enter()
    assert event.enter(name="Bo Late").json()["location"].endswith("sent=waiting")
    event.post("entries/decline", number=1)
    event.enter(name="Cy Later")
    assert event.states() == ["declined", "waiting", "waiting"]
    event.post("entries/approve", number=2)
    assert "limit of 5" in event.post("entries/approve", number=3).json()["warnings"][0]
    event.stored.run(Withdraw(3, event.stored.contest().entrants[0].id, 1))
    assert "One place is free" in event.client.get(event.url + "entries").text


def test_a_form_set_aside_does_not_make_a_nearly_empty_event_full(opened):
    event = opened(club_event(2), most_entries=24)
    event.enter()
    event.post("entries/wait", number=1)
    assert event.enter(name="Bo Next").json()["location"].endswith("sent=new")


def test_the_event_is_called_full_only_when_every_place_is_taken(opened):
    event = opened(most_entries=5)
    event.enter()
    answer = event.enter(name="Bo Late").json()["location"]
    assert "Others have asked for the remaining places" in event.stranger.get(answer).text
    event.post("entries/approve", number=1)
    assert "The event is full" in event.stranger.get(answer).text


def test_the_form_closes_when_the_last_round_is_published(opened):
    event = opened(club_event(12))
    for number in range(event.stored.contest().rules.rounds):
        assert event.enter(name=f"Zed {number}").status_code == 200
        publish_round(event.stored)
        finish_games(event.stored)
    assert event.enter().status_code == 404
    assert "Entries are closed" in event.stranger.get(event.public + "enter").text


def test_a_bye_is_given_for_a_round_that_was_published_while_the_form_waited(opened):
    event = opened(club_event(8))
    event.enter(byes=["1", "4"])
    for _ in range(2):
        publish_round(event.stored)
        finish_games(event.stored)
    assert event.post("entries/approve", number=1).status_code == 200
    contest, zed = event.stored.contest(), applications(event.stored)[0].entrant
    assert [line.bye for line in contest.cards[zed]] == [Bye.HALF, Bye.ABSENT]
    assert contest.attendance(zed).booked[4] is Bye.HALF
    check_consistent(event.stored.event)


def test_a_page_asks_about_a_bye_that_cannot_be_given_and_a_program_is_told(opened):
    event = opened()
    for name in ("Zed Young", "Bo Late"):
        event.enter(name=name, byes=["2"])
    event.post("announcement", most_byes=0)
    (warning,) = event.post("entries/approve", number=1).json()["warnings"]
    assert "Zed Young asked for a bye in round 2" in warning
    assert event.post("entries/approve", number=1, confirmed="yes").status_code == 200
    assert warning in str(event.stored.history(event.stored.event.version, 1)[0].summary)
    path = f"/api/v1/events/{event.stored.id}/entry-forms/2"
    assert "Bo Late asked for a bye" in event.client.put(path, json={"state": "approved"}).text
    assert event.states() == ["approved"] * 2


def test_personal_details_reach_no_public_page_and_not_the_journal(opened):
    event = opened(venue="Hall")
    event.enter()
    event.enter(name="Una Answered")
    event.post("entries/approve", number=1)
    event.post("rounds/1/pair")
    event.post("rounds/1/publish")
    (token,) = player_tokens(event.stored, [applications(event.stored)[0].entrant]).values()
    pages, todo = {}, [event.public + path for path in ("", "enter?sent=new", f"me/{token}")]
    while todo:
        if (path := todo.pop()) not in pages:
            pages[path] = event.stranger.get(path).text
            todo += re.findall(rf'href="({event.public}[^"#&]*)"', pages[path])
    assert {event.public + "enter", event.public + "3/announcement"} < pages.keys()
    files = zipfile.ZipFile(io.BytesIO(static_site(event.stored.with_personal())))
    texts = [*pages.values(), *(files.read(name).decode() for name in files.namelist())]
    with event.stored.database.reading() as connection:
        texts += read_lines(connection, event.stored.id, event.stored.event.version)
    everything = "".join(texts)
    assert "Zed Young" in everything
    assert [each for each in (*SECRETS.values(), "Una Answered") if each in everything] == []
    assert event.stranger.get(event.url + "entries").status_code in (401, 403)


def test_erasure_removes_the_forms_and_keeps_the_marks(opened, site):
    event = opened()
    event.enter()
    event.enter(name="Una Answered")
    event.post("entries/approve", number=1)
    zed = applications(event.stored)[0].entrant
    event.post("entries/mark", entrant=zed, paid="yes")
    redact_name(event.stored, zed, confirmed=True)
    assert [each.form.name for each in applications(event.stored)] == ["Una Answered"]
    erase_personal_data(event.stored, confirmed=True)
    assert (applications(event.stored), check_in.marks(event.stored)[zed].paid) == ([], True)
    stored = b"".join(path.read_bytes() for path in site.folder.rglob("*") if path.is_file())
    assert SECRETS["contact"].encode() not in stored


def checked_in(event, count):
    """Gives those who are left."""
    everybody = [each.id for each in event.stored.contest().entrants]
    for who in everybody[:count]:
        event.post("entries/mark", entrant=who, checked_in="yes")
    return everybody[count:]


def settled(event, step, choices):
    fields = {f"absent-{who}": how for who, how in choices.items()}
    return event.post("rounds/1/absentees", step=step, listed=list(choices), **fields)


def test_without_check_in_the_pair_button_pairs(opened):
    event = opened()
    event.post("entries/mark", entrant=event.stored.contest().entrants[0].id, paid="yes")
    event.post("rounds/1/pair")
    assert len(event.stored.contest().round(1).matches) == 2


def test_one_dialog_settles_each_absentee_and_pairs(opened):
    event = opened(club_event(8))
    awaited, excused, gone, arrived = checked_in(event, 4)
    dialog = event.client.get(event.post("rounds/1/pair").json()["location"]).text
    assert "4 have not checked in" in dialog
    assert not event.stored.contest().group.rounds
    event.post("entries/mark", entrant=arrived, checked_in="yes")
    settled(event, "pair", {awaited: "wait", excused: "half", gone: "withdraw", arrived: "zero"})
    contest = event.stored.contest()
    assert {awaited, arrived} < set(contest.round(1).paired)
    assert contest.round(1).byes[excused] is Bye.HALF
    assert contest.attendance(gone).withdrawn_from == 1


@pytest.mark.parametrize(
    ("preset", "button", "step"),
    [
        ("chess-knockout", "rounds/1/pair", "pair"),
        ("chess-quads", "draw/groups", "groups"),
        ("chess-quads", "rounds/1/start", "start"),
    ],
)
def test_an_absentee_is_taken_out_of_a_draw(opened, preset, button, step):
    event = opened(club_event(9, preset))
    everybody = sorted(event.stored.event.sections[0].entrants)
    if step == "start":
        event.post("draw/groups")
    for who in everybody[:8]:
        event.post("entries/mark", entrant=who, checked_in="yes")
    assert "One has not checked in" in event.client.get(event.post(button).json()["location"]).text
    assert settled(event, step, {everybody[8]: "half"}).status_code == 422
    assert settled(event, step, {everybody[8]: "withdraw"}).status_code == 200
    section = event.stored.event.sections[0]
    check_consistent(event.stored.event)
    assert (len(section.entrants), section.started) == (8, step != "groups")


def test_a_roster_is_read_as_any_list_and_a_line_that_is_no_player_is_sent_back(opened):
    teams = next(key for key in PRESETS if club_event(0, key).sections[0].enters.on_boards)
    event = opened(club_event(0, teams))
    refusal = event.enter(team="Rooks", members="Ann A\nBob B\nBest regards").json()
    assert (refusal["field"], refusal["error"][:7]) == ("members", "line 3:")
    event.enter(team="Rooks", members="1. GM Ann A\n2. Bob B (1700)")
    event.post("entries/approve", number=1)
    people = event.stored.event.people.values()
    assert [(x.name, x.rating, x.title) for x in people] == [
        ("Ann A", None, ""),
        ("Bob B", 1700, ""),
    ]
