"""After "Remove the name", every page, every export and every byte on disk is searched."""

import re
from dataclasses import replace
from fractions import Fraction
from io import BytesIO
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

from roundwise.formats.journal_json import as_line
from roundwise.formats.registry import read_event
from roundwise.journal.players.roster import AddPlayers, Entry, RemoveEntrant, UpdatePlayers
from roundwise.journal.results.disagreements import Disagree
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.results.reports import DismissReport, ReportResult
from roundwise.journal.rounds.by_hand import GiveBye
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.settings.announcement import SetAnnouncement
from roundwise.journal.settings.setup import SetDetails
from roundwise.journal.standings.prizes import RuleOnPrize
from roundwise.journal.standings.ties import AdjustScore
from roundwise.model.group import Adjustment
from roundwise.model.people import Person, Personal
from roundwise.model.prizes import PrizeRuling
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS, Bye
from roundwise.service.entries.applications import EntryForm, send_in
from roundwise.service.hall import assistants, screen
from roundwise.service.safekeeping.anonymous import Anonymous, people_in
from roundwise.service.safekeeping.erasure import everybody, redact_name
from roundwise.standings.table import standings
from tests.promises.recorders.outside import SAMPLES, run, unpack_store
from tests.support.app import Site
from tests.support.open_day import OTTO, OpenDay, everything_on_disk, unpacked
from tests.support.sharing import links_in

TRACE = re.compile(rb"quarmby|\botto\b|mum@|2014-0", re.IGNORECASE)


def every_answer(client, *starts):
    """One address of each shape that links lead to. A PDF's words are those of its page."""
    queue, shapes = list(starts), set()
    while queue:
        url = queue.pop()
        shape = re.sub(r"(?<=[/=])\d+(?!/[a-z])|key=.*", "", url)
        if shape in shapes or re.search(r"\.pdf|^/static|^/style|/live|/enter/", url):
            continue
        shapes.add(shape)
        answer = client.get(url)
        assert answer.status_code < 500, url
        data = unpacked(answer.content)
        if data.startswith(b"PK"):
            data = b"".join(map((zipped := ZipFile(BytesIO(data))).read, zipped.namelist()))
        yield url, data
        if "html" in answer.headers["content-type"]:
            found = (urljoin(answer.url.path, each) for each in links_in(answer.text))
            queue += sorted(x for x in found if x.startswith("/") and not urlsplit(x).netloc)


def test_no_page_no_export_and_no_byte_holds_a_removed_name(site, client):
    day = OpenDay(site)
    stored, otto = day.stored, day.otto
    event, other = stored.event, stored.event.people[4]
    stored.run(SetDetails(replace(event.details, name=f"{OTTO} Cup", deputies=("QUARMBY, Otto",))))
    stored.run(SetAnnouncement(replace(event.announcement, notes="Lifts: ask Mr Quarmby.")))
    stored.run(AdjustScore(3, Adjustment(other.id, Fraction(1), reason="Otto's phone rang")))
    stored.run(RuleOnPrize(1, PrizeRuling(otto, "otto quarmby is the sponsor", eligible=False)))
    for contact in (f"{OTTO} 555", f"{OTTO} 556"):
        stored.run(UpdatePlayers((Entry(other, Personal(emergency_contact=contact)),)))
    send_in(stored, EntryForm(1, (Person(0, "Quarmby, Otto"),), Personal()))
    send_in(stored, EntryForm(1, (Person(0, "Kid Lee"),), Personal(emergency_contact=OTTO)))
    screen.announce(stored, "Otto Quarmby to the desk, please")
    assistants.invite(stored, OTTO)
    # Its warning names every game that is still open.
    stored.run(PairRound(3, 2, confirmed=True))
    day.clubs.add(day.club, [("O. Quarmby", None)])
    day.clubs.join(day.club, "o quarmby", "otto quarmby")
    assert run("roundwise", "backup", "--data", site.folder)[0] == 0
    places = [row.entrant for row in standings(stored.contest()).rows]

    form = {"person": otto, "confirmed": "yes"}
    client.post(day.url + "access/redact", data=form).raise_for_status()

    api = f"/api/v1/events/{day.id}"
    starts = ["/", day.public, day.public + "hall", day.private, f"/club-lists/{day.club.id}"]
    starts += [api + x for x in ("/state?personal=1", "/history", "/entry-forms", "/assistants")]
    answers = dict(every_answer(client, *starts, day.url + "backups/event-file?personal=yes"))
    assert {day.url + "history", day.url + "files/trf"} <= answers.keys()
    assert {url: TRACE.findall(data) for url, data in answers.items() if TRACE.search(data)} == {}
    assert not TRACE.findall(everything_on_disk(site.folder))
    assert [row.entrant for row in standings(day.stored.contest()).rows] == places
    assert f"Anonymous {otto} to the desk" in answers[day.public + "hall"].decode()
    assert {x.name: x.start for x in day.clubs.rulings(day.club)} == {
        f"Anonymous {otto}": 1400,
        "Old Member": 1700,
    }


