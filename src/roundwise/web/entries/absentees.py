"""One dialog settles everybody who has not checked in, and goes on to pair."""

from fastapi import APIRouter, Response

from roundwise.journal.players.numbering import alphabetical
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, say
from roundwise.service.entries.check_in import Settlement, absentees, marks, settle, settlements
from roundwise.service.rounds.next_step import Step, next_step
from roundwise.sports.wording import bye_name
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.frame.rendering import templates
from roundwise.web.rounds import rounds
from roundwise.web.rounds.round_page import round_url
from roundwise.web.schedules import draw

router = APIRouter(prefix=EVENT)


@router.post("/rounds/{number:int}/absentees")
def settle_and_go_on(page: Arbiter, number: int) -> Response:
    form = page.form
    chosen = {who: form.choice(f"absent-{who}", Settlement) for who in form.numbers("listed")}
    change = settle(page.stored, page.group, number, chosen)
    step = form.text("step")
    if next_step(page.contest).step is Step.ADD_PLAYERS:
        return page.done(change, round_url(page, number))
    if step == "groups":
        return draw.cut(page)
    return draw.start(page, number) if step == "start" else rounds.pair(page, number)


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


templates.globals.update(absentees=_missing, absentee_choices=_choices)
