"""What is no list, or too large a one, gets one message."""

import io

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.formats.lists import Choices, Column, read_players
from roundwise.model.errors import BadFile, RoundwiseError
from roundwise.model.limits import MAX_ENTRANTS, MAX_FILE_BYTES, MAX_UNPACKED_BYTES
from tests.support.files import workbooks

ROWS = [["Name", "Elo"], ["Ana", 1850]]


def opposite_corners():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "Name")
        sheet.write("XFD1048576", "Ana")
    return data.getvalue()


def repeated(rows, columns, value='office:value-type="float" office:value="1"'):
    return workbooks.ods(
        ROWS,
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" {value}/></table:table-row>',
    )


REFUSALS = {
    "empty": (lambda: b"", "no players"),
    "header alone": (lambda: "Name,Elo\n", "no players"),
    "no names": (lambda: "Elo,Club\n1850,Rooks", "line 1: No column of names"),
    "open quote": (lambda: 'Name,Elo\nAna,1\n"Li, Bo,2\nCy,3', "line 3: A quotation mark opens"),
    "PDF": (lambda: b"%PDF-1.7\nAna", "not a player list"),
    "TRF": (lambda: "012 Open\n" + "001    1      Paz, Ana".ljust(89), "opens as an event"),
    "JSON": (lambda: '[{"name": "Ana"}]', "not a player list"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    "Word": (lambda: workbooks.packed({"word/document.xml": "<w/>"}), "not an Excel"),
    "cut xlsx": (lambda: workbooks.xlsx(A=ROWS)[:900], "damaged"),
    "cut xls": (lambda: workbooks.xls(ROWS)[:1100], "damaged"),
    "long name": (lambda: "Ana\n" + "x" * 201, "line 2: A name can have at most 200"),
    "large file": (lambda: b"a" * (MAX_FILE_BYTES + 1), "at most 20 MB"),
    "many players": (lambda: "Ana Paz\n" * (2 * MAX_ENTRANTS), "at most 20,000 players"),
    "many lines": (lambda: "\n" * 2_000_000, "lines"),
    "long line": (lambda: "Ana\n" + "," * 200_000, "line 2: The line is longer"),
    "many columns": (lambda: "Name" + ";x" * 600, "at most 500 columns"),
    "zip bomb": (lambda: workbooks.packed({"a": bytes(MAX_UNPACKED_BYTES + 1)}), "100 MB"),
    "entities": (
        lambda: workbooks.ods(ROWS, prologue='<!DOCTYPE a [<!ENTITY b "c">]>'),
        "entities",
    ),
    "sparse cells": (opposite_corners, "too large"),
    "repeated cells": (lambda: repeated(1_000_000, 16_000), "too large"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_the_refusal_names_its_cause(case):
    make, cause = REFUSALS[case]
    with pytest.raises(BadFile, match=cause):
        read_players(make())


def test_the_empty_cells_that_pad_a_saved_sheet_do_not_count():
    assert len(read_players(repeated(1_048_000, 1024, value="")).players) == 1


PIECES = st.sampled_from(
    [
        *'\n\n\n\t\t,,;;|"() .-/:',
        *("Name", "Vorname", "Surname", "Elo", "Rank", "Born", "FIDE", "ID", "Sex", "Bo.", "Total"),
        *("Ana", "GM", "1850", "0", "1", "5k", "3/4/05", "99999", "1e99", "²", "٣", "  ", "sep="),
        *("<tr>", "<td>", "\0", "\r", "\ud800", "\x85", '="', "unr."),
    ]
)
CHOICES = st.just(Choices()) | st.builds(
    Choices,
    header_line=st.none() | st.integers(-1, 3),
    columns=st.dictionaries(st.integers(-1, 5), st.sampled_from(Column), max_size=3),
    lines=st.dictionaries(st.integers(0, 4), st.booleans(), max_size=2),
)


@settings(max_examples=300)
@given(st.lists(PIECES, max_size=60).map("".join) | st.binary() | st.text(), CHOICES)
def test_anything_gives_tidy_players_or_a_message(data, choices):
    try:
        found = read_players(data, choices)
    except RoundwiseError as error:
        found = error
    for each in getattr(found, "players", ()):
        name = each.person.name
        assert name.encode()
        assert name.splitlines() == [name.strip()]
    assert all(map(str, getattr(found, "doubts", [found])))
