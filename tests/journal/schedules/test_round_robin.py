from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from roundwise.formats.trf.writer import write_2026
from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.players.attendance import Withdraw
from roundwise.journal.players.roster import AddPlayers, Entry, RemoveEntrant
from roundwise.journal.rounds.by_hand import SwapPlayers
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.schedules.draws import DrawByLot, DrawGroups, SetSeeding, SwapInDraw
from roundwise.model.contest import contest_of, contests
from roundwise.model.errors import Refused
from roundwise.model.people import Person
from roundwise.model.results import Bye
from roundwise.pairing.registry import system_for
from roundwise.pairing.round_robin.tables import Table, berger, cycle_length, scheduled
from roundwise.pairing.schedules.groups import Cut, Grouping, snake
from roundwise.pairing.system import Request
from roundwise.service.rounds.next_step import Step, next_step
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate
from tests.support import gacrux
from tests.support.draws import Cup
from tests.support.sentences import refused

FIDE_TABLES = {
    4: "1-4 2-3 / 4-3 1-2 / 2-4 3-1",
    6: "1-6 2-5 3-4 / 6-4 5-3 1-2 / 2-6 3-1 4-5 / 6-5 1-4 2-3 / 3-6 4-2 5-1",
    8: "1-8 2-7 3-6 4-5 / 8-5 6-4 7-3 1-2 / 2-8 3-1 4-7 5-6 / 8-6 7-5 1-4 2-3 / "
    "3-8 4-2 5-1 6-7 / 8-7 1-6 2-5 3-4 / 4-8 5-3 6-2 7-1",
}


def whole(table, size, cycles=1):
    return [scheduled(table, size, cycles, n + 1) for n in range(cycles * cycle_length(size))]


def written(rounds):
    return " / ".join(" ".join(f"{a}-{b}" for a, b in pairs) for pairs in rounds)


def patterns(rounds, size):
    games = [pair for pairs in rounds for pair in pairs if max(pair) <= size]
    return ["".join("HA"[x.index(n)] for x in games if n in x) for n in range(1, size + 1)]


def breaks(rounds, size):
    return sum(a == b for pattern in patterns(rounds, size) for a, b in pairwise(pattern))


def three_running(rounds, size):
    return any("HHH" in each or "AAA" in each for each in patterns(rounds, size))


def groups(cup):
    return [[cup.numbers[each.id] for each in contest.entrants] for contest in contests(cup.event)]


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7, 8])
def test_the_berger_tables_are_those_of_the_handbook(size):
    assert written(whole(Table.FIDE, size)) == FIDE_TABLES[size + size % 2]


def test_a_double_round_robin_exchanges_the_last_two_rounds_of_its_first_cycle():
    first = [berger(6, n) for n in (1, 2, 3, 5, 4)]
    second = [[pair[::-1] for pair in berger(6, n)] for n in (1, 2, 3, 4, 5)]
    assert whole(Table.FIDE, 6, 2) == first + second
    assert three_running(whole(Table.BERGER, 6, 2), 6)
    assert not any(three_running(whole(Table.FIDE, n, 2), n) for n in range(4, 15, 2))


@pytest.mark.parametrize(
    ("schedule", "cycles", "method"),
    [("fide", 1, "berger"), ("fide", 2, "berger-fide-double"), ("berger", 2, "berger-double")],
)
@pytest.mark.parametrize("size", [4, 5, 9, 12])
def test_gacrux_pairs_the_same_rounds(size, schedule, cycles, method):
    plan = Plan(size, cycles * cycle_length(size), 3, "round-robin", options={"schedule": schedule})
    contest = contest_of(simulate(plan))
    trf = write_2026(contest).data
    # gacrux lists the free round as a pairing, which a file records as no game.
    rests = {
        each.number: (set(), {(contest.entrant(who).number, 0)})
        for each in contest.rounds
        for who in each.byes
    }
    assert gacrux.differences(trf, "-b", "utf-8", "-m", method) == rests
    if cycles == 2:
        other = {"berger-double": "berger-fide-double"}.get(method, "berger-double")
        assert gacrux.differences(trf, "-b", "utf-8", "-m", other) != rests


def test_six_teams_play_de_werras_schedule():
    rounds = whole(Table.HOME_AWAY, 6)
    assert written(rounds) == "1-6 2-5 4-3 / 6-2 3-1 5-4 / 3-6 4-2 1-5 / 6-4 5-3 2-1 / 5-6 1-4 3-2"
    assert patterns(rounds, 6) == ["HAHAH", "HAAHA", "AHHAH", "HAHAA", "AHAHH", "AHAHA"]


def test_home_and_away_has_the_fewest_breaks():
    for size in range(3, 41):
        assert breaks(whole(Table.HOME_AWAY, size), size) == (0 if size % 2 else size - 2)
    for size in range(3, 41, 2):
        assert breaks(whole(Table.HOME_AWAY, size, 2), size) <= size
    for size in range(4, 41, 2):
        rounds = whole(Table.HOME_AWAY, size, 2)
        assert breaks(rounds, size) == (8 if size == 4 else 3 * size - 6)
        assert not three_running(rounds, size)


