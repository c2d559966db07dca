"""One player's page: details, table, section, withdrawal and removal."""

from hashlib import sha256

from fastapi import APIRouter, Response

from roundwise.journal.changes import Together
from roundwise.journal.command import Command, confirm
from roundwise.journal.players.attendance import Reinstate, Withdraw
from roundwise.journal.players.roster import (
    Entry,
    MoveEntrant,
    PinTable,
    RemoveEntrant,
    SetHousePlayer,
    UpdatePlayers,
)
from roundwise.model.contest import Contest
from roundwise.model.people import Entrant, Person, Personal
from roundwise.model.sport import Seeding
from roundwise.model.text import say
from roundwise.ratings.registry import rating_policy
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.players.fields import (
    ID_LABELS,
    OTHER_RATINGS,
    moved_to,
    read_person,
    read_personal,
)
from roundwise.web.players.players import PAGE_LENGTH

router = APIRouter(prefix=EVENT + "/players/{who:int}")


@router.get("")
def edit(page: Arbiter, who: int) -> Response:
    contest, entrant = page.contest, page.contest.entrant(who)
    if contest.enters.squads:
        return page.redirect(page.url(f"players/teams/{who}"))
    person, personal = _record(page, entrant)
    groups = [group for phase in contest.section.phases for group in phase.groups]
    return page.render(
        "players/edit.html",
        entrant=entrant,
        member=False,
        personal=personal,
        seen=_fingerprint(entrant, person, personal),
        **person_form(contest, person, page.query.text("show")),
        paired=any(who in each.paired for group in groups for each in group.rounds),
        back=_place_in_list(page, entrant),
    )


def person_form(contest: Contest, person: Person | None, also: str = "") -> dict[str, object]:
    """What the template needs for a person's own fields."""
    shown = {*_fields_for(contest, person), also} if person else set()
    labels = {"id_labels": ID_LABELS, "other_ratings": OTHER_RATINGS}
    return {"person": person, "shown": shown, **labels}


def _record(page: EventPage, entrant: Entrant) -> tuple[Person | None, Personal]:
    """A pair or a team has no details of a person."""
    if len(entrant.members) != 1:
        return None, Personal()
    event = page.stored.with_personal()
    return event.people[entrant.members[0]], event.personal.get(entrant.members[0], Personal())


def _fingerprint(entrant: Entrant, person: Person | None, personal: Personal) -> str:
    return sha256(repr((person, personal, entrant.table, entrant.house)).encode()).hexdigest()[:16]


def _fields_for(contest: Contest, person: Person) -> set[str]:
    """The optional fields that count in this sport, and any that already has a value."""
    sport, policy = contest.sport, rating_policy(contest.sport)
    wanted = {
        "rank": person.rank or sport.seeding is Seeding.RANK or sport.handicaps,
        "title": person.title or (sport.rating and sport.seeding is not Seeding.RANK),
        "id-national": sport.rating,
        "id-egd": sport.seeding is Seeding.RANK,
        "rating-prize": contest.section.prizes.lists,
        **({f"id-{policy.id_body}": True} if sport.rating else {}),
        **{f"rating-{use}": True for use in policy.other_ratings},
    }
    held = {*(f"id-{body}" for body in person.ids), *(f"rating-{use}" for use in person.ratings)}
    return held | {name for name, counts in wanted.items() if counts}


def _place_in_list(page: EventPage, entrant: Entrant) -> str:
    part = (entrant.number - 1) // PAGE_LENGTH + 1
    return page.url("players", part=part if part > 1 else None) + f"#player-{entrant.id}"


@router.post("")
def save(page: Arbiter, who: int) -> Response:
    form, section, entrant = page.form, page.contest.section, page.contest.entrant(who)
    person, personal = _record(page, entrant)
    name = page.contest.name(who)
    stale = form.text("seen") not in ("", _fingerprint(entrant, person, personal))
    warning = say("Somebody changed {name} after you opened this page.", name=name)
    confirm(say("Replace their changes with yours?"), [warning] if stale else [], page.confirmed)
    steps: list[Command] = [
        PinTable(who, form.optional_number("table")),
        SetHousePlayer(who, form.flag("house")),
    ]
    if person:
        steps.append(UpdatePlayers((Entry(read_person(form, person), read_personal(form)),)))
    target = form.optional_number("section") or section.id
    if target != section.id:
        steps.append(MoveEntrant(who, target))
    elif form.text("number") not in ("", form.text("old_number")):
        steps.append(moved_to(section, entrant, form.number("number"), page.confirmed))
    summary = say("Changed the details of {names}.", names=name)
    change = page.stored.run(Together(summary, tuple(steps)))
    then = _place_in_list(page, page.contest.section.entrants.get(who, entrant))
    return page.done(change, then) if change else page.redirect(then, say("Saved."))


@router.post("/remove")
def remove(page: Arbiter, who: int) -> Response:
    return page.run(RemoveEntrant(page.contest.entrant(who).id), page.url("players"))


@router.post("/withdraw")
def withdraw(page: Arbiter, who: int) -> Response:
    command = Withdraw(page.group, who, page.form.number("round"))
    return page.run(command, _place_in_list(page, page.contest.entrant(who)))


@router.post("/reinstate")
def reinstate(page: Arbiter, who: int) -> Response:
    return page.run(Reinstate(page.group, who), _place_in_list(page, page.contest.entrant(who)))
