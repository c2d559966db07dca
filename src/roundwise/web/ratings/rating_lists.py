"""Supplying a federation's list, and searching all lists while entering a player."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from roundwise.formats.rating_lists.reader import check_size
from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.limits import MAX_NAME_LENGTH
from roundwise.model.text import say
from roundwise.ratings.elo import START
from roundwise.ratings.registry import SYSTEMS
from roundwise.service.ratings.club_lists import CLUB_SYSTEMS, ClubLists
from roundwise.service.ratings.rating_lists import BODIES, RatingLists
from roundwise.service.ratings.suggestions import Suggestion, suggest
from roundwise.web.frame.page import Page
from roundwise.web.frame.permissions import EVENT, Arbiter, Organiser

router = APIRouter()


def _lists(page: Page) -> RatingLists:
    return RatingLists.of(page.installation.folder, page.visitor.account)


@router.get("/rating-lists")
def rating_lists(page: Organiser) -> Response:
    lists = _lists(page)
    return page.render(
        "ratings/lists.html",
        clubs=ClubLists(page.installation, page.visitor).own(),
        systems={key: SYSTEMS[key].title for key in CLUB_SYSTEMS},
        bodies=BODIES,
        progress=lists.progress(),
        loaded=lists.loaded(),
    )


@router.post("/rating-lists")
async def supply(page: Organiser) -> Response:
    """The request's body is the file itself, so it goes straight to disk."""
    request, lists = page.request, _lists(page)
    name = "".join(filter(str.isprintable, page.query.text("name")))[:MAX_NAME_LENGTH]
    if not name or "form" in request.headers.get("content-type", ""):
        raise InvalidInput(say("Choose a file first."))
    if (length := request.headers.get("content-length", "")).isdecimal():
        check_size(int(length))
    upload = await run_in_threadpool(lists.new_upload)
    try:
        await _receive(request, upload)
        lists.load(upload, name)
    except BaseException:
        upload.unlink(missing_ok=True)
        raise
    return page.redirect("/rating-lists")


async def _receive(request: Request, upload: Path) -> None:
    try:
        with upload.open("wb") as file:
            async for chunk in request.stream():
                check_size(file.tell() + len(chunk))
                await run_in_threadpool(file.write, chunk)
    except ClientDisconnect:
        raise InvalidInput(say("The file did not arrive whole.")) from None
    except OSError as error:
        raise Refused(
            say("The list could not be stored ({cause}).", cause=error.strerror)
        ) from None


@router.post("/rating-lists/dismiss")
def dismiss(page: Organiser) -> Response:
    lists = _lists(page)
    if (progress := lists.progress()) and progress.fault:
        lists.report(None)
    return page.redirect("/rating-lists")


@router.post("/rating-lists/{body}/remove")
def remove(page: Organiser, body: str) -> Response:
    _lists(page).remove(body)
    return page.redirect("/rating-lists", say("Removed the {list}.", list=BODIES[body]))


@router.get(EVENT + "/players/suggestions")
def suggestions(page: Arbiter) -> Response:
    clubs, typed = (
        ClubLists(page.installation, page.visitor),
        page.query.text("q")[:MAX_NAME_LENGTH],
    )
    found = suggest(clubs, _lists(page), page.contest.section.settings, typed)
    return JSONResponse([_offer(each) for each in found])


def _offer(suggestion: Suggestion) -> dict[str, object]:
    """What the list shows, and the fields that picking it fills."""
    person = suggestion.person
    fields = {
        "name": person.name,
        "rating": person.rating,
        "title": person.title,
        "rank": person.rank,
        "federation": person.federation,
        "club": person.club,
        "sex": person.sex,
        "surname": person.surname,
        "born": suggestion.born,
        **{f"id-{body}": number for body, number in person.ids.items()},
        **person.extras,
    }
    elo = START.of(person)
    strength = (person.rank, person.rating, elo and say("Elo {n}", n=elo))
    details = (
        suggestion.source,
        *person.ids.values(),
        person.federation,
        person.club,
        suggestion.born,
    )
    return {
        "name": f"{person.title} {person.name}".strip(),
        "strength": " · ".join(str(each) for each in strength if each) or str(say("Unrated")),
        "details": " · ".join(str(each) for each in details if each),
        "fields": {name: str(value) for name, value in fields.items() if value},
    }
