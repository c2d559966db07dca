"""The announcement: the organiser's page with its checklist, and the public page."""

from dataclasses import fields, replace
from typing import Any

from fastapi import APIRouter, Response

from roundwise.journal.settings.announcement import MAX_NOTES, SetAnnouncement
from roundwise.model.announcement import Announcement
from roundwise.model.text import say
from roundwise.views.announcement import opening_contest, parts, requested_bye, said
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.frame.tabs import Tab
from roundwise.web.hall.addresses import public_address

_NUMBERS = ("most_byes", "most_entries", "max_age")
_TEXTS = [each.name for each in fields(Announcement) if each.type is str]


router = APIRouter(prefix=EVENT + "/announcement")
TABS = [Tab("announcement", say("Announcement"), 120)]


@router.get("")
def show(page: Arbiter) -> Response:
    event, address = page.event, public_address(page)
    unsaid = [
        (point, part.title if isinstance(part.title, str) else "", part.group)
        for part in parts(event)
        for point in part.points
        if point.unsaid_at
    ]
    return page.render(
        "planning/announcement.html",
        parts=said(event),
        unsaid=unsaid,
        told=event.announcement,
        byes=any(requested_bye(opening_contest(event, each)) for each in event.sections),
        address=f"{address}{page.group}/announcement" if address else "",
        written=event.announcement != Announcement(),
        most_notes=MAX_NOTES,
    )


@router.post("")
def save(page: Arbiter) -> Response:
    """A field that the form lacks keeps its value."""
    form = page.form
    values: dict[str, Any] = {name: form.text(name) for name in _TEXTS if name in form}
    values |= {name: form.optional_number(name) for name in _NUMBERS if name in form}
    if "needs_id" in form:
        values["needs_id"] = form.flag("needs_id")
    command = SetAnnouncement(replace(page.event.announcement, **values))
    return page.run(command, page.url("announcement"))
