"""What forms, shops and spreadsheets add to a list."""

import io

import pytest
import xlsxwriter

from roundwise.formats.lists import read_players
from tests.support.files import workbooks


def values(data, field):
    return [getattr(each.person, field) for each in read_players(data).players]


@pytest.mark.parametrize(
    "header",
    [
        "Your name;Name of the child who will play",
        "Parent name;Student's full name",
        "Name;Name des Kindes",
        "Nom;Nom de l'enfant",
        "Nombre;Nombre del alumno",
        "Nome do responsável;Nome do aluno",
        "Naam;Naam van het kind",
        "ФИО;ФИО ребёнка",
        "家长姓名;学生姓名",
        "보호자 성명;학생 이름",
    ],
)
def test_the_child_plays_and_not_whoever_filled_in_the_form(header):
    text = f"{header};Elo\nMary Paz;Ana Paz;850\nWei Li;Bo Li;600"
    assert values(text, "name") == ["Ana Paz", "Bo Li"]


def test_people_below_an_unknown_label_are_asked_about():
    (question,) = read_players("Name,Who is it for?\nEva Paz,Ana Paz\nWei Li,Bo Li").doubts
    assert [list(each) for each in question.rivals] == [[0], [1]]


@pytest.mark.parametrize("label", ["Entry fee", "Startgeld", "Order #", "Locker", "Мерч"])
def test_numbers_below_another_label_are_no_ratings(label):
    found = read_players(f"Name;{label}\nAna Paz;1500\nBo Li;1000")
    assert [each.person.rating for each in found.players] == [None, None]
    assert [each.label for each in found.unused] == [label]


@pytest.mark.parametrize(
    ("label", "yes", "no"),
    [
        ("Teilnahme", "ja", "nein"),
        ("Will you attend?", "Yes", "No"),
        ("Notes", "", "cancelled on Monday"),
        ("Etat", "Validé", "Annulé"),
        ("状态", "确认", "已取消"),
    ],
)
def test_whoever_is_not_coming_is_left_out(label, yes, no):
    assert values(f"Name;{label}\nAna Paz;{yes}\nBo Li;{no}", "name") == ["Ana Paz"]


def test_no_is_an_answer_only_where_the_question_is_about_coming():
    assert len(values("Name;Paid\nAna Paz;yes\nBo Li;no", "name")) == 2


@pytest.mark.parametrize(
    ("label", "man", "woman"),
    [
        *(("Sexo", *pair) for pair in ("HM", "VM", "MF")),
        *(("Geslacht", *pair) for pair in ("MV", "JM")),
        ("Cinsiyet", "E", "K"),
        ("Pohlaví", "M", "Ž"),
        ("Sexe", "G", "F"),
        ("Пол", "М", "Д"),
    ],
)
def test_a_letter_for_a_sex_takes_its_meaning_from_the_other(label, man, woman):
    assert values(f"Name;{label}\nBo Li;{man}\nAna Paz;{woman}", "sex") == ["m", "w"]


def test_m_alone_is_queried_in_spanish():
    assert not read_players("Nombre;Sexo\nAna Paz;M\nEva Gil;M").clean


def test_a_header_in_two_rows_tells_the_parent_from_the_player():
    text = "Parent,,Player,,Elo\nFirst name,Surname,First name,Surname,\nEva,Roy,Ana,Paz,850"
    assert (values(text, "name"), values(text, "rating")) == (["Paz, Ana"], [850])


def test_a_cell_that_spans_rows_holds_for_each():
    page = "<table><tr><th>Club<th>Name<tr><td rowspan=2>Oak<td>Ana Paz<tr><td>Bo Li</table>"
    text = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'
    rows = (
        text.format(' table:number-rows-spanned="2"', "Oak") + text.format("", "Ana Paz"),
        "<table:covered-table-cell/>" + text.format("", "Bo Li"),
    )
    more = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    for data in (page, workbooks.ods([["Club", "Name"]], more)):
        assert (values(data, "name"), values(data, "club")) == (["Ana Paz", "Bo Li"], ["Oak"] * 2)


def test_a_formula_that_was_never_worked_out_is_named_by_its_cell():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet()
        sheet.write_row("C2", ["Name", "Elo", "Fee"])
        sheet.write_row("C3", ["Ana Paz", "=1800+50", "=5*2"])
        sheet.write("C4", "Bo Li")
        sheet.write_formula("D4", "=1600+20", None, 1620)
    found = read_players(data.getvalue())
    assert [each.person.rating for each in found.players] == [None, 1620]
    assert ["D3" in str(doubt) for doubt in found.doubts] == [True]
