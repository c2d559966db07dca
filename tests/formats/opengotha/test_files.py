from dataclasses import replace

import pytest

from roundwise.model.contest import contest_of
from roundwise.simulation.plan import EVERYBODY_PLAYS, Plan
from roundwise.simulation.play import simulate
from roundwise.standings.table import standings
from tests.support.go import go_event, opened
from tests.support.go_files import XML, first_game, table, written


@pytest.mark.parametrize(
    "data",
    [
        XML,
        b"\xef\xbb\xbf" + XML.replace("\n", "\r\n").encode(),
        XML.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        XML.replace("UTF-8", "UTF-16").encode("utf-16"),
        XML.replace("<Tournament ", '<!DOCTYPE Tournament SYSTEM "tournament.dtd">\n<Tournament '),
        XML.replace(' dataVersion="201"', ""),
        XML.replace("ByePlayers", "ByePlayer").replace("TAMMUKU", "Tamm Uku"),
        XML.replace("DELORNZOÉ", "DELORNZOE"),
        XML.replace('rank="2K"', 'rank=" 2k" grade=" 3K" colour="green"'),
    ],
)
def test_each_spelling_of_a_small_file_gives_the_same_event(data):
    contest = opened(data)
    # OpenGotha counts the unpaired round 2 as well. After round 1, by hand:
    assert table(contest) == [(28, 25 + 3), (25, 28 - 3), (22, 21)]
    assert (contest.name(1), contest.rating(1)) == ("de Lorn Zoé", 1890)
    assert contest.expected(2) == (1, 2)


def test_only_an_old_version_has_its_ratings_shifted():
    old = XML.replace('"201"', '"200"').replace('"1890"', '"-160"')
    assert opened(old).rating(1) == 1890


def test_pairgoths_spelling_of_a_game_that_both_lost():
    game = first_game(opened(XML.replace("BLACKWINS", "BOTHLOOSE_BYDEF")))
    assert (game.result.outcomes, game.result.played) == (("loss", "loss"), False)


def test_a_provisional_entry_is_not_paired():
    contest = opened(XML.replace('club="Brno"', 'registeringStatus="PRE"'))
    assert contest.expected(2) == (1,)


def test_awkward_names_survive_an_opengotha_file():
    contest = go_event("5k 5k 5k", "2w1 / 1b0 / U")
    names = {1: "Li", 2: "LI", 3: 'A <b> & "c"'}
    people = {n: replace(each, name=names[n]) for n, each in contest.event.people.items()}
    again = opened(
        written(replace(contest, event=replace(contest.event, people=people)), ".xml").data
    )
    assert [again.name(n) for n in names] == ["Li", "LI x 2", '"c" A <b> &']
    assert table(again) == table(contest)


def test_a_team_event_keeps_its_reserves_and_byes_in_an_opengotha_file():
    calm = replace(EVERYBODY_PLAYS, late_entry=0.2)
    contest = contest_of(simulate(Plan(11, 4, system="global", boards=3, rates=calm)))
    again = opened(written(contest, ".xml").data)

    def teams(each):
        squads = [len(entrant.members) for entrant in each.entrants]
        return squads, [(each.name(row.entrant), row.values) for row in standings(each).rows]

    assert teams(again) == teams(contest)
