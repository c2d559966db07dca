from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest

from roundwise.journal.players.attendance import Withdraw
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.by_hand import PairByHand, SwapPlayers
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.settings.setup import SetRules, SetSettings
from roundwise.model.errors import Refused
from roundwise.model.event import Tables
from roundwise.pairing.americano.past import teams
from roundwise.pairing.registry import system_for
from roundwise.pairing.system import NoLegalPairing, Pairing, Request
from roundwise.sports.notations import notation_for
from roundwise.standings.table import standings
from tests.support.app import club_event
from tests.support.journal import Journal
from tests.support.sentences import refused


def social(players, courts=0, system="americano", **options):
    journal = Journal(club_event(players, f"padel-{system}"))
    contest = journal.contest
    journal.run(SetRules(contest.phase.id, replace(contest.rules, rounds=40, options=options)))
    settings = replace(contest.section.settings, tables=Tables(count=courts))
    journal.run(SetSettings(journal.section, settings))
    return journal


def play(journal, *scores):
    read = notation_for(journal.contest.sport).read
    for match, score in zip(journal.matches(journal.publish()), scores, strict=True):
        journal.run(RecordResult(match.id, read(score)))


def courts_of(journal, number):
    """The teams by starting number."""
    contest = journal.contest
    return [
        [tuple(sorted(contest.entrant(who).number for who in team)) for team in teams(board)]
        for board in Pairing.recorded(contest, number).boards
    ]


def meetings(journal):
    courts = [
        each for round_ in journal.contest.rounds for each in courts_of(journal, round_.number)
    ]
    partners = Counter(team for court in courts for team in court)
    return partners, Counter(frozenset(two) for court in courts for two in product(*court))


@pytest.mark.parametrize("players", [4, 8, 12, 16])
def test_everybody_partners_everybody_once_and_opposes_them_twice(players):
    partners, opponents = meetings(social(players).play(players - 1))
    everybody = list(combinations(range(1, players + 1), 2))
    assert partners == Counter(everybody)
    assert opponents == Counter(map(frozenset, everybody * 2))


@pytest.mark.parametrize(("players", "rounds"), [(5, 5), (9, 9), (13, 13), (20, 19)])
def test_other_fields_that_allow_it_also_have_every_partner_once(players, rounds):
    partners, _ = meetings(social(players).play(rounds))
    assert partners == Counter(combinations(range(1, players + 1), 2))


@pytest.mark.parametrize("system", ["americano", "mexicano"])
@pytest.mark.parametrize(
    ("players", "courts"), [(6, 0), (7, 0), (10, 2), (12, 2), (16, 1), (70, 9)]
)
def test_rests_never_differ_by_more_than_one(system, players, courts):
    journal = social(players, courts, system)
    for number in range(1, 7):
        cards = journal.play().contest.cards.values()
        played = [sum(line.played for line in card) for card in cards]
        assert max(played) - min(played) <= 1
        assert len(journal.matches(number)) == (courts or players // 4)
    if system == "americano":
        assert max(meetings(journal)[0].values()) == 1


def test_a_withdrawal_ends_the_fixed_plan_but_not_the_fresh_partners():
    journal = social(12).play(2)
    journal.run(Withdraw(journal.group, journal.who("Ana"), 3))
    assert max(meetings(journal.play(4))[0].values()) == 1


def test_each_player_banks_the_points_of_their_side():
    journal = social(4)
    for score in ("15", "12", "4"):
        play(journal, score)
    assert courts_of(journal, 1) == [[(1, 4), (2, 3)]]
    table = standings(journal.contest, ["RF", "RPM"])
    banked = [table.row(each.id).values for each in journal.contest.entrants]
    assert [total for total, _ in banked] == [15 + 12 + 20, 9 + 12 + 20, 9 + 12 + 4, 15 + 12 + 4]
    assert all(total == 3 * mean for total, mean in banked)


@pytest.mark.parametrize(
    ("teaming", "top_court"), [("1+4", [(4, 5), (1, 8)]), ("1+3", [(1, 5), (4, 8)])]
)
def test_a_mexicano_cuts_the_standings_into_fours(teaming, top_court):
    journal = social(8, system="mexicano", drawn_start="no")
    play(journal, "14", "20")
    assert courts_of(journal, 1) == [[(1, 4), (2, 3)], [(5, 8), (6, 7)]]
    rules = replace(journal.contest.rules, options={"teaming": teaming})
    journal.run(SetRules(journal.contest.phase.id, rules))
    journal.publish()
    assert courts_of(journal, 2)[0] == top_court


def test_players_can_be_swapped_but_never_paired_as_singles():
    journal = social(5)
    journal.run(PairRound(journal.group, 1))
    (resting,), (match,) = journal.contest.round(1).byes, journal.matches(1)
    with refused("doubles-need-four", Refused):
        journal.run(PairByHand(journal.group, 1, *match.sides))
    journal.run(SwapPlayers(journal.group, 1, resting, match.partners[0]))
    assert journal.matches(1)[0].partners == (resting, match.partners[1])


def test_three_players_are_too_few():
    with refused("too-few-for-doubles", NoLegalPairing):
        social(3).publish()


@pytest.mark.parametrize("key", ["americano", "mexicano"])
def test_every_match_and_rest_is_explained(key):
    contest = social(6, system=key).play(2).contest
    system, request = system_for(key), Request.of(contest, 3)
    resting = system.pair(contest, request).byes
    for who in request.present:
        (answer,) = system.explain(contest, request, who)
        assert (answer.question.id == "why-rest") == (who in resting)
        assert system.why_not(contest, request, who, request.present[0]).reasons


@pytest.mark.parametrize(("players", "notes"), [(64, 0), (68, 1)])
def test_a_round_that_is_dealt_into_pools_says_so(players, notes):
    first, second = social(players).play(2).contest.rounds
    assert (len(first.notes), len(second.notes)) == (0, notes)
