"""The expected values are the check values of FIDE's, US Chess's and the EGF's rules."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from roundwise.model.event import Details, Settings
from roundwise.model.extra_games import ExtraGame
from roundwise.model.people import Person, Personal
from roundwise.model.results import DRAWN, FIRST_WINS, FIRST_WINS_BY_FORFEIT, SECOND_WINS
from roundwise.model.rounds import Game, Match, Round, RoundState
from roundwise.model.sport import Sport
from roundwise.ratings import gor
from roundwise.ratings.games import Played, finished_games, turns_by_player
from roundwise.ratings.section import players_of, pool_of, rater, raters
from roundwise.ratings.system import Pool
from tests.support.events import crosstable

RESULTS = {1: FIRST_WINS, 0.5: DRAWN, 0: SECOND_WINS}


def pool(key, own, games, *, control="", day="", born="", extras=None, **options):
    """Player 0 against one opponent for each (rating, score[, side of White, stones])."""
    people = [Person(0, "Own", own, extras=extras or {})]
    people += [Person(n, f"Opponent {n}", game[0]) for n, game in enumerate(games, 1)]
    played = []
    for n, (_, score, *rest) in enumerate(games, 1):
        white, stones = rest or (0, 0)
        played.append(Played(Game(((0,), (n,)), white, handicap=stones), RESULTS[score]))
    return Pool(
        Details("Test", first_day=day),
        Settings(sport=Sport(rating=key, options=options), time_control=control),
        {each.id: each for each in people},
        turns_by_player(played),
        {0: Personal(born)},
    )


def rate(key, *arguments, who=0, **keywords):
    return rater(pool(key, *arguments, **keywords), key).rate(who)


def test_fide_s_example_gains_seven_points():
    rating = rate("fide", 2150, [(1750, 1), (1900, 1), (2200, 0), (1450, 1), (2100, 1)])
    assert [term.expected for term in rating.terms] == [0.92, 0.81, 0.43, 0.92, 0.57]
    assert (rating.k, rating.change, rating.performance) == (20, 7, 1880 + 240)


def test_fide_rounds_once_and_halves_away_from_zero():
    assert [rate("fide", 2400, [(2400 + gap, 0.5)]).change for gap in (35, -35)] == [1, -1]
    assert rate("fide", 2400, [(2435, 0.5)] * 2).change == 1


@pytest.mark.parametrize(
    ("own", "other", "setting", "expected"),
    [
        (2650, 2100, {}, 0.97),
        (2649, 2100, {}, 0.92),
        (2100, 2650, {}, 0.08),
        (2650, 2100, {"day": "2025-09-30"}, 0.92),
        (2650, 2100, {"control": "15+10"}, 0.92),
        (2650, 2050, {"control": "3+2"}, None),
        (2050, 2650, {"fide_list": "rapid"}, None),
        (2600, 2000, {"control": "3+2"}, 0.92),
        (2650, 2050, {"control": "3+2", "day": "2024-11-30"}, 0.92),
    ],
)
def test_the_400_point_rule_and_its_exceptions(own, other, setting, expected):
    assert rate("fide", own, [(other, 1)], **setting).terms[0].expected == expected


@pytest.mark.parametrize(
    ("own", "setting", "games", "k"),
    [
        (2299, {"born": "2008-12-31", "day": "2026-12-01"}, 1, 40),
        (2299, {"born": "2007", "day": "2026-01-01"}, 1, 20),
        (2300, {"born": "2012", "day": "2026-01-01"}, 1, 20),
        (2400, {}, 1, 10),
        (2350, {"extras": {"fide.k": "10"}}, 1, 10),
        (1800, {"extras": {"fide.k": "40"}}, 18, 38),
        (1800, {"extras": {"fide.k": "many"}}, 35, 20),
    ],
)
def test_fide_s_k(own, setting, games, k):
    assert rate("fide", own, [(2000, 1)] * games, **setting).k == k


@pytest.mark.parametrize(
    ("other", "scores", "first"),
    [
        (1600, (1, 1, 1, 0, 0), 1707),
        (1600, (1, 1, 1, 0), None),
        (2000, (0, 0, 0, 0, 0), None),
        (2400, (1, 1, 1, 1, 0), 2200),
        (1400, (0.5, 0, 0, 0, 0), None),
    ],
)
def test_a_first_fide_rating(other, scores, first):
    rating = rate("fide", None, [(other, score) for score in scores])
    assert (rating.before, rating.change, rating.after) == (None, None, first)


def test_fide_ignores_a_game_against_an_unrated_player():
    assert rate("fide", 2000, [(None, 0), (2000, 1)]).change == 10


@pytest.mark.parametrize(
    ("own", "earlier", "games", "k", "expected", "new"),
    [
        (1300, 45, [(1250, 1), (1400, 1), (1500, 1), (1550, 0.5)], 44.18, 1.363, 1469),
        (1700, 30, [(1600, 1), (1750, 0), (1800, 0)], 34.76, 1.429, 1685),
        (2400, 200, [(2300, 1), (2350, 1), (2450, 0), (2500, 0), (2200, 1)], 14.55, 2.760, 2403),
        (1500, 6, [(1400, 1), (1550, 0), (1650, 0.5)], 0, 0, 1511),
    ],
)
def test_the_us_chess_estimates(own, earlier, games, k, expected, new):
    rating = rate("uschess", own, games, extras={"uschess.games": str(earlier)})
    assert (rating.k or 0) == approx(k, abs=0.005)
    assert sum(term.expected or 0 for term in rating.terms) == approx(expected, abs=0.0005)
    assert rating.after == new


def test_the_us_chess_settings_and_floors():
    games = [(1250, 1), (1400, 1), (1500, 1), (1550, 0.5)]
    assert rate("uschess", 1300, games, uschess_bonus="14").after == 1469 - 8
    assert rate("uschess", 2400, games, uschess_dual="yes").k == approx(800 / 54 / 2)
    assert rate("uschess", None, games).after == 1425 + 300
    assert rate("uschess", 105, [(100, 0)]).after == 100
    assert rate("uschess", 1605, [(900, 0)], extras={"uschess.floor": "1600"}).after == 1600


@pytest.mark.parametrize(
    ("rating", "values"),
    [
        (-900, (130.482, 8.000, -58.400)),
        (100, (84.449, 5.500, -56.496)),
        (1000, (49.787, 3.250, -54.185)),
        (1500, (33.635, 2.000, -52.469)),
        (2100, (17.581, 0.516, -49.631)),
        (2300, (13.133, 0.139, -48.354)),
        (2700, (5.800, 0.001, -44.779)),
    ],
)
def test_the_parts_of_gor(rating, values):
    assert (gor.con(rating), gor.bonus(rating), gor.beta(rating)) == approx(values, abs=0.001)


GOR_GAMES = [
    (2705.840, (2268.985, 1, 0, 4), "A", 0.722, 1.588, -3.651),
    (2705.840, (2167.087, 1, 0, 5), "A", 0.726, 1.566, -4.026),
    (2705.840, (2184.591, 1, 0, 6), "A", 0.414, 3.347, -8.833),
    (2705.840, (2188.993, 0, 0, 6), "A", 0.401, -2.287, 6.552),
    (2705.840, (2057.534, 0, 0, 6), "A", 0.745, -4.252, 14.462),
    (1800.000, (2028.143, 0.5), "B", 0.240, 5.845, None),
    (2674.564, (2611.051, 0), "A", 0.663, -4.108, None),
    (408, (541, 1, 1, 2), "A", 0.511, 39.865, None),
    (408, (-400, 1, 0, 9), "A", 0.474, 42.479, None),
]


@pytest.mark.parametrize(("own", "game", "name", "expected", "change", "other"), GOR_GAMES)
def test_the_gor_of_one_game(own, game, name, expected, change, other):
    rating = rate("gor", own, [game], egf_class=name)
    assert (rating.terms[0].expected, rating.change) == approx((expected, change), abs=0.001)
    assert other is None or rate("gor", own, [game], who=1).change == approx(other, abs=0.001)


def test_the_games_of_an_event_add_up_on_the_gor_from_before_it():
    after = rate("gor", 2705.840, [row[1] for row in GOR_GAMES[:5]]).after
    assert after == approx(2705.801, abs=0.001)


def test_gor_keeps_within_its_scale():
    assert rate("gor", -900, [(-900, 0)]).after == -900
    assert rate("gor", 2900, [(9999, 1, 1, 9)]).change > 0
    assert rate("gor", 1000, [(1000, 1)], egf_class="X").change == 0


def test_elo_beside_gor_never_starts_from_a_gor():
    in_gor, in_elo = (each.rate(0) for each in raters(pool("gor", 2100, [(400, 1)])))
    assert (in_gor.before, in_elo.before, in_elo.after) == (2100, 1500, 1516)


def test_a_pair_plays_at_its_mean_and_both_partners_gain_alike():
    singles = pool("elo", 2000, [(1800, 1), (1500, 1), (1500, 1)], elo_k="22")
    doubles = turns_by_player([Played(Game(((0, 1), (2, 3)), None), FIRST_WINS)])
    system = rater(replace(singles, turns=doubles), "elo")
    # A lead of 400 points is odds of ten to one.
    assert [system.rate(who).change for who in range(4)] == approx([2, 2, -2, -2])


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.integers(100, 2900),
    st.lists(st.tuples(st.integers(100, 2900), st.sampled_from([0, 0.5])), min_size=1, max_size=6),
)
def test_a_better_result_never_lowers_a_rating_and_elo_adds_up_to_nothing(own, games):
    better = [(games[0][0], 1), *games[1:]]
    for key in ("fide", "uschess", "gor", "elo"):
        assert rate(key, own, better).after >= rate(key, own, games).after
    changes = [rate("elo", own, games, who=who).change for who in range(len(games) + 1)]
    assert sum(changes) == approx(0, abs=1e-6)


def test_byes_forfeits_and_open_games_are_never_rated():
    contest = crosstable("2w+ U 3w? 2b1 / 1b- 3w= H 1w0 / F 2b= 1b? Z")
    turns = pool_of(contest.event, contest.section).turns
    assert {who: [x.played.round for x in each] for who, each in turns.items()} == {
        1: [4],
        2: [2, 4],
        3: [2],
    }


def test_every_phase_each_finished_board_and_the_extra_games_count():
    contest = crosstable("2w1 / 1b0 / Z")
    boards = (
        Game(((1,), (2,)), result=FIRST_WINS_BY_FORFEIT, rating_result=DRAWN),
        Game(((3,), (9,)), result=SECOND_WINS),
        Game(((1,), (3,)), result=replace(FIRST_WINS, rated=False)),
        Game(((1,), ()), result=FIRST_WINS),
        Game(((2,), (3,))),
    )
    match = {50: Match(50, (1, 2), boards)}
    rounds = (Round(1, match), Round(2, match, state=RoundState.DRAFT))
    later = replace(contest.phase, groups=(replace(contest.group, rounds=rounds),))
    extra = (ExtraGame(60, (2, 3), FIRST_WINS), ExtraGame(61, (1, 3)))
    section = replace(contest.section, phases=(contest.phase, later), extra_games=extra)
    turns = turns_by_player(finished_games(section))
    scores = {who: [turn.score for turn in each] for who, each in turns.items()}
    assert scores == {1: [1, 0.5], 2: [0, 0.5, 1], 3: [0, 0], 9: [1]}
    event = replace(contest.event, people={**contest.event.people, 9: Person(9, "Guest")})
    assert [each.number for each in players_of(section, pool_of(event, section))] == [1, 2, 3, None]
