"""The Prizes page, its form and its rulings."""

from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from roundwise.model.people import Personal
from roundwise.model.prizes import PrizeFund
from roundwise.sports.presets import PRESETS
from tests.support.app import club_event
from tests.support.prizes import finished

JSON = {"Accept": "application/json"}
OFFER = {
    "for-0": "Overall",
    "cash-0": "$200, 100",
    "trophies-0": "1",
    "title-0": "<b>Champion</b>",
    "for-1": "Under 12",
    "cash-1": "30",
    "for-2": "",
    "sharing": "pooled",
    "special-0": "Best game",
    "amount-0": "12.50",
    "winner-0": "3",
}


@pytest.fixture
def url(site):
    event = finished(PrizeFund(), "2000/5 1900/5 1500/2").event
    return site.add(replace(event, personal={3: Personal("2099")}))


def test_typed_prizes_are_shared_and_printed(site, client, url):
    assert "What is on offer" in client.get(url + "prizes").text
    page = client.post(url + "prizes/offer", data=OFFER).text
    assert page.count(">$150<") == 2
    assert "2 are level, and share $300: 1st place ($200) and 2nd place ($100)." in page
    assert ">$42.50<" in page
    assert "<b>Champion" not in page
    printed = (
        PdfReader(BytesIO(client.get(url + "print/prizes.pdf").content)).pages[0].extract_text()
    )
    assert all(each in printed for each in ("$150", "$42.50", "$342.50", "Best game"))
    assert 'value="200, 100"' in client.get(url + "prizes/offer").text


def test_an_amount_is_overruled_and_the_ruling_outlives_a_change_of_prizes(site, client, url):
    client.post(url + "prizes/offer", data=OFFER)
    ruling = {"entrant": 1, "ruling": "amount", "amount": "160", "reason": "Travel"}
    client.post(url + "prizes/rulings", data=ruling)
    page = client.post(url + "prizes/offer", data=OFFER | {"trophies-0": "2"}).text
    assert "The organiser set $160 in place of $150 (Travel)." in page
    assert "Rulings pay $10 more than the fund." in page
    assert ">$160<" not in client.post(url + "prizes/rulings/remove", data={"entrant": 1}).text


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("cash-0", "100, 200"),
        ("cash-0", "plenty"),
        ("cash-1", ""),
        ("for-1", "2000-1800"),
        ("amount-0", "1 2"),
        ("special-0", ""),
    ],
)
def test_a_bad_entry_is_named_and_nothing_is_saved(site, client, url, field, text):
    answer = client.post(url + "prizes/offer", data=OFFER | {field: text}, headers=JSON)
    assert answer.json()["field"] == field
    assert site.stored(url).event.version == 1


def test_every_kind_of_event_takes_prizes(site, client):
    for preset in PRESETS:
        url = site.add(club_event(0, preset))
        page = client.post(
            url + "prizes/offer", data={"for-0": "", "cash-0": "50", "sharing": "hort"}
        )
        assert (page.status_code, "Hort system" in page.text) == (200, True), preset


def test_nobody_is_shown_as_a_winner_before_the_first_result(site, client):
    url = site.add(club_event())
    client.post(
        url + "prizes/offer", data={"for-0": "Overall", "cash-0": "100", "sharing": "pooled"}
    )
    client.post(url + "rounds/1/pair")
    client.post(url + "rounds/1/publish")
    assert "No winners yet" in client.get(url + "prizes").text
