"""Doubts about a list that a choice of the reader's can answer."""

from dataclasses import dataclass
from enum import Enum, auto

from roundwise.model.errors import Remark


class Topic(Enum):
    ENCODING = auto()
    SHEET = auto()
    HEADER = auto()
    COLUMN = auto()
    LINE = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Question(Remark):
    topic: Topic
    column: int | None = None
    """Which one, counting from 0."""
    undecided: bool = False
    """Another reading is as likely as the one taken, so nobody should go on without an answer."""
