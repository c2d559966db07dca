"""Tell open pages that the event's version has changed. They fetch what they need themselves."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import APIRouter
from sse_starlette import EventSourceResponse
from starlette.concurrency import run_in_threadpool

from roundwise.model.errors import NotFound
from roundwise.service.office import Office
from roundwise.web.permissions import Assistant

router = APIRouter()

_POLL_SECONDS = 0.5
"""Asking the store, rather than this process, also catches changes made by other workers."""


@router.get("/events/{event}/live")
async def live(page: Assistant) -> EventSourceResponse:
    return version_stream(page.office, page.desk.id)


def version_stream(office: Office, event: str) -> EventSourceResponse:
    async def versions() -> AsyncIterator[dict[str, object]]:
        told = None
        while True:
            try:
                version = await run_in_threadpool(office.version, event)
            except NotFound:
                return
            if version != told:
                told = version
                yield {"data": version, "retry": 1000}
            await asyncio.sleep(_POLL_SECONDS)

    return EventSourceResponse(versions())
