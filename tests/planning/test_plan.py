import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.cli.main import main
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contest_of
from roundwise.model.text import Text
from roundwise.pairing.registry import system_for
from roundwise.planning import advice
from roundwise.planning.plan import Outline, Plan
from roundwise.planning.timetable import on_the_clock
from roundwise.service.events.planner import planned_event
from roundwise.simulation.sole_winner import Tally, Trial, trial_for
from roundwise.sports.presets import PRESETS
from tests.support.app import club_event


def plan(players=16, control="15+10", minutes=180, preset="chess-club", **more):
    sections = players if isinstance(players, tuple) else (players,)
    return Plan(Outline(PRESETS[preset], sections, control, minutes, **more))


def test_a_swiss_needs_a_round_for_each_halving_and_prefers_an_odd_number():
    assert [plan(n).rounds_needed for n in (8, 16, 32, 64, 128)] == [3, 4, 5, 6, 7]
    assert [plan(n, minutes=900).rounds for n in (8, 16, 32, 64, 128)] == [3, 5, 5, 7, 7]


def test_three_hours_hold_two_rounds_of_an_hour_or_four_at_eighteen_minutes():
    made = plan(control="G/25 d5", start=0)
    assert (made.rounds_that_fit, made.running_order[-1].sitting.end) == (2, 130)
    assert (made.longest_minutes(4), made.longest_control(4)) == (18, "G/13;d5")


def test_five_rounds_with_a_break_end_at_15_35():
    assert on_the_clock(plan(rounds=5, rest=45).running_order[-1].sitting.end) == "15:35"


def test_blitz_changes_over_in_five_minutes():
    assert plan(control="3+2", minutes=100).rounds_that_fit == 7


def test_sections_of_21_and_14_need_17_boards():
    made = plan((21, 14), rounds=5)
    assert (made.boards, made.spares, made.games) == (17, 2, 85)
    assert {str(name): count for name, count, _ in made.equipment}["Scoresheets"] == 170


def test_a_team_event_needs_boards_for_half_the_teams():
    assert plan(7, preset="chess-team-swiss", boards=6).boards == 18


@pytest.mark.parametrize("n", [4, 5, 8, 11, 16, 23])
def test_fixed_formats_have_their_known_rounds_and_games(n):
    log = (n - 1).bit_length()
    expected = {
        "chess-round-robin": (n - 1 + n % 2, n * (n - 1) // 2),
        "chess-knockout": (log, n),
        "chess-double-elimination": (2 * log, 2 * n - 2),
    }
    for preset, figures in expected.items():
        made, contest = plan(n, preset=preset), contest_of(club_event(n, preset))
        assert (made.rounds, made.games) == figures
        assert (
            made.rounds <= system_for(contest.rules.system).round_count(contest) <= made.rounds + 1
        )


def test_quads_play_six_games_in_three_rounds():
    assert (plan(12, preset="chess-quads").rounds, plan(12, preset="chess-quads").games) == (3, 18)


def test_matches_queue_for_too_few_courts():
    made = plan(16, "20", preset="padel-cup", places=3)
    assert [each.turns for each in made.running_order] == [3, 3, 3, 2, 1, 1]
    assert made.rounds_that_fit == 2


def test_rounds_near_the_size_of_the_field_are_warned_of():
    def warned(rounds):
        return " ".join(map(str, advice.warnings(plan(10, minutes=900, rounds=rounds))))

    assert warned(5) == ""
    assert "only up to round 5" in warned(6)
    assert "round robin" not in warned(7)
    assert "round robin suits a field of 10 better. It takes 9 rounds" in warned(8)


@settings(max_examples=60)
@given(st.integers(1, 90), st.integers(30, 900), st.integers(1, 4), st.integers(1, 9))
def test_what_is_said_to_fit_does_and_no_more(main_time, minutes, days, places):
    def made(control=f"{main_time}+5", **more):
        return plan(16, control, minutes, days=days, places=places, **more)

    fit = made().rounds_that_fit
    assert not 0 < fit <= 200 or not made(rounds=fit).overrun
    assert fit >= 200 or made(rounds=fit + 1).overrun
    if (longest := made(rounds=5).longest_control()) and minutes < 600:
        assert not made(longest, rounds=5).overrun


def test_without_draws_eight_players_always_have_a_sole_winner_after_three_rounds():
    tally = Tally(Trial("go-swiss", 8, 1, 2, 3))
    tally.play(60, most=5)
    assert tally.chances() == [(2, 0, 5), (3, 100, 5)]


def test_the_same_sample_gives_the_same_chances():
    whole, parts = (Tally(trial_for(plan(6))) for _ in range(2))
    whole.play(60, most=4)
    parts.play(60, most=1)
    parts.play(60, most=4)
    assert whole.chances() == parts.chances() != []


def test_the_largest_field_is_simulated_on_a_small_one():
    trial = trial_for(plan(20_000, minutes=9000, rounds=200))
    assert (trial.entrants, trial.rounds_added) == (79, 8)
    assert trial.first_round <= trial.last_round <= 15


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_is_planned_simulated_and_made_an_event(preset):
    made = plan(5, "20", preset=preset)
    event = planned_event(made, "", date(2027, 3, 6), 1)
    check_consistent(event)
    assert event.sections[0].phases[0].starts[1] == "2027-03-06 10:00"
    if not isinstance(trial := trial_for(made), Text):
        tally = Tally(trial)
        tally.play(60, most=1)
        assert tally.chances()


def test_a_go_plan_carries_its_class_into_the_event():
    event = planned_event(plan(control="45 + 25/5", preset="go-mcmahon"), "", date(2027, 3, 6), 1)
    assert event.sections[0].settings.sport.options["egf_class"] == "B"


def test_the_command_prints_json_or_a_table(capsys):
    arguments = ["plan", "--players", "21", "--time-control", "G/25 d5", "--minutes", "180"]
    main([*arguments, "--format", "json"])
    data = json.loads(capsys.readouterr().out)
    assert (data["rounds_needed"], data["rounds_that_fit"], data["boards"]) == (5, 2, 10)
    main(arguments)
    assert "11:10  12:10" in capsys.readouterr().out


@pytest.mark.parametrize("bad", [("1", "5+0", "60"), ("8", "soon", "60"), ("8", "5+0", "0")])
def test_the_command_refuses_bad_input(bad, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["plan", "--players", bad[0], "--time-control", bad[1], "--minutes", bad[2]])
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_one_click_makes_the_plan_an_event(site, client):
    assert 'href="/plan"' in client.get("/").text
    form = {"players": "21, 14", "hours": "6", "time_control": "15+10", "day": "2027-03-06"}
    form |= {"rest": "45", "name": "Spring Rapid"}
    assert "14:45–15:35" in client.get("/plan", params=form).text
    event = site.stored(str(client.post("/plan", data=form).url)).event
    assert (event.details.name, len(event.sections)) == ("Spring Rapid", 2)
    for section in event.sections:
        (phase,) = section.phases
        assert (phase.rules.rounds, section.settings.time_control) == (5, "15+10")
        assert phase.starts[5] == "2027-03-06 14:45"


def test_the_page_serves_every_preset_and_names_what_is_unclear(client):
    for preset in PRESETS:
        assert "Running order" in client.get("/plan", params={"preset": preset}).text
    for field in ("players", "hours", "time_control", "day", "start", "rounds", "days", "places"):
        for value in ("x", "-1"):
            assert f'data-problem="{field}"' in client.get("/plan", params={field: value}).text
    assert "Simulated events: " in client.get("/plan/chances", params={"players": 6}).text
