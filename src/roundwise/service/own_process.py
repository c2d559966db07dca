"""Run an engine in a process of its own, so that it cannot hold up the pages."""

from collections.abc import Callable
from multiprocessing import get_context
from typing import Any, TypeVar

from roundwise.model.errors import Refused
from roundwise.model.event import Event
from roundwise.model.text import language, reading_in, say

T = TypeVar("T")

_SMALL_FIELD = 100
"""Up to here an engine is done sooner than a process can start."""


def in_own_process(event: Event, work: Callable[..., T], *arguments: object) -> T:
    """``work`` and its arguments must pickle."""
    if max(len(section.entrants) for section in event.sections) <= _SMALL_FIELD:
        return work(*arguments)
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    try:
        ours.send((work, arguments, language()))
        answer: T
        answer, error = ours.recv()
    except (EOFError, OSError):
        raise Refused(say("The calculation was stopped. Nothing has changed.")) from None
    finally:
        ours.close()
        process.join()
    if error:
        raise error
    return answer


def _serve(pipe: Any) -> None:
    work, arguments, reader = pipe.recv()
    try:
        with reading_in(reader):
            pipe.send((work(*arguments), None))
    except Exception as error:
        pipe.send((None, error))
