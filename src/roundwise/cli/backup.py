"""``roundwise backup``"""

from pathlib import Path

from roundwise.cli.options import argument
from roundwise.cli.serve import DATA, FILES, store_location
from roundwise.model.errors import InvalidInput
from roundwise.model.text import say

ARGUMENTS = (
    argument(
        "target",
        metavar="OUT",
        type=Path,
        nargs="?",
        help="a new file, or a folder to put one in; by default backups in the data folder",
    ),
    DATA,
    FILES,
)


def backup(target: Path | None, data: str | None, files: Path | None) -> None:
    """Copy the whole store into one SQLite file, even while the app runs. Prints its path."""
    from roundwise.store import copies
    from roundwise.store.database import copy_store

    folder, url = store_location(data, files)
    if target is None or target.is_dir():
        target = (target or folder / "backups") / copies.new_name(copies.ON_REQUEST)
    elif target.exists():
        raise InvalidInput(say("{file} is there already. Name a new file.", file=target))
    elif not target.parent.is_dir():
        raise InvalidInput(say("There is no folder {folder}.", folder=target.parent))
    copy_store(folder, url, target)
    print(target)
