"""What the outbox tells and asks about results on which two people differ."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from roundwise.journal.results.disagreements import Disagree, KeepResult, disagreements
from roundwise.journal.results.recording import FoundGame, is_past
from roundwise.model.errors import RoundwiseError
from roundwise.model.results import Result
from roundwise.service.accounts.access import Role
from roundwise.service.results.entering import read_result, written
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Assistant
from roundwise.web.results.games import game_named

router = APIRouter()


@router.post(EVENT + "/results/disagree")
def disagree(page: Assistant) -> Response:
    """Gives both results as Roundwise writes them, since "3-1" and "3–1" do not differ."""
    found = game_named(page, page.form)
    typed = read_result(found, page.form.text("result"))
    if typed:
        page.stored.run(Disagree(found.match.id, typed, found.index))
    current = game_named(page, page.form).game.result
    return JSONResponse({"typed": written(found, typed), "result": written(found, current)})


@router.post(EVENT + "/results/keep")
def keep(page: Assistant) -> Response:
    found = game_named(page, page.form)
    if typed := read_result(found, page.form.text("result")):
        page.stored.run(KeepResult(found.match.id, typed, found.index))
    return JSONResponse({})


@router.get("/events/{event}/disagreements")
def unsettled(page: Assistant) -> Response:
    """All of the event's, and the results of the games that the browser has questions about."""
    asked = zip(page.query.numbers("match"), page.query.numbers("game"), strict=False)
    return JSONResponse(
        {
            "open": [_entry(page, found, rival) for found, rival in disagreements(page.event)],
            "results": {f"{match}/{game}": _result_of(page, match, game) for match, game in asked},
            "arbiter": page.visitor.can(Role.ARBITER, page.stored.id),
        }
    )


def _entry(page: EventPage, found: FoundGame, rival: Result) -> dict[str, str]:
    """In the shape of an entry of outbox.js."""
    group, over = found.contest.group.id, is_past(found.contest, found.round)
    return {
        "key": f"{found.match.id}/{found.index}",
        "url": page.url("results", group=group),
        "correct": page.url(f"rounds/{found.round.number}/correct", group=group) if over else "",
        "section": str(found.contest.title),
        "label": str(found.label),
        "result": written(found, rival),
        "seen": written(found, found.game.result),
    }


def _result_of(page: EventPage, match: int, game: int) -> str:
    try:
        found = FoundGame.find(page.event, match, game)
    except RoundwiseError:
        return ""
    return written(found, found.game.result)
