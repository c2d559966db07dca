"""Team TRFs in and out, the commands on them, and pasted lists of teams."""

import json
import random
from dataclasses import replace

import pytest

from roundwise.formats.lists.teams import read_teams
from roundwise.formats.registry import read_event, writer_for
from roundwise.journal.settings.setup import SetRules
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contest_of
from roundwise.model.errors import BadFile
from roundwise.model.group import Adjustment
from roundwise.model.results import FIRST_WINS_BY_FORFEIT, Bye, Scoring
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate
from roundwise.standings.table import standings
from tests.pairing.fide_team import comparison
from tests.support import gacrux
from tests.support.cli import pairs_in, run
from tests.support.data import reference
from tests.support.sentences import ids
from tests.support.teams import entered, team_contest

SIZES = {
    "tec-team-swiss": (14, 4, 7),
    "team-fide-sample": (50, 4, 14),
    "team-heraklion-2024": (15, 6, 7),
    "team-sharly-midround": (5, 4, 2),
}


def real(name):
    return reference(f"trf/{name}.trf").read_bytes()


def contest_in(data):
    return contest_of(read_event(data).event)


def record_of(contest):
    """Every team's rounds, by names alone."""
    people = contest.event.people

    def boards(line):
        return [
            ([people[who].name for who in game.players[line.side]], game.colour(line.side))
            for game in line.match.games
        ]

    return {
        contest.name(team): [
            (line.points, line.game_points, line.played, line.match and boards(line))
            for line in card
        ]
        for team, card in contest.cards.items()
    }


@pytest.mark.parametrize("name", SIZES)
def test_a_real_file_opens_and_survives_being_written(name):
    contest = contest_in(real(name))
    check_consistent(contest.event)
    sizes = len(contest.entrants), len(contest.rules.match.colours), len(contest.rounds)
    assert sizes == SIZES[name]
    again = read_event(writer_for("trf").write(contest).data)
    assert (record_of(contest_of(again.event)), again.remarks) == (record_of(contest), ())


def test_fides_sample_is_seated_as_its_own_801_records_say():
    contest, agrees = contest_in(real("team-fide-sample")), {}
    for text in real("team-fide-sample").decode().splitlines():
        if text.startswith("801"):
            team = contest.entrant(int(text[4:6]))
            for index, line in enumerate(contest.cards[team.id]):
                cell = text[24 + 16 * index : 38 + 16 * index].split()
                if line.played:
                    seats = (game.players[line.side] for game in line.match.games)
                    order = "".join(str(team.members.index(x[0]) + 1) if x else "0" for x in seats)
                    assert [str(line.opponent), line.colour[0]] == cell[:2]
                    agrees[team.id, index + 1] = order == cell[3]
    assert len(agrees) > 500
    # There the file's own record 300 and the players' games contradict its 801.
    assert [place for place, same in agrees.items() if not same] == [(34, 7), (40, 1)]


def test_a_round_in_progress_keeps_its_open_games_and_empty_boards():
    reading = read_event(real("team-sharly-midround"))
    contest = contest_of(reading.event)
    match = contest.round(2).match_of(4)
    assert [game.result for game in match.games] == [None, None, *[FIRST_WINS_BY_FORFEIT] * 2]
    assert contest.cards[5][0][:3] == (2, 5, Bye.ALLOCATED)
    assert contest.rules.match.match_points.win == 3
    assert "trf.added-to-squad" in ids(reading.remarks)


def test_an_old_file_has_its_boards_and_byes_inferred_and_says_so():
    reading = read_event(real("team-heraklion-2024"))
    contest, said = contest_of(reading.event), ids(reading.remarks)
    assert contest.name(2) == "Α.Π.Ο. ΜΙΚΗΣ ΘΕΟΔΩΡΑΚΗΣ"
    assert contest.round(1).byes == {15: Bye.ALLOCATED}
    assert [bool(game.players[0]) for game in contest.round(1).match_of(4).games][1:4] == [1, 0, 1]
    assert "trf.points-differ" in said
    assert "trf.unread-lines" not in said


