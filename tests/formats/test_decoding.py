import pytest

from roundwise.formats.decoding import decode, split_lines
from roundwise.model.errors import BadFile, InvalidInput

NAMES = "Müller, Jürgen\r\nИванов, Пётр\r\n山田 太郎\r\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_is_recognised_with_or_without_a_mark(encoding):
    decoded = decode(NAMES.encode(encoding))
    assert (decoded.text, decoded.guessed) == (NAMES, False)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "José"),
        ("cp1252", "Ó Sé, Seán\nO’Brien, Zoë"),
        ("cp1252", "Þórsson, Guðmundur\nNiccolò"),
        ("cp1250", "Dvořák, Jiří\nNěmec, Tomáš\nČerný, Luděk"),
        ("cp1250", "Wałęsa, Łukasz\nKraśnik, Michał"),
        ("cp1251", "Иванов, Пётр\nСмирнова, Анна"),
        ("cp1253", "Παπαδόπουλος, Γιώργος\nΝικολάου, Μαρία"),
        ("cp1254", "Yılmaz, Mustafa\nŞahin, Doğan"),
        ("cp932", "山田 太郎\n佐藤 花子\n鈴木 一郎"),
        ("mac-roman", "Müller, Jürgen\nFrançois Léger"),
    ],
)
def test_a_short_list_in_a_local_encoding_is_guessed(encoding, text):
    decoded = decode(text.encode(encoding))
    assert (decoded.text, decoded.guessed) == (text, True)


def test_an_override_wins_over_the_guess():
    assert decode("Erdős".encode("cp1250"), "windows-1250") == ("Erdős", "cp1250")


def test_a_wrong_override_names_the_line():
    with pytest.raises(BadFile, match=r"line 2: .* not valid utf-8"):
        decode("Ana\nJosé Ruiz".encode("cp1252"), "utf-8")


@pytest.mark.parametrize("name", ["klingon", "hex", "zlib", "unicode_escape", "undefined", "a\0"])
def test_only_text_encodings_are_accepted(name):
    with pytest.raises(InvalidInput, match="not a known encoding"):
        decode(b"Ana", name)


def test_a_binary_file_is_not_text():
    with pytest.raises(BadFile, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_lines_end_only_at_cr_and_lf():
    assert split_lines("a\x85b\u2028c\rd\r\ne\n") == ["a\x85b\u2028c", "d", "e"]
