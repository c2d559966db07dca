"""Late entries, byes, withdrawals and the house player, from the round page."""

from fastapi import APIRouter, Response

from roundwise.journal.attendance import BookBye, Reinstate, Withdraw
from roundwise.journal.entries import AddPlayers, SetHousePlayer
from roundwise.model.results import Bye
from roundwise.web.pages.players_picked import read_entry
from roundwise.web.pages.rounds import round_url
from roundwise.web.permissions import EVENT, Arbiter

router = APIRouter(prefix=EVENT + "/rounds/{number:int}")


@router.post("/late-entry")
def late_entry(page: Arbiter, number: int) -> Response:
    form = page.form
    missed = form.choice("missed", Bye) if "missed" in form else Bye.ABSENT
    command = AddPlayers(page.contest.section.id, (read_entry(form),), missed, form.flag("house"))
    return page.run(command, round_url(page, number))


@router.post("/book")
def book(page: Arbiter, number: int) -> Response:
    bye = page.form.choice("bye", Bye) if "bye" in page.form else None
    command = BookBye(page.group, page.form.number("entrant"), page.form.number("round"), bye)
    return page.run(command, round_url(page, number))


@router.post("/withdraw")
def withdraw(page: Arbiter, number: int) -> Response:
    command = Withdraw(page.group, page.form.number("entrant"), page.form.number("round"))
    return page.run(command, round_url(page, number))


@router.post("/reinstate")
def reinstate(page: Arbiter, number: int) -> Response:
    return page.run(Reinstate(page.group, page.form.number("entrant")), round_url(page, number))


@router.post("/house")
def house(page: Arbiter, number: int) -> Response:
    command = SetHousePlayer(page.form.number("entrant"), page.form.flag("house"))
    return page.run(command, round_url(page, number))
