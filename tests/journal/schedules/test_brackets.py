from collections import Counter
from random import Random

import pytest

from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.players.attendance import Withdraw
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.results.follow_up import CatchUp
from roundwise.journal.rounds.by_hand import GiveBye
from roundwise.journal.rounds.publishing import StartRound
from roundwise.journal.schedules.draws import DrawByLot
from roundwise.model.brackets.bracket import Bracket, outcome
from roundwise.model.brackets.shape import drop_mask, placement
from roundwise.model.consistency import check_consistent
from roundwise.model.errors import Refused
from roundwise.model.people import Person
from roundwise.model.results import (
    DOUBLE_FORFEIT,
    FIRST_WINS,
    FIRST_WINS_BY_FORFEIT,
    SECOND_WINS,
    SECOND_WINS_BY_FORFEIT,
    Bye,
)
from roundwise.pairing.registry import system_for
from roundwise.pairing.system import Request
from roundwise.service.rounds.next_step import Step, next_step
from roundwise.standings.table import standings
from tests.support.draws import Cup
from tests.support.presets import event_of, top_seed
from tests.support.sentences import refused

SINGLE, DOUBLE = "chess-knockout", "chess-double-elimination"
LINES = {
    4: "1 4 2 3",
    8: "1 8 4 5 2 7 3 6",
    16: "1 16 8 9 4 13 5 12 2 15 7 10 3 14 6 11",
    32: "1 32 16 17 8 25 9 24 4 29 13 20 5 28 12 21 2 31 15 18 7 26 10 23 3 30 14 19 6 27 11 22",
}
FAVOURITES = {
    4: "1v4 2v3 / 1v2 / 4v3 / 2v3 / 1v2",
    5: "· 4v5 · · / 1v4 2v3 / 1v2 / · · / 3v5 · / 3v4 / 2v3 / 1v2",
    6: "· 4v5 · 3v6 / 1v4 2v3 / 1v2 / · · / 3v5 4v6 / 3v4 / 2v3 / 1v2",
    8: "1v8 4v5 2v7 3v6 / 1v4 2v3 / 1v2 / 8v5 7v6 / 3v5 4v6 / 3v4 / 2v3 / 1v2",
    16: "1v16 8v9 4v13 5v12 2v15 7v10 3v14 6v11 / 1v8 4v5 2v7 3v6 / 1v4 2v3 / 1v2 / "
    "16v9 13v12 15v10 14v11 / 6v9 7v12 5v10 8v11 / 6v7 5v8 / 4v6 3v5 / 4v3 / 2v3 / 1v2",
}


def pairs(cup, number):
    return [sorted(cup.sides(match)) for match in cup.matches(number)]


@pytest.mark.parametrize("size", LINES)
def test_seeds_are_placed_as_published(size):
    assert placement(size) == list(map(int, LINES[size].split()))


@pytest.mark.parametrize(
    ("size", "first_round"),
    [(5, [[4, 5]]), (6, [[4, 5], [3, 6]]), (12, [[8, 9], [5, 12], [7, 10], [6, 11]])],
)
def test_the_best_seeds_get_the_byes(size, first_round):
    assert pairs(Cup(SINGLE, size).begin(), 1) == first_round


@pytest.mark.parametrize(
    ("size", "masks"), [(4, [0]), (8, [1, 0]), (32, [7, 1, 1, 0]), (128, [31, 7, 4, 0, 1, 0])]
)
def test_losers_drop_in_the_order_that_puts_off_rematches(size, masks):
    assert [drop_mask(level, size >> level) for level in range(2, 2 + len(masks))] == masks


@pytest.mark.parametrize("size", FAVOURITES)
def test_a_double_elimination_won_by_the_favourites_has_the_check_values(size):
    cup, levels = Cup(DOUBLE, size).play_until(), {}
    for each in list(Bracket(cup.contest).fixtures.values())[:-1]:
        shown = "v".join(str(cup.numbers[who]) for who in each.sides) if each.match else "·"
        levels.setdefault((each.node.part, each.node.level), []).append(shown)
    assert " / ".join(map(" ".join, levels.values())) == FAVOURITES[size]
    assert len(cup.every_match()) == 2 * size - 2
    assert sorted(cup.places().values()) == [1, 2, 3, 4, 5, 5, 7, 7, *[9] * 4, *[13] * 4][:size]


