"""The steps of the fast method's argument, each by itself."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, product

from roundwise.pairing.dutch.criteria import faults_of_pair, kind_of
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.dutch.players import Histories, preference
from roundwise.pairing.dutch.working import Working
from tests.pairing.dutch.fields import random_position
from tests.support.events import crosstable


def test_the_colour_faults_of_a_game_follow_from_the_two_kinds_whoever_ranks_higher():
    blank = Histories(crosstable("/"), 1).players([1])[1]
    players = []
    for games, topscorer in product(range(7), (False, True)):
        for colours in map("".join, product("WB", repeat=games)):
            difference = colours.count("W") - colours.count("B")
            wants, strength = preference(difference, colours[-2:])
            facts = {"difference": difference, "wants": wants, "strength": strength}
            players.append(replace(blank, colours=colours, topscorer=topscorer, **facts))
    faults = defaultdict(set)
    for two in product(players, repeat=2):
        leaders = any(each.topscorer for each in two)
        kinds = frozenset(kind_of(each, False, leaders, False) for each in two)
        faults[kinds].add(tuple(sorted(fault for fault, _ in faults_of_pair(*two))))
    assert {len(each) for each in faults.values()} == {1}
    assert {("C10", "C11", "C12", "C13")} in faults.values()


def test_no_pairing_still_open_has_a_game_between_two_who_moved_down():
    compatible = 0
    for seed in range(400):
        field = Field(*random_position(seed, 6, 16))
        if not field.links():
            continue
        working, rows = Working(field), field.neighbours()
        for step in map(working.step, range(len(field.groups))):
            for one, other in combinations(step.candidate.bracket.moved, 2):
                compatible += rows[one] >> other & 1
                assert not step.before.copy().insist(one, 1 << other)
    assert compatible > 20
