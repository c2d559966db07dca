"""An explanation is true of the round, whoever made its games."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from roundwise.journal.players.attendance import BookBye
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.by_hand import GiveBye, PairByHand, SwapColours, SwapPlayers
from roundwise.journal.rounds.go import SetBar, SetHeadStarts
from roundwise.journal.rounds.pairing import PairRound, StartRoundByHand
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.settings.setup import SetSettings
from roundwise.library.tournament import Tournament
from roundwise.model.errors import Refused
from roundwise.model.results import DRAWN, Bye
from roundwise.pairing.registry import system_for
from roundwise.pairing.system import NoLegalPairing, Pairing
from roundwise.service.rounds.explanations import AsPaired
from tests.support.app import club_event
from tests.support.claims import CLAIMS, Truth, checked
from tests.support.journal import Journal
from tests.support.random_commands import entered, some_result
from tests.support.sentences import ids

PRESETS = [
    *("chess-club", "uschess", "go-mcmahon", "go-swiss", "football-swiss", "chess-team-swiss"),
    *("keizer", "padel-americano", "padel-mexicano", "chess-round-robin", "chess-knockout"),
]
BY_HAND = {f"explain.{each}-by-hand" for each in ("game", "match", "bye", "sides")}


def said(answers):
    return ids([reason.text for each in answers for reason in each.reasons])


def meddle(journal, number, chance):
    """Change something by hand. Gives whom the change placed."""
    group, before = journal.group, journal.contest.round(number)
    first, second = chance.sample(sorted(before.paired), 2)
    ways = [SwapColours(chance.choice(list(before.matches)), True)]
    if journal.contest.rules.traits.hand_pairing:
        ways += [
            PairByHand(group, number, first, second, confirmed=True),
            SwapPlayers(group, number, first, second, confirmed=True),
            *(GiveBye(group, number, first, x, confirmed=True) for x in (Bye.ALLOCATED, Bye.HALF)),
        ]
    with suppress(Refused):
        journal.run(chance.choice(ways))
    after = journal.contest.round(number)
    new = (match for key, match in after.matches.items() if key not in before.matches)
    return {who for match in new for who in match.entrants} | {
        who for who, bye in after.byes.items() if before.byes.get(who) is not bye
    }


def pair(journal, number, the_rest=False):
    try:
        journal.run(PairRound(journal.group, number, the_rest))
    except NoLegalPairing as dead_end:
        waived = tuple(each.key for each in dead_end.ways_out)
        journal.run(PairRound(journal.group, number, the_rest, waived))


def mixed_round(journal, number, chance):
    """Gives whom the engine was to pair, and whom the arbiter placed before it or after."""
    by_hand, traits = set(), journal.contest.rules.traits
    if traits.booked_byes and chance.random() < 0.4:
        journal.run(
            BookBye(journal.group, chance.choice(journal.contest.entrants).id, number, Bye.HALF)
        )
    pair(journal, number)
    if not traits.follows_a_draw and chance.random() < 0.5:
        by_hand = meddle(journal, number, chance)
        pair(journal, number, the_rest=True)
    field = journal.contest.round(number).paired - by_hand
    paired = AsPaired.of(journal, journal.contest, number)
    again = system_for(journal.contest.rules.system).pair(paired.then, paired.request)
    assert set(again.boards) == set(Pairing.recorded(paired.then, number).boards)
    journal.run(PublishRound(journal.group, number, True))
    if chance.random() < 0.4:
        by_hand |= meddle(journal, number, chance)
    return field, by_hand


def check_round(journal, number, field, by_hand, chance):
    paired, counts = AsPaired.of(journal, journal.contest, number), Counter()
    for who in by_hand:
        answers = paired.answers_here(who)
        assert said(answers) & BY_HAND
        assert len(answers) == 1 or journal.contest.rules.traits.elimination
        assert not any(reason.source for reason in answers[-1].reasons)
    for who in sorted(field - by_hand):
        answers = paired.answers_here(who)
        assert answers
        assert not said(answers) & BY_HAND
        counts += checked(Truth(journal.contest, number, field, who), answers)
        other = chance.choice(sorted((field | by_hand) - {who}))
        why_not = paired.answers_here(who, other)
        assert bool(said(why_not) & BY_HAND) == (other in by_hand)
        counts += checked(Truth(journal.contest, number, field, who, other), why_not)
    return counts


def play(preset, seed, entrants=None, prepare=None):
    chance, counts = Random(seed), Counter()
    journal = Journal(entered(preset, entrants or chance.randint(8, 12), chance))
    if prepare:
        prepare(journal, chance)
    for number in range(1, 2 if journal.contest.rules.traits.elimination else 5):
        field, by_hand = mixed_round(journal, number, chance)
        counts += check_round(journal, number, field, by_hand, chance)
        for match in journal.matches(number):
            for game in (n for n, each in enumerate(match.games) if not each.result):
                result = some_result(journal.contest.sport, chance)
                journal.run(RecordResult(match.id, result, game=game))
    return counts


@cache
def claims_checked(preset):
    """The smallest field runs short of opponents and of candidates for the bye."""
    games = [play(preset, seed) for seed in range(4)]
    return sum(games, play(preset, 1, entrants=5))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_claim_is_true_of_the_round(preset):
    assert claims_checked(preset)


def vary_mcmahon_scores(journal, chance):
    """Another bar and floor, head starts, absences, and handicaps that follow the score."""
    contest = journal.contest
    field = [each.id for each in contest.entrants]
    journal.run(SetBar(contest.phase.id, chance.choice(("3k", "2d")), "12k"))
    journal.run(SetHeadStarts(journal.section, dict(zip(field, (2, 1, -1), strict=False))))
    for number in (1, 2, 3):
        journal.run(BookBye(journal.group, chance.choice(field[:2]), number, Bye.ABSENT))
    settings = contest.section.settings
    sport = replace(settings.sport, options={**settings.sport.options, "handicap_basis": "score"})
    journal.run(SetSettings(journal.section, replace(settings, sport=sport)))


@cache
def mcmahon_claims_checked():
    games = (play("go-mcmahon", seed, prepare=vary_mcmahon_scores) for seed in range(4))
    return sum(games, Counter())


def test_every_claim_of_a_mcmahon_score_is_true():
    scores = (
        "Why on {score}?",
        "{a} is on {high} and {b} on {low}.",
        "That leaves {name}, on {score}.",
    )
    assert set(scores) <= set(mcmahon_claims_checked())


def a_team_passed_over_for_the_bye():
    """Chance seldom gives it: the team with the first bye stays away until it is last."""
    chance = Random(1)
    journal = Journal(entered("chess-team-swiss", 7, chance)).play(result=DRAWN)
    (idle,) = journal.contest.round(1).byes
    for number in (2, 3):
        journal.run(BookBye(journal.group, idle, number, Bye.ZERO))
    number = journal.play(2, DRAWN).publish()
    return check_round(journal, number, journal.contest.round(number).paired, set(), chance)


def test_no_kind_of_claim_has_slipped_out_of_the_check_by_a_new_wording():
    assert not set(CLAIMS).difference(
        a_team_passed_over_for_the_bye(), mcmahon_claims_checked(), *map(claims_checked, PRESETS)
    )


def bye_for_the_leader(journal, *, engine):
    """Seven players, of whom three have less than the one who is given the bye."""
    leader = journal.matches(1)[0].sides[0]
    journal.run((PairRound if engine else StartRoundByHand)(journal.group, 2))
    journal.run(GiveBye(journal.group, 2, leader, confirmed=True))
    return leader


@pytest.mark.parametrize("engine", [False, True])
def test_the_library_explains_a_bye_by_hand_as_that(engine):
    journal = Journal(club_event(7)).play()
    leader = bye_for_the_leader(journal, engine=engine)
    journal.run(PairRound(journal.group, 2, keep_hand_made=True))
    journal.run(PublishRound(journal.group, 2, True))
    name, event = journal.contest.name(leader), Tournament(journal, journal.group)
    assert event.explain(name) == f"Why the bye?\nThe arbiter gave {name} “Bye” by hand."
    other = journal.contest.name(journal.matches(2)[0].sides[0])
    assert f"The arbiter had placed {name} by hand." in event.explain(other)


@pytest.mark.parametrize("engine", [False, True])
def test_a_bye_by_hand_of_format_1_is_known_without_a_note_of_it(engine):
    journal = Journal(club_event(7)).play()
    leader = bye_for_the_leader(journal, engine=engine)
    paired = AsPaired.of(journal, journal.contest, 2)
    rounds = tuple(replace(each, byes_by_hand=()) for each in paired.now.group.rounds)
    old = replace(paired.now, group=replace(paired.now.group, rounds=rounds))
    answers = AsPaired(old, paired.then if engine else old, 2).answers_here(leader)
    assert "explain.bye-by-hand" in said(answers)


def test_a_round_from_another_program_is_not_passed_off_as_the_engines():
    journal = Journal(club_event(8)).play()
    journal.publish()
    first, second = (match.sides[0] for match in journal.matches(2)[:2])
    journal.run(SwapPlayers(journal.group, 2, first, second, confirmed=True))
    contest = Journal(journal.event).contest
    matches = {k: replace(x, by_hand=False) for k, x in contest.round(2).matches.items()}
    rounds = contest.round(1), replace(contest.round(2), matches=matches)
    foreign = replace(contest, group=replace(contest.group, rounds=rounds))
    paired = AsPaired(foreign, foreign, 2)
    assert "explain.paired-elsewhere" in said(paired.answers_here(first))
    assert "explain.paired-elsewhere" not in said(
        paired.answers_here(journal.matches(2)[3].sides[0])
    )
