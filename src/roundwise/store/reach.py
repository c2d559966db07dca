"""How far a table's rows travel. Every table says so, and backups and erasure follow that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from sqlalchemy import Table

from roundwise.model.text import Text


class Reach(Enum):
    WHOLE = auto()
    """In every backup and every event file."""
    PERSONAL = auto()
    """In backups, and in event files with personal data. Erasing personal data deletes it."""
    HOME = auto()
    """In no file. It passes to a restored event that takes its original's place in this store."""
    CLUB_LIST = auto()
    """In the backups and the file of its club rating list."""
    LEFT_OUT = auto()
    """Only in a copy of the whole store."""


@dataclass(frozen=True)
class Carried:
    reach: Reach
    why: str = ""
    """The reason why it is in no file."""
    damage: Text | None = None
    """What the organiser is told of a row that cannot be read."""
    shapes: Mapping[str, Any] = field(default_factory=dict)
    """The type of each column that holds JSON or an enum's value. None has a score in it."""
    typed: tuple[str, ...] = ()
    """The columns and JSON keys that hold people's own words, where a name may stand."""
    both_keep: bool = False
    """The original keeps these rows when a restored event takes its place."""


def carried(reach: Reach, why: str = "", **more: Any) -> dict[str, Carried]:
    """A table's ``info``."""
    return {"carried": Carried(reach, why, **more)}


def declared(table: Table) -> Carried:
    found: Carried = table.info["carried"]
    return found
