"""A process that has the app loaded, and forks a server for each order on its standard input.

It answers with the child's process id and port, and later with how the child ended. A child that
is to die during a backup or a migration sets an alarm on entering it, and clears it on leaving.
Nothing handles that signal, so it ends the process as outright as a kill.
"""

import gc
import json
import os
import random
import signal
import socket
import sys
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn

from roundwise.service.events.installation import Installation
from roundwise.service.safekeeping import backups
from roundwise.store import database
from roundwise.store.database import Database
from tests.support.app import Site
from tests.support.load.typing_pool import Arbiter, open_round

_LONGEST_LIFE_SECONDS = 600


def tell(**words):
    print(json.dumps(words), flush=True)


def deadly(work, chance, seconds):
    """``seconds`` is how long the work last took, which the first call may have to find out."""

    def timed(*arguments):
        nonlocal seconds
        began = time.perf_counter()
        signal.setitimer(signal.ITIMER_REAL, chance.uniform(0, 1.2 * seconds))
        work(*arguments)
        signal.setitimer(signal.ITIMER_REAL, 0)
        seconds = time.perf_counter() - began
        return seconds

    return timed


def live(app, order, listener):
    chance = random.Random(order["seed"])
    if order["moment"] == "migration":
        migrate = deadly(database.migrate, chance, order["seconds"])
        database.migrate = lambda *arguments: tell(survived=migrate(*arguments))
        Database(Path(order["folder"]))
        return
    if order["moment"] == "backup":
        backups.back_up = deadly(backups.back_up, chance, 0)
    app.state.installation = Installation(Database(Path(order["folder"]), order["url"]))
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off"))
    parent, until = os.getppid(), time.monotonic() + _LONGEST_LIFE_SECONDS

    async def orphaned(_):
        return os.getppid() != parent or time.monotonic() > until

    server.on_tick = orphaned
    server.run([listener])


def warm_app():
    """With a result entered, so that whatever is loaded on first use is loaded."""
    with TemporaryDirectory() as folder:
        site = Site(Path(folder))
        url, matches = open_round(site)
        with site.client() as client:
            client.headers["Accept"] = "application/json"
            Arbiter(url, {matches[0]: ""}).enter_one(client)
            client.post(url + "backups")
        site.installation.close()
    return client.app


def main():
    app = warm_app()
    gc.freeze()
    for line in sys.stdin:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if not (child := os.fork()):
                try:
                    tell(process=os.getpid(), port=listener.getsockname()[1])
                    live(app, json.loads(line), listener)
                except BaseException:
                    traceback.print_exc()
                    os._exit(1)
                os._exit(0)
        tell(ended=os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


if __name__ == "__main__":
    main()
