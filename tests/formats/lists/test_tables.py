"""Each messy form of one list gives the same players as the clean file."""

from datetime import date

import pytest

from roundwise.formats.lists import Choices, Column, read_players
from roundwise.model.errors import InvalidInput
from tests.support.files import workbooks
from tests.support.sentences import refused

PLAYERS = [
    ("Müller, Jörg", 2310, "FM", "GER", "SK Köln", "1990-03-24", {"fide": "4600123"}),
    ("de la Peña, María José", 1850, "", "ESP", "Río Alto", "2001-12-05", {"fide": "22200456"}),
    ("O'Neill, Seán", None, "", "IRL", "", "", {}),
]
CLEAN = """name,rating,title,federation,club,born,fide id
"Müller, Jörg",2310,FM,GER,SK Köln,1990-03-24,4600123
"de la Peña, María José",1850,,ESP,Río Alto,2001-12-05,22200456
"O'Neill, Seán",,,IRL,,,
"""
GERMAN = """Stadtmeisterschaft 2026;;;;;;;;
;;;;;;;;
Nr.;VORNAME;Name;Verein;Elo;Titel;Land;Geburtsdatum;FIDE-ID
1;Jörg;Müller;SK Köln;2.310,0;fm;ger;24.03.1990;4600123,0
;;;;;;;;
2;María José;de la Peña;Río Alto;1850,0;;ESP;5.12.01;22.200.456
3;Seán;O'Neill;-;0;;IRL;;0

;;Summe;;4160;;;;
Erstellt am 01.02.2026
"""
SPANISH = """sep=|
Apellidos|Nombre|Título|ELO FIDE|País|Club|Fecha de nacimiento|ID FIDE
Müller|Jörg|MF|2310|GER|SK Köln|24 de marzo de 1990|4600123
de la Peña|María José||1850|ESP|Río Alto|05-Dec-2001|22200456
O'Neill|Seán||NR|IRL|||
"""
FORM = """Timestamp, Player's last name, Player's first name, Parent name, \
Current rating (if any), FIDE title, Country, Which club do you play for?, Date of birth, FIDE ID
1/2/2026 10:00, Müller, Jörg, X, 2310, FM, GER, SK Köln, 3/24/1990, 4600123
1/2/2026 10:05, de la Peña, María José, Y, "1,850", , ESP, Río Alto, 12/5/2001, ="22200456"
1/2/2026 10:09, O'Neill, Seán, Z, unr., , IRL, n/a, ,
"""
ALIGNED = """```
Name                    Rtg   Title  Fed  Club      Born        FideID
----------------------------------------------------------------------
Müller, Jörg            2310  FM     GER  SK Köln   1990-03-24  4600123
de la Peña, María José  1850         ESP  Río Alto  2001-12-05  22200456
O'Neill, Seán                        IRL
```"""
HEADER = ["No.", "", "", "Name", "FideID", "FED", "Rtg", "Club/City", "Birthday"]
ROWS = [
    ["From the Tournament-Database of Chess-Results"],
    ["Spring Open"],
    ["Last update 01.02.2026 10:00:00"],
    ["Starting rank"],
    HEADER,
    [1, "", "FM", "Müller, Jörg ", 4600123, "GER", 2310, "SK Köln", date(1990, 3, 24)],
    [2, "", "", "de la Peña, María José", 22200456, "ESP", 1850, "Río Alto", date(2001, 12, 5)],
    HEADER,
    [3, "", "", "O'Neill, Seán", 0, "IRL", 0],
    [""],
    ["You find all details to this tournament under the link"],
    ["Chess-Tournament-Results-Server: Chess-Results"],
]
TABS = "\n".join("\t".join(map(str, row)) for row in ROWS)
CELLS = ("".join(f"<td class=c><a>{cell}</a></td>" for cell in row) for row in ROWS)
FORMS = {
    "clean": CLEAN.encode(),
    "byte-order mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "decomposed accents": CLEAN.replace("ü", "u\u0308").replace(", J", ",\xa0J"),
    "German Excel": GERMAN,
    "Spanish": SPANISH,
    "sign-up form": FORM,
    "aligned": ALIGNED,
    "UTF-16 tabs": TABS.encode("utf-16"),
    "web page": "<html><table>" + "".join(f"<tr>{row}</tr>" for row in CELLS),
    "xlsx": workbooks.xlsx(Players=ROWS),
    "ods": workbooks.ods(ROWS),
    "xls": workbooks.xls(ROWS),
}


def summary(found):
    return [
        (p.name, p.rating, p.title, p.federation, p.club, each.personal.born, p.ids)
        for each in found.players
        for p in [each.person]
    ]


