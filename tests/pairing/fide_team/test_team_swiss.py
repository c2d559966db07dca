"""FIDE's team Swiss, against the Handbook's examples, a literal reading of it, and gacrux."""

from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.cli.rounds import as_pairs, paired, starting_numbers
from roundwise.formats.registry import read_event
from roundwise.model.contest import contest_of
from roundwise.model.rules import KeepApart, Kinship
from roundwise.pairing.fide_team.field import Field
from roundwise.pairing.fide_team.options import Preferences
from roundwise.pairing.fide_team.system import FideTeam
from roundwise.pairing.fide_team.teams import preference
from roundwise.pairing.system import Board, NoLegalPairing, Pairing, Request
from roundwise.sports.teams import TEAM_SWISS
from tests.pairing.fide_team import comparison
from tests.support import gacrux
from tests.support.data import reference
from tests.support.teams import team_contest

SYSTEM = FideTeam()


def following(contest):
    return Request.of(contest, len(contest.rounds) + 1)


def pairs(contest, **request):
    return as_pairs(SYSTEM.pair(contest, replace(following(contest), **request)), int)


def test_seven_teams_start_top_half_against_bottom_half():
    assert pairs(team_contest(7)) == [(1, 4), (5, 2), (3, 6), (7, 0)]


def test_the_team_due_white_is_named_second_where_the_first_has_black_on_board_one():
    match = replace(TEAM_SWISS.rules.match, colours="BWBW")
    assert pairs(team_contest(4, match=match)) == [(3, 1), (2, 4)]


@pytest.mark.parametrize(
    ("history", "last_round", "type_a", "type_b"),
    [
        ("BB", False, "W", "W!"),
        ("WBB", False, "W", "W!"),
        ("BBWB", False, "W", "W!"),
        ("BWW", False, "B", "B!"),
        ("WWWBB", False, "", "B"),
        ("B", True, "", "W"),
        ("BW", False, "", "B"),
        ("BW", True, "", ""),
        ("WWBB", True, "W", "W!"),
        ("", False, "", ""),
    ],
)
def test_colour_preferences_follow_article_1_7(history, last_round, type_a, type_b):
    simple, _ = preference(history, Preferences.TYPE_A, last_round)
    graded, strongly = preference(history, Preferences.TYPE_B, last_round)
    assert (simple.name[0] if simple else "") == type_a
    assert (graded.name[0] if graded else "") + "!" * strongly == type_b


def test_a_forfeited_match_is_no_meeting_but_bars_its_winner_from_the_bye():
    assert pairs(team_contest(2, "1-2:++++")) == [(1, 2)]
    assert pairs(team_contest(3, "1-2:---- 3:bye"))[-1] == (1, 0)


def test_open_boards_count_as_draws():
    assert pairs(team_contest(6, "1-4:1??? 5-2:???? 3-6:00??")) == pairs(
        team_contest(6, "1-4:1=== 5-2:==== 3-6:00==")
    )


def test_a_match_set_by_hand_stays_and_the_rest_are_paired():
    assert pairs(team_contest(4), fixed=(Board(2, 1),)) == [(2, 1), (3, 4)]
    assert pairs(team_contest(2), fixed=(Board(2, 1),)) == [(2, 1)]


def test_a_wish_to_keep_apart_gives_way_only_where_it_must():
    wish = KeepApart(Kinship.LIST, strict=False, entrants=(1, 3, 4))
    contest = team_contest(4, keep_apart=(wish,))
    assert len(SYSTEM.pair(contest, following(contest)).notes) == 1
    assert (1, 3) not in pairs(team_contest(6, keep_apart=(wish,)))


def test_a_dead_end_names_the_teams_and_a_rematch_is_the_way_out():
    contest = team_contest(2, "1-2:11==")
    assert SYSTEM.outlook(contest)[0].id == "swiss.next-round-blocked"
    with pytest.raises(NoLegalPairing) as stop:
        pairs(contest)
    assert "Team 1 has already played Team 2." in map(str, stop.value.obstacles)
    assert [way.key for way in stop.value.ways_out] == ["rematch"]
    assert pairs(contest, waived=frozenset({"rematch"})) == [(2, 1)]


def test_a_hand_pairing_is_told_its_breaches():
    contest = team_contest(3, "1-2:11== 3:bye")
    found = SYSTEM.breaches(contest, 2, Pairing((Board(1, 2),), contest.round(1).byes))
    assert [each.entrants for each in found] == [(1, 2), (1, 2), (3,)]
    assert str(found[2].reason) == "Team 3 already had the bye, in round 1."


def test_the_explanation_tells_why_the_plain_opponent_was_passed_over():
    contest = team_contest(4, "1-3:==== 4-2:====")
    opponent, colour = SYSTEM.explain(contest, following(contest), 1)
    assert str(opponent.question) == "Why Team 4?"
    played = [x.text.values for x in opponent.reasons if x.text.id == "swiss.played"]
    assert played[0] == {"a": "Team 1", "b": "Team 3", "n": 1}
    assert (str(colour.question), colour.reasons[-1].source) == (
        "Why Black on the top board?",
        "C.04.6, 4.3.8",
    )


def _matchings(teams, allowed):
    if not teams:
        yield []
    for other in teams[1:]:
        if allowed(teams[0], other):
            rest = [each for each in teams[1:] if each is not other]
            yield from ([(teams[0], other), *more] for more in _matchings(rest, allowed))


