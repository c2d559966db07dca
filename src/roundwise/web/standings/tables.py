"""A crosstable's cells as escaped HTML, for the macros of ``tables.html``."""

from collections.abc import Sequence
from html import escape

from roundwise.model.people import EntrantId
from roundwise.sports.wording import opponents
from roundwise.views.crosstable import Crosstable
from roundwise.views.records import Turn

Cell = tuple[str, str, str, str]
"""The opponent's line with one's own colour, the score, the same in words, and a CSS class."""


class Cells:
    """Each kind of round is worded and escaped once, since a large table has thousands of cells."""

    def __init__(self, cross: Crosstable) -> None:
        self.cross = cross
        self._names = {row.who.entrant: escape(row.who.name) for row in cross.table.rows}
        self._worded: dict[int, Cell] = {}

    def by_round(self, entrant: EntrantId) -> list[Cell]:
        return list(map(self._cell, self.cross.by_round(entrant)))

    def by_opponent(self, entrant: EntrantId) -> Sequence[list[Cell] | None]:
        return [
            x if x is None else list(map(self._cell, x)) for x in self.cross.by_opponent(entrant)
        ]

    def _cell(self, turn: Turn) -> Cell:
        _, line, mark = turn
        if id(mark) not in self._worded:
            tone = mark.outcome.value if mark.outcome else "none"
            sign, score, told = (escape(str(each)) for each in (mark.sign, mark.score, mark.told))
            self._worded[id(mark)] = sign, score, told, tone
        sign, score, told, tone = cell = self._worded[id(mark)]
        if line.opponent is None:
            return cell
        if (number := self.cross.opponent_line(turn)) is None:
            names = escape(str(opponents(self.cross.table.contest, line)))
            return sign, score, f"{names} · {told}", tone
        return f"{number}{sign}", score, f"{self._names[line.opponent]} · {told}", tone
