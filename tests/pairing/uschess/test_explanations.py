"""Each departure from the natural pairing is told with its rule and its size."""

import pytest

from roundwise.model.results import Bye
from roundwise.model.rules import KeepApart, Kinship
from roundwise.pairing.system import Board, Pairing
from tests.pairing.uschess.test_rulebook import CASES, MET
from tests.support.events import crosstable
from tests.support.uschess import SYSTEM, position, said, who


def _case(case):
    return position(CASES[case][0], met=MET.get(case, ()))


@pytest.mark.parametrize(
    ("case", "player", "phrases"),
    [
        ("T1", "1500", ["a transposition of 20 points", "The limit is 80", "[29E5a]"]),
        ("T2", "2050", ["a transposition of 70 points", "[29E5b]"]),
        ("T3", "2050", ["an interchange of 20 points", "The limit is 200", "[29E5b]"]),
        ("T4", "2300", ["That natural pairing stands", "No switch within the limits"]),
        ("T5", "2212", ["a transposition of 34 points"]),
        ("T6", "1830", ["a transposition of 10 points"]),
        ("T6", "1920", ["an interchange of 20 points"]),
        ("T7", "2080", ["a switch of 90 points", "[29E5b]"]),
        ("T12", "2000", ["unrated player has no limit", "[29E5g]"]),
        ("T13", "2000", ["already played in round 1", "of 300 points", "no limit", "[27A1]"]),
        ("T14", "1600", ["is odd", "not an unrated one", "[29D1c]"]),
        ("T15", "2100", ["may not meet each other", "[29D2]"]),
    ],
)
def test_the_explanation_gives_the_rule_and_the_size(case, player, phrases):
    contest, request = _case(case)
    text = said(SYSTEM.explain(contest, request, who(contest, player)))
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize(
    ("case", "one", "other", "phrase"),
    [
        ("T9", "2000", "1500", "transposition of 81 points"),
        ("T9", "2000", "1500", "the limit is 80 points. [29E5a]"),
        ("T11", "2000", "1200", "the limit is 200 points. [29E5b]"),
        ("T1", "2000", "1800", "until a switch parted them"),
        ("T13", "2000", "1400", "already played"),
        ("T14", "1900", "1300", "Equal scores meet"),
        ("T4", "2220", "1980", "would not improve the colours"),
        ("T4", "2300", "2040", "They do meet"),
    ],
)
def test_why_not_names_what_stands_in_the_way(case, one, other, phrase):
    contest, request = _case(case)
    assert phrase in said(
        [SYSTEM.why_not(contest, request, who(contest, one), who(contest, other))]
    )


def test_the_bye_is_explained_with_those_passed_over():
    contest, request = position("1: 1800 W, 1700 B; 0: 1400 W, 1200 B, unrated W")
    assert "unrated is unrated. [28L2]" in said(SYSTEM.explain(contest, request, 4))


def test_the_overview_marks_who_was_switched():
    contest, request = _case("T3")
    (_, cells), *_ = SYSTEM.overview(contest, request).groups
    assert [str(each[-1]) for each in cells.values()] == ["", *["29E5b: 20 points"] * 2, ""]


def test_a_hand_made_pairing_is_told_which_rules_it_breaks():
    apart = (KeepApart(Kinship.LIST, entrants=(3, 4)),)
    contest = crosstable("2w1 3w1 / 1b0 4b0 / 4w1 1b0 / 3b0 2w1 / U H", keep_apart=apart)
    pairing = Pairing((Board(1, 2), Board(3, 4)), {5: Bye.ALLOCATED})
    rules = [str(each.rule).split()[-1] for each in SYSTEM.breaches(contest, 3, pairing)]
    assert rules == ["27A1)", "29E5f)", "29E5f)", "27A1)", "28N2)", "28L3)"]


def test_a_dead_end_is_seen_coming():
    contest = crosstable("2w1 3b1 4w? / 1b0 4w1 3b? / 4w1 1w0 2w? / 3b0 2b0 1b?", rounds=4)
    assert SYSTEM.outlook(contest)[0].id == "swiss.next-round-blocked"
