"""Bring back an earlier state, always as a new event beside the present one."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from roundwise.formats import event_file
from roundwise.formats.exchange import Source
from roundwise.journal.settings.setup import SetDetails
from roundwise.model.errors import NotFound
from roundwise.model.limits import MAX_NAME_LENGTH
from roundwise.model.text import say
from roundwise.service.accounts.access import Visitor
from roundwise.service.events.installation import Installation
from roundwise.service.events.stored_event import StoredEvent
from roundwise.service.safekeeping import backups
from roundwise.store import events
from roundwise.store.database import FILE_NAME, Database
from roundwise.store.migrate import COPY_PATTERN


def restore(installation: Installation, visitor: Visitor, data: bytes) -> StoredEvent:
    stored = installation.take(visitor, event_file.read(Source(data)))
    details = stored.event.details
    name = str(say("{name} (restored)", name=details.name[: MAX_NAME_LENGTH - 20]))
    stored.run(SetDetails(replace(details, name=name)))
    return stored


def store_copies(installation: Installation) -> list[Path]:
    """The copies of the whole store that were made before upgrades, the latest first."""
    return sorted((installation.folder / "backups").glob(COPY_PATTERN), reverse=True)


def restore_store(installation: Installation, visitor: Visitor, name: str) -> int:
    """Add every event of such a copy. Gives their number."""
    path = next((each for each in store_copies(installation) if each.name == name), None)
    if path is None or not visitor.owns_store:
        raise NotFound(say("That backup is no longer there."))
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Opening migrates, so work on a copy of the copy.
        shutil.copyfile(path, Path(folder, FILE_NAME))
        with closing(Database(Path(folder))) as old:
            with old.reading() as connection:
                listings = events.listings(connection)
            for listing in listings:
                restore(installation, visitor, backups.event_file(old, listing.id, personal=True))
    return len(listings)
