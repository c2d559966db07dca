"""The check before export: what a report still lacks, and where each thing is mended."""

from enum import StrEnum
from typing import NamedTuple

from roundwise.model.group import GroupId
from roundwise.model.people import PersonId
from roundwise.model.text import Text


class Place(StrEnum):
    SETTINGS = "settings"
    """The event's details, or a section's settings."""
    PLAYER = "player"
    ROUND = "round"
    EXTRA_GAMES = "extra-games"
    USCHESS = "uschess"
    """What only US Chess asks about an event and its players."""


class Missing(NamedTuple):
    """One thing to mend. The file is written all the same, since the arbiter decides."""

    reason: Text
    place: Place
    field: str = ""
    """The name of the form's field, such as ``details.city`` or ``id-fide``."""
    person: PersonId | None = None
    round: int | None = None
    group: GroupId | None = None
    """By default that of the contest being written."""
