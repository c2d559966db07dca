"""Explanations are true by brute force, and read as they should."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.model.results import Scoring
from roundwise.model.text import Text
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.dutch.system import Dutch
from roundwise.pairing.dutch.what_if import HigherBye, Later, Stuck, what_if
from roundwise.pairing.dutch.working import Working
from roundwise.pairing.system import Board, Request
from tests.pairing.dutch.fields import random_position
from tests.pairing.dutch.rulebook import Rulebook
from tests.pairing.dutch.test_positions import POSITIONS
from tests.support.events import crosstable
from tests.support.sentences import ids

SEEDS = st.integers(0, 10**9)


def told(*answers):
    return " ".join(str(reason.text) for answer in answers for reason in answer.reasons)


def next_round(histories, **rules):
    contest = crosstable(histories, **rules)
    return contest, Request.of(contest, len(contest.rounds) + 1)


def losses(field):
    """The engine's case against each legal game that it does not make, and brute force's."""
    rulebook, working = Rulebook(field), Working(field)
    made = {pair for candidate in working.candidates() for pair in candidate.pairs}
    for pair in combinations(range(len(field.players)), 2):
        if pair not in made and rulebook.compatible(*pair):
            places = range(field.place_of(pair[0]), -1, -1)
            yield what_if(working, pair[0], 1 << pair[1], places), rulebook, Rulebook(field, pair)


@settings(max_examples=100)
@given(SEEDS)
def test_the_rule_named_against_a_game_is_the_first_that_brute_force_finds_worse(seed):
    field = Field(*random_position(seed, 4, 8, lenient=False))
    for loss, rulebook, forced in losses(field) if field.links() else ():
        assert isinstance(loss, Stuck) == (not forced.pairable)
        if isinstance(loss, Stuck):
            continue
        assert isinstance(loss, HigherBye) == (forced.bye_score != rulebook.bye_score)
        if isinstance(loss, HigherBye):
            assert loss.score == forced.bye_score
            continue
        place, moved = loss.chosen.bracket[:2]
        assert loss.other.pairs == forced.pair(place, moved)[0]
        now, then = (rulebook.quality(place, moved, c.pairs) for c in (loss.chosen, loss.other))
        first = next((name for name in now if now[name] != then[name]), None)
        assert first == (None if isinstance(loss, Later) else loss.rule)
        assert loss.who
        if first in ("C6", "C10", "C11", "C12", "C13", "C14", "C15", "C16", "C17"):
            assert loss.counts == (now[first], then[first])
        if first in ("C6", "C7", "C9", "C14", "C16", "C18", "C20"):
            assert set(loss.who) <= set(loss.other.downfloaters) - set(loss.chosen.downfloaters)


@settings(max_examples=50)
@given(SEEDS)
def test_every_player_is_told_the_right_opponent_colour_group_and_past_games(seed):
    contest, request = random_position(seed, 2, 14)
    field = Field(contest, request)
    if not field.links():
        return
    pairing = Dutch().pair(contest, request)
    expected = {entrant: ["Why the bye?"] for entrant in pairing.byes}
    for board in pairing.boards:
        expected[board.first] = [f"Why against Player {board.second}?", "Why White?"]
        expected[board.second] = [f"Why against Player {board.first}?", "Why Black?"]
    for entrant in request.present:
        answers = Dutch().explain(contest, request, entrant)
        assert [str(answer.question) for answer in answers] == expected[entrant]
        text = told(*answers, Dutch().why_not(contest, request, entrant, request.present[0]))
        alone = [each.score for each in field.players].count(field.by_entrant[entrant].score) == 1
        assert ("You are the only player on" in text) == alone
        for other, number in re.findall(r"Player (\d+) already played you, in round (\d+)", text):
            line = contest.cards[entrant][int(number) - 1]
            assert (line.opponent, line.played) == (int(other), True)


@pytest.mark.parametrize("rule", [f"C{number}" for number in range(8, 22) if number != 13])
def test_a_position_that_turns_on_a_criterion_has_an_answer_that_cites_it(rule):
    rounds, histories, _ = POSITIONS[rule]
    contest, request = next_round(histories, rounds=rounds)
    answers = (
        Dutch().why_not(contest, request, *pair) for pair in combinations(request.present, 2)
    )
    assert any(f"({rule})" in reason.source for answer in answers for reason in answer.reasons)


def test_a_player_hears_the_group_the_natural_opponent_and_the_colour():
    # All have drawn. 1 meets 3 by the order of the halves, but they have played.
    contest, request = next_round("3b= / 4b= / 1w= / 2w= / H / Z")
    opponent, colour = Dutch().explain(contest, request, 1)
    assert told(opponent) == (
        "You are one of five on ½ point, so one had to move down. "
        "You are number 1 of these five. By ranking order, the top two play the next two. "
        "Your natural opponent was Player 3. Player 3 already played you, in round 1. "
        "So the bottom half was put in the first order that works (a transposition), "
        "which gives you Player 4."
    )
    assert told(colour) == (
        "You have White because you have had one more Black than White. "
        "Player 4 is due Black, so that suits you both."
    )
    assert colour.reasons[-1].source == "C.04.3, 5.2.1"


def test_an_exchange_names_who_changed_halves():
    contest, request = next_round("3w= 4b= / 4w= 3b= / 1b= 2w= / 2b= 1w=")
    assert "Player 2 changed halves with Player 3" in told(*Dutch().explain(contest, request, 1))
    assert "Player 2 changed halves with you" in told(*Dutch().explain(contest, request, 3))


def test_you_is_never_a_word_put_into_a_sentence_and_no_blank_is_left():
    def values(text):
        for value in text.values.values() if isinstance(text, Text) else getattr(text, "items", ()):
            yield value
            yield from values(value)

    for seed in range(40):
        contest, request = random_position(seed, 4, 12)
        if not Field(contest, request).links():
            continue
        for one, other in pairwise(request.present):
            answers = [
                *Dutch().explain(contest, request, one),
                Dutch().why_not(contest, request, one, other),
            ]
            texts = [reason.text for answer in answers for reason in answer.reasons]
            assert "you" not in {str(value) for text in texts for value in values(text)}
            assert "{" not in told(*answers)


def test_the_bye_is_explained_when_the_player_below_has_had_one():
    scoring = replace(Scoring(), allocated_bye=Fraction(0))
    contest, request = next_round("2w= / 1b= / U", scoring=scoring)
    (answer,) = Dutch().explain(contest, request, *Dutch().pair(contest, request).byes)
    assert "dutch.all-below-had-a-bye" in ids([each.text for each in answer.reasons])


def test_a_forced_game_may_leave_over_two_who_could_have_played_each_other():
    for seed in (12851, 13731):
        contest, request = random_position(seed, 2, 18)
        for pair in combinations(request.present, 2):
            assert Dutch().why_not(contest, request, *pair).reasons
        assert all(Dutch().explain(contest, request, each) for each in request.present)


def test_a_game_set_by_hand_is_said_to_be_so():
    contest = crosstable(" / / / ")
    request = Request(1, (1, 2, 3, 4), fixed=(Board(2, 1),))
    expected = "The arbiter set the game Player 2 – Player 1 by hand."
    assert told(*Dutch().explain(contest, request, 1)) == expected
    assert told(Dutch().why_not(contest, request, 3, 2)) == expected
