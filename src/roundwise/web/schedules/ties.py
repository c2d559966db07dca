"""The ties that decide who goes on or who wins, and the arbiter's lot or ruling on each."""

from fastapi import APIRouter, Response

from roundwise.pairing.schedules.qualifying import groups_of
from roundwise.pairing.schedules.ties import section_ties
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.standings.tie_form import order_removed, order_sent

router = APIRouter(prefix=EVENT)


@router.get("/ties")
def show(page: Arbiter) -> Response:
    contest = page.contest
    groups = [each for phase in contest.section.phases for each in groups_of(contest, phase)]
    return page.render(
        "schedules/ties.html",
        ties=section_ties(contest),
        groups=groups,
    )


@router.post("/ties")
def settle(page: Arbiter) -> Response:
    return page.run(order_sent(page), page.url("ties"))


@router.post("/ties/remove")
def remove(page: Arbiter) -> Response:
    return page.run(order_removed(page), page.url("ties"))
