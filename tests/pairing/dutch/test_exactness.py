"""The fast method against the plain one, and both against brute force."""

from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.pairing.dutch.field import Field
from roundwise.pairing.dutch.working import Working
from tests.pairing.dutch.fields import random_position
from tests.pairing.dutch.plain import pair_plainly
from tests.pairing.dutch.rulebook import Rulebook, generated

SEEDS = st.integers(0, 10**9)


def test_the_brute_force_generates_six_players_pairings_in_the_published_order():
    whole = [pairs for pairs in generated(6) if len(pairs) == 3]
    assert " | ".join(" ".join(f"{a + 1}{b + 1}" for a, b in pairs) for pairs in whole) == (
        "14 25 36 | 14 26 35 | 15 24 36 | 15 26 34 | 16 24 35 | 16 25 34 | 13 25 46 | 13 26 45 | "
        "15 23 46 | 16 23 45 | 13 24 56 | 14 23 56 | 12 35 46 | 12 36 45 | 12 34 56"
    )


@settings(max_examples=500)
@given(SEEDS)
def test_both_methods_choose_the_candidate_that_brute_force_chooses(seed):
    field = Field(*random_position(seed, 2, 9, lenient=False))
    rulebook, links = Rulebook(field), field.links()
    assert bool(links) == rulebook.pairable
    if links:
        expected = rulebook.pair()
        assert [each.pairs for each in pair_plainly(field, links)] == expected
        assert [each.pairs for each in Working(field).candidates()] == expected


@settings(max_examples=300)
@given(SEEDS, st.sampled_from([(6, 16), (6, 16), (17, 30), (31, 48)]))
def test_the_fast_method_agrees_with_the_plain_one_even_where_rules_give_way(seed, sizes):
    field = Field(*random_position(seed, *sizes))
    if links := field.links():
        assert list(Working(field).candidates()) == list(pair_plainly(field, links))
