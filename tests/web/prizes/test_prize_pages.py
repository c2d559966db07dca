"""The Prizes page, its form and its rulings."""

from dataclasses import replace
from fractions import Fraction
from html.parser import HTMLParser
from io import BytesIO

import pytest
from pypdf import PdfReader

from roundwise.model.category import Category
from roundwise.model.people import Personal
from roundwise.model.prizes import PrizeFund, PrizeList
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


def row(name, cash="50", **more):
    return {"for-0": name, "cash-0": cash, "sharing": "pooled"} | more


def saved(site, url):
    return site.stored(url).event.sections[0].prizes.lists


def test_a_row_is_read_back_as_it_is_typed_and_nothing_is_saved(site, client, url):
    form = row("Expert/Class A", "100 75,50")
    shown = client.post(url + "prizes/offer/reading", data=form).json()["rows"]["0"]
    assert (shown["fields"]["min_rating"], shown["fields"]["max_rating"]) == ("1800", "2199")
    assert shown["who"] == "2 qualify: Player 1 and Player 2."
    assert shown["total"] == "100 + 75.50 = 175.50"
    assert "one prize of 75.50" in shown["cash_doubt"]
    assert site.stored(url).event.version == 1


@pytest.mark.parametrize("name", ["Best local", "Under 1000", "Women or U1600", "Class A/Class C"])
def test_a_doubtful_name_or_a_prize_for_nobody_is_asked_about(site, client, url, name):
    answer = client.post(url + "prizes/offer", data=row(name), headers=JSON).json()
    assert answer["warnings"][0].startswith(name)
    assert not saved(site, url)
    client.post(url + "prizes/offer", data=row(name, confirmed="yes"))
    assert [each.name for each in saved(site, url)] == [name]


def test_fields_that_the_organiser_set_overrule_the_name(site, client, url):
    fields = {"own-0": "yes", "max_rating-0": "1599"}
    client.post(url + "prizes/offer", data=row("Under 2000 special", **fields))
    assert saved(site, url)[0].category == Category(max_rating=1599)


def test_rows_named_by_place_are_one_list(site, client, url):
    client.post(url + "prizes/offer", data=row("1st") | {"for-1": "2nd place", "cash-1": "30"})
    assert saved(site, url) == (PrizeList(cash=(50, 30)),)


class Controls(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.values, self.select = {}, None
        self.feed(page[page.index("prize-form") :])

    def handle_starttag(self, tag, attributes):
        own = dict(attributes)
        if tag == "select":
            self.select = own["name"]
        elif tag == "option" and "selected" in own:
            self.values[self.select] = own["value"]
        elif tag == "input" and (own.get("type") != "checkbox" or "checked" in own):
            self.values[own["name"]] = own.get("value", "")


def test_stored_lists_keep_their_meaning_when_the_form_is_saved_again(site, client):
    cash = (Fraction(151, 2),)
    lists = (
        PrizeList(Category(min_rating=1800, max_rating=1999), cash, name="Expert/Class A"),
        PrizeList(Category(label="K-3"), cash, name="K-3"),
        PrizeList(Category(label="ESP", sex="w", unrated=True), cash),
        PrizeList(Category(min_grade=0, max_grade=3, min_rank="9k", federation="FR"), cash),
    )
    url = site.add(finished(PrizeFund(lists), "2000/5 1900/5").event)
    form = Controls(client.get(url + "prizes/offer").text).values
    client.post(url + "prizes/offer", data=form | {"currency": "€"})
    fund = site.stored(url).event.sections[0].prizes
    assert (fund.currency, fund.lists) == ("€", lists)


def test_a_school_grade_is_typed_on_the_players_page_and_wins_its_prize(site, client, url):
    client.post(
        url + "players/3", data={"name": "Player 3", "school_grade": "k", "confirmed": "yes"}
    )
    assert site.stored(url).event.people[3].school_grade == 0
    assert 'value="K"' in client.get(url + "players/3").text
    page = client.post(url + "prizes/offer", data=row("K-3")).text
    assert "Player 3" in page[page.index("data-winner") : page.index("</tbody>")]