@pytest.mark.parametrize(
    ("size", "third_place", "places"),
    [
        (8, "no", [1, 2, 3, 3, 5, 5, 5, 5]),
        (6, "yes", [1, 2, 3, 4, 5, 5]),
        (3, "yes", [1, 2, 3]),
        (2, "yes", [1, 2]),
    ],
)
def test_the_losers_of_a_round_share_its_places(size, third_place, places):
    cup = Cup(SINGLE, size, third_place=third_place).play_until()
    assert cup.places() == dict(enumerate(places, 1))


@pytest.mark.parametrize(("reset", "places"), [("yes", {1: 1, 2: 2}), ("no", {2: 1, 1: 2})])
def test_the_grand_final_is_played_again_if_the_unbeaten_side_loses_it(reset, places):
    cup = Cup(DOUBLE, 2, reset=reset).begin()
    cup.enter(1, 2, "1-0")
    cup.begin().enter(1, 2, "0-1")
    assert cup.play_until().places() == places
    assert len(cup.every_match()) == (3 if reset == "yes" else 2)


@pytest.mark.parametrize("preset", [SINGLE, DOUBLE])
@pytest.mark.parametrize("size", range(2, 71))
def test_any_field_with_random_walkovers_ends_in_complete_and_consistent_places(preset, size):
    chance, lives = Random(f"{preset}{size}"), 1 + (preset == DOUBLE)
    third = preset == SINGLE and chance.random() < 0.5
    cup = Cup(preset, size, third_place="yes" if third else "no")
    kinds = [FIRST_WINS, SECOND_WINS, FIRST_WINS_BY_FORFEIT, SECOND_WINS_BY_FORFEIT, DOUBLE_FORFEIT]
    weights = [5, 5, 1, 1, chance.choice([0, 1, 3])]
    while cup.step(lambda match: chance.choices(kinds, weights)[0]):
        if chance.random() < 0.15 and cup.open_matches():
            leaving = chance.choice(list(cup.numbers))
            if not cup.contest.attendance(leaving).withdrawn_from:
                cup.run(Withdraw(cup.group, leaving, len(cup.contest.rounds)))
    check_consistent(cup.event)

    # Worked out from the recorded matches alone, without the bracket.
    lost, out_in, both_out = Counter(), {}, 0
    for round_ in cup.contest.rounds:
        for match in (each for each in round_.matches.values() if each.node[0] != "T"):
            assert not out_in.keys() & set(match.sides)
            winner = outcome(match, cup.contest.rules).winner
            both_out += winner is None
            for who in (who for side, who in enumerate(match.sides) if side != winner):
                lost[who] += lives if winner is None else 1
                if lost[who] >= lives:
                    out_in[who] = round_.number, winner is None
    survivors = cup.numbers.keys() - out_in.keys()
    place = {row.entrant: row.place for row in standings(cup.contest).rows}
    assert len(survivors) <= 1
    assert all(own == 1 + sum(other < own for other in place.values()) for own in place.values())
    assert not survivors or {who for who in place if place[who] == 1} == survivors
    beaten = {who: number for who, (number, by_absence) in out_in.items() if not by_absence}
    assert all(place[a] < place[b] for a in beaten for b in beaten if beaten[a] > beaten[b])
    if not both_out:
        nodes = [match.node for match in cup.every_match()]
        extra = ("F2-1" in nodes) + (third and size > 3)
        assert (len(survivors), len(nodes)) == (1, lives * (size - 1) + extra)


def test_after_a_double_forfeit_the_next_opponent_walks_through():
    cup = Cup(SINGLE, 8).begin()
    cup.enter(1, 8, "0-0 F")
    cup.play_until()
    assert pairs(cup, 2) == [[2, 3]]
    assert pairs(cup, 3) == [[2, 4]]
    assert cup.places() == {2: 1, 4: 2, 3: 3, 1: 4, 5: 4, 6: 4, 7: 4, 8: 4}


def test_somebody_who_withdraws_is_walked_over_in_both_brackets():
    cup = Cup(DOUBLE, 4).begin()
    cup.run(Withdraw(cup.group, cup.entrant(1), 1))
    cup.play_until()
    assert [line.forfeited for line in cup.contest.cards[cup.entrant(1)][:2]] == [True, True]
    assert cup.places() == {2: 1, 3: 2, 4: 3, 1: 4}


