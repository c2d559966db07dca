"""Who is here tonight: one list of ticks for a whole club."""

from fastapi import APIRouter, Response

from roundwise.journal.changes import Together
from roundwise.journal.command import Command
from roundwise.journal.players.attendance import BookBye
from roundwise.journal.rounds.pairing import PairRound
from roundwise.model.results import Bye
from roundwise.model.text import say
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.results.doubts import ask_before_pairing
from roundwise.web.rounds.round_page import round_url

router = APIRouter(prefix=EVENT + "/rounds/{number:int}")


@router.post("/roll-call")
def roll_call(page: Arbiter, number: int) -> Response:
    """Only those whom the list showed are changed, so a late entry meanwhile stays present."""
    form, here = page.form, set(page.form.numbers("here"))
    wanted = {
        who: None if who in here else form.choice(f"away-{who}", Bye)
        for who in form.numbers("listed")
    }
    commands: list[Command] = [
        BookBye(page.group, who, number, bye)
        for who, bye in wanted.items()
        if bye != page.contest.attendance(who).booked.get(number)
    ]
    summary = say("Noted who is here for round {n}.", n=number)
    if form.flag("pair"):
        commands.append(PairRound(page.group, number, confirmed=page.confirmed))
        summary = say("Noted who is here, and paired round {n}.", n=number)
        ask_before_pairing(page, Together(summary, tuple(commands)), number)
    return page.run(Together(summary, tuple(commands)), round_url(page, number))
