"""``roundwise serve``"""

from pathlib import Path

from roundwise.cli.options import argument

LISTENING = (
    argument("--host", default="127.0.0.1", metavar="H", help="the address to listen on"),
    argument("--port", type=int, metavar="N", help="by default 8640, or the next that is free"),
    argument("--no-browser", dest="browser", action="store_false", help="only print the link"),
)
ARGUMENTS = (
    argument("--data", metavar="DIR", help="the folder of the store; by default your data folder"),
    *LISTENING,
)


def serve(data: str | None, host: str, port: int | None, browser: bool) -> None:
    """Run the app and print the organiser's link."""
    from platformdirs import user_data_path

    from roundwise.web.server import run

    run(Path(data) if data else user_data_path("Roundwise", appauthor=False), host, port, browser)
