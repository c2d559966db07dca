"""Split the lines of a wall list into header tags, players, scores and result cells."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from roundwise.formats.exchange import TooLarge
from roundwise.formats.go_players import check_field_size, full_name, known, plain_text
from roundwise.model.errors import BadFile
from roundwise.model.limits import MAX_ROUNDS
from roundwise.model.people import Person
from roundwise.model.ranks import read_rank
from roundwise.model.text import say, say_count

TAG = re.compile(r"[ \t]*;[ \t]*(TC|CL|EV|PC|DT|HA|KM|TM|TA|CM)[ \t]*\[(.*)\]")
RANK = re.compile(r"[0-9]{1,2}(?:-?(?:kyu|dan|pro)|[kdp])?", re.IGNORECASE)
_RANK_WORD = re.compile(r"kyu|dan|pro|[kdp]", re.IGNORECASE)
GAME = re.compile(r"[0-9]{1,5}(?:[+-]|[=?][/!])")
"""The start of a cell that cannot be a score."""
_CELL = re.compile(r"([0-9]{1,5})?([-+=?])(!?)/?([wb?]?)([0-9]?)(!?)", re.IGNORECASE)
_SCORE = re.compile(r"(-?[0-9]{1,6})?(½|=|\?|[.,][0-9]{1,3}|\ufffd)?")
_PIN = re.compile(r"\|[ \t]*([0-9A-Za-z]{0,20})[ \t]*$")
_LONGEST_LINE = 5000


class Cell(NamedTuple):
    opponent: int
    """The number of the opponent's line among the players, or 0."""
    sign: str
    colour: str = ""
    stones: int = 0
    forfeit: bool = False


class Row(NamedTuple):
    line: int
    person: Person
    scores: list[Fraction]
    cells: list[Cell]


class _Split(NamedTuple):
    line: int
    surname: str
    first: str
    rank: str
    pin: str
    rest: list[str]


def read_tags(lines: Sequence[str]) -> dict[str, tuple[str, int]]:
    """The first value of each tag, and its line."""
    tags: dict[str, tuple[str, int]] = {}
    for number, line in enumerate(lines, 1):
        if (found := TAG.match(line[:_LONGEST_LINE])) and found[1] not in (*tags, "CM"):
            tags[found[1]] = plain_text(found[2], number), number
    return tags


def read_rows(lines: Sequence[str]) -> list[Row]:
    splits: list[_Split] = []
    for number, line in enumerate(lines, 1):
        if text := line.partition(";")[0].strip():
            splits.append(_split(number, text))
            check_field_size(len(splits), number)
    columns = _round_columns(splits)
    if len(columns) > MAX_ROUNDS:
        reason = say_count(
            "The file has more than {n} round.", "The file has more than {n} rounds.", MAX_ROUNDS
        )
        raise TooLarge(reason, splits[0].line)
    others = [
        [token for at, token in enumerate(each.rest, -len(each.rest)) if at not in columns]
        for each in splits
    ]
    longest = max(map(len, others), default=0)
    count = min([max(longest - 2, 0), *map(_scores_at_end, others)])
    return [
        Row(
            each.line,
            _person(number, each, tokens[: len(tokens) - count]),
            [_score(token) for token in tokens[len(tokens) - count :]],
            [_cell_at(each, at, round_) for round_, at in enumerate(columns, 1)],
        )
        for number, (each, tokens) in enumerate(zip(splits, others, strict=True), 1)
    ]


def _split(line: int, text: str) -> _Split:
    if len(text) > _LONGEST_LINE:
        raise TooLarge(
            say_count(
                "The line is longer than {n} character.",
                "The line is longer than {n} characters.",
                _LONGEST_LINE,
            ),
            line,
        )
    pin = _PIN.search(text)
    tokens = text[: pin.start() if pin else None].split()
    if tokens and re.fullmatch(r"\(?[0-9]+[.)]?", tokens[0]):
        del tokens[0]
    at = next((at for at, token in enumerate(tokens) if at and RANK.fullmatch(token)), None)
    if at is None:
        raise BadFile(say("A player’s line needs a name and then a rank, such as 5k."), line)
    if tokens[at].isdecimal() and _RANK_WORD.fullmatch("".join(tokens[at + 1 : at + 2])):
        tokens[at : at + 2] = [" ".join(tokens[at : at + 2])]
    try:
        rank = read_rank(tokens[at])
    except ValueError:
        raise BadFile(say("“{text}” is not a rank.", text=tokens[at]), line) from None
    surname, *first = (token.replace("_", " ") for token in tokens[:at])
    return _Split(line, surname, " ".join(first), rank, pin[1] if pin else "", tokens[at + 1 :])


def _round_columns(splits: Sequence[_Split]) -> dict[int, None]:
    """Counted from the right. One bad cell must not turn a round into a column of scores."""
    columns: dict[int, None] = {}
    widths = sorted(len(each.rest) for each in splits)
    for at in range(-widths[len(widths) // 2] if widths else 0, 0):
        tokens = [each.rest[at] if len(each.rest) >= -at else "" for each in splits]
        cells = [_cell(token) for token in tokens]
        most = 2 * sum(cell is not None for cell in cells) >= len(cells)
        if (most and any(map(GAME.match, tokens))) or _mirrored(cells):
            columns[at] = None
    return columns


def _mirrored(cells: Sequence[Cell | None]) -> bool:
    def answered(number: int, cell: Cell) -> bool:
        other = cells[cell.opponent - 1] if cell.opponent <= len(cells) else None
        return other is not None and other.opponent == number != cell.opponent

    return all(cell and (not cell.opponent or answered(n, cell)) for n, cell in enumerate(cells, 1))


def _cell(token: str) -> Cell | None:
    found = _CELL.fullmatch(token)
    if not found:
        return None
    opponent, sign = int(found[1] or 0), found[2]
    if not opponent:
        return Cell(0, "-" if sign == "?" or not found[1] else sign)
    colour = found[4].lower() or ("?" if found[5] else "")
    return Cell(opponent, sign, colour, int(found[5] or 0), bool(found[3] or found[6]))


def _cell_at(split: _Split, at: int, number: int) -> Cell:
    token = split.rest[at] if len(split.rest) >= -at else ""
    if (cell := _cell(token)) is None:
        reason = say(
            "Round {n} needs a result such as 12+/w0, but has “{text}”. Is a round missing?",
            n=number,
            text=token[:20],
        )
        raise BadFile(reason, split.line)
    return cell


def _scores_at_end(tokens: Sequence[str]) -> int:
    other = (at for at, token in enumerate(reversed(tokens)) if not _SCORE.fullmatch(token))
    return next(other, len(tokens))


def _score(token: str) -> Fraction:
    found = _SCORE.fullmatch(token)
    assert found
    part = found[2] or ".0"
    return Fraction((found[1] or "0") + (f".{part[1:]}" if part[0] in ".," else ".5"))


def _person(number: int, split: _Split, labels: list[str]) -> Person:
    has_country = len(labels) > 1 or (labels and len(labels[0]) == 2 and labels[0].isalpha())
    country, club, *_ = (*labels, "", "") if has_country else ("", *labels, "")
    name = full_name(split.surname, split.first, split.line)
    if not name:
        raise BadFile(say("A player has no name."), split.line)
    return Person(
        number,
        name,
        rank=split.rank,
        federation=known(plain_text(country, split.line)).upper(),
        club=known(plain_text(club, split.line)),
        surname=plain_text(split.surname, split.line),
        ids={"egd": split.pin} if split.pin else {},
    )
