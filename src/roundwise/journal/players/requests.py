"""Commands for a player's request of a bye or a withdrawal, and for the arbiter's answer."""

from dataclasses import dataclass, replace

from roundwise.journal.checks import check_entered
from roundwise.journal.command import UNCHANGED, Command, Decision
from roundwise.journal.consequences.consequence import About, Kind
from roundwise.journal.facts.requests import RequestsSet
from roundwise.journal.players.attendance import BookBye, Withdraw
from roundwise.model.contest import Contest, contest_of
from roundwise.model.errors import NotFound, Refused
from roundwise.model.event import Event
from roundwise.model.group import GroupId
from roundwise.model.people import EntrantId
from roundwise.model.requests import PlayerRequest, Wish
from roundwise.model.text import Text, listed, say, say_count
from roundwise.pairing.registry import system_for
from roundwise.sports.wording import bye_name

_ASKING = About(kinds=(Kind.RECORDS,))


def coming_rounds(contest: Contest, entrant: EntrantId) -> list[int]:
    """The rounds that are not yet published and in which the entrant is due to play."""
    last, attendance = system_for(contest.rules.system).round_count(contest), contest.attendance
    unpublished = range(len(contest.rounds) + 1, last + 1)
    return [number for number in unpublished if not attendance(entrant).bye_in(number)]


def possible_wishes(contest: Contest) -> list[Wish]:
    if not contest.rules.traits.booked_byes:
        return [Wish.WITHDRAWAL]
    halves = contest.rules.scoring.half_bye > 0
    return [wish for wish in Wish if halves or wish is not Wish.HALF_BYE]


def wording(contest: Contest, request: PlayerRequest) -> Text:
    if request.wish.bye is None:
        return say("Withdrawal from round {n} on", id="request.withdrawal", n=request.round)
    return say(
        "{bye} in round {n}",
        id="request.bye",
        bye=bye_name(contest, request.wish.bye),
        n=request.round,
    )


def is_waiting(contest: Contest, request: PlayerRequest) -> bool:
    """A bye lapses when its round is published. A withdrawal then stands for the next."""
    if request.declined or request.entrant not in contest.section.entrants:
        return False
    coming = coming_rounds(contest, request.entrant)
    if request.wish is Wish.WITHDRAWAL:
        return any(number >= request.round for number in coming)
    return request.round in coming


def waiting(contest: Contest) -> list[PlayerRequest]:
    return [each for each in contest.group.requests if is_waiting(contest, each)]


def byes_asked(contest: Contest, entrant: EntrantId) -> set[int]:
    """The rounds of the entrant's byes on request, whether granted or still waiting."""
    booked, on_request = contest.attendance(entrant).booked, {wish.bye for wish in Wish}
    asked = {each.round for each in waiting(contest) if each.entrant == entrant and each.wish.bye}
    return asked | {number for number, bye in booked.items() if bye in on_request}


def over_the_limit(contest: Contest, byes: int) -> Text | None:
    """Why one entrant cannot ask for so many byes in all, if the announcement says so."""
    most = contest.event.announcement.most_byes
    if most is None or byes <= most:
        return None
    if most == 0:
        return say("This event gives no byes on request.", id="request.no-byes")
    return say_count(
        "You can ask for one bye.",
        "You can ask for {n} byes at most.",
        most,
        id="request.too-many-byes",
    )


def unanswered(contest: Contest, number: int) -> list[Text]:
    """A warning for whoever publishes a round that somebody has asked to miss."""
    asking = dict.fromkeys(each.entrant for each in waiting(contest) if each.round <= number)
    if not asking:
        return []
    warning = say_count(
        "{names} asked to be left out of round {round}, and had no answer.",
        "{names} asked to be left out of round {round}, and had no answer.",
        len(asking),
        id="request.unanswered",
        names=listed(map(contest.name, asking)),
        round=number,
    )
    return [warning]


@dataclass(frozen=True)
class MakeRequest(Command):
    """A player asks. It replaces their earlier request for that round."""

    group: GroupId
    entrant: EntrantId
    number: int
    wish: Wish
    within_limit: bool = False
    """The announced limit on byes binds the player, but not an arbiter who asks for them."""

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        check_entered(contest, self.entrant)
        name = contest.name(self.entrant)
        request = PlayerRequest(self.entrant, self.number, self.wish)
        if request in contest.group.requests:
            return UNCHANGED
        if self.wish not in possible_wishes(contest):
            raise Refused(say("There are no such byes in this event."))
        if self.number not in coming_rounds(contest, self.entrant):
            reason = say(
                "Round {n} cannot be asked for. Please see the arbiter.",
                id="request.round-is-past",
                n=self.number,
            )
            raise Refused(reason)
        byes = len(byes_asked(contest, self.entrant) | {self.number})
        if self.within_limit and self.wish.bye and (limit := over_the_limit(contest, byes)):
            raise Refused(limit)
        summary = say(
            "{name} asks: {request}.",
            id="request.made",
            name=name,
            request=wording(contest, request),
        )
        return Decision(summary, [_replacing(contest, request, request)], about=_ASKING)


@dataclass(frozen=True)
class TakeBackRequest(Command):
    group: GroupId
    entrant: EntrantId
    number: int

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        request, name = _find(contest, self.entrant, self.number), contest.name(self.entrant)
        summary = say(
            "{name} no longer asks: {request}.",
            id="request.taken-back",
            name=name,
            request=wording(contest, request),
        )
        return Decision(summary, [_replacing(contest, request, None)], about=_ASKING)


@dataclass(frozen=True)
class AnswerRequest(Command):
    group: GroupId
    entrant: EntrantId
    number: int
    wish: Wish
    """What the arbiter saw, since the player may have changed their mind meanwhile."""
    grant: bool

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        request, name = _find(contest, self.entrant, self.number), contest.name(self.entrant)
        if request.wish is not self.wish:
            raise Refused(
                say(
                    "{name} now asks: {request}.",
                    id="request.changed",
                    name=name,
                    request=wording(contest, request),
                )
            )
        if not self.grant:
            summary = say(
                "Declined for {name}: {request}.",
                id="request.declined",
                name=name,
                request=wording(contest, request),
            )
            declined = _replacing(contest, request, replace(request, declined=True))
            return UNCHANGED if request.declined else Decision(summary, [declined])
        booking: Command = (
            BookBye(self.group, self.entrant, self.number, request.wish.bye)
            if request.wish.bye
            else Withdraw(self.group, self.entrant, max(self.number, len(contest.rounds) + 1))
        )
        booked = booking.decide(event)
        facts = [*booked.facts, _replacing(contest, request, None)]
        return replace(booked, facts=facts, about=booked.about | _ASKING)


def _find(contest: Contest, entrant: EntrantId, number: int) -> PlayerRequest:
    for request in contest.group.requests:
        if (request.entrant, request.round) == (entrant, number):
            return request
    raise NotFound(say("That request has been granted or taken back meanwhile."))


def _replacing(contest: Contest, old: PlayerRequest, new: PlayerRequest | None) -> RequestsSet:
    own = (each for each in contest.group.requests if each.entrant == old.entrant)
    kept = [each for each in own if each.round != old.round]
    return RequestsSet(contest.group.id, old.entrant, (*kept, *filter(None, [new])))
