"""The worked examples of US Chess rules 32 and 33, and of the other ways to share."""

from dataclasses import replace
from fractions import Fraction

import pytest

from roundwise.journal.changes import execute
from roundwise.journal.players.roster import Entry, SetHousePlayer, UpdatePlayers
from roundwise.journal.standings.prizes import RuleOnPrize
from roundwise.model.contest import contest_of
from roundwise.model.errors import InvalidInput
from roundwise.model.group import Attendance
from roundwise.model.people import Personal
from roundwise.model.prizes import PrizeRuling, Sharing, SpecialPrize
from roundwise.prizes import wording
from roundwise.prizes.amounts import read_amounts
from roundwise.prizes.awards import awards
from tests.support.prizes import cash, finished, fund_of, read_category

P2 = "2300/5 2300/5 2300/5 2050/4 1900/4 1700/4"
P5 = "1900/4.5 2100/4.5 2150/4.5 1900/3.5"
P6 = "1650/5 1750/5 2020/4.5 1675/4.5 1920/4.5 1700/4.5 1845/4.5"
P9 = "2250/5 2225/4.5 1940/4.5 1865/4 1990/4"
P10 = "1900/5 2100/4 1850/3"
EXAMPLES = {
    "P1": ("Overall: 200 100 75", "2000/4.5 " * 2 + "2000/4 " * 3, "150 150 25 25 25"),
    "P2": ("Overall: 400 200; Class A: 100; Class B: 50", P2, "200 200 200 0 100 50"),
    "P3": ("Overall: 400 200; U2000: 100; U1800: 50", P2, "200 200 200 0 75 75"),
    "P4": (
        "Overall: 250 200 150 100; Class A: 75 50; Class B: 75",
        "2300/5 2300/5 2300/4.5 1900/4.5 1850/4.5 1700/4.5 1950/4",
        "225 225 100 100 100 100 50",
    ),
    "P5": ("U2200: 100 50; U2000: 80", P5, "80 75 75 0"),
    "P6": ("U2000: 200 100; U1800: 200 100", P6, "200 200 0 50 50 50 50"),
    "P7": ("Class A: 200 100; U1800: 200 100", P6, "150 150 0 0 150 0 150"),
    "P8": (
        "Overall: 2298 1149 536 306 230; U2400: 1379 766",
        "2673/5 2699/4.5 2495/4 2391/4 2387/4 2385/4" + " 2300/3.5" * 5,
        "2298 1149 536 817 817 817 46 46 46 46 46",
    ),
    "P9": ("Overall: 200 100 50; Class A: 40", P9, "200 75 75 20 20"),
    "P10": ("Overall: 100 60; U2000: 100", P10, "100 60 100"),
    "P11": ("Overall: 100 60; U2000: 120", P10, "120 100 60"),
}


def amounts(text):
    return [Fraction(each) for each in text.split()]


@pytest.mark.parametrize("example", EXAMPLES)
def test_cash_is_pooled_as_in_the_worked_examples(example):
    prizes, players, paid = EXAMPLES[example]
    assert cash(finished(fund_of(prizes), players)) == amounts(paid)


@pytest.mark.parametrize(
    ("sharing", "prizes", "tied", "paid"),
    [
        (Sharing.POOLED, "100", 3, "33.34 33.33 33.33"),
        (Sharing.POOLED, "1000 600 400", 4, "500 500 500 500"),
        (Sharing.POOLED, "500 300", 3, "266.67 266.67 266.66"),
        (Sharing.TIE_BREAK, "1000 600 400", 4, "1000 600 400 0"),
        (Sharing.TIE_BREAK, "500 300", 3, "500 300 0"),
        (Sharing.HORT, "1000 600 400", 4, "750 550 450 250"),
        (Sharing.HORT, "500 300", 3, "383.34 283.33 133.33"),
        (Sharing.HORT, "10000 8000 6000 4000", 4, "8500 7500 6500 5500"),
    ],
)
def test_each_way_to_share_a_tie(sharing, prizes, tied, paid):
    fund = fund_of(f"Overall: {prizes}", sharing=sharing)
    assert cash(finished(fund, "2000/5 " * tied)) == amounts(paid)


