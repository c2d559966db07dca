"""The departures that real Go files have, bad files, and what we write."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.formats.go_clock import read_clock
from roundwise.formats.registry import read_event, writer_for
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contest_of
from roundwise.model.errors import BadFile
from roundwise.model.results import Bye
from roundwise.simulation.plan import EVERYBODY_PLAYS, Plan
from roundwise.simulation.play import simulate
from roundwise.standings.table import standings
from tests.support.cli import pairs_in, run
from tests.support.data import reference
from tests.support.go import go_event, opened

XML = """<?xml version="1.0" encoding="UTF-8"?>
<Tournament dataVersion="201">
<Players>
<Player name="de Lorn" firstName="Zoé" rank="2K" rating="1890" country="FR" club="31To" egfPin="90000011"/>
<Player name="Varek" firstName="Ilo" rank="6K" rating="1510" country="CZ" club="Brno"/>
<Player name="Tamm" firstName="Uku" rank="9K" rating="1200" participating="10"/>
</Players>
<Games>
<Game roundNumber="1" tableNumber="1" whitePlayer="DELORNZOÉ" blackPlayer="VAREKILO" handicap="3" result="RESULT_BLACKWINS"/>
</Games>
<ByePlayers><ByePlayer roundNumber="1" player="TAMMUKU"/></ByePlayers>
<TournamentParameterSet>
<GeneralParameterSet name="Demo" numberOfRounds="2" komi="6.5" genMMBar="1D" beginDate="2026-03-07"
 genMMS2ValueAbsent="1" genMMS2ValueBye="2" genNBW2ValueBye="2" basicTime="60" complementaryTimeSystem="STDBYOYOMI"/>
