"""Standard output for data, standard error for warnings and progress."""

import atexit
import gc
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

FOUND_FAULT = 1
"""A check found a difference, or no legal pairing exists."""
BAD_INPUT = 2
_INTERRUPTED = 130

_PATIENCE = 0.5
"""Seconds before a run counts as long. A short one never pays for loading the bar."""


def run(command: Callable[[], None]) -> None:
    """Run a command with UTF-8 output, whatever the console's own encoding."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Modules and events are many small objects that stay to the end. The collector would search
    # them in vain while they load, and once more on the way out.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    try:
        command()
    except BrokenPipeError:
        discard_output()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    finally:
        # Here a closed pipe must not hide the exit code that the command has come to.
        try:
            sys.stdout.flush()
        except BrokenPipeError:
            discard_output()


def discard_output() -> None:
    """Nothing more can be written, as after `| head`. Python would complain again on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def warn(message: object) -> None:
    print(message, file=sys.stderr)


@contextmanager
def progress(label: object, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the steps done. A terminal gets a bar once it takes long."""
    began = time.monotonic()
    bars: list[Progress] = []
    with ExitStack() as stack:

        def advance(done: int) -> None:
            if not bars and sys.stderr.isatty() and time.monotonic() - began > _PATIENCE:
                bars.append(stack.enter_context(_bar(str(label), total)))
            for bar in bars:
                bar.update(bar.task_ids[0], completed=done)

        yield advance


def _bar(label: str, total: int) -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task(label, total=total)
    return bar
