"""Lines typed by hand, such as ``3. GM Ana Paz (2410) Riverside``, taken apart into columns."""

import re
from collections import Counter
from collections.abc import Sequence

from roundwise.formats.lists.cells import is_club, is_grade, read_rating, reads
from roundwise.formats.lists.columns import Column
from roundwise.formats.lists.grid import Row, excerpt, name_too_long
from roundwise.model.limits import MAX_NAME_LENGTH
from roundwise.model.people import FIDE_TITLES
from roundwise.model.text import Text, say

TYPED_COLUMNS = (
    Column.TITLE,
    Column.NAME,
    Column.RATING,
    Column.RANK,
    Column.CLUB,
    Column.FEDERATION,
)

_NUMBERING = re.compile(r"(?:[-*•·–] |[•·]|[#(]?\d{1,5}(?: ?[.):,-] ?| ))(?=[^\d\s.,-])")
_TITLES = "|".join((*FIDE_TITLES, "NM"))
_TITLE = re.compile(rf"^({_TITLES}) (?=\w)|(?<=\w),? \(?({_TITLES})\)?$")
_FIGURE = re.compile(
    r"(?:(?<=[ ,;:(\[])|^)(?:"
    r"(?P<rank>\d{1,2}[ -]?(?i:kyu|dan|pro|[kdp]|[級级段급단]))"
    r"|(?P<rating>(?:[1-9][.,]\d{3}|[1-9]\d{2,3})(?:[.,]\d)?(?:[*?]|[Pp/]\d{1,2})?)"
    r"|(?P<unrated>(?i:unr\.?|unrated)|NR|n/a|0)"
    r")(?=$|[ ;)\]]|,(?!\d))"
)
_COUNTRY_AND_CLUB = re.compile(r"([A-Z]{2})(?:,? (\S{1,4}))?")
_BETWEEN = " ,;:-–—"


def take_apart(rows: Sequence[Row], names_only: bool = False) -> list[Row]:
    """Give each line the cells of ``TYPED_COLUMNS``."""
    for row in rows:
        if len(row.filled[0]) > 3 * MAX_NAME_LENGTH:
            raise name_too_long(row.line)
    lines = [_unnumbered(" ".join(row.filled), row.line) for row in rows]
    if names_only:
        # The figure in "1. FC Köln" is a line's number only if every line has one.
        whole = [" ".join(row.filled) for row in rows]
        names = lines if all(map(str.__ne__, lines, whole)) else whole
        return [
            Row(row.line, ("", name, "", "", "", ""), row.flaw)
            for row, name in zip(rows, names, strict=True)
        ]
    counted = _counted_names(lines)
    split = _with_countries([_cells(line, counted) for line in lines])
    return [
        Row(row.line, cells, row.flaw or _flaw(cells[1], cells[4], counted))
        for row, cells in zip(rows, split, strict=True)
    ]


def _with_countries(lines: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Go players are listed as "Varek Ilo 6k CZ Brno": a grade, a country, a club's short code."""
    after_grades = [cells[4] for cells in lines if cells[3] and cells[4]]
    coded = len(after_grades) > 1 and all(map(_COUNTRY_AND_CLUB.fullmatch, after_grades))
    split = []
    for cells in lines:
        found = _COUNTRY_AND_CLUB.fullmatch(cells[4]) if coded and cells[3] else None
        split.append((*cells[:4], found[2] or "", found[1]) if found else (*cells, ""))
    return split


def _unnumbered(line: str, place: int) -> str:
    """A bare number far beyond the line's place in the list is more likely a rating."""
    found = _NUMBERING.match(line)
    if not found or (found[0].strip().isdigit() and int(found[0]) > place + 300):
        return line
    return line[found.end() :]


def _stem(line: str) -> str:
    return re.split(r"\d", line, maxsplit=1)[0]


def _counted_names(lines: Sequence[str]) -> set[str]:
    """In "Player 100", "Player 101" and so on, the first number belongs to the name."""
    stems = Counter(_stem(line) for line in set(lines) if _stem(line) != line)
    return {stem for stem, count in stems.items() if count > 3 or (count > 1 and len(stems) == 1)}


def _cells(line: str, counted: set[str]) -> tuple[str, ...]:
    stem = _stem(line)
    first = _FIGURE.search(line, len(stem) + 1 if stem in counted else 1)
    name, rest = (line[: first.start()], line[first.start() :]) if first else (line, "")
    found = {"rating": "", "rank": ""}
    while figure := _FIGURE.match(rest):
        kind = "rank" if figure["rank"] else "rating"
        if found[kind]:
            break
        found[kind] = figure[0]
        rest = rest[figure.end() :].lstrip(_BETWEEN + "()[]")
    if first:
        name = re.sub(r" (?i:elo|rating|dwz|gor)$", "", name.rstrip(_BETWEEN + "(["))
    name = name.rstrip(",; ")
    if not rest and (split := re.fullmatch(r"(.+)(?:, | [-–—] | \()(.+)", name)):
        name, rest = split.groups() if is_club(split[2]) else (name, "")
    title = _TITLE.search(name)
    if title:
        name = (name[: title.start()] + name[title.end() :]).strip()
    club = rest if "(" in rest else rest.rstrip(")]")
    return (title[1] or title[2] if title else "", name, found["rating"], found["rank"], club)


def _flaw(name: str, club: str, counted: set[str]) -> Text | None:
    if club and not is_club(club) and (re.search(r"\d\d", club) or not club[0].isupper()):
        return say("“{text}” was read as the club.", text=excerpt(club))
    words = re.findall(r"(?<![^ ,;()])\d[^ ,;()]*", name[:MAX_NAME_LENGTH])
    figure = any(is_grade(word) or (len(word) > 2 and reads(read_rating, word)) for word in words)
    if (figure or re.search(r"\d{4}", name)) and _stem(name) not in counted:
        return say("“{name}” has a number in it. Is all of it the name?", name=excerpt(name))
    parts = re.sub(r"(?i), (jr|sr|ii|iii|dr|prof)\b\.?", "", name).split(",")
    if len(parts) > 2 or re.search(r"[;|@(]| [-–—] ", name):
        return say("“{name}” may be more than a name.", name=excerpt(name))
    return None
