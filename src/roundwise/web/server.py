"""Open a store, listen, and hand the organiser their link."""

import socket
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import uvicorn

from roundwise.model.errors import InvalidInput
from roundwise.model.text import say
from roundwise.service.access import Role, Visitor, identify, issue_token
from roundwise.service.office import Office
from roundwise.store.database import Database
from roundwise.web.app import create_app

_USUAL_PORTS = range(8640, 8660)
_EVERY_ADDRESS = ("0.0.0.0", "::", "")


def run(
    folder: Path,
    host: str,
    port: int | None,
    open_browser: bool,
    stock: Callable[[Office, Visitor], None] | None = None,
) -> None:
    """``stock`` may put events in the store first."""
    with _listen(host, port) as listener, closing(Database(folder)) as database:
        office = Office(database)
        token = issue_token(database, Role.OWNER, str(say("Organiser")))
        if stock:
            stock(office, identify(database, [token]))
        app = create_app(office, [host, socket.gethostname(), f"{socket.gethostname()}.local"])
        shown = "127.0.0.1" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        link = f"http://{shown}:{listener.getsockname()[1]}/enter/{token}"
        print(say("Roundwise is running. Open this link, and keep it to yourself:"))
        print(f"\n    {link}\n")
        print(say("Events are kept in {folder}. Press Ctrl+C to stop.", folder=folder), flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in _USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", None) or str(error)
        else:
            # Without this a small reply on a kept connection waits 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InvalidInput(
        say("Cannot listen on {host} port {port}: {cause}", host=host, port=candidate, cause=cause)
    )
