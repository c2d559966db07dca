"""The global Swiss and McMahon, by the rules that an organiser is promised."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

from roundwise.model.event import Settings
from roundwise.model.people import Person
from roundwise.model.results import Bye, Scoring
from roundwise.model.rules import KeepApart, Kinship
from roundwise.model.sport import Sides, Sport
from roundwise.pairing.global_swiss.bar import bar_warnings, histogram, suggested_bar
from roundwise.pairing.registry import system_for
from roundwise.pairing.system import Board, NoLegalPairing, Pairing, Request
from roundwise.sports.go import SWISS_RULES
from roundwise.standings.running import running_scores
from tests.support.data import reference
from tests.support.events import crosstable
from tests.support.go import go_event
from tests.support.sentences import ids


def next_request(contest, **more):
    return replace(Request.of(contest, len(contest.rounds) + 1), **more)


def paired(contest, **more):
    return system_for(contest.rules.system).pair(contest, next_request(contest, **more))


def games(contest, **more):
    return {tuple(sorted((b.first, b.second))) for b in paired(contest, **more).boards}


def swiss(histories, **rules):
    return crosstable(histories, system="global", **rules)


def fresh(size, **options):
    return swiss("/" * (size - 1), options=options)


def test_round_one_sets_the_top_half_against_the_bottom_and_the_lowest_seed_has_the_bye():
    pairing = paired(fresh(9))
    assert [(b.first, b.second) for b in pairing.boards] == [(1, 5), (6, 2), (3, 7), (8, 4)]
    assert pairing.byes == {9: Bye.ALLOCATED}


def test_a_fold_sets_the_first_against_the_last():
    assert games(fresh(8, first_seeding="fold")) == {(1, 8), (2, 7), (3, 6), (4, 5)}


@pytest.mark.parametrize("pattern", ["random", "draw"])
def test_chance_follows_the_recorded_seed(pattern):
    contest = fresh(20, first_seeding=pattern)
    other = replace(contest, event=replace(contest.event, seed=7))
    assert games(contest) == games(fresh(20, first_seeding=pattern)) != games(other)
    assert all(a <= 10 < b for a, b in games(contest)) == (pattern == "random")


def test_chance_never_crosses_a_score_group():
    contest = go_event("5k 5k 5k 5k 9k 9k 9k 9k", first_seeding="draw")
    for seed in range(5):
        drawn = games(replace(contest, event=replace(contest.event, seed=seed)))
        assert all((a <= 4) == (b <= 4) for a, b in drawn)


def test_nobody_has_a_second_bye_before_everybody_has_had_one():
    contest = swiss("2w1 3w1 / 1b0 U / U 1b0")
    assert paired(contest).byes == {1: Bye.ALLOCATED}


def test_the_next_float_goes_to_whoever_has_not_had_one():
    # 1 floated down in round 1, and is now level with 2 and 3.
    contest = go_event("2k 2k 2k 3k 3k 3k 9k 9k", "4w0 / Z / Z / 1b0 / Z / Z / Z / Z")
    assert {a for a, b in games(contest) if a <= 3 < b} <= {2, 3}
    assert {b for a, b in games(contest) if a <= 3 < b} <= {5, 6}


def test_an_earlier_float_is_made_up_for():
    # 4 floated up and won, so 4 is the one to float down from the group that 1, 2 and 4 now form.
    contest = go_event("2k 2k 3k 3k 3k 3k", "4w0 / Z / Z / 1b1 / Z / Z")
    assert (1, 2) in games(contest)


def test_a_dead_end_names_a_way_out_that_works():
    contest = swiss("2w1 3w1 4w1 / 1b0 4w1 3w1 / 4w1 1b0 2b0 / 3b0 2b0 1b0")
    with pytest.raises(NoLegalPairing) as stop:
        paired(contest)
    (way_out,) = stop.value.ways_out
    pairing = paired(contest, waived=frozenset({way_out.key}))
    assert len(pairing.boards) == len(pairing.notes) == 2


def test_games_fixed_by_hand_come_back_unchanged():
    pairing = paired(fresh(6), fixed=(Board(2, 1),))
    assert pairing.boards[0] == Board(2, 1)
    assert games(fresh(6), fixed=(Board(2, 1),)) == {(1, 2), (3, 5), (4, 6)}


def test_club_mates_are_excluded_even_at_the_price_of_a_gap():
    assert games(go_event("5k:A 5k:a 9k:B 9k:B")) in ({(1, 3), (2, 4)}, {(1, 4), (2, 3)})


def test_beyond_the_largest_gap_club_mates_meet_with_a_note():
    pairing = paired(go_event("5k:A 5k:A 10k:B 10k:C"))
    assert {frozenset((b.first, b.second)) for b in pairing.boards} == {
        frozenset((1, 2)),
        frozenset((3, 4)),
    }
    assert [str(note) for note in pairing.notes] == [
        "Player 1 and Player 2 are from the same club, but could not be kept apart."
    ]


def test_a_host_club_meets_itself_in_the_fewest_games():
    pairing = paired(go_event("5k:A 5k:A 5k:A 5k:A 5k:A 5k:A 7k:B 7k:C"))
    (note,) = pairing.notes
    assert str(note).startswith("In 2 games both are from the same club")


def test_nobody_is_told_that_a_national_field_shares_a_country():
    assert not paired(go_event("5k:A:FR 5k:B:FR 6k:C:FR 6k:D:FR")).notes


def test_a_stand_in_is_no_club():
    assert games(go_event("5k:xxxx:XX 5k:xxxx:XX 7k:B 7k:C")) == {(1, 2), (3, 4)}


def test_a_preference_for_other_countries_is_worth_two_gaps_of_one_but_not_of_two():
    assert (1, 2) not in games(go_event("5k::FR 5k::FR 6k::DE 6k::NL"))
    assert (1, 2) in games(go_event("5k::FR 5k::FR 7k::DE 7k::NL"))


def test_a_strict_list_is_never_broken_unasked():
    with pytest.raises(NoLegalPairing):
        paired(swiss("/", keep_apart=(KeepApart(Kinship.LIST, entrants=(1, 2)),)))


def test_the_top_group_is_exempt_from_separation_unless_asked():
    field = "3d:A 2d:A 1k:B 1k:C"
    assert (1, 2) in games(go_event(field))
    assert (1, 2) not in games(go_event(field, separate_top_group="yes"))


EIGHT_AT_THE_BAR = (
    "5d::FR 4d::FR 3d::FR 3d::FR 2d::FR 2d::FR 1d::FR 1d::DE "
    "1k::DE 1k::DE 2k::DE 2k::FR 3k::DE 3k::FR 4k::FR 5k::FR"
)


def across(contest, top=8):
    return sum(a <= top < b for a, b in games(contest))


@pytest.mark.parametrize("separate", ["no", "yes"])
def test_the_top_group_is_not_split_for_a_preference(separate):
    assert across(go_event(EIGHT_AT_THE_BAR, separate_top_group=separate)) == 0


def test_an_event_without_that_setting_is_paired_as_it_began():
    contest = go_event(EIGHT_AT_THE_BAR)
    options = {k: v for k, v in contest.rules.options.items() if k != "whole_top_group"}
    assert across(go_event(EIGHT_AT_THE_BAR, rules=replace(contest.rules, options=options))) == 2


def test_the_top_groups_losers_still_meet_those_who_rise_to_their_score():
    contest = go_event("1d 1d 1d 1d 1k 1k 1k 1k", "3w1/4w1/1b0/2b0/7w1/8w1/5b0/6b0")
    assert across(contest, top=4) == 2


def test_the_top_group_is_named_where_a_preference_gave_way_to_it():
    contest, system = go_event(EIGHT_AT_THE_BAR), system_for("mcmahon")
    request = next_request(contest)
    assert "not split for a preference" in said(system.explain(contest, request, 9))
    assert "may play outside it" in said([system.why_not(contest, request, 9, 7)])


@pytest.mark.parametrize(
    ("field", "named", "unnamed"),
    [
        ("5k::FR 5k::FR 6k::DE 6k::NL", "within a country: Player 1 – Player 2", "a club"),
        ("5k:A:FR 5k:A:FR 6k:B:FR 6k:C:FR", "within a club: Player 1 – Player 2", "a country"),
        ("5k:A:FR 5k:B:DE 6k:A:FR 6k:B:DE", "are both on", "kept apart"),
    ],
)
def test_country_or_club_is_named_to_all_whose_game_it_changed(field, named, unnamed):
    contest = go_event(field)
    for who in (1, 2, 3, 4):
        text = said(system_for("mcmahon").explain(contest, next_request(contest), who))
        assert named in text
        assert unnamed not in text


def test_under_the_rising_bar_only_the_unbeaten_are_exempt():
    field, played = "1d:A 1d:B 1d:C 1d:C 1d:D 1d:D", "3w1 / 4w1 / 1b0 / 2b0 / Z / Z"
    fixed = (Board(1, 2),)
    level = {"largest_gap": "0", "seeding": "slip"}
    for top_group, mates_may_meet in (("starters", True), ("rising", False)):
        contest = go_event(field, played, top_group=top_group, **level)
        breaches = system_for("mcmahon").breaches(contest, 2, Pairing((Board(3, 4),)))
        assert (not breaches) == mates_may_meet
        assert len(paired(contest, fixed=fixed).boards) == 3


@pytest.mark.parametrize(
    ("players", "usual", "full"),
    [
        *(("5k 4k", 0, 1), ("5k 3k", 1, 2), ("5k 2k", 2, 3)),
        *(("3k 4d", 2, 3), ("1d 6d", 0, 0), ("20k 1k", 9, 9)),
    ],
)
def test_the_weaker_player_takes_black_with_the_stones_of_the_table(players, usual, full):
    for correction, stones in (("1", usual), ("0", full)):
        sport = {"handicap_correction": correction, "handicap_threshold": "1d"}
        (board,) = paired(go_event(players, sport=sport, rules=SWISS_RULES)).boards
        assert board.handicap == stones
        assert not stones or board.second == 1


def test_a_swiss_has_no_threshold_and_an_unranked_player_plays_even():
    assert paired(go_event("1d 6d", rules=SWISS_RULES)).boards == (Board(2, 1, 4),)
    assert paired(go_event("? 6d", rules=SWISS_RULES)).boards[0].handicap == 0


def test_a_score_basis_follows_the_results():
    contest = go_event("5k 8k 9k 9k", "3w1 / 4w0 / 1b0 / 2b1", sport={"handicap_basis": "score"})
    assert system_for("mcmahon").hand_board(contest, 2, Board(2, 1)) == Board(1, 2, 3)


def test_top_players_who_lose_receive_stones_only_under_the_rising_bar():
    field, played = "5d 1d 1d 1d", "3w1 / 4w0 / 1b0 / 2b1"
    stones = {
        top_group: system_for("mcmahon")
        .hand_board(go_event(field, played, top_group=top_group), 2, Board(1, 2))
        .handicap
        for top_group in ("starters", "rising")
    }
    assert stones == {"starters": 0, "rising": 3}


def test_without_ranks_a_mcmahon_is_a_plain_swiss_in_order_of_entry():
    assert games(go_event("? ? ? ? ? ?")) == {(1, 4), (2, 5), (3, 6)}


def test_home_and_away_are_balanced_under_any_scoring():
    settings = Settings(sport=Sport("Football", Sides.HOME_AWAY))
    people = [Person(n, f"Team {n}") for n in range(1, 5)]
    contest = swiss(
        "3w1 / 4b1 / 1b0 / 2w0", people=people, settings=settings, scoring=Scoring.of(3, 1)
    )
    first = contest.rounds[0]
    at_home = {key: replace(match, home=0) for key, match in first.matches.items()}
    group = replace(contest.group, rounds=(replace(first, matches=at_home),))
    assert paired(replace(contest, group=group)).boards == (Board(2, 1), Board(3, 4))


def said(answers):
    return " ".join(str(reason.text) for answer in answers for reason in answer.reasons)


def test_a_board_explains_its_gap_float_colour_and_handicap():
    contest = go_event("2k 6k 9k")
    system, request = system_for("mcmahon"), next_request(contest)
    text = said(system.explain(contest, request, 2))
    assert "Player 1 is on 28 and Player 2 on 24. That gap costs 16." in text
    assert "Player 2 floats up, for the first time" in text
    assert "Player 2 receives the handicap, and so takes Black." in text
    assert "3 stones, komi 0.5." in text
    assert "That leaves Player 3, on 21." in said(system.explain(contest, request, 3))


@pytest.mark.parametrize(
    ("field", "played", "other", "reason"),
    [
        ("5k 5k 7k 7k", None, 3, "The squared score gaps would cost 8 more"),
        ("5k:A 5k:A 5k 5k", None, 2, "would break a strict keep-apart rule: Player 1 – Player 2"),
        ("5k 5k 5k 5k", None, 2, "The seeding would be followed less closely"),
        ("5k 5k 5k 5k", "2w1 / 1b0 / 4w1 / 3b0", 2, "They met in round 1"),
        ("5k 5k 5k", None, 3, "Player 3 has the bye"),
    ],
)
def test_why_not_names_the_term_that_decided(field, played, other, reason):
    contest = go_event(field, played)
    assert reason in said([system_for("mcmahon").why_not(contest, next_request(contest), 1, other)])


def test_a_pairing_by_hand_is_told_its_breaches():
    contest = go_event("5k:A 5k:A 9k", "2w1 / 1b0 / U")
    pairing = Pairing((Board(1, 2),), {3: Bye.ALLOCATED})
    rules = [str(each.rule) for each in system_for("mcmahon").breaches(contest, 2, pairing)]
    assert rules == ["No rematches", "Keep apart", "No second bye"]


def test_the_suggested_bar_is_the_highest_with_a_usual_even_top_group():
    contest = go_event("5d 4d 4d 3d 3d 2d 2d 1d 1d 1d 1k 1k 2k 5k")
    assert suggested_bar(histogram(contest), rounds=5) == ("1d", 3, 10)
    assert suggested_bar(histogram(contest), rounds=2) == ("4d", 2, 3)


def test_a_top_group_with_room_for_several_unbeaten_is_warned_of():
    assert "several may win all 5 rounds" in str(bar_warnings(go_event("2d " * 33))[0])
    assert not bar_warnings(go_event("2d " * 32))


def test_six_real_events_are_paired_no_worse_than_by_opengotha(monkeypatch):
    reference("go")
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "benchmarks")
    from global_quality import OPENGOTHA, replayed

    ours = [replayed(name)[0] for name in OPENGOTHA]
    del sys.modules["global_quality"]
    assert sum(each["gaps"] for each in ours) <= 1380
    assert sum(each["club"] for each in ours) <= 419
    assert sum(each["country"] for each in ours) <= 347


@pytest.mark.parametrize(
    ("ranking", "round_down", "shown", "group", "told"),
    [
        ("NBW", "yes", 1.5, 1, {"global.unplayed-rounded", "global.rounded"}),
        ("NBW", "no", 2, 2, set()),
        ("PTS", "yes", 2, 2, set()),
    ],
)
def test_a_win_a_jigo_and_half_a_bye_are_paired_on_the_score_that_is_shown(
    ranking, round_down, shown, group, told
):
    histories = "2w1 3w= H / 1b0 4w1 Z / 4w1 1b= Z / 3b0 2b0 Z"
    rules = replace(SWISS_RULES, ranking=(ranking,))
    contest = go_event("5k " * 4, histories, rules=rules, round_down=round_down)
    system, request = system_for("global"), next_request(contest)
    field = system.field(contest, request)
    assert running_scores(contest, 4)[1][1] == shown
    assert field.exact(field.players[1].score) == group
    reasons = system.explain(contest, request, 1)[0].reasons
    assert {x for x in ids([each.text for each in reasons]) if x.endswith("rounded")} == told