<PlacementParameterSet><PlacementCriteria>
<PlacementCriterion number="1" name="MMS"/><PlacementCriterion number="2" name="SOSM"/>
</PlacementCriteria></PlacementParameterSet>
</TournamentParameterSet>
</Tournament>
"""  # noqa: E501

WALL = """; EV[Demo]
; HA[h9]
1 De_Lorn Zoe  2k FR 31To  29  1  55   95  2-/w3  3+/w5  |90000011
2 Varek Ilo    6k CZ Brno  25  1  50  103  1+/b3  0=     |90000022
3 Tamm Uku     9k XX xxxx  22  1  45   97  0+     1-/b5
"""


def table(contest):
    return [row.values for row in standings(contest).rows]


def first_game(contest):
    return next(iter(contest.rounds[0].matches.values())).games[0]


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


LAUGHS = '<!DOCTYPE Tournament [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>\n<Tournament '


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (XML.replace("<Tournament ", LAUGHS), 2, "entities"),
        (XML[: XML.index("Tamm")], 6, "cut short"),
        (XML.replace('"6K"', '"66K"'), 5, "rank must be a rank"),
        (XML.replace('"VAREKILO"', '"NOBODY"'), 9, "“NOBODY” is not a player"),
        (XML.replace('"VAREKILO"', '"DELORNZOÉ"'), 9, "same player"),
        (XML.replace("BLACKWINS", "DRAWN"), 9, "RESULT_DRAWN"),
        (XML.replace('Game roundNumber="1"', 'Game roundNumber="999999"'), 9, "1 to 200"),
        (XML.replace("Varek", "V" * 300), 5, "200 characters"),
        (XML.replace("<Games>", "<a>" * 99), 8, "nested"),
        (XML.replace("</Players>", "<Player/>" * 20_000 + "</Players>"), 7, "20,000 players"),
        (WALL.replace("1+/b3", "1-/w3"), 3, "do not agree on the colours"),
        (WALL.replace("1+/b3", "1+/b2"), 3, "do not agree on the handicap"),
        (WALL.replace("1+/b3", "1=/b3"), 3, "do not agree on the result"),
        (WALL.replace("2-/w3", "7-/w3"), 3, "opponent 7"),
        (WALL.replace("1-/b5", "1*/b5"), 5, "“1*/b5”"),
        (WALL.replace("6k", "66k"), 4, "not a rank"),
        (WALL[:20], 2, "no players"),
    ],
    ids=range(17),
)
def test_a_bad_file_gets_one_message_with_its_line(data, line, cause):
    with pytest.raises(BadFile) as stop:
        opened(data)
    assert cause in str(stop.value)
    assert stop.value.line == line


def test_a_wall_list_keeps_pins_byes_and_explicit_handicaps():
    contest = opened(WALL)
    first, _, third = contest.event.people.values()
    assert (first.name, first.surname, first.ids) == ("De Lorn Zoe", "De Lorn", {"egd": "90000011"})
    assert (third.federation, third.club) == ("", "")
    assert first_game(contest).handicap == 3
    assert contest.rounds[0].byes == {3: Bye.ALLOCATED}


@pytest.mark.parametrize(("tag", "stones"), [("h9", 0), ("h1", 8), ("h0", 9)])
def test_a_cell_without_a_colour_has_the_implied_handicap(tag, stones):
    contest = opened(f"; HA[{tag}]\n1 Weak Al 15 FR Pari 2+\n2 Strong Bo 1d FR Pari 1-\n")
    game = first_game(contest)
    assert game.handicap == stones
    assert not stones or game.players == ((2,), (1,))


def test_scores_may_follow_the_results_and_archives_have_odd_cells():
    contest = opened(
        "1 A a 1d FR x 2+! ?   2?/w0 4= 1\n"
        "2 B b 1d FR x 1-! 0=0 1?/b0 3½ 2\n"
        "  C c 1d FR x 0?  -   +     3  3\n"
    )
    assert len(contest.rounds) == 3
    assert not first_game(contest).result.played
    assert contest.rounds[1].byes == {1: Bye.ABSENT, 2: Bye.HALF, 3: Bye.ABSENT}
    assert contest.rounds[2].unfinished


JUNK = st.sampled_from(
    [*'"<>/=+-?!|;[]\n 09x&', "", "99999", "-1", "é", "\0", "Game", "Player", "1e9", "٣", "²"]
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.sampled_from([XML, WALL]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), JUNK), min_size=1, max_size=3),
)
def test_a_damaged_file_is_refused_or_makes_a_usable_event(text, edits):
    for where, length, junk in edits:
        at = int(where * len(text))
        text = text[:at] + junk + text[at + length :]
    try:
        event = read_event(text.encode()).event
    except BadFile:
        return
    check_consistent(event)
    for extension in (".h9", ".tou", ".aga"):
        writer_for(extension).write(contest_of(event))
    assert table(opened(writer_for(".xml").write(contest_of(event)).data)) is not None


def written(contest, extension):
    return writer_for(extension).write(contest)


def test_the_egd_file_spells_out_every_game_and_lists_missing_pins_first():
    found = written(opened(XML), ".h9")
    assert [line.split() for line in found.data.decode("ascii").splitlines()] == [
        [";", "CL[A]"],
        [";", "EV[Demo]"],
        [";", "PC[XX,]"],
        [";", "DT[2026-03-07,2026-03-07]"],
        [";", "HA[h9]"],
        [";", "KM[6.5]"],
        [";", "TM[82.5]"],
        [";"],
        ["1", "de_Lorn", "Zoe", "2k", "FR", "31To", "28", "28", "0", "0", "2-/w3", "|90000011"],
        ["2", "Varek", "Ilo", "6k", "CZ", "Brno", "25", "25", "0", "0", "1+/b3"],
    ]
    assert (found.missing[0].field, found.missing[0].person) == ("id-egd", 2)


def test_a_forfeit_cannot_be_rated_and_an_open_game_is_to_be_mended():
    found = written(go_event("5k 5k 5k", "2w+ 3w? 2w1 / 1b- U 1b0 / U 1b? A"), ".h9")
    first_round = {row[1]: row[-3] for row in map(str.split, found.data.decode().splitlines()[-3:])}
    assert first_round == {"1_": "0+", "2_": "0-", "3_": "0+"}
    assert [each.round for each in found.missing if each.round] == [2]


def test_the_ffg_and_aga_files():
    ffg = written(opened(XML), ".tou").data.decode("iso8859-15").splitlines()
    assert {";date=07/03/2026", ";time=60+b", ";ta=82", ";komi=6.5"} <= set(ffg)
    assert ffg[-2] == "   1 DE_LORN Zoé                2K ------- 31To    2-w3"
    aga = written(opened(XML), ".aga").data.decode().splitlines()
    assert aga[1].strip() == "start=3/7/2026"
    assert aga[-5:] == [
        *("PLAYERS", "99999 de Lorn, Zoe 2k", "99998 Varek, Ilo 6k"),
        *("GAMES", "99999 99998 b 3 0"),
    ]


def test_awkward_names_survive_an_opengotha_file():
    contest = go_event("5k 5k 5k", "2w1 / 1b0 / U")
    names = {1: "Li", 2: "LI", 3: 'A <b> & "c"'}
    people = {n: replace(each, name=names[n]) for n, each in contest.event.people.items()}
    again = opened(
        written(replace(contest, event=replace(contest.event, people=people)), ".xml").data
    )
    assert [again.name(n) for n in names] == ["Li", "LI x 2", '"c" A <b> &']
    assert table(again) == table(contest)


@pytest.mark.parametrize(
    ("text", "adjusted", "grade"),
    [
        ("60 + 3x30s", Fraction(165, 2), "A"),
        ("45+15", 75, "A"),
        ("40 + 15/5", 60, "B"),
        ("30 min", 30, "C"),
        ("10+5", 20, "X"),
    ],
)
def test_the_egf_class_follows_the_adjusted_time(text, adjusted, grade):
    clock = read_clock(text)
    assert (clock.adjusted, clock.egf_class()) == (adjusted, grade)
    assert read_clock(str(clock)) == clock


@pytest.mark.parametrize("system", ["global", "mcmahon"])
def test_a_generated_event_passes_its_own_check(system, tmp_path):
    file = tmp_path / "event.xml"
    made = run("generate", "--players", 60, "--rounds", 4, "--system", system, "-o", file)
    assert made.code == 0
    assert run("check", file).code == 0


def test_a_team_event_keeps_its_reserves_and_byes_in_an_opengotha_file():
    calm = replace(EVERYBODY_PLAYS, late_entry=0.2)
    contest = contest_of(simulate(Plan(11, 4, system="global", boards=3, rates=calm)))
    again = opened(written(contest, ".xml").data)

    def teams(each):
        squads = [len(entrant.members) for entrant in each.entrants]
        return squads, [(each.name(row.entrant), row.values) for row in standings(each).rows]

    assert teams(again) == teams(contest)


def test_the_commands_work_on_a_real_file():
    file = reference("go/balma-2019.xml")
    pairs = pairs_in(run("pair", file, "--round", 2, "--format", "pairs").out)
    assert len(pairs) == len(opened(file.read_bytes()).round(2).matches)
    assert "MMS" in run("pair", file, "--round", 2).out
    assert "Why against" in run("explain", file, "--round", 2, "--player", pairs[0][0]).out
    assert (
        run("players", file, "--format", "csv")
        .out.splitlines()[1]
        .startswith("1,Guziv Sedélo,1907,,2k,FR,31To")
    )


def test_a_team_file_ranks_teams_or_players_by_the_codes_asked_for():
    file = reference("go/egc-2013-teams.xml")
    lines = [
        len(run("standings", file, "--tiebreaks", codes, "--format", "csv").out.splitlines())
        for codes in ("TEAMP,BDW", "MMS,SOS")
    ]
    assert lines == [1 + 35, 1 + 105]
