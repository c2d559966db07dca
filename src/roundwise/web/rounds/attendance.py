"""Late entries, byes, withdrawals and the house player, from the round page."""

from dataclasses import dataclass
from itertools import permutations

from fastapi import APIRouter, Response

from roundwise.journal.changes import Together
from roundwise.journal.command import Command, Decision, confirm
from roundwise.journal.players.attendance import BookBye, Reinstate, Withdraw
from roundwise.journal.players.roster import AddPlayers, SetHousePlayer
from roundwise.journal.rounds.by_hand import PairByHand
from roundwise.model.contest import contest_of
from roundwise.model.errors import Refused
from roundwise.model.event import Event
from roundwise.model.group import GroupId
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.text import Mention, say
from roundwise.service.entries.vetting import confirm_namesake
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.players.fields import read_entry
from roundwise.web.rounds.round_page import idle_player, round_url

router = APIRouter(prefix=EVENT + "/rounds/{number:int}")


@dataclass(frozen=True)
class _PairNewcomer(Command):
    """Seat the latest entrant in the round being played, with the colours that break no rule."""

    group: GroupId
    opponent: EntrantId
    confirmed: bool

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        newcomer, number = max(contest.section.entrants), len(contest.rounds)
        ways = (
            PairByHand(self.group, number, first, second, confirmed=True).decide(event)
            for first, second in permutations((newcomer, self.opponent))
        )
        best = min(ways, key=lambda each: len(each.overruled))
        confirm(say("This breaks a rule. Save it all the same?"), best.overruled, self.confirmed)
        return best


@router.post("/late-entry")
def late_entry(page: Arbiter, number: int) -> Response:
    form = page.form
    missed = form.choice("missed", Bye) if "missed" in form else Bye.ABSENT
    entry = read_entry(form)
    confirm_namesake(page.contest, entry.person, page.confirmed)
    command: Command = AddPlayers(page.contest.section.id, (entry,), missed, form.flag("house"))
    if (opponent := form.optional_number("against")) is not None:
        if opponent != idle_player(page.contest):
            raise Refused(say("{name} no longer has the bye.", name=page.contest.name(opponent)))
        # The newcomer takes the event's next id, by which an erasure finds the name.
        newcomer = Mention(entry.person.name, (page.event.next_id,))
        names = {"name": newcomer, "opponent": page.contest.name(opponent)}
        summary = say("Added {name}, who plays {opponent} at once.", **names)
        command = Together(summary, (command, _PairNewcomer(page.group, opponent, page.confirmed)))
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
