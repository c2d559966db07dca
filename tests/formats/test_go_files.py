"""What the readers and writers of Go files share: bad files, and the smaller federations."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.formats.registry import read_event, writer_for
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import contest_of
from roundwise.model.errors import BadFile
from tests.support.files.go_files import WALL, XML, table, written
from tests.support.go import opened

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
        (WALL.replace("1+/b3", "1+/b2"), 3, "do not agree on the handicap"),
        (WALL.replace("1+/b3", "1=/b3"), 3, "do not agree on the result"),
        (WALL.replace("2-/w3", "7-/w3"), 3, "opponent 7"),
        (WALL.replace("1-/b5", "1*/b5"), 5, "“1*/b5”"),
        (WALL.replace("6k", "66k"), 4, "not a rank"),
        (WALL[:20], 2, "no players"),
    ],
    ids=range(16),
)
def test_a_bad_file_gets_one_message_with_its_line(data, line, cause):
    with pytest.raises(BadFile) as stop:
        opened(data)
    assert cause in str(stop.value)
    assert stop.value.line == line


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