def by_the_book(contest):
    """Article 3 by trying every set and every pairing. ``None`` if the round cannot be paired."""
    number = len(contest.rounds) + 1
    left = list(Field(contest, following(contest)).teams)
    scores = sorted({team.score for team in left}, reverse=True)
    floats = number < contest.rules.rounds - 1

    def ways(teams):
        ordered = sorted(teams, key=lambda team: team.number)
        return _matchings(ordered, lambda one, other: other.entrant not in one.opponents)

    def can(teams):
        return next(ways(teams), None) is not None

    def less(teams, gone):
        return [each for each in teams if each not in gone]

    def feasible(residents, up, teams):
        return can([*residents, *up]) and can(less(teams, [*residents, *up]))

    def next_group_fails(rest, score):
        group = [each for each in rest if each.score == score]
        sets = combinations(less(rest, group), len(group) % 2)
        return bool(group) and not any(feasible(group, up, rest) for up in sets)

    made = []
    if len(left) % 2:
        able = [each for each in left if not each.free_win and can(less(left, [each]))]
        if not able:
            return None
        left.remove(min(able, key=lambda each: (each.score, -each.matches, -each.number)))
    if not can(left):
        return None
    for score, below in zip(scores, [*scores[1:], None], strict=True):
        residents = [each for each in left if each.score == score]
        lower = sorted(less(left, residents), key=lambda each: (-each.score, each.number))
        sets = (up for size in range(len(residents) + 1) for up in combinations(lower, size))
        up = min(
            (
                (
                    len(up),
                    [-each.score for each in reversed(up)],
                    next_group_fails(less(lower, up), below),
                    sum(each.floated and floats for each in up),
                    [each.number for each in up],
                ),
                up,
            )
            for up in sets
            if feasible(residents, up, left)
        )[1]
        _, best = min(
            (
                (
                    sum(bool(a.wants) and a.wants is b.wants for a, b in way),
                    sum(a.wants is b.wants and a.strongly and b.strongly for a, b in way),
                    sum(
                        floats and a in up and b.floated
                        for pair in way
                        for a, b in permutations(pair)
                    ),
                    [a.number for a, _ in way] + [b.number for _, b in way],
                ),
                way,
            )
            for way in ways([*residents, *up])
        )
        made += [{a.entrant, b.entrant} for a, b in best]
        left = less(lower, up)
    return made


@st.composite
def tangled_events(draw):
    """Rounds paired at random leave far fewer legal pairings than a Swiss does."""
    teams, random = draw(st.integers(4, 10)), draw(st.randoms(use_true_random=True))
    rounds = []
    for _ in range(draw(st.integers(1, teams - 2))):
        order = random.sample(range(1, teams + 1), teams)
        results = ("11==", "00==", "====", "11==", "00==", "++++")
        matches = zip(order[::2], order[1::2], strict=False)
        words = [f"{a}-{b}:{random.choice(results)}" for a, b in matches]
        rounds.append(" ".join(words + [f"{order[-1]}:bye"] * (teams % 2)))
    options = {"colour_preferences": draw(st.sampled_from("ab"))}
    return team_contest(teams, "/".join(rounds), options=options)


@settings(max_examples=120)
@given(tangled_events())
def test_the_engine_makes_what_trying_everything_makes(contest):
    expected = by_the_book(contest)
    if expected is None:
        with pytest.raises(NoLegalPairing):
            pairs(contest)
    else:
        made = [sorted(pair) for pair in pairs(contest) if all(pair)]
        assert sorted(made) == sorted(map(sorted, expected))


@settings(max_examples=25)
@given(tangled_events())
def test_every_team_and_every_other_opponent_is_explained(contest):
    if by_the_book(contest) is None:
        return
    request, made = following(contest), [set(pair) for pair in pairs(contest)]
    for team in request.present:
        answers = SYSTEM.explain(contest, request, team)
        assert all(str(reason.text) and reason.source for x in answers for reason in x.reasons)
    for other in request.present[1:]:
        first, *_ = SYSTEM.why_not(contest, request, 1, other).reasons
        assert ("do meet" in str(first.text)) == ({1, other} in made)


@pytest.mark.parametrize("seed", range(20))
def test_gacrux_pairs_a_generated_event_alike(seed):
    verdict = comparison.judge(comparison.plan_for(seed, comparison.SIZES[:4]))
    assert (verdict.by_gacrux, verdict.by_roundwise) == ([], [])


def test_gacrux_would_notice_another_first_colour():
    trf = comparison.written(comparison.plan_for(0))
    swapped = (
        trf.replace(b"152 W", b"152 X").replace(b"152 B", b"152 W").replace(b"152 X", b"152 B")
    )
    assert 1 in gacrux.differences(swapped)


@pytest.mark.parametrize("number", [3, 13])
def test_fides_sample_event_is_paired_as_gacrux_pairs_it(number):
    """It has acceleration, prohibited pairs, byes and forfeited matches."""
    path = reference("trf/team-fide-sample.trf")
    contest = contest_of(read_event(path.read_bytes()).event)
    ours = as_pairs(paired(contest, number), starting_numbers(contest))
    assert set(ours) == gacrux.pair(path, number)
