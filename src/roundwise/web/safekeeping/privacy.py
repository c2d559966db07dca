"""Who may work on an event, and erasing what it holds about people."""

from fastapi import APIRouter, Response

from roundwise.model.people import Personal
from roundwise.model.text import say
from roundwise.service.accounts.access import Role
from roundwise.service.accounts.accounts import event_roles
from roundwise.service.safekeeping import erasure
from roundwise.web.frame.permissions import EVENT, Arbiter, Owner
from roundwise.web.frame.tabs import Tab

router = APIRouter(prefix=EVENT)
TABS = [Tab("access", say("Access and privacy"), 195)]


@router.get("/access")
def show(page: Arbiter) -> Response:
    owner = page.visitor.can(Role.OWNER, page.stored.id)
    held = page.stored.with_personal().personal.values()
    return page.render(
        "safekeeping/privacy.html",
        roles=event_roles(page.stored),
        choices=[(role.value, role.label) for role in Role],
        owner=owner,
        people=erasure.everybody(page.stored) if owner else [],
        with_data=sum(each != Personal() for each in held),
    )


@router.post("/access/erase")
def erase(page: Owner) -> Response:
    erasure.erase_personal_data(page.stored, page.confirmed)
    return page.redirect(page.url("access"), say("Erased the personal data."))


@router.post("/access/redact")
def redact(page: Owner) -> Response:
    erasure.redact_name(page.stored, page.form.number("person"), page.confirmed, page.visitor)
    return page.redirect(page.url("access"), say("Removed the name."))
