"""The bracket as a picture, and the arbiter's word on who goes through."""

from fastapi import APIRouter, Response

from roundwise.journal.results.recording import FoundGame, RecordResult, SendThrough
from roundwise.model.brackets.bracket import outcome
from roundwise.model.errors import InvalidInput
from roundwise.model.text import say
from roundwise.pairing.schedules.ties import open_ties, qualifying_ties
from roundwise.sports.notations import notation_for
from roundwise.views.bracket import how_decided
from roundwise.views.rounds import match_rows
from roundwise.web.frame.fields import InvalidField
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.frame.tabs import Tab
from roundwise.web.results.doubts import ask_if_unlikely
from roundwise.web.schedules.pictures import drawn_bracket

router = APIRouter(prefix=EVENT)
TABS = [Tab("bracket", say("Bracket"), 25, lambda contest: contest.rules.traits.elimination)]


@router.get("/bracket")
def show(page: Arbiter) -> Response:
    if not page.contest.rules.traits.elimination:
        return page.redirect(page.url("rounds"))
    return page.render(
        "schedules/bracket.html",
        picture=drawn_bracket(page, page.contest),
        ties=[*qualifying_ties(page.contest), *open_ties(page.contest)],
    )


@router.get("/bracket/match/{match:int}")
def match_page(page: Arbiter, match: int) -> Response:
    found = FoundGame.find(page.event, match, 0)
    if not found.contest.rules.traits.elimination:
        return page.redirect(page.url("rounds"))
    return page.render(
        "schedules/match.html",
        found=found,
        decided=outcome(found.match, found.contest.rules),
        how=how_decided(found.contest, found.match),
        games=match_rows(found.contest, [found.match])[0].games,
    )


@router.post("/bracket/match/{match:int}")
def send_through(page: Arbiter, match: int) -> Response:
    command = SendThrough(match, page.form.optional_number("winner"), page.confirmed)
    return page.run(command, _onward(page))


@router.post("/bracket/match/{match:int}/shoot-out")
def shoot_out(page: Arbiter, match: int) -> Response:
    """Adds the penalties to the score that the match's last game has already."""
    found = FoundGame.find(page.event, match, page.form.number("game"))
    notation, old = notation_for(found.contest.sport), found.game.result
    typed = page.form.text("penalties")
    try:
        result = notation.read(f"{found.shown(old)} {notation.shoot_out} {typed}")
    except InvalidInput:
        reason = say("Type the shoot-out with a winner, such as 4-3.")
        raise InvalidField("penalties", reason) from None
    ask_if_unlikely(page, found, result)
    command = RecordResult(match, result, old, found.index, confirmed=page.confirmed)
    return page.run(command, _onward(page))


def _onward(page: EventPage) -> str:
    return page.url("courts" if page.contest.section.settings.tables.count else "bracket")