def test_a_round_that_begins_early_gains_its_matches_as_they_become_known():
    cup = Cup(SINGLE, 8).begin()
    cup.enter(1, 8, "1-0")
    with pytest.raises(Refused, match="No match of round 2 is known"):
        cup.run(StartRound(cup.group, 2))
    cup.enter(4, 5, "1-0")
    cup.run(StartRound(cup.group, 2))
    earlier = cup.enter(2, 7, "1-0")
    latest = cup.enter(3, 6, "0-1")
    assert pairs(cup, 2) == [[1, 4], [2, 6]]
    with refused("undo.depended-on", Refused):
        cup.undo(earlier)
    cup.undo(latest)
    assert pairs(cup, 2) == [[1, 4]]


def test_a_changed_winner_takes_over_the_next_match_while_that_has_no_result():
    cup = Cup(SINGLE, 4).begin()
    cup.step()
    cup.begin().enter(1, 4, "0-1", game=0)
    assert pairs(cup, 2) == [[2, 4], [1, 3]]


def test_a_changed_winner_clears_only_what_depends_on_it_and_only_when_agreed():
    cup = Cup(SINGLE, 8, third_place="no").play_until()
    before = cup.event.sections
    with pytest.raises(NeedsConfirmation) as question:
        cup.enter(1, 8, "0-1", game=0)
    assert len(question.value.warnings) == 2
    version = cup.enter(1, 8, "0-1", game=0, confirmed=True)
    assert (pairs(cup, 2), pairs(cup, 3)) == ([[4, 8], [2, 3]], [])
    assert [sorted(cup.sides(each)) for each in cup.open_matches()] == [[4, 8]]
    cup.undo(version)
    assert cup.event.sections == before


def test_a_correction_that_keeps_the_winner_changes_nothing_later():
    cup = Cup(SINGLE, 4).play_until()
    final = cup.contest.round(2)
    cup.enter(1, 4, "1-0 F", game=0)
    assert cup.contest.round(2) == final


def test_a_corrected_grand_final_takes_the_second_one_away():
    cup = Cup(DOUBLE, 2).begin()
    cup.enter(1, 2, "1-0")
    cup.begin().enter(1, 2, "0-1")
    cup.begin().enter(1, 2, "1-0", game=0, which=1)
    assert len(cup.contest.rounds) == 2
    assert next_step(cup.contest).step is Step.FINISHED


def test_the_lot_within_bands_keeps_the_seeds_in_their_bands():
    cup = Cup(SINGLE, 16)
    cup.run(DrawByLot(cup.group, in_bands=True))
    seeds = cup.seeds()
    assert seeds != sorted(seeds)
    for low, high in ((0, 1), (1, 2), (2, 4), (4, 8), (8, 16)):
        assert sorted(seeds[low:high]) == list(range(low + 1, high + 1))


def test_nobody_joins_a_bracket_that_has_begun():
    cup = Cup(SINGLE, 5).begin()
    with refused("entrant.field-is-fixed", Refused):
        cup.run(AddPlayers(cup.section, (Entry(Person(0, "Late")),)))


def test_a_match_and_a_place_are_explained_by_the_way_there():
    cup = Cup(DOUBLE, 5).play_until()
    contest, fifth = cup.contest, cup.entrant(5)
    answers = system_for("double-elimination").explain(contest, Request.of(contest, 3), fifth)
    assert [str(reason.text) for reason in answers[0].reasons] == [
        "Winners’ round 2: P3 lost to P2.",
        "Losers’ round 1: P5 had no opponent.",
    ]
    assert [str(term.note) for term in standings(contest).working(fifth, 0).terms] == [
        "Winners’ round 1: lost",
        "Losers’ round 1: no opponent",
        "Losers’ round 2: lost",
    ]


def test_a_match_that_the_bracket_restores_takes_the_place_of_a_bye():
    journal = event_of("chess-knockout")
    journal.run(StartRound(journal.group, 1))
    journal.run(GiveBye(journal.group, 1, top_seed(journal).id, Bye.HALF, confirmed=True))
    journal.run(CatchUp(journal.group, confirmed=True))
    check_consistent(journal.event)
    assert (len(journal.matches(1)), journal.contest.round(1).byes) == (4, {})
