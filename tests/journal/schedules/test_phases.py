from dataclasses import replace

import pytest

from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.players.attendance import Withdraw
from roundwise.journal.players.requests import MakeRequest
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.publishing import StartRound
from roundwise.journal.schedules.draws import DrawGroups, SwapInDraw
from roundwise.journal.schedules.phases import AddPhase, RemovePhase, SetFormat, SetQualifiers
from roundwise.journal.settings.setup import SetRules
from roundwise.journal.standings.ties import OrderTie
from roundwise.model.brackets.shape import placement
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contests
from roundwise.model.errors import Refused
from roundwise.model.requests import Wish
from roundwise.model.results import DRAWN
from roundwise.pairing.knockout.seeding import Qualifier, seeded
from roundwise.pairing.schedules.places import final_places
from roundwise.sports.notations import notation_for
from tests.support.draws import Cup
from tests.support.presets import event_of
from tests.support.sentences import refused

EUROPEAN_THIRDS = (
    "ABCD:ADBC ABCE:AEBC ABCF:AFBC ABDE:DEAB ABDF:DFAB ABEF:EFBA ACDE:EDCA ACDF:FDCA "
    "ACEF:EFCA ADEF:EFDA BCDE:EDBC BCDF:FDCB BCEF:FECB BDEF:FEDB CDEF:FEDC"
)


def top(places, groups):
    return [Qualifier(place, group) for place in range(1, places + 1) for group in range(groups)]


def lines(ranking, groups):
    """From top to bottom. A bye is a dash."""
    names = [f"{chr(65 + each.group)}{each.place}" for each in seeded(ranking, groups)]
    return [names[seed - 1] if seed <= len(names) else "-" for seed in placement(len(names))]


def after_the_groups(entrants=8):
    """With eight, group A is 1, 4, 5, 8 and group B is 2, 3, 6, 7."""
    cup = Cup("football-cup", entrants)
    return cup.play_until(lambda: cup.last.entrants)


def knockout_pairs(cup):
    return [sorted(cup.sides(match)) for match in cup.last.round(1).matches.values()]


def test_the_winners_of_four_groups_meet_the_runners_up_of_the_coupled_groups():
    assert lines(top(2, 4), 4) == ["A1", "B2", "D1", "C2", "B1", "A2", "C1", "D2"]


@pytest.mark.parametrize("row", EUROPEAN_THIRDS.split())
def test_four_best_thirds_of_six_follow_the_european_table(row):
    thirds, (b, c, e, f) = row.split(":")
    ranking = top(2, 6) + [Qualifier(3, "ABCDEF".index(each)) for each in thirds]
    expected = f"B1 {b}3 A1 C2 F1 {f}3 D2 E2 E1 {e}3 D1 F2 C1 {c}3 A2 B2"
    assert lines(ranking, 6) == expected.split()


@pytest.mark.parametrize("groups", range(3, 14))
@pytest.mark.parametrize(("places", "extra"), [(2, 0), (2, 2), (3, 0), (1, 1)])
def test_in_any_other_shape_group_mates_do_not_meet_at_once(groups, places, extra):
    ranking = top(places, groups) + [Qualifier(places + 1, group) for group in range(extra)]
    assert [x.place for x in seeded(ranking, groups)] == [x.place for x in ranking]
    drawn = lines(ranking, groups)
    assert all(a[0] != b[0] for a, b in zip(drawn[::2], drawn[1::2], strict=True))


def test_the_last_group_result_fills_the_knockout_and_its_undo_empties_it():
    cup = after_the_groups()
    assert cup.seeds() == [1, 2, 4, 3]
    with refused("undo.depended-on", Refused):
        cup.undo(cup.event.version - 1)
    cup.undo(cup.event.version)
    assert cup.seeds() == []
    with pytest.raises(Refused):
        cup.run(StartRound(cup.last.group.id, 1))


def test_the_next_step_leads_from_the_entries_to_a_place_for_everybody():
    cup = Cup("football-cup", 8).play_until()
    check_consistent(cup.event)
    assert knockout_pairs(cup) == [[1, 3], [2, 4]]
    places = {cup.numbers[each.entrant]: each.place for each in final_places(cup.contest)}
    # The thirds and the fourths are parted by goal difference: 5 has -2 and 6 has -6.
    assert places == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 6, 7: 7, 8: 8}


def test_the_best_thirds_are_those_with_the_best_record():
    cup = Cup("football-cup", 12)
    cup.run(SetQualifiers(cup.last.phase.id, 2, best_next=2))
    cup.play_until(lambda: cup.last.entrants)
    # The thirds are 7, 8 and 9, each with three points, and goal differences -2, -6 and -10.
    assert sorted(cup.seeds()) == [1, 2, 3, 4, 5, 6, 7, 8]


def test_a_correction_before_the_knockout_begins_changes_its_draw():
    cup = after_the_groups()
    cup.enter(5, 4, "1-0", game=0)
    assert cup.seeds() == [1, 2, 5, 3]


def test_a_correction_keeps_the_arbiters_arrangement_of_the_draw():
    cup = after_the_groups()
    cup.run(SwapInDraw(cup.last.group.id, cup.entrant(3), cup.entrant(4)))
    cup.enter(5, 4, "1-0", game=0)
    assert cup.seeds() == [1, 2, 3, 5]