def test_it_goes_from_consequences_rival_results_reports_and_what_a_draft_was_paired_on(
    site, client
):
    day = OpenDay(site)
    stored, otto = day.stored, day.otto
    match = stored.contest().round(1).match_of(otto)
    side = match.sides.index(otto)
    stored.undo(stored.run(GiveBye(3, 1, match.sides[1 - side], Bye.ZERO, True)).version)
    stored.run(ReportResult(match.id, DRAWN, side))
    stored.run(DismissReport(match.id))
    stored.run(RecordResult(match.id, FIRST_WINS))
    stored.run(Disagree(match.id, DRAWN))
    stored.run(PairRound(3, 2, confirmed=True))
    stored.run(RecordResult(match.id, SECOND_WINS, FIRST_WINS))
    stored.run(UpdatePlayers((Entry(stored.event.people[otto], Personal("1990")),)))
    published = stored.run(PublishRound(3, 2, confirmed=True))
    assert OTTO in " ".join(map(str, published.overruled))
    stored.undo(published.version)

    redact_name(stored, otto, confirmed=True)

    assert not TRACE.findall(everything_on_disk(site.folder))
    draft = client.get(day.url + "rounds/2").content
    assert b"Changed since this draft was paired" in draft
    assert not TRACE.findall(draft + client.get(f"/events/{day.id}/disagreements").content)


def test_any_name_goes_from_a_store_of_the_first_release_and_from_its_copy(tmp_path):
    unpack_store("format-1-laptop", tmp_path)
    site = Site(tmp_path)
    (listing,) = site.installation.events(site.visitor)
    for person in everybody(site.stored(f"/events/{listing.id}")):
        assert person.name.encode() in everything_on_disk(tmp_path)
        redact_name(site.stored(f"/events/{listing.id}"), person.id, confirmed=True)
        assert person.name.encode() not in everything_on_disk(tmp_path), person.name


def test_a_name_goes_from_every_kind_of_change_that_the_first_release_wrote():
    history = list(read_event((SAMPLES / "format-1.roundwise").read_bytes()).history)
    people, told = list(people_in(history)), " ".join(str(each.summary) for each in history)
    names = {each.id: each.name for each in people}
    unique = [who for who, name in names.items() if sum(name in x for x in names.values()) == 1]
    for person in sorted(unique, key=lambda who: -told.count(names[who]))[:4]:
        assert names[person] in told
        left = "".join(map(as_line, Anonymous(person, people).in_journal(history)))
        assert names[person] not in left
    assert len(unique) >= 4


def test_somebody_who_was_removed_from_the_event_can_be_forgotten_too(site, client):
    day = OpenDay(site)
    day.stored.run(AddPlayers(1, (Entry(Person(0, "Gone Gregor")),)))
    gone = max(day.stored.event.people)
    day.stored.run(RemoveEntrant(gone))
    assert "Gone Gregor (removed)" in client.get(day.url + "access").text
    client.post(day.url + "access/redact", data={"person": gone, "confirmed": "yes"})
    assert b"Gregor" not in everything_on_disk(site.folder)


def test_the_question_says_where_else_the_name_stands(site, client):
    day = OpenDay(site)
    name = site.installation.backups_of(day.id)[0].path.name
    copy = site.stored(str(client.post(day.url + "backups/restore", data={"backup": name}).url))
    day.clubs.count(day.club, copy.id)
    asked = client.post(day.url + "access/redact", data={"person": day.otto}).text
    assert "also stands in the event Spring Open (restored)" in asked
    assert "stays on the club list Ladder" in asked
    redact_name(day.stored, day.otto, confirmed=True)
    assert (OTTO, 1400) in [(x.name, x.start) for x in day.clubs.rulings(day.club)]
