"""A file opens whenever its standings are not in doubt, and engines are told what they lack."""

from dataclasses import replace
from fractions import Fraction

import pytest

from roundwise.formats.registry import read_event, writer_for
from roundwise.model.card import total
from roundwise.model.errors import BadFile
from roundwise.model.results import Scoring
from roundwise.model.rules import KeepApart, Kinship
from tests.support.cli import run
from tests.support.events import crosstable
from tests.support.files.trf import FOUR, contest_from, exported, player_line, trf
from tests.support.sentences import ids

GAMES = "3w1 2b= / 4b1 1w= / 1b0 4w1 / 2w0 3b0"


def with_first(*cells, points="1.5"):
    return trf(player_line(1, points, *cells), *FOUR[1:])


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (with_first("3 b 1", "2 b ="), 2),
        (with_first("3 w 1", "2 b  "), 2),
        (with_first("3 w W", "2 b ="), 2),
        (with_first("3 w 1", "2 b =", points="x"), 2),
        (trf(*FOUR, "XXZ 9"), 6),
        (trf(*FOUR, "XXP 1 9"), 6),
        (trf(*FOUR, "XXR many"), 6),
        (trf(*FOUR, "152 X"), 6),
        (trf(*FOUR, "240 H   3    9"), 6),
        (trf(*FOUR, "260   4   1    1    4"), 6),
        (trf(*FOUR, "XXA    9  1.0"), 6),
    ],
    ids=range(11),
)
def test_a_slip_gets_a_remark_but_no_pairing_rests_on_it(data, line, tmp_path):
    scores = [total(card) for card in contest_from(data).cards.values()]
    assert scores == [1.5, 1.5, 1, 0]
    assert [each.line for each in read_event(data).remarks] == [line]
    file = tmp_path / "slip.trf"
    file.write_bytes(data)
    assert [run(command, file).code for command in ("standings", "pair", "check")] == [0, 2, 2]


@pytest.mark.parametrize(
    "data",
    [
        with_first("3 b 1", "2 b =") + b"212 PTS,BPG\n",
        with_first("3 w +", "2 b ="),
        with_first("3 w 1", "2 b  ", points="2.0"),
    ],
    ids=range(3),
)
def test_a_slip_that_could_move_a_place_is_refused(data):
    with pytest.raises(BadFile):
        read_event(data)


def unfinished(value, sign="X"):
    """1 and 4 have not finished, 2 has won and 3 has drawn."""
    cells = (f"4 w {sign}", "5 b 1", "6 w =", f"1 b {sign}", "2 w 0", "3 b =")
    points = (value, "1.0", "0.5", value, "0.0", "0.5")
    lines = map(player_line, range(1, 7), points, cells)
    return trf("142 3", "152 W", f"162  W 1.0    D 0.5    X {value}", *lines)


@pytest.mark.parametrize("sign", "X ")
@pytest.mark.parametrize(("value", "top"), [("1.0", {1, 2}), ("0.5", {1, 2}), ("0.0", {2, 3})])
def test_an_unfinished_game_is_worth_what_record_162_says(value, top, sign, tmp_path):
    file = tmp_path / "open.trf"
    file.write_bytes(unfinished(value, sign))
    first_board = run("pair", file, "--format", "pairs").out.splitlines()[1]
    assert set(map(int, first_board.split())) == top
    contest = contest_from(file.read_bytes())
    assert contest_from(exported(contest)).rules.options == contest.rules.options


def test_a_value_that_no_result_has_is_remarked_on():
    assert "trf.open-value-left-out" in ids(read_event(unfinished("0.3")).remarks)


@pytest.mark.parametrize(("second", "remarked"), [("F", True), ("U", False)])
def test_f_for_every_odd_player_is_remarked_on(second, remarked):
    data = trf(
        "142 3",
        player_line(1, "2.0", "2 w 1", "3 b 1"),
        player_line(2, "1.0", "1 b 0", f"0000 - {second}"),
        player_line(3, "1.0", "0000 - F", "1 w 0"),
    )
    assert ("trf.f-for-the-odd-player" in ids(read_event(data).remarks)) == remarked


@pytest.mark.parametrize(
    ("first", "last", "said"),
    [
        (1, None, set()),
        (3, None, {"trf.xxp-binds-all"}),
        (1, 3, {"trf.xxp-binds-all"}),
        (4, None, {"trf.no-xxp"}),
    ],
)
def test_a_rule_for_some_rounds_does_not_fit_xxp(first, last, said):
    contest = crosstable(GAMES, keep_apart=(KeepApart(Kinship.LIST, True, first, last, (1, 4)),))
    written = writer_for("trf16").write(contest)
    assert ids(written.remarks) & {"trf.xxp-binds-all", "trf.no-xxp"} == said
    (rule,) = contest_from(written.data).rules.keep_apart
    assert (rule.first_round, rule.last_round) == (first, last or 5)


def test_trf16_gives_a_zero_byes_value_in_bb_lines_alone():
    half = Fraction(1, 2)
    scoring = replace(Scoring(), zero_bye=half, absence=half, forfeit_loss=half)
    contest = crosstable("2w1 / 1b0 / Z", scoring=scoring)
    lines = exported(contest, "trf16").decode().splitlines()
    assert {"BBZ  0.5", "BBF  0.5"} <= set(lines)
    assert not any("A" in line for line in lines if line.startswith("162"))
    assert contest_from(exported(contest, "trf16")).rules.scoring == scoring
    assert "trf.not-for-bbp" in ids(writer_for("trf").write(contest).remarks)
