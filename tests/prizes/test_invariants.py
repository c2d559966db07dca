"""What holds for any prizes and any standings."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.model.prizes import PrizeFund, PrizeList, Sharing
from roundwise.prizes import wording
from roundwise.prizes.awards import awards
from tests.support.prizes import cash, finished, read_category

CENT = Fraction(1, 100)
NAMES = ["Overall", "U2200", "U2000", "U1800/unrated", "Class A", "Class B", "1700-2050", "Unrated"]
AMOUNTS = st.lists(st.sampled_from([10, 25, 33, 50, 100, 175]).map(Fraction), max_size=4)
LISTS = st.dictionaries(st.sampled_from(NAMES), AMOUNTS, min_size=1, max_size=5).map(
    lambda offers: tuple(
        PrizeList(read_category(name), tuple(sorted(amounts, reverse=True)), len(amounts) % 3)
        for name, amounts in offers.items()
    )
)
FUNDS = st.builds(
    PrizeFund,
    LISTS,
    sharing=st.sampled_from(Sharing),
    based_on=st.none() | st.integers(1, 17),
    unrated_limit=st.sampled_from([None, None, Fraction(0), Fraction(40)]),
)
PLAYER = st.tuples(
    st.sampled_from(["-", "1650", "1750", "1900", "2020", "2100", "2300"]), st.integers(1, 3)
)
PLAYERS = st.lists(PLAYER, min_size=1, max_size=10).map(
    lambda rows: sorted(rows, key=lambda row: -row[1])
)
thorough = settings(max_examples=150)


def contest_of(fund, players, ordered=True):
    return finished(fund, " ".join(f"{rating}/{score}" for rating, score in players), ordered)


def open_to(contest, entrant):
    person = contest.members(entrant)[0]
    lists = enumerate(contest.section.prizes.lists)
    return {index for index, each in lists if each.category.admits(person, None, 2026)}


@thorough
@given(FUNDS, PLAYERS, st.booleans())
def test_whole_cents_are_paid_and_they_add_up_to_the_fund(fund, players, ordered):
    found = awards(contest_of(fund, players, ordered), 2026)
    assert found.paid + found.unawarded == found.fund <= fund.advertised
    assert all(each.total >= 0 and each.total % CENT == 0 for each in found.winners)
    assert all(wording.pool_working(found, each.pool) for each in found.winners if each.pool)


@thorough
@given(FUNDS, PLAYERS)
def test_nobody_gets_more_than_their_best_prize_or_their_limit(fund, players):
    contest = contest_of(fund, players)
    found = awards(contest, 2026)
    for award in found.winners:
        lists = open_to(contest, award.entrant)
        assert award.total <= max(
            (each.amount for each in found.prizes if each.list in lists), default=0
        )
        if contest.rating(award.entrant) is None and fund.unrated_limit is not None:
            assert award.total <= fund.unrated_limit
        assert award.trophy is None or award.trophy.list in lists
        assert award.pool is None or len(award.pool.prizes) <= len(award.pool.shares)


@thorough
@given(FUNDS, PLAYERS)
def test_with_equal_eligibility_a_higher_score_never_gets_less(fund, players):
    paid = cash(contest_of(replace(fund, unrated_limit=None), players))
    for (first, more), (second, less) in combinations(zip(players, paid, strict=True), 2):
        if first[0] == second[0] and first[1] > second[1]:
            assert more >= less
        elif first == second and fund.sharing is Sharing.POOLED:
            assert abs(more - less) <= CENT


@thorough
@given(FUNDS, PLAYERS, st.randoms(use_true_random=True))
def test_pooled_cash_depends_neither_on_tie_breaks_nor_on_the_order_of_the_lists(
    fund, players, random
):
    fund = replace(fund, sharing=Sharing.POOLED)
    order = sorted(random.sample(range(len(players)), len(players)), key=lambda at: -players[at][1])
    shuffled = replace(fund, lists=tuple(random.sample(fund.lists, len(fund.lists))))
    before = cash(contest_of(fund, players))
    after = cash(contest_of(shuffled, [players[at] for at in order]))
    assert all(abs(before[at] - paid) <= CENT for at, paid in zip(order, after, strict=True))
