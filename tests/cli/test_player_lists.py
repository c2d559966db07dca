"""Lists as people save them, through ``roundwise players``."""

import csv
import io

import pytest
import xlsxwriter

from tests.support.cli import run


@pytest.fixture
def players(tmp_path):
    def ran(content, *options):
        file = tmp_path / "list"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return run("players", file, "--format", "csv", *options)

    return ran


def column(ran, name):
    assert ran.code == 0, ran.err
    return [row[name] for row in csv.DictReader(io.StringIO(ran.out))]


@pytest.mark.parametrize(
    ("content", "field", "expected"),
    [
        (
            "№;Фамилия;Имя;Рейтинг\n1;Иванов;Пётр;1850\n2;Петрова;Анна;1600\n".encode("cp1251"),
            "name",
            ["Иванов, Пётр", "Петрова, Анна"],
        ),
        (
            "Név;Élő;Egyesület\nKővári Győző;1850;Pécs\nSzűcs Ernő;1600;Győr\n".encode("cp1250"),
            "name",
            ["Kővári Győző", "Szűcs Ernő"],
        ),
        (
            "Name,Rating\nJörg Müller,1850\n".encode() + "José Muñoz,1600\n".encode("cp1252"),
            "name",
            ["Jörg Müller", "José Muñoz"],
        ),
        ("Benoît Brûlé\n".encode("cp1252"), "name", ["Benoît Brûlé"]),
        ("Tõnu Pärn\n".encode("cp1252"), "name", ["Tõnu Pärn"]),
        ("Jérôme Faÿ\nTõnu Õim\n".encode("cp1252"), "name", ["Jérôme Faÿ", "Tõnu Õim"]),
        ("Þór Guðmundsson\n".encode("cp1252"), "name", ["Þór Guðmundsson"]),
        ("ana de la paz y ruiz\n", "name", ["ana de la paz y ruiz"]),
        ("王伟,1850,Old Town\n李娜,1600,North End\n", "name", ["王伟", "李娜"]),
        ("氏名,段級位\n山田,初段\n佐藤,十五級\n李娜,业余3段\n", "rank", ["1d", "15k", "3d"]),
        ("Họ,Tên,Elo\nNguyễn Văn,An,1850\n", "name", ["Nguyễn Văn, An"]),
        ("Name,What is your rating?\nAna Paz,1850\nBo Li,no idea\n", "rating", ["1850", ""]),
        ("Name,Club\nGM Ana Paz,Lyon\nFM Bo Li,Nice\n", "title", ["GM", "FM"]),
        ("Name,Title,Elo\nAna Paz,0,1850\n", "title", [""]),
        ("No,Name,Elo\n1,Ana Paz,1850\n2,Bo Li,1600\nTotal,2,\n", "name", ["Ana Paz", "Bo Li"]),
        ("Name,Elo\nAna Paz,1850\nU1400,\nBo Li,1300\nWaiting list,\n", "rating", ["1850", "1300"]),
        ("Varek Ilo 6k CZ Brno\nLorn Zoe 2k FR 31To\n", "federation", ["CZ", "FR"]),
        ("Varek|Ilo|6k|Brno|CZ|1510|f\nLorn|Zoe|2k|Lyon|FR|1890|f\n", "sex", ["", ""]),
        (
            '<Players><Player Lastname="Paz" Firstname="Ana" Club="A &amp; B"/></Players>',
            "club",
            ["A & B"],
        ),
    ],
)
def test_a_list_gives_the_values_that_its_writer_meant(players, content, field, expected):
    assert column(players(content), field) == expected


@pytest.mark.parametrize(
    ("content", "answer", "field", "expected"),
    [
        ("Ana Paz;1850;1790\nBo Li;1600;1555\n", "--column 3=rating", "rating", ["1790", "1555"]),
        ("Lyon;Ana Paz;1850\nNice;Bo Li;1600\n", "--column 2=name", "name", ["Ana Paz", "Bo Li"]),
        ("Name,Child's name\nEva Paz,Ana Paz\n", "--column 2=name", "name", ["Ana Paz"]),
        ("A Paz;2012\nB Li;2011\nC Ek;2013\nD Fu;2010\n", "--column 2=born", "rating", [""] * 4),
        ("Name,Elo\nAna Paz,1,850\nBo Li,950\n", "--skip-line 2", "name", ["Bo Li"]),
        ("Name,Elo,Club\nAna Paz,1850,Lyon\nBo Li,160", "--take-line 3", "rating", ["1850", "160"]),
        ("Name,Elo,Club\nAna Paz,1850,Lyon\nBo Li,160", "--guess", "rating", ["1850", "160"]),
    ],
)
def test_an_ambiguous_list_stops_at_the_option_that_settles_it(
    players, content, answer, field, expected
):
    asked = players(content)
    assert (asked.code, asked.out, asked.err.count("\n")) == (2, "", 1)
    assert answer.split()[0] in asked.err
    assert column(players(content, *answer.split()), field) == expected


def test_a_workbook_with_two_lists_needs_its_sheet_named(players):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        for title, name in (("Open", "Ana Paz"), ("Juniors", "Bo Li")):
            sheet = book.add_worksheet(title)
            sheet.write_row(0, 0, ["Name", "Rating"])
            sheet.write_row(1, 0, [name, 1500])
    asked = players(data.getvalue())
    assert asked.code == 2
    assert "--sheet" in asked.err
    assert column(players(data.getvalue(), "--sheet", "Juniors"), "name") == ["Bo Li"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Dear all,\nthe tournament starts at nine and you should bring clocks.\n", "sentences"),
        ("Name,Ana Paz,Bo Li\nRating,1850,1600\nClub,Lyon,Nice\n", "side by side"),
        ("1,2,3\n4,5,6\n", "no names"),
        ('<Players><Player Lastname="Paz" First', "cut short"),
    ],
)
def test_what_is_no_list_of_players_is_refused(players, content, cause):
    ran = players(content)
    assert (ran.code, ran.out) == (2, "")
    assert "line 1" in ran.err
    assert cause in ran.err


def test_an_unknown_column_beside_single_names_is_not_dropped_unsaid(players):
    assert "--column 1=" in players("Ukoo,Name,Elo\nPaz,Ana,1850\nLi,Bo,1600\n").err


def test_the_columns_can_be_shown_with_what_they_were_read_as(players):
    assert "2=rating “Elo”: 1850" in players("Name;Elo\nAna Paz;1850\n", "--show-columns").err
