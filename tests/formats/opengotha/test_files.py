import re
from dataclasses import replace

import pytest

from roundwise.formats.registry import read_event
from roundwise.journal.changes import execute
from roundwise.journal.rounds.pairing import PairRound
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contest_of
from roundwise.model.results import Bye
from roundwise.simulation.plan import EVERYBODY_PLAYS, Plan
from roundwise.simulation.play import simulate
from roundwise.standings.table import standings
from tests.support.files.go_files import XML, first_game, table, written
from tests.support.go import go_event, opened
from tests.support.sentences import ids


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


def remarks(text):
    return read_event(text.encode()).remarks


def partly_paired():
    """One game of round 1 is made. Two players wait, and Tamm sits the round out."""
    more = (
        '<Player name="Ek" firstName="Bo" rank="3K"/><Player name="Ny" firstName="Al" rank="5K"/>'
    )
    text = XML.replace("</Players>", more + "</Players>").replace('"10"', '"01"')
    text = text.replace('<ByePlayer roundNumber="1" player="TAMMUKU"/>', "")
    return text.replace("BLACKWINS", "UNKNOWN")


def test_a_partly_paired_round_is_a_draft_whose_games_and_absences_stay():
    contest = opened(partly_paired())
    assert (contest.rounds, contest.round(1).byes) == ((), {3: Bye.ABSENT})
    assert "opengotha.draft" in ids(remarks(partly_paired()))
    check_consistent(contest.event)
    rest = PairRound(contest.group.id, 1, keep_hand_made=True)
    round_ = contest_of(execute(contest.event, rest)).round(1)
    games = {frozenset(match.sides): match for match in round_.matches.values()}
    assert (set(games), round_.byes) == ({frozenset((1, 2)), frozenset((4, 5))}, {3: Bye.ABSENT})
    assert games[frozenset((1, 2))].games == contest.round(1).match_of(1).games


def test_a_partly_paired_round_with_a_result_stays_published_with_a_remark():
    text = XML.replace('"10"', '"11"')
    game = (
        '<Game roundNumber="2" whitePlayer="VAREKILO" blackPlayer="TAMMUKU" result="RESULT_EQUAL"/>'
    )
    text = text.replace("</Games>", game + "</Games>")
    assert len(opened(text).rounds) == 2
    assert "opengotha.not-paired" in ids(remarks(text))


def test_our_own_open_round_with_a_zero_bye_is_no_draft():
    again = opened(written(go_event("5k 5k 5k", "2w? / 1b? / Z"), ".xml").data)
    assert [each.byes for each in again.rounds] == [{3: Bye.ZERO}]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ('"1510"', '"n/a"', 5),
        ('"1510"', '"9999"', 5),
        ('club="Brno"', 'grade="strong"', 5),
        ('tableNumber="1"', 'tableNumber="A"', 9),
        ('komi="6.5"', 'komi="some"', 13),
        ('basicTime="60"', 'basicTime="1h"', 13),
        ("STDBYOYOMI", "HOURGLASS", 13),
        ('komi="6.5"', 'numberOfCategories="2"', 13),
    ],
)
def test_what_decides_no_place_gets_a_remark_and_the_file_opens(old, new, line):
    text = XML.replace(old, new)
    assert table(opened(text)) == table(opened(XML))
    assert [each.line for each in remarks(text)] == [line]


def test_opengotha_is_given_no_country_of_more_than_two_letters():
    found = written(go_event("5k::GER 5k::ESP 5k::FID 5k::fr"), ".xml")
    assert re.findall(r'country="(.*?)"', found.data.decode()) == ["DE", "ES", "", "FR"]
    assert {"opengotha.countries-mapped", "opengotha.countries-left-out"} <= ids(found.remarks)


def test_a_mean_rating_that_changes_is_remarked_on():
    event = simulate(Plan(4, 2, system="global", boards=3, rates=EVERYBODY_PLAYS))
    contest = contest_of(event)
    phase = replace(contest.phase, rules=replace(contest.rules, ranking=("TEAMP", "MNR")))

    def said(first):
        people = {n: replace(each, rating=1500) for n, each in event.people.items()}
        people |= {n: replace(people[n], rating=first) for n in contest.entrants[0].members}
        changed = replace(contest, event=replace(event, people=people), phase=phase)
        return "opengotha.mean-rating" in ids(written(changed, ".xml").remarks)

    assert (said(1500), said(None)) == (False, True)
