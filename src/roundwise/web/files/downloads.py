"""A section as a file for another program, from a page or the API."""

from fastapi import Response

from roundwise.formats.registry import writers_for
from roundwise.model.errors import NotFound
from roundwise.model.text import say
from roundwise.web.frame.page import EventPage


def download_of(page: EventPage, key: str, *, for_people: bool = False) -> Response:
    contest = page.contest_with_personal()
    writer = writers_for(contest).get(key)
    if writer is None:
        raise NotFound(say("This section cannot be saved in that format."))
    parts = (contest.event.details.name, "" if writer.whole_event else contest.title)
    name = " ".join(filter(None, parts))[:100] + writer.extensions[0]
    written = (writer.for_people if for_people else writer).write(contest)
    return page.download(written.data, name, "application/octet-stream")