def people(text, *fields, **choices):
    players = read_players(text, Choices(**choices)).players
    return [tuple(getattr(each.person, field) for field in fields) for each in players]


def doubts(text, **choices):
    return [str(doubt) for doubt in read_players(text, Choices(**choices)).doubts]


@pytest.mark.parametrize("form", FORMS)
def test_a_messy_list_gives_the_same_players_without_a_question(form):
    found = read_players(FORMS[form])
    assert summary(found) == PLAYERS
    assert found.doubts == ()
    assert [each.person.surname for each in found.players] == ["Müller", "de la Peña", "O'Neill"]


@pytest.mark.parametrize("write", [lambda rows: workbooks.xlsx(A=rows), workbooks.ods])
def test_lines_are_the_rows_that_the_spreadsheet_shows(write):
    found = read_players(write([[""], [""], ["", "Name", "Elo"], ["", "Ana Paz", "strong"]]))
    assert (found.header_line, found.players[0].line, found.doubts[0].line) == (3, 4, 4)


def test_a_guessed_encoding_is_put_as_a_question_until_it_is_chosen():
    found = read_players(GERMAN.encode("cp1252"))
    assert summary(found) == PLAYERS
    assert "Is “Müller, Jörg” spelled right?" in str(found.doubts[0])
    polish = "Nazwisko;Imię\nWęgrzyn;Łukasz".encode("iso8859-2")
    assert people(polish, "name", encoding="iso8859-2") == [("Węgrzyn, Łukasz",)]
    assert doubts(polish, encoding="iso8859-2") == []


def test_dates_that_could_be_either_way_round_are_asked_about():
    text = "Name,DOB\nAna Paz,03/04/2010\n"
    assert doubts(text)[0].startswith("line 2: The date 03/04/2010 was read with the day first.")
    answered = read_players(text, Choices(day_first=False))
    assert (answered.players[0].personal.born, answered.doubts) == ("2010-03-04", ())


def test_the_sheet_with_players_is_found_and_another_can_be_chosen():
    book = workbooks.xlsx(Info=[["Bring a clock"]], A=[["Name"], ["Ana"]], B=[["Name"], ["Bo"]])
    assert people(book, "name") == [("Ana",)]
    assert doubts(book) == ["The sheet “A” was read, and not “Info” and “B”. Is it the right one?"]
    assert (people(book, "name", sheet="B"), doubts(book, sheet="B")) == ([("Bo",)], [])


def test_a_school_grade_is_told_from_a_go_rank_and_from_a_rating_class():
    assert people("Name,Grade\nAna,K\nBo,3rd\nCy,", "school_grade") == [(0,), (3,), (None,)]
    assert people("Name,Klasse\nAna,5b\nBo,7a", "school_grade") == [(5,), (7,)]
    assert people("Name,Klasse\nAna,A\nBo,B", "school_grade") == [(None,), (None,)]
    assert people("Name,Grade\nAna,5k\nBo,1d", "school_grade", "rank") == [
        (None, "5k"),
        (None, "1d"),
    ]


def test_rank_is_a_go_grade_only_where_the_cells_are_grades():
    go = "Name;Rank;GoR\nAna;5 kyu;1612,4\nBo;1D;2100\nCy;25k;-400\nDi;12;"
    assert people(go, "rank", "rating") == [
        ("5k", 1612),
        ("1d", 2100),
        ("25k", -400),
        ("12k", None),
    ]
    assert people("Rank,Name\n1,Ana\n2,Bo", "rank") == [("",), ("",)]
    assert people("Name,Rating\nAna,3k\nBo,2d", "rank", "rating") == [("3k", None), ("2d", None)]
    assert "“Grade”" in doubts("Name,Grade\nAna,4\nBo,7")[0]


def test_fide_and_national_ratings_are_kept_apart():
    text = "Name\tID\tRtgI\tRtgN\tsex\tTyp\nAna Paz\t10417\t1850\t1790\tw\tU18"
    assert people(text, "rating", "ratings", "ids", "sex", "categories") == [
        (1850, {"national": 1790}, {"national": "10417"}, "w", ("U18",))
    ]
    assert people("Name;DWZ\nAna;1790-45", "rating") == [(1790,)]
    assert "“Standard”" in doubts("Name,Rapid,Standard\nAna,1700,1850")[0]


def test_the_unlabelled_column_before_the_names_holds_titles():
    text = "No.\t\tName\tRtg\n1\t1N\tAna Paz\t1500\n2\tII\tBo Li\t1400"
    assert people(text, "title", "federation") == [("1N", ""), ("II", "")]