@pytest.mark.parametrize("sharing", Sharing)
def test_those_whom_no_tie_break_parts_share_equally(sharing):
    fund = fund_of("Overall: 200 100", sharing=sharing)
    assert cash(finished(fund, "2000/5 2000/5", ordered=False)) == [150, 150]


def test_with_hort_a_category_prize_goes_whole_to_the_first_who_gains_by_it():
    fund = fund_of("Overall: 400 200 100; U2000: 150", sharing=Sharing.HORT)
    # 1900 keeps a Hort share of 250, so 1800 takes 150 for 100, and third place passes down.
    assert cash(finished(fund, "2200/5 1900/5 1800/4 2100/3")) == [350, 250, 150, 100]


@pytest.mark.parametrize(
    ("advertised", "based_on", "entries", "paid"),
    [
        (1000, 100, 70, 700),
        (1000, 100, 30, 500),
        (2000, 125, 75, 1200),
        (450, 30, 10, 150),
        (500, 10, 1, 50),
        (500, 10, 30, 500),
    ],
)
def test_a_fund_based_on_entries_shrinks_but_not_below_half_of_a_large_one(
    advertised, based_on, entries, paid
):
    fund = fund_of(f"Overall: {advertised}", based_on=based_on)
    assert cash(finished(fund, "2000/5 " + "1500/1 " * (entries - 1)))[0] == paid


def test_between_equal_prizes_with_one_ceiling_the_class_comes_first_however_they_are_listed():
    for prizes in ("U1800: 50; Class B: 50", "Class B: 50; U1800: 50"):
        assert cash(finished(fund_of(prizes), "1700/5 1500/4")) == [50, 50]


def test_a_guaranteed_list_is_not_scaled():
    fund = fund_of("Overall: 100; U1800: 100", based_on=4)
    fund = replace(fund, lists=(replace(fund.lists[0], guaranteed=True), fund.lists[1]))
    assert cash(finished(fund, "2000/5 1500/1")) == [100, 50]


@pytest.mark.parametrize(
    ("players", "paid"), [("-/5 2000/5", [100, 300]), ("-/5 2000/4 2000/4", [100, 150, 150])]
)
def test_what_a_limited_player_cannot_take_is_still_paid(players, paid):
    assert cash(finished(fund_of("Overall: 300 100", unrated_limit=Fraction(100)), players)) == paid


def test_the_unrated_win_no_class_prize_but_one_of_their_own():
    assert cash(finished(fund_of("U1800: 100; Unrated: 20"), "-/5 1500/1")) == [20, 100]


def _trophies(prizes, players):
    found = awards(finished(fund_of(prizes), players), 2026)
    return {each.entrant: tuple(each.trophy) for each in found.winners if each.trophy}


def test_trophies_go_by_tie_break_whatever_the_cash_did():
    assert _trophies("Overall: +3; Class A: +1", P9) == {1: (0, 1), 2: (0, 2), 3: (0, 3), 4: (1, 1)}
    assert _trophies("U2000: 80 +1; U2200: 100 50 +2", P5) == {1: (1, 1), 2: (1, 2), 4: (0, 1)}


def test_a_trophy_that_no_tie_break_settles_is_pointed_out():
    found = awards(finished(fund_of("Overall: +1"), "2000/5 2000/5 2000/4 2000/4", False), 2026)
    assert found.toss_ups == ((1, 2),)


def test_a_title_goes_to_the_best_of_its_list_even_with_another_trophy():
    fund = fund_of("Overall: +1; U2000: +1")
    fund = replace(fund, lists=(fund.lists[0], replace(fund.lists[1], title="Amateur Champion")))
    first, second = awards(finished(fund, P10), 2026).winners
    assert (first.titles, second.titles, second.entrant) == (("Amateur Champion",), (), 3)


