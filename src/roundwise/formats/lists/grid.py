"""Rows of tidy text: the common form of every kind of list."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from roundwise.model.errors import BadFile
from roundwise.model.limits import MAX_ENTRANTS, MAX_NAME_LENGTH
from roundwise.model.text import Text, say, say_count, show_thousands

MAX_ROWS = MAX_ENTRANTS + 1000
"""Leaves room for titles and for headers repeated on every page."""
MAX_COLUMNS = 500
MAX_CELLS = 2_000_000
MAX_CELL_LENGTH = 1000
"""Longer cells are cut. That is above every field's own limit, so none of those is cut unseen."""

# The joiners U+200C and U+200D stay: Persian and Indian names are spelled with them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f"
    "\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff]"
)
_KEPT_AS_TEXT = re.compile(r"""="([^"]*)"|'([=+@-].*)""")


Spot: TypeAlias = int | tuple[int, int]
"""A line, or a line and which of its several players, counting from 1."""


def spot_of(line: int, part: int) -> Spot:
    return (line, part) if part else line


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    """Without the empty ones at the end."""
    flaw: Text | None = None
    """Why the row may not be what its writer meant."""
    misfit: bool = False
    """Its cells cannot be matched to the header's columns."""
    part: int = 0
    """Which of a line's several players it is, counting from 1."""
    left_out: Text | None = None
    """Why it is not to be entered, though it may name somebody."""
    stray: Text | None = None
    """Why it does not fit among the other rows."""

    @property
    def spot(self) -> Spot:
        return spot_of(self.line, self.part)

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def tidy(cell: str) -> str:
    """One line of composed text, without a spreadsheet's marks for "this is no formula".

    >>> [tidy(cell) for cell in (" Ana\\xa0 Paz\\n", '="0042"', "'=1+1")]
    ['Ana Paz', '0042', '=1+1']
    """
    plain = " ".join(_INVISIBLE.sub("", cell.strip()[:MAX_CELL_LENGTH]).split())
    if kept := _KEPT_AS_TEXT.fullmatch(plain):
        plain = (kept[1] or kept[2] or "").strip()
    return unicodedata.normalize("NFC", plain)


def collect(records: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Keep the rows that have something in them, and stop as soon as a limit is passed."""
    rows: list[Row] = []
    count = 0
    for line, record in records:
        if not "".join(record).strip():
            continue
        if "".join(record[MAX_COLUMNS:]).strip():
            raise BadFile(
                say_count(
                    "A list can have at most {n} column.",
                    "A list can have at most {n} columns.",
                    MAX_COLUMNS,
                ),
                line,
            )
        cells = [cell and tidy(cell) for cell in record[:MAX_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, tuple(cells), _line_break(record)))
        count += len(cells)
        if len(rows) > MAX_ROWS:
            raise too_many_players()
        if count > MAX_CELLS:
            raise BadFile(
                say_count(
                    "A list can have at most {limit} cell.",
                    "A list can have at most {limit} cells.",
                    MAX_CELLS,
                    limit=show_thousands(MAX_CELLS),
                ),
                line,
            )
    return rows


def too_many_players() -> BadFile:
    return BadFile(
        say_count(
            "A list can have at most {limit} player.",
            "A list can have at most {limit} players.",
            MAX_ENTRANTS,
            limit=show_thousands(MAX_ENTRANTS),
        )
    )


def name_too_long(line: int) -> BadFile:
    return BadFile(
        say_count(
            "A name can have at most {n} character.",
            "A name can have at most {n} characters.",
            MAX_NAME_LENGTH,
        ),
        line,
    )


def excerpt(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"


def _line_break(record: Sequence[str]) -> Text | None:
    if "\n" in "".join(record):
        for cell in record:
            if "\n" in cell.strip():
                return say("“{text}” runs over several lines.", text=excerpt(tidy(cell)))
    return None