@pytest.mark.parametrize("table", Table)
def test_in_two_cycles_everybody_hosts_everybody_once(table):
    for size in range(2, 31):
        rounds = whole(table, size, 2)
        assert all(len({n for x in pairs for n in x}) == size + size % 2 for pairs in rounds)
        met = Counter(pair for pairs in rounds for pair in pairs if max(pair) <= size)
        assert met == {
            x: 1 for a, b in combinations(range(1, size + 1), 2) for x in ((a, b), (b, a))
        }


def test_an_odd_field_rests_in_turn_and_ranks_by_points():
    cup = Cup("chess-round-robin", 5).play_until()
    rests = [cup.numbers[who] for each in cup.contest.rounds for who in each.byes]
    assert rests == [1, 4, 2, 5, 3]
    assert {bye for each in cup.contest.rounds for bye in each.byes.values()} == {Bye.REST}
    assert cup.places() == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5}


def test_somebody_who_withdraws_forfeits_the_rest_and_nobody_elses_games_move():
    cup = Cup("chess-round-robin", 4).begin()
    cup.run(Withdraw(cup.group, cup.entrant(1), 2))
    cup.play_until()
    assert written([map(cup.sides, cup.matches(n)) for n in (1, 2, 3)]) == FIDE_TABLES[4]
    lines = cup.contest.cards[cup.entrant(1)]
    assert [(line.points, line.forfeited) for line in lines] == [(1, False), (0, True), (0, True)]


def test_the_lot_renumbers_until_round_one_is_published():
    cup = Cup("chess-round-robin", 8)
    cup.run(PairRound(cup.group, 1))
    cup.run(DrawByLot(cup.group))
    assert not cup.contest.group.rounds
    assert groups(cup)[0] != sorted(groups(cup)[0])
    cup.begin()
    with refused("draw.fixed", Refused):
        cup.run(DrawByLot(cup.group))


def test_the_explanation_names_the_round_of_the_table():
    contest = Cup("chess-round-robin", 6, cycles="2").contest
    first, second = (each.id for each in contest.entrants[:2])
    system, request = system_for("round-robin"), Request.of(contest, 4)
    told = " ".join(str(x.text) for a in system.explain(contest, request, first) for x in a.reasons)
    assert "round 5 of the Berger table for 6" in told
    assert "meets number 5, P5" in told
    assert " 2 and 7" in str(system.why_not(contest, request, first, second).reasons[0].text)


def test_a_pairing_by_hand_is_questioned_and_so_is_the_repeat_that_it_causes():
    cup = Cup("chess-round-robin", 4)
    cup.run(PairRound(cup.group, 1))
    swap = (cup.group, 1, cup.entrant(4), cup.entrant(2))
    with pytest.raises(NeedsConfirmation) as question:
        cup.run(SwapPlayers(*swap))
    assert "P1 meet P2 in round 2" in str(question.value.warnings[0])
    cup.run(SwapPlayers(*swap, confirmed=True))
    cup.run(PublishRound(cup.group, 1))
    cup.run(PairRound(cup.group, 2))
    with pytest.raises(NeedsConfirmation):
        cup.run(PublishRound(cup.group, 2))


def test_the_snake_deals_to_and_fro():
    assert snake(range(1, 17), 4) == [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]]


def test_pots_give_each_group_one_of_every_row():
    cut = Grouping(4, Cut.POTS).cut(range(16), Random(1))
    assert all([each // 4 for each in group] == [0, 1, 2, 3] for group in cut)
    assert cut != snake(range(16), 4)


@pytest.mark.parametrize(
    ("field", "sizes"), [(8, [4, 4]), (9, [4, 5]), (10, [4, 6]), (11, [4, 4, 3]), (5, [5])]
)
def test_quads_are_cut_by_rating_and_the_last_takes_the_rest(field, sizes):
    cup = Cup("chess-quads", field).play_until()
    assert [len(each) for each in groups(cup)] == sizes
    assert [n for each in groups(cup) for n in each] == list(range(1, field + 1))
    assert len(cup.every_match()) == sum(n * (n - 1) // 2 for n in sizes)


def test_groups_sit_at_different_tables():
    cup = Cup("chess-quads", 13).begin()
    assert [match.table for match in cup.open_matches()] == [1, 2, 3, 4, 5, 6]


def test_a_change_to_the_field_asks_for_the_groups_again():
    cup = Cup("chess-quads", 8)
    cup.run(DrawGroups(cup.group))
    cup.run(RemoveEntrant(cup.entrant(8)))
    assert next_step(cup.contest).step is Step.START
    cup.run(AddPlayers(cup.section, (Entry(Person(0, "Late")),)))
    assert str(next_step(cup.contest).situation) == "In no group yet: Late."
    with refused("round.groups-first", Refused):
        cup.run(PairRound(cup.group, 1))


def test_the_arbiter_rearranges_the_groups_and_can_undo_it():
    cup = Cup("chess-quads", 8)
    before = cup.event.sections
    versions = [
        cup.run(DrawGroups(cup.group)),
        cup.run(SwapInDraw(cup.group, cup.entrant(4), cup.entrant(5))),
        cup.run(SetSeeding(cup.group, tuple(map(cup.entrant, (5, 3, 2, 1))))),
    ]
    assert groups(cup) == [[5, 3, 2, 1], [4, 6, 7, 8]]
    for version in reversed(versions):
        cup.undo(version)
    assert cup.event.sections == before
