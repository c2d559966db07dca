"""Opening an event to the public, and closing it again."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from zlib import crc32

from sqlalchemy import Connection

from roundwise.model.errors import NotFound
from roundwise.model.text import say
from roundwise.service.events.installation import Installation
from roundwise.service.events.stored_event import StoredEvent
from roundwise.store import events, shares
from roundwise.store.shares import Share as Share

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None can be taken for another on a poster."""
_CODE_LENGTH = 6


def share_of(stored: StoredEvent) -> Share:
    with stored.database.reading() as connection:
        share = shares.share_of(connection, stored.id)
    if share:
        return share
    with editing(stored) as (_, share):
        return share


@contextmanager
def editing(stored: StoredEvent) -> Iterator[tuple[Connection, Share]]:
    """A transaction with the event locked and its share in being."""
    with stored.database.writing() as connection:
        events.listing(connection, stored.id, lock=True)
        while (share := shares.share_of(connection, stored.id)) is None:
            code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
            if shares.share_by_code(connection, code) is None:
                shares.add_share(connection, stored.id, code)
        yield connection, share


def set_shared(stored: StoredEvent, shared: bool) -> None:
    with editing(stored) as (connection, _):
        shares.change_share(connection, stored.id, shared=shared)


def shared_event(installation: Installation, code: str) -> Share:
    """One query, which is all that a phone costs while nothing changes."""
    share = None
    if code.isascii() and code.isalnum():
        with installation.database.reading() as connection:
            share = shares.share_by_code(connection, code.lower())
    if share is None:
        raise NotFound(say("No event is shared at this address."))
    if not share.shared:
        raise NotFound(say("Sharing of this event has stopped.", id="share.stopped"))
    return share


def open_shared(installation: Installation, share: Share, by: str = "") -> StoredEvent:
    """The whole event, drafts and all. Pages get ``model.public.public_event`` of it."""
    return StoredEvent(installation.database, installation.states, share.event, by)


def stamp(share: Share) -> str:
    """Changes whenever anything that the public sees may have."""
    rest = f"{share.revision} {share.shared} {share.listener} {share.hall}"
    return f"{share.version}-{crc32(rest.encode()):x}"


def last_listener(installation: Installation) -> str | None:
    """Where the shared events were last offered. ``None`` if no event is shared."""
    with installation.database.reading() as connection:
        listeners = [share.listener for share in shares.open_shares(connection)]
    return next(filter(None, listeners), "") if listeners else None


def remember_listener(installation: Installation, listener: str) -> None:
    with installation.database.writing() as connection:
        shares.set_listener(connection, listener)
