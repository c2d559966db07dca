"""What is damaged in a stored event, and how much of it can still be read."""

from bisect import bisect_left
from typing import NamedTuple

from sqlalchemy import Connection

from roundwise.formats.exchange import Reading
from roundwise.journal.changes import Change, replay
from roundwise.model.consistency import check_consistent
from roundwise.model.errors import RoundwiseError
from roundwise.model.event import Event
from roundwise.model.text import Text
from roundwise.service.events.installation import Installation
from roundwise.service.safekeeping.backups import beside_journal
from roundwise.store import events
from roundwise.store.damage import Damaged


class SoundPart(NamedTuple):
    reading: Reading | None
    """Up to the first damaged change. ``None`` if that is the very first."""
    damage: list[Text]
    changes_lost: int


def sound_part(installation: Installation, event: str) -> SoundPart:
    """Read afresh, since an event that is in memory works whatever has befallen its rows."""
    with installation.database.snapshot() as connection:
        version = events.listing(connection, event).version
        beside, damage = beside_journal(connection, event, personal=True)
        journal, first = _sound_changes(connection, event, version)
    reading = Reading(replay(journal), history=tuple(journal), beside=beside) if journal else None
    return SoundPart(reading, [first, *damage] if first else damage, version - len(journal))


def _sound_changes(
    connection: Connection, event: str, through: int
) -> tuple[list[Change], Text | None]:
    try:
        journal = events.read_changes(connection, event, 0, through)
        if journal and _broken(events.replayed(event, journal)):
            spans = range(1, through + 1)
            sound = bisect_left(spans, True, key=lambda n: _broken(replay(journal[:n])))
            raise events.misfit(event, sound + 1)
    except Damaged as damage:
        journal, earlier = _sound_changes(connection, event, (damage.version or 1) - 1)
        return journal, earlier or damage.what
    return journal, None


def _broken(event: Event) -> bool:
    try:
        check_consistent(event)
    except (*events.MISFITS, RoundwiseError):
        return True
    return False
