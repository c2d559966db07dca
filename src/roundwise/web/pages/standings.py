"""The standings, whole or by category, the clubs' scores and the crosstable."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from fastapi import APIRouter, Response

from roundwise.model.category import Category, event_year, label_key
from roundwise.model.contest import Contest
from roundwise.model.text import say
from roundwise.service.access import Role
from roundwise.standings.lists import among, club_scores
from roundwise.standings.table import Row, Standings, standings
from roundwise.web.page import EventPage
from roundwise.web.permissions import EVENT, Assistant
from roundwise.web.standings_views import Crosstable, heading, shown_rows
from roundwise.web.tabs import Tab

router = APIRouter(prefix=EVENT)
TABS = [Tab("standings", say("Standings"), 30), Tab("crosstable", say("Crosstable"), 40)]

_PAGE_LENGTH = 1000
_BEST_PLAYERS = 4


def asked_table(page: EventPage) -> tuple[Standings, dict[str, Any]]:
    """The standings of the round in the address, and what every such page shows of them."""
    contest, asked = page.contest, page.query.optional_number("round")
    # A round that was undone meanwhile must not turn an open page into an error.
    earlier = asked if asked is not None and 0 < asked < len(contest.rounds) else None
    table = standings(contest, after_round=earlier)
    return table, {
        "table": table,
        "heading": heading(contest, table),
        "earlier": earlier,
        "arbiter": page.visitor.can(Role.ARBITER, page.desk.id),
    }


@router.get("/standings")
def standings_page(page: Assistant) -> Response:
    table, values = asked_table(page)
    category = _asked_category(page)
    rows: Sequence[Row] = table.rows
    if category != Category():
        rows = among(rows, _members(page, category))
    return page.render(
        "standings.html",
        **values,
        **_one_page(page, table, rows),
        category=category,
        narrowed={key: value for key, value in asdict(category).items() if value},
        clubs=_clubs(page.contest),
        labels=_labels(page.contest),
    )


@router.get("/standings/clubs")
def clubs_page(page: Assistant) -> Response:
    table, values = asked_table(page)
    best = max(1, page.query.optional_number("best") or _BEST_PLAYERS)
    scores = club_scores(page.contest, table, best)
    return page.render("standings_clubs.html", **values, best=best, scores=scores)


@router.get("/crosstable")
def crosstable_page(page: Assistant) -> Response:
    table, values = asked_table(page)
    cross = Crosstable(page.contest, table)
    return page.render(
        "crosstable.html", **values, **_one_page(page, table, table.rows), cross=cross
    )


def _one_page(page: EventPage, table: Standings, rows: Sequence[Row]) -> dict[str, Any]:
    starts = range(0, len(rows), _PAGE_LENGTH)
    start = page.query.optional_number("start") or 0
    start = start if start in starts else 0
    return {
        "rows": shown_rows(page.contest, table, rows[start : start + _PAGE_LENGTH]),
        "start": start,
        "parts": [(each, min(each + _PAGE_LENGTH, len(rows))) for each in starts],
    }


def _asked_category(page: EventPage) -> Category:
    query = page.query
    return Category(
        min_age=query.optional_number("min_age") or None,
        max_age=query.optional_number("max_age") or None,
        sex=query.text("sex") if query.text("sex") in ("m", "w") else "",
        min_rating=query.optional_number("min_rating") or None,
        max_rating=query.optional_number("max_rating") or None,
        unrated=query.flag("unrated"),
        club=query.text("club"),
        label=query.text("label"),
    )


def _members(page: EventPage, category: Category) -> set[int]:
    contest = page.contest
    if category.by_age:
        # Trying one age after another would give away the years of birth.
        page.visitor.require(Role.ARBITER, page.desk.id)
        contest = replace(contest, event=page.desk.with_personal())
    return category.entrants(contest, event_year(page.event, date.today().year))


def _clubs(contest: Contest) -> list[tuple[str, str]]:
    people = (each for entrant in contest.entrants for each in contest.members(entrant.id))
    return _choices({each.club for each in people})


def _labels(contest: Contest) -> list[tuple[str, str]]:
    people = (each for entrant in contest.entrants for each in contest.members(entrant.id))
    return _choices({label for each in people for label in each.categories})


def _choices(names: set[str]) -> list[tuple[str, str]]:
    by_key = {label_key(name): name for name in sorted(names, reverse=True) if name}
    return [(by_key[key], by_key[key]) for key in sorted(by_key)]
