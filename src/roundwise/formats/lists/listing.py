"""What goes into the reader of player lists, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from roundwise.formats.lists.columns import Column
from roundwise.model.errors import BadFile, Remark
from roundwise.model.people import Person, Personal
from roundwise.model.text import say


@dataclass(frozen=True, slots=True)
class Choices:
    """Answers that overrule the reader's own judgement. An answered question is not asked."""

    encoding: str = ""
    sheet: str = ""
    header_line: int | None = None
    """0 says that there is no header."""
    day_first: bool | None = None
    columns: Mapping[int, Column] = field(default_factory=dict)
    """What a column holds, counting from 0."""
    lines: Mapping[int, bool] = field(default_factory=dict)
    """Whether a line is a player."""
    names_only: bool = False
    """A typed line is all name, as in a sport without ratings."""


@dataclass(frozen=True, slots=True)
class Listed:
    """One row of the list. The person's id is 0 until an event gives one."""

    line: int
    person: Person
    personal: Personal = field(default_factory=Personal)
    team: str = ""
    board: int | None = None
    section: str = ""


@dataclass(frozen=True, slots=True)
class Mapped:
    """A column that has something in it, and what it was taken for."""

    index: int
    label: str
    meaning: Column
    samples: tuple[str, ...]


class NoNames(BadFile):
    """The list has columns, but somebody has to say which of them holds the names."""

    def __init__(self, columns: tuple[Mapped, ...], line: int | None) -> None:
        super().__init__(say("No column of names was found."), line)
        self.columns = columns


@dataclass(frozen=True, slots=True)
class PlayerList:
    players: tuple[Listed, ...]
    columns: tuple[Mapped, ...]
    doubts: tuple[Remark, ...] = ()
    """What somebody should check. One without a line concerns the whole list."""
    skipped: tuple[Remark, ...] = ()
    """The lines that were not taken for players, such as titles and totals."""
    header_line: int = 0
    encoding: str = ""
    """Empty for a spreadsheet or pasted text."""
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    @property
    def clean(self) -> bool:
        """Whether every line became a player without a guess."""
        return not (self.doubts or self.skipped)
