"""Tell open pages that the event's version has changed."""

from fastapi import APIRouter
from sse_starlette import EventSourceResponse

from roundwise.web.permissions import Assistant
from roundwise.web.streams import change_stream

router = APIRouter()


@router.get("/events/{event}/live")
async def live(page: Assistant) -> EventSourceResponse:
    office, event = page.office, page.desk.id
    return change_stream(lambda: office.version(event))
