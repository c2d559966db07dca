from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from roundwise.model import results
from roundwise.model.errors import InvalidInput
from roundwise.model.matches.set_scores import Decider, SetKind
from roundwise.model.results import Ending, Outcome, Period, Result
from roundwise.model.sport import Sport
from roundwise.sports.notations import notation_for
from tests.support.sentences import refused


def notation(key, **options):
    return notation_for(Sport(notation=key, options={k: str(v) for k, v in options.items()}))


def accepts(scores, text):
    try:
        scores.read(text)
    except InvalidInput:
        return False
    return True


EVERY = [
    notation("goals"),
    notation("goals", forfeit_goals=5),
    notation("rallies"),
    *(notation("rallies", rallies=total) for total in (1, 21, 24)),
    notation("sets", timed="yes"),
    *(
        notation("sets", set_kind=kind, decider=decider, sets_to_win=length)
        for kind, decider, length in product(SetKind, Decider, (1, 2, 3))
    ),
]


@pytest.mark.parametrize(
    ("typed", "shown", "first"),
    [
        ("2-1", "2–1", Outcome.WIN),
        (" 0 : 0 ", "0–0", Outcome.DRAW),
        ("1 3", "1–3", Outcome.LOSS),
        ("2-1 (a.e.t.)", "2–1 aet", Outcome.WIN),
        ("1-1 (3-4)", "1–1 (3–4 p)", Outcome.LOSS),
        ("1-1 p4-3", "1–1 (4–3 p)", Outcome.WIN),
        ("2-2 AET, 5-4 on pens", "2–2 aet (5–4 p)", Outcome.WIN),
        ("0-1 (4-3 pens)", "0–1 (4–3 p)", Outcome.LOSS),
        ("+", "3–0 F", Outcome.WIN),
        ("0-3 f", "0–3 F", Outcome.LOSS),
    ],
)
def test_goals_are_read_as_people_write_them(typed, shown, first):
    result = notation("goals").read(typed)
    assert (notation("goals").show(result), result.outcomes[0]) == (shown, first)


@pytest.mark.parametrize(
    "typed", ["", "2", "2-1 3-0", "1-1 p 3-3", "1-1 p", "2.1", "2-1 x", "1-0 f"]
)
def test_impossible_goals_are_refused(typed):
    assert not accepts(notation("goals"), typed)


def test_rallies_must_add_up_to_the_total():
    rallies = notation("rallies", rallies=24)
    assert rallies.read("15") == rallies.read("15-9")
    assert rallies.read("12").outcomes == results.DRAWN.outcomes
    with refused("rallies-do-not-add-up", InvalidInput) as caught:
        rallies.read("15-10")
    assert caught.value.reason.values == {"score": "15–10", "n": 25, "total": 24}
    assert not accepts(rallies, "25")
    assert not accepts(notation("rallies"), "15")


@pytest.mark.parametrize(
    ("kind", "finished"),
    [
        ("tiebreak", {*((6, n) for n in range(5)), (7, 5), (7, 6)}),
        ("advantage", {*((6, n) for n in range(5)), *((n, n - 2) for n in range(7, 15))}),
        ("short", {(4, 0), (4, 1), (4, 2), (5, 3), (5, 4)}),
        ("long", {(9, n) for n in range(9)}),
        ("11", {*((11, n) for n in range(10)), (12, 10), (13, 11), (14, 12)}),
    ],
)
def test_exactly_the_finished_sets_of_the_rules_are_accepted(kind, finished):
    sets = notation("sets", set_kind=kind, sets_to_win=1)
    scores = ((a, b) for a in range(15) for b in range(a + 1))
    assert {(a, b) for a, b in scores if accepts(sets, f"{a}-{b}")} == finished