def _after(contest, *commands):
    return contest_of(execute(contest.event, *commands))


def test_neither_a_house_player_nor_one_who_withdrew_wins_unless_allowed():
    contest = finished(fund_of("Overall: 100 60"), P10)
    assert cash(_after(contest, SetHousePlayer(1, True))) == [0, 100, 60]
    group = replace(contest.group, attendance={1: Attendance(withdrawn_from=1)})
    assert cash(replace(contest, group=group)) == [0, 100, 60]
    allowed = _after(contest, RuleOnPrize(contest.section.id, PrizeRuling(1, "Ill", eligible=True)))
    assert cash(replace(allowed, group=group)) == [100, 60, 0]


def test_an_overruled_amount_changes_no_other_and_the_accounts_show_it():
    fund = fund_of("Overall: 100 60", specials=(SpecialPrize("Best game", Fraction(25), 1),))
    contest = finished(fund, P10)
    contest = _after(
        contest, RuleOnPrize(contest.section.id, PrizeRuling(2, "Agreed", Fraction(70)))
    )
    found = awards(contest, 2026)
    assert cash(contest) == [125, 70, 0]
    assert list(map(str, wording.accounts(found))) == ["Rulings pay 10 more than the fund."]


def test_classes_go_by_the_prize_rating_and_ages_by_the_year_of_birth():
    contest = finished(fund_of("U2000: 100; Under 12: 30"), "1900/5 1950/4 2100/3")
    people = contest.event.people
    entries = Entry(replace(people[1], ratings={"prize": 2200})), Entry(people[3], Personal("2014"))
    assert cash(_after(contest, UpdatePlayers(entries))) == [0, 100, 30]


def test_an_amount_shows_its_pool():
    prizes, players, _ = EXAMPLES["P8"]
    found = awards(finished(fund_of(prizes, currency="$"), players), 2026)
    first, second = map(str, wording.pool_working(found, found.winners[2].pool))
    assert first.startswith("4 are level, and share $2,987: 1st Rated under 2400 ($1,379), ")
    assert second == "Player 3: held to $536, the best prize open to them."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,500", "1500"),
        ("2,000,1,000", None),
        ("$1,200, $800", "1200 800"),
        ("100,100", "100 100"),
        ("300/200/100", "300 200 100"),
        ("3 x 50", "50 50 50"),
        ("1.000", "1000"),
        ("75,50", "75.5"),
        ("75,50, 20,25", "75.5 20.25"),
        ("75,5 €", "75.5"),
        ("100,75,50", "100 75 50"),
        ("200,100", "200 100"),
        ("1.200,50; 1,000.25", "1200.5 1000.25"),
        ("1 500, 1 000, 500 100", "1500 1000 500 100"),
        ("CHF 1'000 / 50.- / 2x12,50", "1000 50 12.5 12.5"),
        ("1st 50, 2nd 30", "50 30"),
        ("1st: $50 2nd: $30", "50 30"),
        ("1. 50 EUR, 2. 30 EUR", "50 30"),
        ("1st 50, 3rd 30", None),
        ("-5", None),
        ("lots", None),
        ("1e9", None),
    ],
)
def test_amounts_are_read_as_typed_or_refused(text, expected):
    if expected is None:
        with pytest.raises(InvalidInput):
            read_amounts(text)
    else:
        assert list(read_amounts(text)) == amounts(expected)


def test_a_club_is_told_from_a_label():
    assert read_category("u12 oak school", ["Oak School"]).club == "Oak School"
    assert read_category("Open Minds", ["Open Minds"]).club == "Open Minds"
    assert read_category("Best Senior").label == "Senior"
    assert read_category("Top Board", labels=["top board"]).label == "top board"
    assert read_category("Grades 3-5", labels=["Grades 3-5"]).label == "Grades 3-5"
