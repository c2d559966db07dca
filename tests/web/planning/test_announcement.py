import html
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from roundwise.journal.changes import execute
from roundwise.journal.settings.setup import AddSection, SetStarts
from roundwise.model.prizes import PrizeFund, SpecialPrize
from roundwise.service.hall.sharing import set_shared, share_of
from roundwise.sports.presets import PRESETS
from roundwise.views.announcement import said
from tests.support.app import club_event

WORDS = {
    "venue": "Town <Hall>",
    "fee": "£5",
    "prizes": "A cake",
    "rated": "Not rated",
    "most_byes": "1",
    "bye_deadline": "Before round 1",
    "withdrawing": "Tell the desk",
    "organiser": "The club secretary",
}


def unsaid(client, url):
    found = re.search(r'class="checklist">(.*?)</ul>', client.get(url + "announcement").text, re.S)
    return {
        label: link for link, label in re.findall(r'href="(.+?)">(.+?)<', found[1] if found else "")
    }


def points(event):
    return {
        (str(part.title), str(point.label)): " ".join(map(str, point.lines))
        for part in said(event)
        for point in part.points
    }


def test_each_unsaid_item_links_to_its_field_and_goes_once_said(site, client):
    url = site.add(club_event(0))
    before = unsaid(client, url)
    assert {"Date", "Venue", "Round times", "Prizes", "Entry fee", "Byes"} < before.keys()
    for link in before.values():
        path, _, field = link.partition("#field-")
        answer = client.get(path)
        assert answer.status_code == 200
        assert not field or f'name="{field}"' in answer.text
    client.post(url + "announcement", data=WORDS)
    site.stored(url).run(SetStarts(2, {1: "10:00", 2: "11:00"}))
    assert list(unsaid(client, url)) == ["Date", "The start of rounds 3, 4 and 5"]


def test_the_public_page_and_the_pdf_say_it_and_undo_takes_it_back(site, client):
    url = site.add(club_event(0))
    client.post(url + "announcement", data=WORDS)
    stored = site.stored(url)
    set_shared(stored, True)
    public = site.client(signed_in=False).get(f"/p/{share_of(stored).code}/3/announcement").text
    assert "<Hall>" not in public
    for text in (public, client.get(url + "print/announcement.html").text):
        for words in ("Town <Hall>", "10 minutes each, with 5 seconds added", "Buchholz, Cut 1"):
            assert words in html.unescape(text)
    assert client.get(url + "print/announcement.pdf").content.startswith(b"%PDF")
    stored.undo(stored.event.version)
    assert stored.event.announcement.venue == ""


def test_sections_say_only_what_differs():
    event = club_event(0)
    first = event.sections[0]
    minor = replace(first.settings, name="Minor", max_rating=1599)
    fund = PrizeFund(specials=(SpecialPrize("Best game", Fraction(20)),), currency="£")
    event = replace(event, sections=(replace(first, prizes=fund),))
    told = points(execute(event, AddSection(minor, first.phases[0].rules)))
    assert told["The event", "Format"].endswith("5 rounds")
    assert told["Minor", "Open to"] == "Rated under 1600 or unrated"
    assert told["Open", "Prizes"] == "Best game: £20 The prizes are guaranteed."


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_announces_its_format(preset):
    assert points(club_event(0, preset))["The event", "Format"]


@pytest.mark.parametrize("bad", [{"most_byes": "-1"}, {"closing_day": "soon"}, {"fee": "x" * 201}])
def test_bad_input_changes_nothing(site, client, bad):
    url = site.add(club_event(0))
    assert client.post(url + "announcement", data=WORDS | bad).status_code == 422
    assert site.stored(url).event.version == 1