def test_names_padded_by_bytes_are_read_like_those_padded_by_letters():
    lines = real("team-heraklion-2024").decode().splitlines()
    by_bytes = (
        x[:36].rstrip().encode().ljust(36) + x[36:].encode()
        if x.startswith("013") and len(x[:36].rstrip().encode()) < 36
        else x.encode()
        for x in lines
    )
    assert (
        contest_in(b"\n".join(by_bytes)).entrants == contest_in("\n".join(lines).encode()).entrants
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_generated_event_is_read_back_board_for_board(seed):
    contest = contest_of(simulate(comparison.plan_for(seed, [(5, 9)])))
    assert record_of(contest_in(writer_for("trf").write(contest).data)) == record_of(contest)


def test_the_byes_of_a_knockout_all_survive():
    contest = contest_of(simulate(Plan(5, 3, 1, "knockout", boards=2)))
    again = read_event(writer_for("trf").write(contest).data)
    assert (contest_of(again.event).round(1).byes, again.remarks) == (
        {contest.entrant(team).number: bye for team, bye in contest.round(1).byes.items()},
        (),
    )


def test_a_swiss_with_black_first_is_written_as_a_checker_expects():
    journal = entered(6)
    rules = journal.contest.rules
    black_first = replace(rules, rounds=3, match=replace(rules.match, colours="BWWB"))
    journal.run(SetRules(journal.contest.phase.id, black_first))
    data = writer_for("trf").write(journal.play(3).contest).data
    assert record_of(contest_in(data)) == record_of(journal.contest)
    assert gacrux.differences(data) == {}


def test_point_values_and_deductions_travel():
    contest = team_contest(3, "1-2:11== 3:bye", scoring=Scoring.of(3, 1))
    rules = contest.rules
    match = replace(rules.match, match_points=replace(Scoring.of(3, 1), half_bye=Scoring().win * 2))
    contest = replace(
        contest,
        phase=replace(contest.phase, rules=replace(rules, match=match)),
        group=replace(contest.group, adjustments=(Adjustment(1, -Scoring().win, -Scoring().draw),)),
    )
    again = contest_in(writer_for("trf").write(contest).data)
    assert again.rules.match == match
    assert standings(again).row(1).values[:2] == (2, 7.5)
    assert standings(again).row(3).values[:2] == (3, 12)


def test_a_go_rating_below_zero_is_left_out_and_the_file_still_opens():
    event = team_contest(2, "1-2:11==").event
    people = {**event.people, 11: replace(event.people[11], rating=-300)}
    written = writer_for("trf").write(contest_of(replace(event, people=people)))
    assert "trf.negative-rating" in ids(written.remarks)
    assert contest_in(written.data).members(1)[0].rating is None


def test_trf16_keeps_the_matches_and_says_what_it_loses():
    contest = team_contest(4, "1-3:11== 4-2:0=01")
    written = writer_for("trf16").write(contest)
    assert b"\n310" not in written.data
    assert "trf.no-team-records" in ids(written.remarks)
    assert record_of(contest_in(written.data)) == record_of(contest)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"352 WBWB", b"352 WB", "do not fit on 2 boards"),
        (b"352 WBWB", b"352 WXYZ", "needs W or B"),
        (b"330 -+   6   6   1", b"330 -+   6   6   2", "meets both"),
        (b"330 -+", b"330 ==", "Record 330 needs"),
        (b"000  12 000  14", b"000   1 000  14", "both the bye and a match"),
        (b"1   14   16   39", b"1    2   16   39", "is also in the team"),
        (b"1   14   16   39", b"1        16   39", "is in no team"),
        (b"310   2 ", b"310   1 ", "number of its own"),
    ],
)
def test_a_contradiction_is_refused_with_its_line(old, new, cause):
    assert old in real("tec-team-swiss")
    with pytest.raises(BadFile, match=cause) as refusal:
        read_event(real("tec-team-swiss").replace(old, new, 1))
    assert refusal.value.line


def test_a_damaged_team_record_is_read_or_refused_and_nothing_worse():
    chance, lines = random.Random(1), real("team-sharly-midround").splitlines()
    places = [n for n, line in enumerate(lines) if line[:1] == b"3"]
    for _ in range(200):
        damaged, place = list(lines), chance.choice(places)
        at = chance.randrange(3, len(lines[place]))
        damage = chance.choice([b"0", b"1", b"2", b"9", b" ", b"", b"x"])
        damaged[place] = (
            lines[place][:at] + damage + lines[place][at + 1 :] * (chance.random() < 0.8)
        )
        try:
            contest = contest_in(b"\n".join(damaged))
        except BadFile:
            continue
        check_consistent(contest.event)
        assert writer_for("trf").write(contest).data


