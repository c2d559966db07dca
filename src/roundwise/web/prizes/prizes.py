"""The prize list with its working, the form for what is on offer, and the organiser's rulings."""

from datetime import date

from fastapi import APIRouter, Response

from roundwise.journal.standings.prizes import RemovePrizeRuling, RuleOnPrize, SetPrizes
from roundwise.model.contest import Contest, contest_of
from roundwise.model.prizes import PrizeRuling, Sharing
from roundwise.model.text import say
from roundwise.prizes import wording
from roundwise.prizes.awards import awards, awards_prizes
from roundwise.prizes.claimants import open_lists
from roundwise.ratings.registry import rating_policy
from roundwise.views.places import winners_view
from roundwise.web.frame.fields import InvalidField
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.frame.tabs import Tab
from roundwise.web.prizes.offer import (
    read_amount,
    read_fund,
    suggestions,
    typed_amount,
    usual_currency,
)

router = APIRouter(prefix=EVENT + "/prizes")
TABS = [
    Tab("prizes", say("Prizes"), 45, lambda contest: bool(rating_policy(contest.sport).currency)),
    Tab("prizes", say("Prizes"), 110, lambda contest: not rating_policy(contest.sport).currency),
]


@router.get("")
def prizes(page: Arbiter) -> Response:
    contest, year = _with_ages(page), date.today().year
    fund = contest.section.prizes
    if not (fund.lists or fund.specials):
        return offer(page)
    decided = any(each.started or not each.unfinished for each in contest.rounds) and awards_prizes(
        contest
    )
    found = awards(contest, year) if decided else None
    return page.render(
        "prizes/prizes.html",
        fund=fund,
        found=found,
        winners=winners_view(found) if found else [],
        offer=wording.offer_lines(contest.event, contest.section),
        eligible=_eligible(contest),
        last_phase=None if awards_prizes(contest) else contest.section.phases[-1],
        wording=wording,
    )


@router.get("/offer")
def offer(page: Arbiter) -> Response:
    contest = _with_ages(page)
    return page.render(
        "prizes/offer.html",
        fund=contest.section.prizes,
        eligible=_eligible(contest),
        suggestions=suggestions(contest),
        currency=usual_currency(contest),
        sharings=[(each.value, each.label) for each in Sharing],
        typed=typed_amount,
    )


@router.post("/offer")
def save_offer(page: Arbiter) -> Response:
    command = SetPrizes(page.contest.section.id, read_fund(page.form, page.contest))
    return page.run(command, page.url("prizes"))


@router.post("/rulings")
def rule(page: Arbiter) -> Response:
    form = page.form
    eligible = {"out": False, "in": True}.get(form.text("ruling"))
    amount = read_amount(form, "amount") if eligible is None else None
    if eligible is None and amount is None:
        raise InvalidField("amount", say("Please fill this in."))
    ruling = PrizeRuling(form.number("entrant"), form.text("reason"), amount, eligible)
    return page.run(RuleOnPrize(page.contest.section.id, ruling), page.url("prizes"))


@router.post("/rulings/remove")
def remove_ruling(page: Arbiter) -> Response:
    command = RemovePrizeRuling(page.contest.section.id, page.form.number("entrant"))
    return page.run(command, page.url("prizes"))


def _with_ages(page: EventPage) -> Contest:
    if any(each.category.by_age for each in page.contest.section.prizes.lists):
        return contest_of(page.stored.with_personal(), page.group)
    return page.contest


def _eligible(contest: Contest) -> list[int]:
    """How many could win from each list, which shows up a mistyped one."""
    year = contest.event.year(date.today().year)
    open_to = [open_lists(contest, entrant, year) for entrant in contest.section.entrants]
    lists = range(len(contest.section.prizes.lists))
    return [sum(index in each for each in open_to) for index in lists]
