from dataclasses import replace

import pytest

from roundwise.formats.trf.writer import write_for_rating
from roundwise.journal.changes import execute
from roundwise.journal.players.roster import Entry
from roundwise.journal.players.teams import AddTeams, Squad
from roundwise.journal.results.recording import RecordResult, SendThrough
from roundwise.journal.settings.setup import SetRules, SetSettings, new_event
from roundwise.model.brackets.bracket import Bracket, Vacancy
from roundwise.model.event import Details, Settings
from roundwise.model.people import Person
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS
from roundwise.model.rules import Rules
from roundwise.service.rounds.next_step import Step, next_step
from roundwise.sports import football
from roundwise.sports.teams import TEAM_SWISS
from roundwise.views.bracket import how_decided
from tests.support.draws import Cup
from tests.support.journal import Journal


def final(**options):
    return Cup("chess-knockout", 2, **options).begin()


def football_final(**options):
    cup = Cup("chess-knockout", 2, play_off="arbiter", **options)
    cup.run(SetSettings(cup.section, Settings(sport=football.SPORT)))
    return cup.begin()


def winner(cup):
    who = Bracket(cup.contest).final.winner
    return None if isinstance(who, Vacancy) else cup.contest.name(who)


def labels(cup):
    return [
        str(each) for each in cup.contest.rules.form.game_names(cup.match(1, 2), cup.contest.sport)
    ]


@pytest.mark.parametrize(
    ("best_of", "scores", "games", "won"),
    [
        (3, "", 2, None),
        (3, "1-0 1-0", 2, "P1"),
        (3, "1-0 0-1", 3, None),
        (3, "1-0 ½-½", 3, None),
        (5, "0-1 0-1 1-0 0-1", 4, "P2"),
        (4, "1-0 1-0 ½-½", 3, "P1"),
        (2, "1-0", 2, None),
    ],
)
def test_a_match_has_only_the_games_that_it_needs(best_of, scores, games, won):
    cup = final(best_of=str(best_of))
    for score in scores.split():
        cup.enter(1, 2, score)
    assert [game.white for game in cup.match(1, 2).games] == [0, 1, 0, 1][:games]
    assert winner(cup) == won


def test_a_world_cup_match_goes_through_every_stage_to_the_deciding_game():
    cup = final(best_of="2", play_off="world-cup-2025")
    cup.enter(1, 2, *["1-0", "0-1"] * 5)
    controls = ("15+10", "10+10", "5+3", "3+2")
    play_offs = [f"Play-off {each}" for each in controls for _ in range(2)]
    assert labels(cup) == ["Game 1", "Game 2", *play_offs, "Armageddon 4+2"]
    games = cup.match(1, 2).games
    assert all(games[n].white != games[n + 1].white for n in range(0, 10, 2))
    cup.enter(1, 2, "½-½")
    assert winner(cup) == ("P2", "P1")[games[-1].white]
    assert "counts for Black" in str(how_decided(cup.contest, cup.match(1, 2)))


def test_single_games_follow_until_one_is_won():
    cup = final(play_off="sudden-death")
    cup.enter(1, 2, "½-½", "½-½", "0-1")
    assert (labels(cup), winner(cup)) == (["Game 1", "Decider", "Decider"], "P2")


def test_the_play_off_goes_with_the_draw_that_called_for_it():
    cup = final()
    before = cup.event.sections
    version = cup.enter(1, 2, "½-½")
    assert len(cup.match(1, 2).games) == 3
    cup.undo(version)
    assert cup.event.sections == before
    cup.enter(1, 2, "½-½")
    cup.enter(1, 2, "0-1", game=0)
    assert (len(cup.match(1, 2).games), winner(cup)) == (1, "P2")


def test_a_played_play_off_is_kept_but_no_longer_counts_after_a_correction():
    cup = final()
    cup.enter(1, 2, "½-½", "1-0", "1-0")
    cup.enter(1, 2, "0-1", game=0)
    assert (len(cup.match(1, 2).games), winner(cup)) == (3, "P2")


def test_the_final_can_be_longer_than_the_rounds_before():
    cup = Cup("chess-knockout", 4, third_place="no").begin()
    cup.step()
    rules = replace(cup.contest.rules, options={"best_of": "3"})
    cup.run(SetRules(cup.contest.phase.id, rules))
    assert [len(match.games) for match in cup.play_until().every_match()] == [1, 1, 2]


def test_the_rating_report_has_every_game_and_rates_no_play_off():
    cup = final(best_of="2")
    cup.enter(1, 2, "1-0", "0-1", "1-0", "1-0")
    lines = write_for_rating(cup.contest).data.decode().splitlines()
    first = next(line for line in lines if line.startswith("001    1"))
    assert first[91:].split()[2::3] == ["1", "0", "W", "W"]


@pytest.mark.parametrize(
    ("legs", "scores", "won", "shown"),
    [
        ("one", ["1-1 p 3-4"], "P2", ("1 (3)", "1 (4)")),
        ("two", ["1-0", "0-3"], "P2", ("1", "3")),
        ("two", ["1-0", "0-1 (5-4 pens)"], "P1", ("1 (5)", "1 (4)")),
        ("two", ["2-1", "0-1"], None, ("2", "2")),
        ("two-away-goals", ["2-1", "0-1"], "P2", ("2", "2")),
        ("two", ["2-0", "-"], "P2", ("2", "3")),
    ],
)
def test_goals_decide_on_aggregate_and_then_away_or_from_the_spot(legs, scores, won, shown):
    cup = football_final(legs=legs)
    cup.enter(1, 2, *scores)
    assert (winner(cup), cup.contest.rules.form.totals(cup.match(1, 2), cup.contest.sport)) == (
        won,
        shown,
    )


def test_the_arbiter_names_the_winner_of_a_level_match_until_its_score_changes():
    cup = football_final()
    cup.enter(1, 2, "1-1")
    step = next_step(cup.contest)
    assert step.step is Step.DECIDE
    cup.run(SendThrough(step.match, cup.entrant(2)))
    assert str(next_step(cup.contest).situation) == "P2 has won."
    cup.enter(1, 2, "2-1", game=0)
    assert winner(cup) == "P1"


def team_final(results, **options):
    rules = Rules("knockout", match=TEAM_SWISS.rules.match, ranking=("KO",), options=options)
    event = new_event(replace(TEAM_SWISS, rules=rules), Details("Cup"), seed=1)
    squads = tuple(
        Squad(name, tuple(Entry(Person(0, f"{name}{n}", rating)) for n in range(4)))
        for name, rating in (("X", 2000), ("Y", 1900))
    )
    journal = Journal(execute(event, AddTeams(event.sections[0].id, squads)))
    (match,) = journal.matches(journal.publish())
    for board, result in enumerate(results):
        journal.run(RecordResult(match.id, result, game=board))
    return journal


@pytest.mark.parametrize(
    ("rule", "won"), [("board-count", "X"), ("elimination", "Y"), ("arbiter", None)]
)
def test_the_boards_settle_a_drawn_team_match(rule, won):
    journal = team_final([FIRST_WINS, SECOND_WINS, SECOND_WINS, FIRST_WINS], drawn_team_match=rule)
    assert winner(journal) == won
    assert journal.contest.rules.form.totals(journal.matches(1)[0], journal.contest.sport) == (
        "2",
        "2",
    )


def test_four_draws_leave_a_team_match_to_the_arbiter():
    assert next_step(team_final([DRAWN] * 4).contest).step is Step.DECIDE
