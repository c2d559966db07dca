"""One dialog settles everybody who has not checked in, and goes on to pair."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from roundwise.journal.players.numbering import alphabetical
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, say
from roundwise.service.entries.absences import absentees
from roundwise.service.entries.check_in import Settlement, marks, settle, settlements
from roundwise.service.rounds.next_step import Step, next_step
from roundwise.sports.wording import bye_name
from roundwise.web.entries.check_in_question import CARRIED
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.frame.rendering import templates

router = APIRouter(prefix=EVENT)


@router.post("/rounds/{number:int}/absentees")
def settle_and_go_on(page: Arbiter, number: int) -> Response:
    form = page.form
    chosen = {who: form.choice(f"absent-{who}", Settlement) for who in form.numbers("listed")}
    change = settle(page.stored, page.group, number, chosen)
    here = f"rounds/{number}"
    if next_step(page.contest).step is Step.ADD_PLAYERS:
        return page.done(change, page.url(here))
    # With 307 the browser sends the same form on, to the route that the question interrupted.
    routes = {"groups": "draw/groups", "start": f"{here}/start"}
    return RedirectResponse(page.url(routes.get(form.text("step"), f"{here}/pair")), 307)


def _missing(page: EventPage, number: int) -> list[tuple[EntrantId, str]]:
    found = absentees(page.contest, number, marks(page.stored))
    named = ((who, page.contest.name(who)) for who in found)
    return sorted(named, key=lambda each: alphabetical(each[1]))


def _choices(page: EventPage) -> list[tuple[str, Text]]:
    contest = page.contest
    labels = {
        Settlement.WAIT: say("Wait for them"),
        Settlement.HERE: say("Here after all"),
        Settlement.WITHDRAW: say("Take out of the draw")
        if contest.rules.traits.follows_a_draw
        else say("Withdraw"),
    }
    return [(x.value, labels.get(x) or bye_name(contest, x.value)) for x in settlements(contest)]


templates.globals.update(absentees=_missing, absentee_choices=_choices, carried_fields=CARRIED)