def test_the_commands_work_on_a_generated_team_file(tmp_path):
    file, copy = tmp_path / "teams.trf", tmp_path / "copy.trf"
    sizes = ("--players", 11, "--rounds", 5, "--played", 4, "--boards", 3, "--seed", 2)
    assert run("generate", *sizes, "-o", file).code == 0
    assert run("convert", file, copy).code == run("check", file, copy).code == 0
    assert set(pairs_in(run("pair", copy, "--format", "pairs").out)) == gacrux.pair(file)
    assert len(json.loads(run("players", copy, "--format", "json").out)) == 11
    table = run("standings", copy, "--tiebreaks", "MPTS,GPTS,EDE", "--format", "csv").out
    assert table.startswith("place,no,name,MPTS,GPTS,EDE")
    assert "top board" in run("explain", copy, "--round", 1, "--player", 1).out


def squads(text, **options):
    teams = read_teams(text, **options).teams
    return {team.name: [(x.person.name, x.person.rating) for x in team.members] for team in teams}


@pytest.mark.parametrize(
    "text",
    [
        "Rooks 1\nAna Paz 1900\nBo Lee\n\n\nPawns\nCy Orr 1500\n",
        "1. Rooks 1:\n1. Ana Paz (1900)\n2. Bo Lee\n2. Pawns:\n1. Cy Orr (1500)",
        "Rooks 1\n  Ana Paz 1900\n  Bo Lee\nPawns\n\tCy Orr 1500",
        "Rooks 1: Ana Paz 1900, Bo Lee\nPawns: Cy Orr 1500",
        "Rooks 1\nAna Paz\t1900\nBo Lee\n\nPawns\nCy Orr\t1500",
        "Team\tName\tRating\nRooks 1\tAna Paz\t1900\n\tBo Lee\t\nPawns\tCy Orr\t1500",
        b"Name,Rating,Team,Board\nBo Lee,,Rooks 1,2\nCy Orr,1500,Pawns,1\nAna Paz,1900,rooks 1,1",
        "Name;Rating;Club\nAna Paz;1900;Rooks 1\nBo Lee;;Rooks 1\nCy Orr;1500;Pawns",
    ],
)
def test_teams_are_read_however_they_are_laid_out(text):
    rooks = [("Ana Paz", 1900), ("Bo Lee", None)]
    assert squads(text) == {"Rooks 1": rooks, "Pawns": [("Cy Orr", 1500)]}


def test_a_pair_is_one_line_with_or_without_a_name():
    teams = read_teams("Ana / Bo\n2. Paz, Cy & Di\nLobs: Ed/Flo\n\nVolleys\nGus + Hal", True).teams
    assert [(team.name, [each.person.name for each in team.members]) for team in teams] == [
        ("", ["Ana", "Bo"]),
        ("", ["Paz, Cy", "Di"]),
        ("Lobs", ["Ed", "Flo"]),
        ("Volleys", ["Gus", "Hal"]),
    ]


def test_a_team_may_be_called_team_or_have_a_comma():
    assert list(squads("Team A\nPaz, Ana 1900 Leeds\nLee, Bo 1800 York\n\nTeam B\nOrr, Cy")) == [
        "Team A",
        "Team B",
    ]
    assert list(squads("Club, Old Boys\nAna Paz 1900\nBo Lee")) == ["Club, Old Boys"]


@pytest.mark.parametrize("text", ["Team,Rating\nRooks,1900\nPawns,1500", "Rooks\tAna Paz\t1900"])
def test_a_table_that_lacks_names_or_headings_is_not_taken_for_a_block(text):
    with pytest.raises(BadFile):
        read_teams(text)


def test_a_team_without_players_is_refused_with_its_line():
    with pytest.raises(BadFile, match="line 4: “Pawns” has no players"):
        read_teams("Rooks\nAna\n\nPawns")
