"""OpenGotha's own standings for real events, and what survives our writers."""

from fractions import Fraction

import pytest

from roundwise.formats.registry import writer_for
from roundwise.model.consistency import check_consistent
from roundwise.standings.go.players import as_individuals
from roundwise.standings.table import standings
from tests.support.go import INDIVIDUAL, expected, opened, real

EVERY = (*INDIVIDUAL, "egc-2013-teams")
FIGURES = ("MMS", "NBW", "SOS", "SOSOS", "SODOS", "SOS-1", "SOS-2", "CUSS")


def by_name(contest, codes=None):
    rows = standings(contest, codes).rows
    return {contest.name(row.entrant): row for row in rows if row.place}


def assert_as_opengotha(contest, name):
    own, figures = by_name(contest), by_name(contest, FIGURES)
    rows = expected(f"{name}.standings.csv")
    assert len(own) == len(rows)
    ranking = contest.rules.ranking
    for row in rows:
        player = " ".join(row["player"].split())
        assert figures[player].values == tuple(Fraction(row[code]) for code in FIGURES), player
        assert own[player].place == int(row["place"]), player
        if "DC" in ranking:
            assert own[player].values[ranking.index("DC")] == int(row["DC"]), player


@pytest.mark.parametrize("name", EVERY)
def test_every_value_and_place_is_opengothas(name):
    contest = real(f"{name}.xml")
    check_consistent(contest.event)
    assert_as_opengotha(as_individuals(contest), name)


def test_the_teams_have_opengothas_values_and_places():
    contest = real("egc-2013-teams.xml")
    found = {name: (row.place, *row.values) for name, row in by_name(contest).items()}
    assert found == {
        row["team"]: (int(row["place"]), *(Fraction(row[code]) for code in contest.rules.ranking))
        for row in expected("egc-2013-teams.team-standings.csv")
    }


@pytest.mark.parametrize("name", [each for each in EVERY if each != "egc-2013"])
def test_an_exported_opengotha_file_reads_back_the_same(name):
    contest = real(f"{name}.xml")
    written = writer_for(".xml").write(contest)
    again = opened(written.data)
    assert_as_opengotha(as_individuals(again), name)
    assert (again.rules, again.sport, again.event.people) == (
        contest.rules,
        contest.sport,
        contest.event.people,
    )
    # Without this one, a round in which somebody had no game would read as partly paired.
    assert b"roundwise." not in written.data.replace(b"roundwise.zeroByes", b"")
    assert b"192.0.2.1" not in written.data


@pytest.mark.parametrize(
    ("name", "players", "rounds", "games", "with_stones"),
    [
        ("veterans-2015", 14, 5, 35, 0),
        ("juvisy-2019", 19, 4, 36, 19),
        ("hobby-2015", 24, 5, 57, 0),
        ("kpmc-2019", 62, 6, 186, 0),
        ("egc-2013", 594, 10, 2259, 0),
    ],
)
def test_every_wall_list_opens(name, players, rounds, games, with_stones):
    contest = real(f"{name}.h9")
    check_consistent(contest.event)
    played = [match.games[0] for each in contest.rounds for match in each.matches.values()]
    assert (len(contest.entrants), len(contest.rounds), len(played)) == (players, rounds, games)
    assert sum(game.handicap > 0 for game in played) == with_stones


def test_the_congress_wall_list_alone_gives_the_congress_standings():
    contest = real("egc-2013.h9")
    found = [(row.place, *row.values) for row in standings(contest, ("MMS", "SOS")).rows]
    rows = expected("egc-2013.standings.csv")
    assert found[: len(rows)] == [
        (int(row["place"]), Fraction(row["MMS"]), Fraction(row["SOS"])) for row in rows
    ]


def games_by_name(contest):
    def name(who):
        return contest.name(who).lower().replace("_", " ")

    return {
        (each.number, *map(name, match.sides), game.handicap, game.result)
        for each in contest.rounds
        for match in each.matches.values()
        if (game := match.games[0]).result.played
    }


@pytest.mark.parametrize("name", ["kpmc-2019.h9", "nz-open-2020.xml", "egc-2013-teams.xml"])
def test_an_exported_wall_list_holds_the_same_games(name):
    contest = real(name)
    again = opened(writer_for(".h9").write(contest).data)
    ours, theirs = games_by_name(as_individuals(contest)), games_by_name(again)
    assert len(ours) == len(theirs)
    assert {game for game in ours if str(game).isascii()} <= theirs
