"""The arbiter's answers to what players have reported and asked for."""

from fastapi import APIRouter, Response

from roundwise.journal.command import Command
from roundwise.journal.reports import DismissReport, reported_games, reporter
from roundwise.journal.requests import AnswerRequest, waiting
from roundwise.journal.results import FoundGame, RecordResult
from roundwise.model.requests import Wish
from roundwise.sports.notations import notation_for
from roundwise.web.page import EventPage
from roundwise.web.permissions import EVENT, Arbiter, Assistant
from roundwise.web.rendering import templates

router = APIRouter(prefix=EVENT + "/pending")
templates.globals.update(reported_games=reported_games, reporter=reporter, waiting_requests=waiting)


@router.post("/accept")
def accept(page: Assistant) -> Response:
    """The form names the result that was on the screen, in case the report has changed since."""
    found = FoundGame.find(page.event, page.form.number("match"), page.form.number("game"))
    result = notation_for(found.contest.sport).read(page.form.text("result"))
    return _run(page, RecordResult(found.match.id, result, game=found.index))


@router.post("/dismiss")
def dismiss(page: Assistant) -> Response:
    return _run(page, DismissReport(page.form.number("match"), page.form.number("game")))


@router.post("/answer")
def answer(page: Arbiter) -> Response:
    form = page.form
    request = form.number("entrant"), form.number("round"), form.choice("wish", Wish)
    return _run(page, AnswerRequest(page.group, *request, grant=form.flag("grant")))


def _run(page: EventPage, command: Command) -> Response:
    number = page.form.optional_number("shown")
    if number is not None:
        return page.run(command, page.url(f"rounds/{number}"))
    change = page.desk.run(command)
    return page.redirect(page.url("assist"), change.summary if change else None)
