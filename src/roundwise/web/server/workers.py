"""Keep several server processes running on one listening socket."""

import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread

_RESTART_PAUSE_SECONDS = 1
_TIME_TO_STOP_SECONDS = 5


def supervise(count: int, work: Callable[..., None], *arguments: object) -> None:
    """Run until interrupted, replacing any worker that ends."""

    def start() -> BaseProcess:
        # Not daemons, since a worker starts a process of its own to pair a large field.
        process = get_context("spawn").Process(target=_work, args=(work, arguments))
        process.start()
        return process

    workers: list[BaseProcess] = []
    try:
        workers.extend(start() for _ in range(count))
        while True:
            wait([worker.sentinel for worker in workers])
            time.sleep(_RESTART_PAUSE_SECONDS)
            workers = [worker if worker.is_alive() else start() for worker in workers]
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work(work: Callable[..., None], arguments: tuple[object, ...]) -> None:
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        work(*arguments)


def _end_with_parent() -> None:
    """A supervisor that is killed outright must not leave workers holding the port."""
    if parent := parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
        time.sleep(_TIME_TO_STOP_SECONDS)
        os._exit(1)
