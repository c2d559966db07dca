import re
from io import BytesIO
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.schedules.courts import SetCourts
from roundwise.model.contest import contests
from roundwise.model.people import Person
from roundwise.reports.bracket_picture import picture
from roundwise.reports.documents.bracket import sheets
from roundwise.sports import schedules
from roundwise.views.bracket import bracket_trees
from tests.support.app import club_event
from tests.support.draws import Cup

PAGES = "draw schedule bracket overview courts rounds standings players"


def text_of(response):
    assert response.status_code == 200
    return " ".join(re.sub(r"<[^>]*>", " ", response.text).split())


def pdf_text(response):
    return " ".join(page.extract_text() for page in PdfReader(BytesIO(response.content)).pages)


@pytest.mark.parametrize("preset", [each.key for each in schedules.PRESETS])
def test_every_page_opens_before_anybody_has_entered(site, client, preset):
    url = site.add(club_event(0, preset))
    for contest in contests(site.stored(url).event):
        own = re.sub(r"\d+/$", f"{contest.group.id}/", url)
        for path in (*PAGES.split(), "settings", "crosstable", "print"):
            assert client.get(own + path).status_code == 200, path


def test_a_club_swiss_never_speaks_of_phases_or_groups(site, client):
    url = site.add(club_event())
    for path in ("players", "overview", "courts"):
        assert not re.search("phase|group", text_of(client.get(url + path)), re.IGNORECASE)
    client.post(url + "overview/add", data={"system": "knockout", "qualifiers": "4"})
    assert "Semi-final" in text_of(client.get(url + "overview"))


@pytest.mark.parametrize("preset", ["chess-knockout", "chess-double-elimination"])
def test_the_picture_has_one_box_for_each_match_and_no_two_overlap(preset):
    for size in (*range(2, 20), 33, 70):
        trees = bracket_trees(Cup(preset, size).contest)
        svg = ElementTree.fromstring(picture(trees))
        boxes = [
            (float(x.get("x")), float(x.get("y"))) for x in svg.findall(".//*[@class='frame']")
        ]
        assert len(boxes) == (2 * size - 1 if "double" in preset else size - 1 + (size > 3))
        boxes.sort()
        assert all(a[0] != b[0] or b[1] - a[1] > 54 for a, b in pairwise(boxes))
        roots = [x for page in sheets(trees) for tree in page for x in tree if x]
        assert {box.number for x in roots for box in x.walk()} == set(range(1, len(boxes) + 1))


def test_a_name_stays_text_in_the_picture_on_screen_and_on_paper(site, client):
    cup = Cup("chess-knockout", 3)
    cup.run(AddPlayers(cup.section, (Entry(Person(0, "<b>A&B</b>")),)))
    url = site.add(cup.event)
    assert "&lt;b&gt;A&amp;B" in client.get(url + "bracket").text
    printed = pdf_text(client.get(url + "print/bracket.pdf"))
    assert all(each in printed for each in ("<b>A&B</b>", "Third place", "Semi-final"))


def test_the_schedule_prints_the_rounds_still_to_come(site, client):
    url = site.add(Cup("chess-round-robin", 5).begin().event)
    printed = pdf_text(client.get(url + "print/schedule.pdf"))
    assert ("Round 5" in printed, printed.count("Free round")) == (True, 5)


def test_the_preview_of_a_correction_names_the_results_that_would_go(site, client):
    cup = Cup("chess-knockout", 4, third_place="no").play_until()
    url, match = site.add(cup.event), cup.match(1, 4).id
    fields = {"match": match, "game": 0, "result": "0–1", "seen": "1–0"}
    preview = text_of(client.get(url + "rounds/1/correct", params=fields))
    assert "Round 2, P1 – P2, is no longer due, and its result is cleared." in preview
    assert "Clear the result of 1 later match" in preview
    assert client.post(url + "rounds/1/correct", data=fields).status_code == 409
    client.post(url + "rounds/1/correct", data=fields | {"confirmed": "yes"})
    (final,) = site.stored(url).contest().round(2).unfinished
    assert sorted(cup.sides(final)) == [2, 4]


def test_a_result_on_the_order_of_play_calls_the_next_match(site, client):
    cup = Cup("chess-knockout", 4)
    cup.run(SetCourts(cup.group, 1))
    url = site.add(cup.begin().event)
    assert "Waiting 1 P2 – P3" in text_of(client.get(url + "courts"))
    fields = {"match": cup.match(1, 4).id, "game": 0, "result": "1-0"}
    assert "Table 1 Semi-final P2 P3" in text_of(client.post(url + "courts/result", data=fields))
