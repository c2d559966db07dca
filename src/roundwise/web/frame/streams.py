"""Tell open pages that something has changed. They fetch what they need themselves."""

import asyncio
from collections.abc import AsyncIterator, Callable

from sse_starlette import EventSourceResponse
from starlette.concurrency import run_in_threadpool

from roundwise.model.errors import RoundwiseError

_POLL_SECONDS = 0.5
"""Asking the store, rather than this process, also catches changes made by other workers."""


def change_stream(latest: Callable[[], object]) -> EventSourceResponse:
    """Sends each new value. It ends when ``latest`` raises, and the browser then keeps trying."""

    async def values() -> AsyncIterator[dict[str, object]]:
        told = None
        while True:
            try:
                now = await run_in_threadpool(latest)
            except RoundwiseError:
                return
            if now != told:
                told = now
                yield {"data": now, "retry": 1000}
            await asyncio.sleep(_POLL_SECONDS)

    return EventSourceResponse(values())
