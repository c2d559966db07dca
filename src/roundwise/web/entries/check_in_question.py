"""The question that stands between the Pair button and the pairing, once check-in is in use."""

from fastapi import Response

from roundwise.service.entries.check_in import absentees, marks
from roundwise.web.frame.page import EventPage


def ask_about_absentees(page: EventPage, number: int, step: str) -> Response | None:
    """The way to the dialog, if anybody is missing. ``step`` is what it then goes on with."""
    if not absentees(page.contest, number, marks(page.stored)):
        return None
    size, cut = (page.form.text(name) if name in page.form else None for name in ("size", "cut"))
    return page.redirect(page.url(f"rounds/{number}", absentees=step, size=size, cut=cut))
