import pytest

from roundwise.journal.rounds.publishing import StartRound
from roundwise.journal.schedules.draws import DrawGroups
from roundwise.journal.schedules.phases import AddPhase, SetQualifiers
from roundwise.journal.standings.ties import OrderTie, RemoveTieOrder
from roundwise.model.results import DRAWN
from roundwise.pairing.schedules.places import final_places
from roundwise.pairing.schedules.qualifying import Qualifying
from roundwise.pairing.schedules.quota import in_effect
from roundwise.pairing.schedules.ties import section_ties
from roundwise.standings.table import standings
from tests.support.draws import Cup, level_groups
from tests.support.sentences import ids, refused


def raised(cup):
    return [(x.text.id, [cup.numbers[who] for who in x.entrants]) for x in section_ties(cup.last)]


def order(cup, *numbers, **how):
    entrants = tuple(map(cup.entrant, numbers))
    return cup.run(OrderTie(cup.contest.group.id, entrants, "Fair play", **how))


def test_best_thirds_who_are_level_are_raised_and_can_be_ordered():
    cup = level_groups(12, 2, 2)
    assert ("tie.open-to-go-on", [7, 8, 9]) in raised(cup)
    assert 9 not in cup.seeds()
    order(cup, 9, 7, 8)
    assert {7, 8, 9} & set(cup.seeds()) == {9, 7}
    assert "tie.open-to-go-on" not in dict(raised(cup))
    assert not standings(cup.contest).notes
    cup.run(RemoveTieOrder(cup.contest.group.id, cup.entrant(9), across=True))
    assert 9 not in cup.seeds()


def test_a_lot_across_groups_is_the_same_after_an_undo():
    cup = level_groups(12, 2, 2)
    version = order(cup, 7, 8, 9, by_lot=True)
    drawn = cup.contest.group.tie_orders
    cup.undo(version)
    order(cup, 9, 8, 7, by_lot=True)
    assert cup.contest.group.tie_orders == drawn


def test_an_order_across_groups_names_one_whole_tie():
    cup = level_groups(12, 2, 2)
    with refused("tie.incomplete"):
        order(cup, 9, 7)
    with refused("tie.not-level-across"):
        order(cup, 9, 1)


def test_a_program_is_told_and_not_asked():
    cup = level_groups(12, 2, 2)
    cup.run(StartRound(cup.last.group.id, 1))
    assert "tie.open-to-go-on" in ids(cup.changes[-1].overruled)
    assert raised(cup) == []


def test_level_group_winners_are_raised_where_their_order_gives_the_bye():
    cup = level_groups(12, 1, 0)
    assert raised(cup) == [("tie.open-for-lines", [1, 2, 3])]
    order(cup, 3, 1, 2)
    assert cup.seeds() == [3, 1, 2]


def test_a_fixed_pattern_needs_no_comparison_across_groups():
    assert raised(level_groups(16, 2, 0)) == []


def test_the_final_places_follow_the_ruling():
    cup = level_groups(12, 2, 0)
    order(cup, 9, 7, 8)
    places = {cup.numbers[x.entrant]: x.place for x in final_places(cup.play_until().last)}
    assert [places[each] for each in (9, 7, 8, 10, 11, 12)] == [7, 8, 9, 10, 10, 10]


def test_seeds_that_one_table_leaves_level_are_raised_and_stop_no_program():
    cup = Cup("chess-round-robin", 4)
    cup.play_until(result=lambda _: DRAWN)
    assert raised(cup) == [("tie.open-for-title", [1, 2, 3, 4])]
    cup.run(AddPhase(cup.contest.section.id, "knockout", 4))
    assert raised(cup) == [("tie.open-in-group", [1, 2, 3, 4])]
    assert cup.run(StartRound(cup.last.group.id, 1))


def test_a_final_that_nobody_came_to_leaves_the_title_open():
    cup = Cup("chess-knockout", 2).begin()
    cup.enter(1, 2, "0-0 F")
    assert raised(cup) == [("tie.open-for-title", [1, 2])]
    order(cup, 2, 1)
    assert (raised(cup), cup.places()) == ([], {2: 1, 1: 2})


@pytest.mark.parametrize("drawn", [False, True])
def test_the_best_nine_of_four_are_warned_of_and_said_truly(drawn):
    cup = Cup("football-cup", 12)
    if drawn:
        cup.run(DrawGroups(cup.contest.group.id))
    cup.run(SetQualifiers(cup.last.phase.id, 9))
    assert ids(cup.changes[-1].overruled) == {"qualifiers.too-many"}
    assert in_effect(cup.last) == Qualifying(4, 0)


@pytest.mark.parametrize(
    ("entrants", "numbers", "sentences"),
    [
        (12, (2, 4), {"qualifiers.too-many-next"}),
        (12, (4, 1), {"qualifiers.too-many-next"}),
        (12, (2, 3), set()),
        (13, (4, 1), set()),
        (4, (1, 0), {"qualifiers.too-few"}),
    ],
)
def test_other_numbers_that_the_groups_cannot_supply(entrants, numbers, sentences):
    cup = Cup("football-cup", entrants).begin()
    cup.run(SetQualifiers(cup.last.phase.id, *numbers))
    assert ids(cup.changes[-1].overruled) == sentences
