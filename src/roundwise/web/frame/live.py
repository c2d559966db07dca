"""Tell open pages that the event has changed."""

from fastapi import APIRouter
from sse_starlette import EventSourceResponse

from roundwise.web.frame.permissions import Assistant
from roundwise.web.frame.streams import change_stream

router = APIRouter()


@router.get("/events/{event}/live")
async def live(page: Assistant) -> EventSourceResponse:
    installation, event = page.installation, page.stored.id
    return change_stream(lambda: installation.stamp(event))
