"""Find the ratings, ranks and other numbers in a line, by asking the readers of cells."""

import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from roundwise.formats.lists import cells
from roundwise.formats.lists.columns import IDS, Column, is_label, recognise

NUMERIC = frozenset({Column.RATING, Column.NATIONAL_RATING, Column.BORN, *IDS})
BETWEEN = " ,;:-–—|/="

# A comma or a slash between digits is part of the number, unless it parts two ratings.
_TOKEN = re.compile(r"\d{3,4}(?=[/,]\d{3,4}\b)|(?:[^\s,;:|=()\[\]/]|(?<=\d)[,/](?=\d)|(?<=\b\w)/)+")
_DATE = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{1,4}|\d\d?\.?[ -][^\d,]{3,16}[ -]\d{4}")
_DIGIT = re.compile(r"\d|[段級级단급]$")
_RATING_AND_WORD = re.compile(r"\d{3,4}\)? [A-Za-z]{2}")
_LONGEST = 4
"""The most tokens in one value, as in "24 de marzo 1990"."""
_NEVER_NAMES = frozenset({"elo", "rating", "dwz", "gor", "rtg", "fide", "uscf", "ecf"})
_ALSO_NAMES_TEXT = """new na u ur ug nan none null ohne keine nc nr"""
_ALSO_NAMES = frozenset(_ALSO_NAMES_TEXT.split())
_BODIES = {"fide": Column.RATING, "egd": Column.RATING, "egf": Column.RATING}
_BODIES |= dict.fromkeys(("uscf", "ecf", "national", "knsb", "cfc"), Column.NATIONAL_RATING)


class Figure(NamedTuple):
    text: str
    looks: Column
    """``IGNORED`` for a number that could be anything."""
    label: Column | None = None


class Figures(NamedTuple):
    before: str
    found: list[Figure]
    after: str


class _Token(NamedTuple):
    start: int
    end: int
    text: str


def find_figures(line: str, start: int = 1, any_number: bool = False) -> Figures:
    """The first run of figures from ``start`` on, each with the label that it may have.

    >>> before, found, after = find_figures("Roux Anne 1500 N (DWZ 1.790) Lyon")
    >>> before, [each.text for each in found], after
    ('Roux Anne', ['1500 N', '1.790'], 'Lyon')
    """
    tokens = [_Token(*each.span(), each[0]) for each in _TOKEN.finditer(line)]
    for at, token in enumerate(tokens):
        if token.start < start or _begins_nothing(tokens, at):
            continue
        if run := _run(line, tokens, at, any_number):
            found, end = run
            after = line[end:].lstrip(BETWEEN + ")]")
            return Figures(line[: token.start].rstrip(BETWEEN + "(["), found, after)
    return Figures(line, [], "")


def _begins_nothing(tokens: Sequence[_Token], at: int) -> bool:
    """Most words begin no value and no label, which is quicker to see than to try."""
    word = tokens[at].text.casefold()
    if not (word.isalpha() and word.isascii()) or cells.may_begin_unrated(word):
        return False
    return not any(_DIGIT.search(each.text) for each in tokens[at + 1 : at + 3])


def _run(
    line: str, tokens: Sequence[_Token], at: int, any_number: bool
) -> tuple[list[Figure], int] | None:
    found: list[Figure] = []
    labels: dict[int, Column] = {}
    end = 0
    while at < len(tokens):
        loose = any_number or len(found) in labels or any(x.looks is Column.RANK for x in found)
        if value := _value_at(line, tokens, at, loose, bool(found or labels)):
            figure, at, end = value
            found.append(figure)
        elif len(found) not in labels and (label := _label_at(line, tokens, at, bool(found))):
            labels[len(found)], at = label
            if found and (at == len(tokens) or line[tokens[at - 1].end :][:1] in ")]"):
                end = tokens[at - 1].end
        elif (found or labels) and not tokens[at].text.strip(BETWEEN):
            at += 1
        else:
            break
    if not found:
        return None
    # The labels follow their numbers in "2130 Elo 2044 DWZ".
    behind = 0 not in labels and len(found) in labels and end == tokens[at - 1].end
    return [each._replace(label=labels.get(n + behind)) for n, each in enumerate(found)], end


