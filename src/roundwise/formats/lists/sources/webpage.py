"""The tables of a saved web page. Many sites' "Excel" downloads are such pages too."""

import html
import re
from collections.abc import Iterator

from roundwise.formats.lists.grid import MAX_COLUMNS, MAX_ROWS, Row, collect, too_many_players

_ROW = re.compile(r"(?i)<(?:tr|row)\b[^<>]*>")
_CELL = re.compile(r"(?i)<(?:t[dh]|cell)\b([^<>]*)>")
_ROW_END = re.compile(r"(?i)</(?:tr|row|table)\b|<table\b")


def is_webpage(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(_ROW.search(text))


def split_webpage(text: str) -> list[Row]:
    """Rows are numbered as a spreadsheet would show them. Excel 2003's XML has the same shape."""
    return collect(enumerate(_records(text), 1))


def _records(text: str) -> Iterator[list[str]]:
    rows = _ROW.split(text, MAX_ROWS + 1)[1:]
    if len(rows) > MAX_ROWS:
        raise too_many_players()
    above: dict[int, tuple[int, str]] = {}
    for line, row in enumerate(rows):
        parts = _CELL.split(_ROW_END.split(row, 1)[0], MAX_COLUMNS + 1)
        cells: list[str] = []
        for attributes, content in zip(parts[1::2], parts[2::2], strict=True):
            _continue_spans(cells, above, line)
            if place := re.search(r'ss:Index="(\d{1,3})"', attributes):
                cells += [""] * (int(place[1]) - 1 - len(cells))
            plain = re.sub(r"<[^<>]*>", "", re.sub(r"(?i)<br\b[^<>]*>|\n", " ", content))
            cells.append(html.unescape(plain[:4000]))
            if down := re.search(r"""(?i)rowspan=["']?(\d{1,4})""", attributes):
                above[len(cells) - 1] = line + int(down[1]), cells[-1]
            if span := re.search(r"""(?i)colspan=["']?(\d{1,2})""", attributes):
                cells += [""] * (int(span[1]) - 1)
        _continue_spans(cells, above, line)
        yield cells


def _continue_spans(cells: list[str], above: dict[int, tuple[int, str]], line: int) -> None:
    """A cell that spans rows is left out of the lower ones. ``above`` has its end and its text."""
    while len(cells) in above and line < above[len(cells)][0]:
        cells.append(above[len(cells)][1])
