import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.formats.registry import read_event
from roundwise.model.card import total
from roundwise.model.errors import BadFile
from roundwise.model.limits import MAX_FILE_BYTES
from tests.support.files.trf import FOUR, contest_from, exported, player_line, trf

RICH = trf(
    "042 2026/03/01",
    "062 5",
    "132".ljust(91) + "26/03/01  26/03/02",
    "142 4",
    "152 W",
    "162  W 1.0    D 0.5",
    "172 FRA FIDON",
    "212 PTS,BH/C1",
    "222 40/6000+30:900",
    *FOUR,
    player_line(5, "1.5", "0000 - U", "0000 - H", born="1990/05/17"),
    "FRA" + player_line(1)[3:],
    "240 H   3    1",
    "250       1.0   1   2    1    2",
    "260   1   4    1    4",
    "299          -0.5  002    1",
    "XXA    1  1.0",
    "XXP 2 3",
    "XXS PAB=1",
    "XXZ 2",
    "BBU  1.0",
)


def with_first(*cells, points="1.5"):
    return trf(player_line(1, points, *cells), *FOUR[1:])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"Name;Rating\nAna;1500\n", "line 1: This is not an event file"),
        (b"%PDF-1.7\n\0\0\0\xff", "not an event file"),
        (trf(), "no players"),
        (trf(*FOUR).replace(b"Player 2", b"Player\0 "), "line 3: There is a zero byte"),
        (trf(*FOUR[:3]), "line 3: .*nobody has number 4"),
        (trf(*FOUR, FOUR[0]), "line 6: Number 1 is also on line 2"),
        (with_first("3 w 1", "2 b 1"), "line 2: In round 2, .* on line 3 has “1 w =”"),
        (with_first("4 w 1", "2 b ="), "line 2: In round 1"),
        (with_first("1 w 1", "2 b ="), "line 2: .*against themselves"),
        (with_first("3 w 7", "2 b ="), "line 2: Round 1 reads “3 w 7”"),
        (with_first("3 w 1", "2 b =", points="2.0"), "line 2: .* 2 in the points .* up to 1½"),
        (trf(FOUR[0].replace("Player", "A longer player"), *FOUR[1:]), "line 2: "),
        (trf(*FOUR, "240 H   1    1"), "line 6: This bye .* disagrees with line 2"),
        (trf(*FOUR, "XXS WW=1 BW=2"), "line 6: .*different points"),
        (trf(player_line(1, "0.0"), player_line(2, "0.0"))[:-50], "line 3: .*middle"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_line_and_the_cause(data, message):
    with pytest.raises(BadFile, match=message):
        read_event(data)


def test_each_limit_is_named():
    beyond = {
        "20 MB": b" " * (MAX_FILE_BYTES + 1),
        "500,000 lines": trf("\n" * 500_000),
        "too many 250": trf(
            *map(player_line, range(1, 101)), "142 200", *["250       1.0   1 200    1  100"] * 101
        ),
        "200 rounds": trf(player_line(1, "", *["0000 - Z"] * 201)),
        "20,000 entrants": trf(*[player_line(1)] * 20_001),
    }
    for limit, data in beyond.items():
        with pytest.raises(BadFile, match=limit):
            read_event(data)


def test_a_file_cut_anywhere_among_its_games_is_refused():
    whole = trf(*FOUR).rstrip()
    for length in range(whole.index(b"3 w 1") + 1, len(whole)):
        with pytest.raises(BadFile):
            read_event(whole[:length])


EDITS = st.tuples(
    st.integers(0, len(RICH)),
    st.integers(0, 4),
    st.binary(max_size=2) | st.text("0123456789 -+=./wbUZHX\n\t²٣½é", max_size=4).map(str.encode),
)


@settings(max_examples=400)
@given(st.lists(EDITS, max_size=4))
def test_a_damaged_file_is_refused_or_else_read_into_a_sound_event(edits):
    data = RICH
    for place, cut, new in edits:
        data = data[:place] + new + data[place + cut :]
    try:
        contest = contest_from(data)
    except BadFile:
        assert edits
        return
    again = contest_from(exported(contest))
    assert list(map(total, again.cards.values())) == list(map(total, contest.cards.values()))