def _value_at(
    line: str, tokens: Sequence[_Token], at: int, loose: bool, in_run: bool
) -> tuple[Figure, int, int] | None:
    first = tokens[at]
    figure = _DIGIT.search(first.text) or first.text.startswith(("业余", "業餘", "アマ", "아마"))
    longest = _LONGEST if figure else 2
    if at + 1 < len(tokens) and _RATING_AND_WORD.match(line, first.start):
        longest = 1
    for stop in range(min(at + longest, len(tokens)), at, -1):
        end = tokens[stop - 1].end
        text = line[first.start : end]
        if text.count("(") > text.count(")") and line[end : end + 1] == ")":
            text, end = text + ")", end + 1
        if not figure:
            if _says_unrated(text, line[: first.start], in_run, stop == len(tokens)):
                return Figure(text, Column.RATING), stop, end
            continue
        # "1500 N" is a rating, but the letter in "1500 A Team" begins the club.
        if stop < len(tokens) and re.search(r"\d{3} [^\dEFN)]$", text) and line[end] == " ":
            continue
        if looks := _looks(text, loose, stop - at):
            return Figure(text, looks), stop, end
    return None


@lru_cache(maxsize=4096)
def _looks(text: str, loose: bool, tokens: int) -> Column | None:
    if cells.is_grade(text):
        return Column.RANK
    if text == "0" or cells.is_rating(text):
        # A dash between blanks parts two values more often than it gives a count of games.
        return None if re.search(r" - \d{3}$", text) else Column.RATING
    if _DATE.fullmatch(text):
        # Nobody who plays was born this year or last, so such a date is that of the event.
        born = cells.read_birth(text) if cells.reads(cells.read_birth, text) else None
        return Column.BORN if born and int(born.iso[:4]) < date.today().year - 2 else None
    if tokens == 1 and re.fullmatch(r"[A-Z]?\d{5,10}[A-Z]?", text):
        return Column.IGNORED if loose or len(text) > 5 else None
    return Column.IGNORED if loose and re.fullmatch(r"-?\d{1,4}([.,]\d\d?)?", text) else None


def _says_unrated(text: str, before: str, in_run: bool, last: bool) -> bool:
    """Li Na and Tom New keep their names."""
    if not cells.is_unrated(text) or text == "?":
        return False
    if not text.strip("-–—"):
        return last and not in_run
    if text.casefold() not in _ALSO_NAMES or before.rstrip()[-1:] in ("(", "[", ":", "-"):
        return True
    like_the_name = (text.istitle() and len(text) > 1) or before.isupper() or before.islower()
    if in_run or like_the_name:
        return (in_run and last) or (text == "NR" and not before.isupper())
    return text == "NR" or (last and len(before.split()) > 1)


def _label_at(
    line: str, tokens: Sequence[_Token], at: int, in_run: bool
) -> tuple[Column, int] | None:
    before = line[: tokens[at].start].rstrip()
    for stop in range(min(at + 2, len(tokens)), at, -1):
        if not in_run and (stop == len(tokens) or not _DIGIT.search(tokens[stop].text)):
            continue
        text = line[tokens[at].start : tokens[stop - 1].end]
        known = recognise(text) if "(" not in text and is_label(text) else None
        meaning = _BODIES.get(text.casefold()) or (known[0] if known else None)
        if meaning not in NUMERIC or not text[0].isalpha() or any(map(str.isdigit, text)):
            continue
        # Born, Cote and Blitz are surnames too.
        set_off = before[-1:] in "([-" or line[tokens[stop - 1].end :][:1] == ":"
        unlike_name = not (text.istitle() or before.isupper() or before.islower())
        named = " " in before or (not text.isascii() and not before.isascii() and text > "\u3040")
        plain = not _NEVER_NAMES.isdisjoint(text.casefold().split())
        if in_run or set_off or plain or (unlike_name and named):
            return meaning, stop
    return None
