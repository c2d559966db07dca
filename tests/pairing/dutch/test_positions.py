"""Positions that are paired differently if one rule is dropped. The answers are gacrux's."""

from dataclasses import replace
from fractions import Fraction

import pytest

from roundwise.model.results import Scoring
from roundwise.pairing.dutch.system import Dutch
from roundwise.pairing.system import Request
from tests.support.events import crosstable
from tests.support.pairings import written

POSITIONS = {
    "C7, C13": (3, "2b= 5w0 / 1w= 4w0 / 5w0 U / Z 2b1 / 3b1 1b1", "5-4 1-3 2-0"),
    "C8": (3, "6w= Z / 5b= 3b= / U 2w= / H 5b0 / 2w= 4w1 / 1b= U", "3-5 2-6 4-1"),
    "C9": (3, "Z 4w= / 4w1 5b= / 5w= U / 2b0 1b= / 3b= 2w=", "2-3 5-1 4-0"),
    "C10": (
        4,
        "4w1 6w0 U / 7w0 4b0 5b0 / U 5w1 7w1 / 1b0 2w1 6w1 / 6b1 3b0 2w1 / 5w0 1b1 4b0 / 2b1 U 3b0",
        "4-3 5-1 7-6 2-0",
    ),
    "C11": (
        4,
        "4b0 2w0 6w1 / 6b0 1b1 3w1 / 5w0 6w0 2b0 / 1w1 H 5w0 / 3b1 U 4b1 / 2w1 3b1 1b0",
        "5-2 6-4 3-1",
    ),
    "C12": (3, "U 2b0 / 4w1 1w1 / 5b0 U / 2b0 5w1 / 3w1 4b0", "3-2 1-4 5-0"),
    "C14": (3, "Z 6w0 / 6b0 4b1 / 4w0 5w1 / 3b1 2w0 / U 3b0 / 2w1 1b1", "6-3 5-4 2-1"),
    "C15": (
        5,
        "3w= 5b= 6b0 / 6b0 U 4w= / 1b= 7b0 5w= / U 6w= 2b= / 7b0 1w= 3b= / 2w1 4b= 1w1 / 5w1 3w1 U",
        "6-7 3-4 5-2 1-0",
    ),
    "C16": (4, "2b0 5b0 / 1w1 3b1 / 4b0 2w0 / 3w1 U / U 1w1", "2-5 1-4 3-0"),
    "C17": (
        5,
        "6b1 3w0 U 4b0 / U 7b0 4w1 6b0 / 7w1 1b1 5b1 U / 5b1 U 2b0 1w1 / 4w0 6b1 3w0 7w0 / "
        "1w0 5w0 7b1 2w1 / 3b0 2w1 6w0 5b1",
        "3-6 4-7 1-2 5-0",
    ),
    "C18": (
        3,
        "U 4w1 / 4w0 5w0 / 6w1 U / 2b1 1b0 / 7b0 2b1 / 3b0 7b0 / 5w1 6w1",
        "5-3 4-7 6-1 2-0",
    ),
    "C19": (4, "5w= U / Z 4w0 / U 5w= / 6b1 2b1 / 1b= 3b= / 4w0 Z", "4-3 6-1 5-2"),
    "C20": (3, "4b1 U / 3w= 5w0 / 2b= 4b= / 1w0 3w= / U 2b1", "3-5 1-2 4-0"),
    "C21": (
        4,
        "U 4w= 5b0 / 5w0 3w= 4b= / H 2b= Z / 6b0 1b= 2w= / 2b1 6w0 1w1 / 4w1 5b1 H",
        "3-6 4-5 1-2",
    ),
    "MDP set order": (
        3,
        "3b= 2b1 / 5w1 1w0 / 1w= 4b1 / 6b1 3w0 / 2b0 6w= / 4w0 5b=",
        "1-4 3-5 6-2",
    ),
    "Exchange leavers": (
        3,
        "8b0 9w1 / 3w0 8b1 / 2b1 4b1 / 5b0 3w0 / 4w1 7w0 / 7b1 U / 6w0 5b1 / 1w1 2w0 / U 1b0",
        "3-6 7-1 2-5 9-8 4-0",
    ),
    "Downfloat for a PAB worth 0": (
        4,
        "5w1 6b0 / U 7w0 / 4w0 9w1 / 3b1 U / 1b0 8b0 / 8w0 1w1 / 9w0 2b1 / 6b1 5w1 / 7b1 3b0",
        "1-8 7-3 4-6 9-2 5-0",
    ),
    "C2, with 4, 6 and 10 absent": (
        9,
        "6w0 10b= U H 7w0 H / 7b= 5w0 10w0 Z 3b= U / 8w0 U 5b0 Z 2w= 6b0 / "
        "9b1 Z 7w1 H 5b= 8w0 / 10w= 2b1 3w1 8b1 4w= 9b= / 1b1 8w0 Z 10b1 Z 3w1 / "
        "2w= H 4b0 9w0 1b1 10b1 / 3b1 6b1 H 5w0 H 4b1 / 4w0 H H 7b1 10w1 5w= / "
        "5b= 1w= 2b1 6w0 9b0 7w0",
        "5-1 8-2 3-9 7-0",
    ),
}
SCORING = {"Downfloat for a PAB worth 0": replace(Scoring(), allocated_bye=Fraction(0))}
ABSENT = {"C2, with 4, 6 and 10 absent": (4, 6, 10)}


@pytest.mark.parametrize("rule", POSITIONS)
def test_the_position_that_turns_on_a_rule_is_paired_as_the_checker_pairs_it(rule):
    rounds, histories, expected = POSITIONS[rule]
    contest = crosstable(histories, rounds=rounds, scoring=SCORING.get(rule, Scoring()))
    present = tuple(each.id for each in contest.entrants if each.id not in ABSENT.get(rule, ()))
    assert written(Dutch().pair(contest, Request(len(contest.rounds) + 1, present))) == expected
