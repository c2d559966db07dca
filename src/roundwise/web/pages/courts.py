"""The order of play: what is on each court, and who waits."""

from fastapi import APIRouter, Response

from roundwise.journal.courts import SetCourts
from roundwise.journal.results import FoundGame
from roundwise.model.contest import Contest, contests
from roundwise.model.text import say
from roundwise.pairing.courts import Queue
from roundwise.service.results import enter_result
from roundwise.web.fields import InvalidField
from roundwise.web.permissions import EVENT, Arbiter
from roundwise.web.tabs import Tab

router = APIRouter(prefix=EVENT)


def _queues(contest: Contest) -> bool:
    return contest.section.settings.tables.count > 0


TABS = [
    Tab("courts", say("Order of play"), 22, _queues),
    Tab("courts", say("Order of play"), 106, lambda contest: not _queues(contest)),
]


@router.get("/courts")
def show(page: Arbiter) -> Response:
    queue = Queue(page.contest.section)
    return page.render(
        "schedules/courts.html",
        queue=queue,
        courts=sorted({*queue.free, *(each.match.table for each in queue.playing)}),
        by_group={each.group.id: each for each in contests(page.event)},
    )


@router.post("/courts")
def set_count(page: Arbiter) -> Response:
    count = page.form.optional_number("count") or 0
    return page.run(SetCourts(page.group, count), page.url("courts"))


@router.post("/courts/result")
def result(page: Arbiter) -> Response:
    found = FoundGame.find(page.event, page.form.number("match"), page.form.number("game"))
    if not page.form.text("result"):
        raise InvalidField("result", say("Please fill this in."))
    change = enter_result(page.desk, found, page.form.text("result"), "")
    return page.done(change, page.url("courts"))
