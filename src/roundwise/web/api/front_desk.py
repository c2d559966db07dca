"""What is kept beside the journal: entry forms, check-in, sharing, roles and backups."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from roundwise.journal.players.roster import find_entrant
from roundwise.service.accounts import access, accounts
from roundwise.service.entries import applications, check_in
from roundwise.service.hall import assistants
from roundwise.service.hall import screen as hall
from roundwise.service.hall.private_links import player_tokens
from roundwise.service.safekeeping import erasure, restoring
from roundwise.web.api.conversion import converted
from roundwise.web.api.frame import Body, event_router, parsed, takes
from roundwise.web.api.schemas.people import EntryForm, State
from roundwise.web.api.shapes import EventSummary, Saved
from roundwise.web.frame.permissions import Arbiter, ArbiterUnopened, Owner
from roundwise.web.hall.addresses import origin, public_address, turn_sharing

router = event_router()


@dataclass
class EntryView:
    number: int
    received: str
    state: State
    entrant: int | None
    form: EntryForm


@dataclass
class EntryAnswer:
    state: Literal["approved", "waiting", "declined"]
    confirmed: bool = False


@dataclass
class CheckIn:
    """A mark that is left out stays as it is."""

    paid: bool | None = None
    checked_in: bool | None = None


@dataclass
class Sharing:
    shared: bool


@dataclass
class SharedAt:
    address: str | None


@dataclass
class Notice:
    text: str


@dataclass
class NewAssistant:
    name: str


@dataclass
class Clock:
    round: int
    minutes: int | None = None
    """With a length it counts down, and without one up."""


class Role(StrEnum):
    """A standing in one event. Each includes those above it in this list."""

    ASSISTANT = "assistant"
    ARBITER = "arbiter"
    OWNER = "owner"


@dataclass
class GivenRole:
    role: Literal["assistant", "arbiter", "owner"] | None


@router.get("/entry-forms")
def list_entry_forms(page: Arbiter) -> list[EntryView]:
    return converted(applications.applications(page.stored), list[EntryView])


@router.put("/entry-forms/{number}", openapi_extra=takes(EntryAnswer))
def answer_entry_form(page: Arbiter, body: Body, number: int) -> Saved:
    answer, change = parsed(body, EntryAnswer), None
    state = applications.State(answer.state)
    if state is applications.State.APPROVED:
        change = applications.approve(page.stored, [number], confirmed=answer.confirmed)
    else:
        applications.leave_out(page.stored, number, state)
    return Saved.of(page.event, change)


@router.get("/check-in")
def get_check_in(page: Arbiter) -> dict[int, CheckIn]:
    """By entrant."""
    marks = check_in.marks(page.stored)
    return {who: CheckIn(each.paid, each.checked_in) for who, each in marks.items()}


@router.put("/check-in/{entrant}", status_code=204, openapi_extra=takes(CheckIn))
def put_check_in(page: Arbiter, body: Body, entrant: int) -> None:
    marks = parsed(body, CheckIn)
    check_in.mark(page.stored, entrant, marks.paid, marks.checked_in)


@router.get("/sharing")
def get_sharing(page: Arbiter) -> SharedAt:
    return SharedAt(public_address(page) or None)


@router.put("/sharing", openapi_extra=takes(Sharing))
def put_sharing(page: Arbiter, body: Body) -> SharedAt:
    turn_sharing(page, parsed(body, Sharing).shared)
    return get_sharing(page)


@router.get("/private-links/{entrant}")
def get_private_link(page: Arbiter, entrant: int) -> SharedAt:
    find_entrant(page.event, entrant)
    address = public_address(page)
    token = player_tokens(page.stored, [entrant])[entrant]
    return SharedAt(f"{address}me/{token}" if address else None)


@router.post("/hall-notices", status_code=204, openapi_extra=takes(Notice))
def post_hall_notice(page: Arbiter, body: Body) -> None:
    hall.announce(page.stored, parsed(body, Notice).text)


@router.delete("/hall-notices", status_code=204)
def delete_hall_notice(page: Arbiter, text: str) -> None:
    hall.take_down(page.stored, text)


@router.put("/hall-clocks/{group:int}", status_code=204, openapi_extra=takes(Clock))
def start_hall_clock(page: Arbiter, body: Body, group: int) -> None:
    clock = parsed(body, Clock)
    number = page.contest.round(clock.round).number
    hall.start_clocks(page.stored, {group: number}, clock.minutes)


@router.delete("/hall-clocks/{group:int}", status_code=204)
def stop_hall_clock(page: Arbiter, group: int) -> None:
    hall.stop_clocks(page.stored, [group])


@router.get("/assistants")
def list_assistants(page: Arbiter) -> dict[str, str]:
    """Their names, by the key that revokes the link."""
    return {each.digest: each.holder for each in assistants.assistants(page.stored)}


@router.post("/assistants", status_code=201, openapi_extra=takes(NewAssistant))
def invite_assistant(page: Owner, body: Body) -> SharedAt:
    """The address is only a path while the event is not shared."""
    token = assistants.invite(page.stored, parsed(body, NewAssistant).name)
    return SharedAt(f"{origin(page)}/enter/{token}")


@router.delete("/assistants/{key}", status_code=204)
def revoke_assistant(page: Owner, key: str) -> None:
    assistants.revoke(page.stored, key)


@router.get("/roles")
def list_roles(page: Arbiter) -> dict[str, Role]:
    """By account."""
    return converted(accounts.event_roles(page.stored), dict[str, Role])


@router.put("/roles/{account}", status_code=204, openapi_extra=takes(GivenRole))
def put_role(page: Owner, body: Body, account: str) -> None:
    given = parsed(body, GivenRole).role
    role = access.Role(given) if given else None
    accounts.give_role(page.stored, account, role)


@router.get("/backups")
def list_backups(page: ArbiterUnopened) -> list[str]:
    """Their names, the latest first."""
    return [each.path.name for each in page.installation.backups_of(page.listed.id)]


@router.post("/backups/{name}/restore", status_code=201)
def restore_backup(page: ArbiterUnopened, name: str, take_over: bool = False) -> EventSummary:
    """As a new event. With `take_over`, the public address, links and club lists pass to it."""
    stored = restoring.restore_backup(
        page.installation, page.visitor, page.listed.id, name, take_over
    )
    return EventSummary.of(stored.id, stored.event)


@router.delete("/personal-data", status_code=204)
def erase_personal_data(page: Owner, confirmed: bool = False) -> None:
    erasure.erase_personal_data(page.stored, confirmed)


@router.delete("/names/{person}", status_code=204)
def remove_name(page: Owner, person: int, confirmed: bool = False) -> None:
    """From the event and its history. The person's results stay."""
    erasure.redact_name(page.stored, person, confirmed)
