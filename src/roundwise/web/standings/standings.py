"""The standings, whole or by category, the clubs' scores and the crosstable."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from fastapi import APIRouter, Response

from roundwise.model.category import Category
from roundwise.model.text import say
from roundwise.service.accounts.access import Role
from roundwise.standings.lists import among, club_scores, clubs_of, labels_of
from roundwise.standings.table import Row, Standings, standings
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Assistant
from roundwise.web.frame.tabs import Tab
from roundwise.web.standings.query import as_query, asked_best, asked_category
from roundwise.web.standings.tables import Crosstable, heading, shown_rows

router = APIRouter(prefix=EVENT)
TABS = [
    Tab("standings", say("Standings"), 30),
    Tab("crosstable", say("Crosstable"), 40, lambda contest: not contest.rules.traits.elimination),
]

_PAGE_LENGTH = 1000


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
        "arbiter": page.visitor.can(Role.ARBITER, page.stored.id),
    }


@router.get("/standings")
def standings_page(page: Assistant) -> Response:
    table, values = asked_table(page)
    category = asked_category(page.query)
    rows: Sequence[Row] = table.rows
    if category != Category():
        rows = among(rows, _members(page, category))
    return page.render(
        "standings/standings.html",
        **values,
        **_one_page(page, table, rows),
        category=category,
        narrowed=as_query(category),
        clubs=[(each, each) for each in clubs_of(page.contest)],
        labels=[(each, each) for each in labels_of(page.contest)],
    )


@router.get("/standings/clubs")
def clubs_page(page: Assistant) -> Response:
    table, values = asked_table(page)
    best = asked_best(page.query)
    scores = club_scores(page.contest, table, best)
    return page.render("standings/clubs.html", **values, best=best, scores=scores)


@router.get("/crosstable")
def crosstable_page(page: Assistant) -> Response:
    table, values = asked_table(page)
    cross = Crosstable(page.contest, table)
    return page.render(
        "standings/crosstable.html", **values, **_one_page(page, table, table.rows), cross=cross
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


def _members(page: EventPage, category: Category) -> set[int]:
    contest = page.contest
    if category.by_age:
        # Trying one age after another would give away the years of birth.
        page.visitor.require(Role.ARBITER, page.stored.id)
        contest = replace(contest, event=page.stored.with_personal())
    return contest.in_category(category, page.event.year(date.today().year))
