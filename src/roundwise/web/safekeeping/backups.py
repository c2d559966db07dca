"""The event file, backups, and restoring them."""

from fastapi import APIRouter, Response

from roundwise.formats.event_file import EXTENSION
from roundwise.model.text import say, say_count
from roundwise.service.accounts.access import Forbidden
from roundwise.service.safekeeping import restoring
from roundwise.web.frame.page import event_url
from roundwise.web.frame.permissions import EVENT, Arbiter, Organiser
from roundwise.web.frame.tabs import Tab

router = APIRouter()
TABS = [Tab("backups", say("Backups"), 190)]


@router.get(EVENT + "/backups")
def show(page: Arbiter) -> Response:
    own = page.visitor.owns_store
    return page.render(
        "safekeeping/backups.html",
        backups=page.stored.list_backups(),
        second_folder=page.installation.second_folder if own else "",
        store_copies=restoring.store_copies(page.installation) if own else [],
    )


@router.get(EVENT + "/backups/event-file")
def event_file(page: Arbiter) -> Response:
    personal = page.query.flag("personal")
    data = page.stored.event_file(personal=personal)
    return page.download(
        data, page.event.details.name[:100] + EXTENSION, "application/octet-stream"
    )


@router.post(EVENT + "/backups")
def back_up(page: Arbiter) -> Response:
    page.stored.back_up()
    return page.redirect(
        page.url("backups"), None if page.stored.backup_problem() else say("Backed up.")
    )


@router.post(EVENT + "/backups/restore")
def restore(page: Arbiter) -> Response:
    data = page.stored.read_backup(page.form.text("backup"))
    stored = restoring.restore(page.installation, page.visitor, data)
    return page.redirect(event_url(stored), say("Restored as a new event. The other is unchanged."))


@router.post(EVENT + "/backups/second-folder")
def second_folder(page: Arbiter) -> Response:
    if not page.visitor.owns_store:
        raise Forbidden(say("On a server, whoever runs it chooses the folders."))
    page.installation.set_second_folder(page.form.text("folder"))
    return back_up(page)


@router.post("/restore-store")
def restore_store(page: Organiser) -> Response:
    count = restoring.restore_store(page.installation, page.visitor, page.form.text("copy"))
    return page.redirect("/", say_count("Restored one event.", "Restored {n} events.", count))
