"""The arbiter's answers to what players have reported and asked for."""

from fastapi import APIRouter, Response

from roundwise.journal.changes import Together
from roundwise.journal.command import Command
from roundwise.journal.players.requests import AnswerRequest, waiting, wording
from roundwise.journal.results.plausibility import doubts
from roundwise.journal.results.recording import FoundGame, RecordResult
from roundwise.journal.results.reports import DismissReport, reported_games, who_reports
from roundwise.model.requests import Wish
from roundwise.model.text import joined, say, say_count
from roundwise.sports.notations import notation_for
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter, Assistant
from roundwise.web.frame.rendering import templates
from roundwise.web.results.doubts import ask_first

router = APIRouter(prefix=EVENT + "/pending")
templates.globals.update(
    reported_games=reported_games,
    who_reports=who_reports,
    waiting_requests=waiting,
    request_wording=wording,
)


@router.post("/accept")
def accept(page: Assistant) -> Response:
    """The form names the results that were on the screen, in case a report has changed since."""
    form, commands, warnings = page.form, [], []
    games = zip(form.numbers("match"), form.numbers("game"), form.texts("result"), strict=False)
    for match, game, text in games:
        found = FoundGame.find(page.event, match, game)
        result = notation_for(found.contest.sport).read(text)
        commands.append(RecordResult(match, result, game=game))
        warnings += [joined(": ", (found.label, x)) for x in doubts(found.contest, result)]
    summary = say_count(
        "Accepted {n} reported result.",
        "Accepted {n} reported results.",
        len(commands),
        id="result.reports-accepted",
    )
    together = Together(summary, tuple(commands))
    ask_first(page, together, say("Accept all the same?"), warnings)
    return _run(page, together)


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
    change = page.stored.run(command)
    return page.redirect(page.url("assist"), change.summary if change else None)
