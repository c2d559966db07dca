"""``roundwise serve``"""

import os
from pathlib import Path

from roundwise.cli.options import argument, whole

DATA = argument(
    "--data",
    metavar="DIR_OR_URL",
    help="a folder, or postgresql://…; by default $ROUNDWISE_DATA or your data folder",
)
FILES = argument(
    "--files", metavar="DIR", type=Path, help="with PostgreSQL, where backups and rating lists go"
)
LISTENING = (
    argument("--host", default="127.0.0.1", metavar="H", help="the address to listen on"),
    argument("--port", type=whole(0, 65535), metavar="N", help="by default 8640 or the next free"),
    argument("--no-browser", dest="browser", action="store_false", help="only print the link"),
)
ARGUMENTS = (
    DATA,
    FILES,
    *LISTENING,
    argument("--workers", type=whole(1, 64), default=1, metavar="N", help="server processes"),
    argument("--public-url", default="", metavar="URL", help="the address of a reverse proxy"),
    argument(
        "--proxy", default="127.0.0.1", metavar="ADDRESSES", help="where that proxy connects from"
    ),
    argument("--backup-to", metavar="DIR", help="a second folder for backups; it is remembered"),
)


def store_location(data: str | None, files: Path | None) -> tuple[Path, str | None]:
    """The folder, and the database's URL if the store is not in that folder."""
    from platformdirs import user_data_path

    data = data or os.environ.get("ROUNDWISE_DATA", "")
    usual = user_data_path("Roundwise", appauthor=False)
    if "://" in data:
        return files or usual, data
    return Path(data).expanduser() if data else usual, None


def serve(
    data: str | None,
    files: Path | None,
    host: str,
    port: int | None,
    browser: bool,
    workers: int,
    public_url: str,
    proxy: str,
    backup_to: str | None,
) -> None:
    """Run the app and print the organiser's link."""
    from roundwise.web.server.start import Setup, run

    folder, url = store_location(data, files)
    run(Setup(folder, url, host, port, workers, public_url, proxy, backup_to), browser)