def test_team_board_section_and_contacts_are_reported():
    text = "Team,Bo.,Section,Player,E-mail,Phone\nRooks,2,U1600,Ana,ana@example.org,555 0100"
    (ana,) = read_players(text).players
    assert (ana.team, ana.board, ana.section) == ("Rooks", 2, "U1600")
    assert ana.personal.contact == "ana@example.org, 555 0100"


@pytest.mark.parametrize("separator", ["\t", ";", ","])
def test_columns_without_a_header_are_known_by_their_cells(separator):
    text = "1|GM|Ana Paz|2510|ARG|Riverside\n2||Bo Li|unr.|CHN|Hilltop".replace("|", separator)
    assert people(text, "name", "title", "rating", "federation", "club") == [
        ("Ana Paz", "GM", 2510, "ARG", "Riverside"),
        ("Bo Li", "", None, "CHN", "Hilltop"),
    ]
    assert doubts(text) == []


def test_a_header_in_an_unknown_language_is_not_a_player():
    text = "Mchezaji,Alama\nAna Paz,1850\nBo Li,1700\nCy Young,1600"
    assert people(text, "name", "rating")[0] == ("Ana Paz", 1850)
    assert len(doubts(text)) == 3
    assert read_players(text, Choices()).doubts[0].reason.id == "list.taken-for-header"


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Name,Elo\nAna,18500", "line 2: Rating: “18500” was not understood"),
        ("Name,Elo\nAna,#N/A\nBo,1500", "line 2: Rating: “#N/A” was not understood"),
        ("Name,Elo\nAna,1500\nBo,5k\nCy,1400", "line 3: Rating: “5k” was not understood"),
        ("Name,FIDE ID\nAna,2.22E+07", "line 2: FIDE ID: “2.22E+07” was not understood"),
        ("Name,Born\nAna,31.02.2001", "line 2: Date of birth: “31.02.2001” was not understood"),
        ("Name,Elo\nPaz, Ana,1850", "line 2: The row has one cell too many, so “Paz, Ana” was"),
        ("Name,Elo,Club\nAna,1,850,\nBo,900,Hill", "line 2: The row has more cells"),
        ("Name,Club,Elo\nAna,1850\nBo,Hill,900\n", "line 2: The row has fewer cells"),
        ("Name,Elo\nAna,185\nBo,18\nCy,1700\nDi,1600", "line 3: Is Bo really rated 18?"),
        ("Name,Elo\nAna,1500\n\nName,Club,Elo\nCy,X,1300", "line 4: Another table starts"),
        ("Ana,1500\nName,Elo\nCy,1300", "line 1: “Ana · 1500” is above the header"),
        ("Name,Elo\nAna,1500\nMean,1300", "line 3: “Mean · 1300” was not taken"),
        ("Name,,Elo\nPaz,Ana,1500", "the one with “Ana”, was read as: Given name."),
        ("Name,Rank\nAna,1\nBo,5\nCy,12", "“Rank”, was read as: Not used."),
        ("Name;Elo\nAna;18;50", "line 2: The row has more cells than the header."),
        ("Name,Elo,Club\nAna,1850,X\nBo,17", "line 3: The last row is incomplete."),
        ("Name,Elo\nAna,1850\n,1700", "line 3: “1700” was not taken for a player."),
        ('Name,Elo\nAna Paz,1850\n"PAZ, Ana",1700', "line 3: PAZ, Ana is also on line 2."),
        ("Name,FideID\nAna,123456\nBo,123456", "line 3: Bo has the same ID as line 2."),
        ('Name,Elo\n"Ana\nPaz",1850', "line 2: “Ana Paz” runs over several lines."),
        ("Name,Elo\nMÃ¼ller,1850", "line 2: “MÃ¼ller” looks garbled."),
        ("Paz\tAna\t1850\nLi\tBo\t1700", "the one with “Paz”, was read as: Surname."),
        ("A a\t2001\nB b\t1999\nC c\t2010\nD d\t2012", "Are they years of birth?"),
    ],
)
def test_what_may_be_misread_is_said(text, doubt):
    assert any(doubt in each for each in doubts(text)), doubts(text)


def test_the_mapping_the_header_and_single_lines_can_be_overruled():
    text = "Ana\tPaz\t1850\nBo\tLi\t1700\nTotal\t\t3550"
    columns = {0: Column.GIVEN, 1: Column.SURNAME}
    assert people(text, "name", columns=columns) == [("Paz, Ana",), ("Li, Bo",)]
    assert doubts(text, columns=columns) == []
    assert people(text, "name", columns=columns, header_line=1) == [("Li, Bo",)]
    assert people(text, "name", columns=columns, lines={1: False, 3: True})[1] == ("Total",)
    with refused("list.one-column-only", InvalidInput):
        people(text, columns={1: Column.RATING, 2: Column.RATING})
