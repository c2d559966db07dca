"""The Share page: the public address, players' private links and assistants' links."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Response
from starlette.concurrency import run_in_threadpool

from roundwise.journal.command import confirm
from roundwise.journal.players.numbering import alphabetical
from roundwise.model.errors import Refused
from roundwise.model.text import say
from roundwise.service.accounts.access import Role
from roundwise.service.hall import assistants, private_links
from roundwise.service.hall.sharing import share_of
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter, Owner
from roundwise.web.frame.tabs import Tab
from roundwise.web.hall.addresses import (
    network_of,
    origin,
    public_address,
    qr_picture,
    turn_sharing,
)


@asynccontextmanager
async def _resume_sharing(app: FastAPI) -> AsyncIterator[None]:
    if app.state.hosted:
        yield
        return
    await run_in_threadpool(network_of(app).watch)
    yield
    await run_in_threadpool(network_of(app).end)


router = APIRouter(prefix=EVENT + "/share", lifespan=_resume_sharing)
TABS = [Tab("share", say("Share"), 55)]


@router.get("")
def show(page: Arbiter) -> Response:
    app, contest, share = page.request.app, page.contest, share_of(page.stored)
    address, network = public_address(page), network_of(app)
    players = [(each.id, contest.name(each.id)) for each in contest.entrants]
    return page.render(
        "hall/share.html",
        share=share,
        hosted=app.state.hosted,
        address=address,
        qr=qr_picture(address) if address else "",
        listening_on=network.address,
        networks=[(each, each) for each in network.addresses()] if network.origin else [],
        moved=bool(network.origin) and network.origin != f"http://{share.listener}",
        players=sorted(players, key=lambda each: alphabetical(each[1])),
        owner=page.visitor.can(Role.OWNER, page.stored.id),
        assistants=assistants.assistants(page.stored),
    )


@router.post("")
def turn(page: Arbiter) -> Response:
    shared = page.form.flag("shared")
    turn_sharing(page, shared, page.form.text("network"))
    notice = None if shared else say("The event is no longer shared.")
    return page.redirect(page.url("share"), notice)


@router.get("/player")
def player_link(page: Arbiter) -> Response:
    entrant, address = page.contest.entrant(page.query.number("entrant")).id, _address(page)
    link = f"{address}me/{private_links.player_tokens(page.stored, [entrant])[entrant]}"
    return page.render("hall/player.html", entrant=entrant, address=link, qr=qr_picture(link))


@router.post("/player/revoke")
def revoke_player(page: Arbiter) -> Response:
    entrant = page.contest.entrant(page.form.number("entrant")).id
    private_links.revoke_players(page.stored, entrant)
    notice = say("The old link no longer works. This is the new one.")
    return page.redirect(page.url("share/player", entrant=entrant), notice)


@router.post("/revoke")
def revoke_all(page: Arbiter) -> Response:
    warning = say("The cards and slips that have been printed will no longer work.")
    confirm(say("Revoke all private links?"), [warning], page.confirmed)
    private_links.revoke_players(page.stored)
    private_links.revoke_slips(page.stored)
    return page.redirect(page.url("share"), say("Revoked all private links."))


@router.post("/assistants")
def invite(page: Owner) -> Response:
    _address(page)
    name = page.form.text("name")
    link = f"{origin(page)}/enter/{assistants.invite(page.stored, name)}"
    return page.render("hall/assistant.html", name=name, address=link, qr=qr_picture(link))


@router.post("/assistants/revoke")
def revoke_assistant(page: Owner) -> Response:
    assistants.revoke(page.stored, page.form.text("digest"))
    return page.redirect(page.url("share"), say("The link no longer works."))


def _address(page: EventPage) -> str:
    if address := public_address(page):
        return address
    raise Refused(say("Share the event first, so that phones can reach it."))
