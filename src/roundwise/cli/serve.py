"""The commands that run the app."""

from pathlib import Path
from typing import Annotated

import typer

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="By default 8640, or the next free port after it."),
]
Browser = Annotated[bool, typer.Option(help="Open the organiser's link in the browser.")]


def serve(
    data: Annotated[
        str | None, typer.Option(help="The folder of the store. By default your data folder.")
    ] = None,
    host: Host = "127.0.0.1",
    port: Port = None,
    browser: Browser = True,
) -> None:
    """Run the app and print the organiser's link."""
    from platformdirs import user_data_path

    from roundwise.web.server import run

    run(Path(data) if data else user_data_path("Roundwise", appauthor=False), host, port, browser)


def demo(host: Host = "127.0.0.1", port: Port = None, browser: Browser = True) -> None:
    """Run the app on throw-away sample events."""
    from tempfile import TemporaryDirectory

    from roundwise.service.samples import add_samples
    from roundwise.web.server import run

    with TemporaryDirectory(prefix="roundwise-demo-", ignore_cleanup_errors=True) as folder:
        run(Path(folder), host, port, browser, stock=add_samples)
