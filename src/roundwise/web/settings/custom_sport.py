"""The page on which an organiser describes a sport of their own."""

from fastapi import APIRouter, Response

from roundwise.journal.settings.custom_sport import DescribeSport, formats
from roundwise.model.sport import Sides, Venue
from roundwise.model.text import say
from roundwise.pairing.registry import system_for
from roundwise.sports.notations import NOTATIONS
from roundwise.sports.other import is_custom
from roundwise.standings.registry import criterion, usable
from roundwise.web.frame.permissions import EVENT, Arbiter
from roundwise.web.frame.tabs import Tab

router = APIRouter(prefix=EVENT)
TABS = [Tab("sport", say("Sport"), 54, lambda contest: is_custom(contest.sport))]


@router.get("/sport")
def show(page: Arbiter) -> Response:
    rules = page.contest.rules
    if not is_custom(page.contest.sport):
        return page.redirect(page.url("settings"))
    return page.render(
        "settings/custom_sport.html",
        formats=[(key, system_for(key).title) for key in dict.fromkeys([*formats(), rules.system])],
        notations=[(key, kind.title) for key, kind in NOTATIONS.items()],
        ranking=[criterion(code).title for code in usable(rules.ranking)[0]],
    )


@router.post("/sport")
def describe(page: Arbiter) -> Response:
    form, draws = page.form, page.form.flag("draws")
    command = DescribeSport(
        page.group,
        form.text("name"),
        form.text("system"),
        form.text("notation"),
        form.choice("sides", Sides),
        form.choice("venue", Venue),
        draws,
        (form.points("win"), form.points("draw" if draws else "loss"), form.points("loss")),
        form.number("players_a_side"),
        form.flag("rated"),
        page.confirmed,
    )
    return page.run(command, page.url("sport"))
