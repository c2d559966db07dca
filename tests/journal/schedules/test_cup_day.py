"""What the organiser of a cup reads, types and prints, from the entries to the prizes."""

import pytest

from roundwise.journal.players.attendance import Withdraw
from roundwise.journal.schedules.courts import SetCourts
from roundwise.journal.schedules.phases import AddPhase
from roundwise.journal.standings.prizes import SetPrizes
from roundwise.model.results import DRAWN, FIRST_WINS
from roundwise.prizes.awards import awards
from roundwise.standings.table import standings
from tests.support.app import club_event
from tests.support.draws import Cup
from tests.support.prizes import fund_of
from tests.web.schedules.test_schedule_pages import pdf_text, text_of


def paid(cup, offer):
    cup.run(SetPrizes(cup.section, fund_of(offer)))
    return {cup.numbers[each.entrant]: each.total for each in awards(cup.last, 2026).winners}


def last_url(site, cup):
    return f"{site.add(cup.event).rsplit('/', 2)[0]}/{cup.last.group.id}/"


def test_football_speaks_of_teams_and_a_club_night_of_players(site, client):
    cup, night = site.add(club_event(8, "football-cup")), site.add(club_event())
    assert "Team list" in text_of(client.get(cup + "print"))
    for path in ("players", "print/players.html"):
        assert "player" not in text_of(client.get(cup + path)).lower(), path
        assert "Players" in text_of(client.get(night + path))


def test_prizes_go_on_below_the_knockout_to_those_who_went_out_in_the_groups():
    cup = Cup("football-cup", 8).play_until()
    # The thirds are 5 and 6. Their goal differences are -2 and -6.
    assert paid(cup, "Overall: 80 40 30 10 8 4") == {1: 80, 2: 40, 3: 20, 4: 20, 5: 8, 6: 4}


def test_those_level_on_points_below_the_cut_share_their_prizes():
    cup = Cup("chess-round-robin", 4)
    cup.run(AddPhase(cup.section, "knockout", 2))
    cup.play_until(result=lambda x: DRAWN if min(cup.sides(x)) == 3 else cup.favourite_wins(x))
    assert paid(cup, "Overall: 80 40 30 10") == {1: 80, 2: 40, 3: 20, 4: 20}


def test_somebody_who_left_during_the_groups_wins_no_prize():
    cup = Cup("football-cup", 8)
    cup.play_until(lambda: cup.contest.rounds and not cup.open_matches())
    cup.run(Withdraw(cup.group, cup.entrant(8), 2))
    assert sorted(paid(cup.play_until(), "Overall: 8x10")) == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("preset", "reached"),
    [
        ("chess-knockout", ["Winner", "Final", "Third place", "Semi-final", "Quarter-final"]),
        (
            "chess-double-elimination",
            ["Winner", "Grand final", "Losers’ final", "Losers’ round 3", "Losers’ round 2"],
        ),
    ],
)
def test_the_standings_of_a_bracket_name_the_stage_reached(preset, reached):
    table = standings(Cup(preset, 5).play_until().contest)
    assert [str(table.score_names[row.entrant]) for row in table.rows] == reached


def test_a_football_team_is_asked_for_no_sex_or_date_of_birth(site, client):
    cup = Cup("football-cup", 8)
    page = text_of(client.get(f"{site.add(cup.event)}players/{cup.entrant(1)}"))
    assert [word for word in ("Sex", "Surname", "birth", "Contact") if word in page] == ["Contact"]


def test_no_key_says_that_white_wins_where_black_can_stand_on_the_left(site, client):
    cup = Cup("chess-knockout", 4).begin()
    cup.enter(1, 4, "½-½")
    page = text_of(client.get(site.add(cup.event) + "rounds/1"))
    assert ("Left wins" in page, "White wins" in page) == (True, False)


def test_a_level_match_asks_for_its_penalties(site, client):
    cup = Cup("football-cup", 8)
    cup.play_until(lambda: cup.last.rounds)
    match = cup.open_matches()[0]
    cup.enter(*cup.sides(match), "1-1 aet")
    url = f"{last_url(site, cup)}bracket/match/{match.id}"
    assert "Penalties, P1 first" in text_of(client.get(url))
    assert client.post(url + "/shoot-out", data={"game": 0, "penalties": "4-4"}).status_code == 422
    client.post(url + "/shoot-out", data={"game": 0, "penalties": "3:4"}).raise_for_status()
    shown = text_of(client.get(url))
    assert "1–1 aet (3–4 p)" in shown
    assert "P3 goes through." in shown
    assert "Penalties, P1 first" not in shown


def test_the_order_of_play_names_the_stage_and_keeps_finished_matches_in_sight(site, client):
    cup = Cup("chess-knockout", 4)
    cup.run(SetCourts(cup.group, 1))
    cup.begin().step(lambda match: FIRST_WINS)
    assert "P1 – P4 1–0 Semi-final" in text_of(client.get(site.add(cup.event) + "courts"))


def test_the_final_places_and_all_group_tables_can_be_printed(site, client):
    url = last_url(site, Cup("football-cup", 8).play_until())
    places = text_of(client.get(url + "print/final-places.html"))
    rows = ("1 P1 2799 Knockout", "3= P4 2796 Knockout", "5 P5 2795 Group A")
    assert all(each in places for each in rows)
    tables = pdf_text(client.get(url + "print/group-tables.pdf"))
    assert all(each in tables for each in ("Group A", "Group B", "P7", "P8"))
    assert "Group tables" not in text_of(client.get(site.add(club_event()) + "print"))
