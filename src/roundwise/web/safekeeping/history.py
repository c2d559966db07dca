"""Every change to an event, and undo."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Response

from roundwise.model.contest import contests
from roundwise.model.text import say
from roundwise.web.frame.page import event_url
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.frame.tabs import Tab

router = APIRouter(prefix=EVENT)
TABS = [Tab("history", say("History"), 100)]

_PAGE_LENGTH = 100


@router.get("/history")
def history(page: Arbiter) -> Response:
    latest = page.event.version
    through = max(1, min(page.query.optional_number("through") or latest, latest))
    return page.render(
        "safekeeping/history.html",
        changes=page.stored.history(through, _PAGE_LENGTH),
        undone=page.stored.undone(),
        older=through - _PAGE_LENGTH,
        newer=through + _PAGE_LENGTH if through < latest else 0,
    )


@router.post("/history/{version:int}/undo")
def undo(page: Arbiter, version: int) -> Response:
    rounds = len(page.contest.group.rounds)
    change = page.stored.undo(version)
    notice = change.summary if change else None
    if all(contest.group.id != page.group for contest in contests(page.event)):
        return page.redirect(event_url(page.stored, "history"), notice)
    # Stay on the same tab, whose front page exists whatever was undone.
    came_from = urlsplit(page.request.headers.get("referer", "")).path.removeprefix(page.url())
    tabs = {tab.path for tab in page.request.app.state.tabs}
    tab = came_from.split("/")[0]
    same_round = tab == "rounds" and rounds == len(page.contest.group.rounds)
    path = "/".join(came_from.split("/")[:2]) if same_round else tab if tab in tabs else "history"
    return page.redirect(page.url(path), notice)
