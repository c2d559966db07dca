"""The arbiter's orders for ties, and bonuses and deductions."""

from fractions import Fraction

from fastapi import APIRouter, Response

from roundwise.journal.standings.ties import AdjustScore, RemoveAdjustment
from roundwise.model.group import Adjustment
from roundwise.web.frame.fields import Fields
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.standings.tie_form import order_removed, order_sent

router = APIRouter(prefix=EVENT)


@router.get("/standings/rulings")
def rulings_page(page: Arbiter) -> Response:
    last = max(page.contest.rules.rounds, len(page.contest.rounds))
    return page.render("standings/rulings.html", teams=page.contest.enters.on_boards, last=last)


@router.post("/standings/ties")
def order_tie(page: Arbiter) -> Response:
    return page.run(order_sent(page), page.url("standings"))


@router.post("/standings/ties/remove")
def remove_tie_order(page: Arbiter) -> Response:
    return page.run(order_removed(page), page.url("standings"))


@router.post("/standings/adjustments")
def adjust(page: Arbiter) -> Response:
    return page.run(AdjustScore(page.group, _adjustment(page.form)), page.url("standings/rulings"))


@router.post("/standings/adjustments/remove")
def remove_adjustment(page: Arbiter) -> Response:
    command = RemoveAdjustment(page.group, _adjustment(page.form))
    return page.run(command, page.url("standings/rulings"))


def _adjustment(form: Fields) -> Adjustment:
    def points(name: str) -> Fraction:
        return form.points(name) if form.text(name) else Fraction(0)

    return Adjustment(
        form.number("entrant"),
        points("points"),
        points("game_points"),
        form.optional_number("round") or 0,
        form.text("reason"),
    )
