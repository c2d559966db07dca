import os
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundwise.formats.rating_lists.reader import open_list
from roundwise.formats.rating_lists.record import Record
from roundwise.model.errors import BadFile, Refused
from roundwise.service.ratings.rating_lists import Progress, RatingLists
from tests.support.files.rating_lists import (
    EGD,
    LABELS,
    PLAYERS,
    STARTS,
    fide_txt,
    fide_xml,
    line,
    supply,
    zipped,
)

EXPECTED = [
    Record(1500001, "Løken, Åse", "NOR", "w", "IM", 1994, 2410, 10, 2380, 20),
    Record(1500002, "Lokenath Rao", "IND", "m", "", 2012),
    Record(24600003, "Mueller, Joerg", "GER", "m", "", 1961, 1850, 20, None, None, 1777, 40),
    Record(24600004, "Muller-O'Hara, Jo", "IRL", "w", "WFM", None, 2105, 20),
]
FORMS = {
    "txt": fide_txt(),
    "latin-1": fide_txt(encoding="latin-1"),
    "marked": fide_txt(encoding="utf-8-sig") + b"\r\n\x1a",
    "padded by bytes": fide_txt().replace("Åse  ".encode(), "Åse".encode()),
    "xml": fide_xml(),
    "zipped txt": zipped(fide_txt()),
    "zipped xml": zipped(fide_xml(), "list.xml"),
}


def read(folder, data, name=""):
    (folder / "list").write_bytes(data)
    with open_list(folder / "list", name) as source:
        return list(source.players)


@pytest.fixture(scope="module")
def lists(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    supply(folder, EGD)
    return supply(folder, fide_txt())


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_the_fide_list_gives_the_same_players(tmp_path, form):
    assert read(tmp_path, FORMS[form]) == EXPECTED


def test_xml_that_spans_many_chunks_loses_nobody(tmp_path):
    players = [f"{n}|{PLAYERS[0].partition('|')[2]}" for n in range(1, 1001)]
    assert [each.id for each in read(tmp_path, fide_xml(players))] == list(range(1, 1001))


def test_a_list_of_one_rating_has_it_under_the_month_and_its_kind_in_the_name(tmp_path):
    starts = (*STARTS[:12], 133)
    header = line(LABELS.split("SRtng")[0] + "NOV26|Gms|K|B-day|Flag", starts)
    data = (header + line("7|Paz, Ana|ESP|F|||||1900|3|40|2010|w", starts)).encode()
    assert read(tmp_path, data) == [Record(7, "Paz, Ana", "ESP", "w", "", 2010, 1900, 40)]
    (rapid,) = read(tmp_path, zipped(data, "rapid_rating_list.txt"))
    assert (rapid.rating, rapid.rapid, rapid.rapid_k) == (None, 1900, 40)


def test_the_egd_list_is_read_even_where_a_line_breaks_its_columns(tmp_path):
    found = [(x.id, x.name, x.federation, x.club, x.rank, x.rating) for x in read(tmp_path, EGD)]
    assert found == [
        (90000022, "Varek Ilo", "CZ", "Brno", "6k", 1510),
        (90000033, "De Lorn Zoé", "FR", "31To", "2d", 2271),
        (90000044, "Tamm", "EE", "", "25k", -412),
        (90000066, "Featherstonehaugh Cholmondeley Maximilian2", "UK", "Cam", "1p", 2700),
    ]


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("LOK", [1500001, 1500002]),
        ("ase løk", [1500001]),
        ("Müller", [24600004, 24600003]),
        ("müller, jörg", [24600003]),
        ("ohara", [24600004]),
        ("24600003", [24600003]),
        ("246", [24600003, 24600004]),
        ('rao" OR "jo', []),
        ("* -", []),
        ("9" * 40, []),
    ],
)
def test_a_search_is_blind_to_case_accents_and_word_order(lists, typed, ids):
    assert [each.id for each in lists.search("fide", typed, 8)] == ids


def test_a_whole_word_comes_before_stronger_players_whom_it_only_begins(tmp_path):
    rest = PLAYERS[0].split("|", 2)[2]
    players = [*(f"{n}|Lind, Anna|{rest}" for n in range(1, 20)), "99|Li, An|CHN|F" + "|" * 15]
    assert supply(tmp_path, fide_txt(players)).search("fide", "li an", 8)[0].id == 99


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'<?xml version="1.0"?><!DOCTYPE p [<!ENTITY a "aa">]><playerslist>&a;', "entities"),
        (b"<playerslist><player><name>" + b"x" * 600_000, "far too long"),
        (b'<?xml version="1.0"?><Tournament/>', "no FIDE list"),
        (b'<?xml version="1.0" encoding="nonsense"?><playerslist/>', "damaged"),
        (fide_xml()[:-40], "cut off"),
        (fide_txt()[:-120], "line 5"),
        (fide_txt() + b"x" * 70_000, "far too long"),
        (fide_txt(()), "no players"),
        (zipped(fide_txt() + b" " * 5_000_000), "unpacks to far more"),
        (zipped(fide_txt())[:-30], "damaged"),
        (zipped(fide_txt(), method=zipfile.ZIP_BZIP2), "unpack it first"),
        (b"name,rating\nAna,1500\n", "neither"),
        (b"", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_the_earlier_list_stays(tmp_path, data, cause):
    supply(tmp_path, fide_txt(), "good.txt")
    lists = supply(tmp_path, data, "bad")
    assert cause in str(lists.progress().fault)
    assert lists.loaded()["fide"].file == "good.txt"
    assert not list(lists.folder.glob("*.part"))


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from([*FORMS.values(), EGD]), st.floats(0, 1), st.binary(max_size=4), st.booleans()
)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(lists, data, where, junk, cut):
    at = int(where * len(data))
    try:
        found = read(lists.folder, data[:at] + junk + (b"" if cut else data[at + len(junk) :]))
    except BadFile:
        found = []
    assert len(found) <= 5


def test_one_list_loads_at_a_time_and_a_stopped_build_does_not_block_the_next(tmp_path):
    lists = supply(tmp_path, EGD)
    lists.report(Progress("big.zip", 40))
    with pytest.raises(Refused, match="still being loaded"):
        lists.new_upload()
    os.utime(lists.folder / "progress.json", (0, 0))
    assert "interrupted" in str(lists.progress().fault)
    assert supply(tmp_path, fide_txt()).loaded().keys() == {"fide", "egd"}


def test_each_account_has_its_own_lists(tmp_path):
    supply(tmp_path, EGD, account="ana")
    assert not RatingLists.of(tmp_path, "bo").loaded()