def test_a_late_correction_shows_what_it_changes_and_needs_consent():
    cup = Cup("football-cup", 8).play_until()
    match = cup.match(4, 5)
    score = notation_for(cup.contest.sport).read("1-0" if cup.sides(match)[0] == 5 else "0-1")
    command = RecordResult(match.id, score, match.games[0].result, correction=True)
    with pytest.raises(NeedsConfirmation):
        cup.run(command)
    cup.run(replace(command, confirmed=True))
    told = [str(each.text) for each in cup.changes[-1].consequences]
    assert told[0] == "Knockout: P5 takes the place of P4 (Group A, place 2)."
    assert [each for each in told if "cleared" in each] == [
        "Knockout: Round 1, P2 – P4, is no longer due, and its result is cleared.",
        "Knockout: Round 2, P1 – P2, is no longer due, and its result is cleared.",
    ]
    assert knockout_pairs(cup) == [[1, 3], [2, 5]]
    check_consistent(cup.play_until().event)


def test_the_arbiter_can_correct_a_group_and_leave_the_knockout_alone():
    cup = Cup("football-cup", 8).play_until()
    knockout = cup.last.group
    cup.enter(5, 4, "1-0", game=0, keep_draw=True)
    cup.enter(2, 7, "9-0", game=0)
    assert cup.last.group == knockout
    with refused("result.next-phase-begun", Refused):
        cup.enter(2, 7, "", game=0)


def test_a_qualifier_who_withdraws_gives_way_to_the_next():
    cup = after_the_groups()
    cup.run(Withdraw(cup.group, cup.entrant(1), 4))
    assert cup.seeds() == [4, 2, 5, 3]


@pytest.mark.parametrize("preset", ["chess-club", "go-mcmahon"])
@pytest.mark.parametrize("system", ["knockout", "double-elimination", "round-robin"])
def test_the_best_of_a_swiss_or_a_mcmahon_go_on_in_their_order(preset, system):
    cup = Cup(preset, 12)
    cup.run(SetRules(cup.contest.phase.id, replace(cup.contest.rules, rounds=3)))
    cup.run(AddPhase(cup.section, system, 4))
    cup.play_until()
    assert cup.seeds() == list(cup.places(cup.group))[:4]
    assert cup.places()[min(cup.seeds())] == 1
    assert len(final_places(cup.contest)) == 12


def test_a_late_correction_reaches_into_a_final_group():
    cup = Cup("chess-round-robin", 4)
    cup.run(AddPhase(cup.section, "round-robin", 3))
    cup.play_until().enter(4, 3, "1-0", game=0, confirmed=True)
    assert [sorted(cup.sides(each)) for each in cup.open_matches()] == [[2, 4], [1, 4]]
    check_consistent(cup.event)


def test_a_tie_at_the_cut_is_put_to_the_arbiter():
    cup = Cup("chess-round-robin", 3)
    cup.run(AddPhase(cup.section, "knockout", 2))
    cup.play_until(lambda: cup.last.entrants, lambda match: DRAWN)
    with pytest.raises(NeedsConfirmation) as question:
        cup.run(StartRound(cup.last.group.id, 1))
    assert "P1, P2 and P3 are level" in str(question.value.warnings[0])
    cup.run(OrderTie(cup.group, tuple(map(cup.entrant, (3, 1, 2))), "Blitz"))
    cup.run(StartRound(cup.last.group.id, 1))
    assert cup.seeds() == [3, 1]


def test_a_phase_can_be_removed_until_it_begins():
    cup = after_the_groups()
    cup.undo(cup.run(RemovePhase(cup.last.phase.id)))
    with refused("phase.begun", Refused):
        cup.begin().run(RemovePhase(cup.last.phase.id))


@pytest.mark.parametrize(
    ("preset", "system", "ranking"),
    [
        ("go-mcmahon", "knockout", ("KO",)),
        ("chess-knockout", "round-robin", ("PTS", "SB", "DE")),
        ("chess-club", "round-robin", ("PTS", "SB", "DE", "WIN")),
        ("football-swiss", "round-robin", ("PTS", "GD", "GF", "H2H")),
        ("custom", "double-elimination", ("KO",)),
    ],
)
def test_any_sport_can_take_another_format_before_it_begins(preset, system, ranking):
    cup = Cup(preset, 4)
    cup.run(SetFormat(cup.section, system))
    assert cup.contest.rules.ranking == ranking
    assert cup.play_until().places()[1] == 1
    with refused("format.fixed", Refused):
        cup.run(SetFormat(cup.section, "round-robin" if ranking == ("KO",) else "knockout"))


def test_a_withdrawal_finds_the_entrants_own_group():
    cup = Cup("football-cup", 8).begin()
    cup.run(Withdraw(cup.group, cup.entrant(2), 1))
    assert not cup.match(2, 7).games[0].result.played


def test_a_request_follows_its_player_into_a_group():
    journal = event_of("football-cup")
    who = journal.contest.entrants[1].id
    journal.run(MakeRequest(journal.group, who, 2, Wish.WITHDRAWAL))
    journal.run(DrawGroups(journal.group, 4))
    (own,) = (each for each in contests(journal.event) if who in each.cards)
    assert [each.entrant for each in own.group.requests] == [who]
