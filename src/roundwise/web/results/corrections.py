"""Correct a result of a round that is over, seeing first what that changes."""

from fastapi import APIRouter, Response

from roundwise.journal.consequences.consequence import Kind
from roundwise.journal.results.plausibility import doubts
from roundwise.journal.results.recording import FoundGame, RecordResult
from roundwise.model.results import Result
from roundwise.model.text import Text, say
from roundwise.service.events.consent import Offer
from roundwise.service.results.corrections import moves_by, ways_to_correct
from roundwise.service.results.entering import read_result
from roundwise.sports.notations import notation_for
from roundwise.web.frame.fields import Fields
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.results.games import game_named

router = APIRouter(prefix=EVENT)


def _correction(found: FoundGame, fields: Fields, seen: Result | None) -> RecordResult:
    result, keep = read_result(found, fields.text("result")), fields.flag("keep_draw")
    return RecordResult(found.match.id, result, seen, found.index, correction=True, keep_draw=keep)


def _further(offer: Offer) -> list[Text]:
    """The page has a table of places, and a match that is named as cleared takes its points."""
    consequences = offer.change.consequences
    cleared = {who for x in consequences if x.kind is Kind.GAMES for who in x.entrants}
    told = [
        each.text
        for each in consequences
        if each.kind is not Kind.PLACES
        and not (each.kind is Kind.POINTS and cleared.issuperset(each.entrants))
    ]
    # A result that goes is named even where a long list is summed up.
    plain = [each.plain for each in consequences]
    lost = (x for x in offer.change.overruled if x.id == "schedule.result-cleared")
    return told + [each for each in lost if each not in plain]


@router.get("/rounds/{number:int}/correct")
def preview(page: Arbiter) -> Response:
    found = game_named(page, page.query)
    command = _correction(found, page.query, found.game.result)
    show = notation_for(found.contest.sport).show
    return page.render(
        "results/correction.html",
        found=found,
        old=show(found.game.result) if found.game.result else "",
        new=show(command.result) if command.result else "",
        moves=moves_by(found.contest, command),
        offers=[
            (x, [*doubts(found.contest, command.result), *_further(x)])
            for x in page.offers(ways_to_correct(page.stored, command))
        ],
    )


@router.post("/rounds/{number:int}/correct")
def correct(page: Arbiter) -> Response:
    found = game_named(page, page.form)
    command = _correction(found, page.form, read_result(found, page.form.text("seen")))
    ways, then = ways_to_correct(page.stored, command), page.url(f"rounds/{found.round.number}")
    if len(ways) == 1:
        return page.run(command.confirming() if page.confirmed else command, then)
    return page.run_one_of(say("How is the correction to be saved?"), ways, then)
