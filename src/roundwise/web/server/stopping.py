"""However the server is told to stop, it unwinds as after Ctrl+C, and so closes its store."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, current_thread, main_thread

_CONSOLE_CLOSED, _LOGGED_OFF, _SHUT_DOWN = 2, 5, 6
_WINDOWS_WAITS_SECONDS = 4.5
"""Windows ends the process five seconds after its console is closed."""
_ROUTINES: list[object] = []
"""What Windows may still call must not be collected."""


@contextmanager
def stoppable(at_once: Callable[[], None] = lambda: None) -> Iterator[None]:
    """``at_once`` is done first where the system leaves little time."""
    stopping, stopped = Event(), Event()

    def stop(*_: object) -> None:
        # A second signal must not cut the closing short.
        if not stopping.is_set():
            stopping.set()
            raise KeyboardInterrupt

    # The web server puts its own handlers in place of these, and calls them when it has ended.
    handlers = {"SIGINT": stop, "SIGTERM": stop, "SIGBREAK": stop, "SIGHUP": _as_terminated}
    before = {}
    for name, handler in handlers.items() if current_thread() is main_thread() else ():
        number = getattr(signal, name, None)
        # Under nohup a hang-up is meant to be ignored.
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            before[number] = signal.signal(number, handler)
    _watch_console(console_handler(at_once, stopped))
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        stopped.set()
        for number, earlier in before.items():
            signal.signal(number, earlier)


def _as_terminated(*_: object) -> None:
    signal.raise_signal(signal.SIGTERM)


def console_handler(at_once: Callable[[], None], stopped: Event) -> Callable[[int], bool]:
    """Windows calls it in a thread of its own, and ends the process when it returns."""

    def handle(happening: int) -> bool:
        if happening not in (_CONSOLE_CLOSED, _LOGGED_OFF, _SHUT_DOWN):
            return False
        _as_terminated()
        at_once()
        stopped.wait(_WINDOWS_WAITS_SECONDS)
        return True

    return handle


def _watch_console(handler: Callable[[int], bool]) -> None:
    if sys.platform == "win32":
        import ctypes

        _ROUTINES.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handler))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_ROUTINES[-1], True)
