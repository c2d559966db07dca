"""The question that stands between the Pair button and the pairing, once check-in is in use."""

from fastapi import Response

from roundwise.service.entries.absences import absentees
from roundwise.service.entries.check_in import marks, take_in_arrivals
from roundwise.web.frame.page import EventPage

CARRIED = ("size", "cut", "keep_hand_made")
"""The fields of the interrupted form, which the dialog sends on."""


def ask_about_absentees(page: EventPage, number: int, step: str) -> Response | None:
    """Take in who has come, and give the way to the dialog if anybody is still missing.

    ``step`` is what the dialog then goes on with.
    """
    take_in_arrivals(page.stored, page.group, number)
    if not absentees(page.contest, number, marks(page.stored)):
        return None
    carried = {name: page.form.text(name) for name in CARRIED if name in page.form}
    return page.redirect(page.url(f"rounds/{number}", group=None, absentees=step, **carried))
