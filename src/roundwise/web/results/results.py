"""Results as they are typed, and the check of the slips."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from roundwise.journal.results.recording import CheckSlip, FoundGame, ResultDiffers
from roundwise.model.results import Result
from roundwise.service.results.entering import enter_result, read_result
from roundwise.sports.notations import notation_for
from roundwise.web.frame.fields import Fields
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Assistant

router = APIRouter(prefix=EVENT)


def _game(page: EventPage, fields: Fields) -> FoundGame:
    return FoundGame.find(page.event, fields.number("match"), fields.optional_number("game") or 0)


def _shown(found: FoundGame, result: Result | None) -> str:
    return notation_for(found.contest.sport).show(result) if result else ""


def _differs(found: FoundGame, error: ResultDiffers) -> JSONResponse:
    return JSONResponse({"error": str(error), "current": _shown(found, error.current)}, 409)


@router.post("/results")
def record(page: Assistant) -> Response:
    found = _game(page, page.form)
    typed = page.form.text("result")
    try:
        enter_result(page.stored, found, typed, page.form.text("seen"))
    except ResultDiffers as error:
        return _differs(found, error)
    return JSONResponse({"result": _shown(found, read_result(found, typed))})


@router.post("/results/check")
def check(page: Assistant) -> Response:
    found = _game(page, page.form)
    slip = notation_for(found.contest.sport).read(page.form.text("result"))
    try:
        page.stored.run(CheckSlip(found.match.id, slip, found.index))
    except ResultDiffers as error:
        return _differs(found, error)
    return JSONResponse({"result": _shown(found, found.game.result), "checked": True})