def test_tie_breaks_are_understood():
    sets = notation("sets")
    assert sets.read("6-4 3-6 [10-8]").periods[-1] == Period((1, 0), (10, 8))
    assert sets.read("64 36 10-8") == sets.read("6-4 3-6 [10-8]")
    assert sets.read("7-6(10) 6-0").periods[0] == Period((7, 6), (12, 10))
    assert [each.tiebreak for each in sets.read("6-7(5) 6-7(8)").periods] == [(5, 7), (8, 10)]
    assert sets.read("7-6(7-5) 6-0") == sets.read("7-6(5) 6-0")


@pytest.mark.parametrize(
    ("typed", "sentence", "score"),
    [
        ("6-5 6-0", "set-unfinished", "6–5"),
        ("6-0 6-5", "set-unfinished", "6–5"),
        ("7-4 6-0", "set-impossible", "7–4"),
        ("8-6 6-0", "set-impossible", "8–6"),
        ("6-4 3-6 [10-9]", "set-unfinished", "[10–9]"),
        ("6-4 3-6 [12-8]", "tie-break-impossible", "12–8"),
        ("6-0 6-0 6-0", "set-too-many", None),
        ("6-0", "set-missing", None),
        ("[10-8] 6-0", "match-tie-break-misplaced", "10–8"),
        ("6-4(5) 6-0", "set-without-tie-break", "6–4"),
        ("7-6(5-7) 6-0", "tie-break-won-by-loser", None),
        ("6-4 2-1 ret", "who-retired", None),
        ("6-4 6-1 ret b", "retired-after-finish", None),
        ("2-1 2-1 ret b", "set-unfinished", "2–1"),
    ],
)
def test_an_impossible_match_is_refused_with_its_fault(typed, sentence, score):
    with refused(sentence, InvalidInput) as caught:
        notation("sets").read(typed)
    assert caught.value.reason.values.get("score") == score


def test_whoever_retires_loses_even_when_ahead():
    result = notation("sets").read("6-0 5-0 ret. A")
    assert (result.outcomes, result.ending) == (results.SECOND_WINS.outcomes, Ending.RETIRED)


def test_a_timed_match_goes_by_finished_sets_and_then_games():
    sets = notation("sets", timed="yes")
    firsts = [sets.read(text).outcomes[0] for text in ("7-6 0-5", "6-4 4-6 1-2", "4-4")]
    assert firsts == [Outcome.WIN, Outcome.LOSS, Outcome.DRAW]


def test_every_made_up_or_bare_result_reads_back_from_how_it_is_shown():
    random = Random(1)
    bare = [
        Result(outcomes, played, rated)
        for outcomes in product(Outcome, repeat=2)
        for played, rated in ((True, True), (True, False), (False, False))
    ]
    for scores in EVERY:
        assert accepts(scores, scores.example)
        for result in bare:
            for each in (result, scores.made_up(result, random)):
                assert scores.read(scores.show(each)) == each
        for result in (results.FIRST_WINS, results.SECOND_WINS):
            made = scores.made_up(result, random)
            assert made.periods
            assert replace(made, periods=()) == result


PIECES = [
    "6-4",
    "3-6",
    "7-6",
    "6-7(8)",
    "(5)",
    "[10-8]",
    "[3-2]",
    "[0-0]",
    "1-0",
    "0-0",
    "1-1",
    "12",
    "9",
    "aet",
    "p",
    "ret",
    "a",
    "b",
    "f",
    "u",
    "w-l",
    "٣",
    "²",
    "-",
]


@given(st.sampled_from(EVERY[:16]), st.lists(st.sampled_from(PIECES), max_size=5).map(" ".join))
@example(EVERY[9], "6-4 3-6 [3-2] ret a")
@example(EVERY[9], "ret b")
def test_whatever_is_typed_is_refused_or_survives_showing_and_mirroring(scores, text):
    if accepts(scores, text):
        result = scores.read(text)
        assert scores.read(scores.show(result)) == result
        assert scores.read(scores.show(result.mirrored)) == result.mirrored
