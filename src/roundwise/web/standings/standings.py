"""The standings, whole or by category, the clubs' scores and the crosstable."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from fastapi import APIRouter, Response

from roundwise.model.text import say
from roundwise.pairing.schedules.ties import open_ties
from roundwise.standings.lists import clubs_of, labels_of
from roundwise.views.crosstable import Crosstable
from roundwise.views.places import clubs_view, how_clubs_score
from roundwise.views.standings import Standing
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Assistant
from roundwise.web.frame.tabs import Tab
from roundwise.web.standings.query import as_query, asked_best, asked_category, asked_table
from roundwise.web.standings.tables import Cells

router = APIRouter(prefix=EVENT)
TABS = [
    Tab("standings", say("Standings"), 30),
    Tab("crosstable", say("Crosstable"), 40, lambda contest: not contest.rules.traits.elimination),
]

_PAGE_LENGTH = 1000


@router.get("/standings")
def standings_page(page: Assistant) -> Response:
    category = asked_category(page.query)
    table, values = asked_table(page, category.by_age)
    return page.render(
        "standings/standings.html",
        **values,
        **_one_page(page, table.rows_in(category, date.today().year)),
        category=category,
        ties=open_ties(page.contest, table.ranking) if not values["earlier"] else [],
        narrowed=as_query(category),
        clubs=[(each, each) for each in clubs_of(page.contest)],
        labels=[(each, each) for each in labels_of(page.contest)],
    )


@router.get("/standings/clubs")
def clubs_page(page: Assistant) -> Response:
    table, values = asked_table(page)
    best = asked_best(page.query)
    scores, rules = clubs_view(table, best), how_clubs_score(page.contest, best)
    return page.render("standings/clubs.html", **values, best=best, scores=scores, rules=rules)


@router.get("/crosstable")
def crosstable_page(page: Assistant) -> Response:
    table, values = asked_table(page)
    values |= _one_page(page, table.rows)
    return page.render("standings/crosstable.html", **values, cells=Cells(Crosstable(table)))


def _one_page(page: EventPage, rows: Sequence[Standing]) -> dict[str, Any]:
    starts = range(0, len(rows), _PAGE_LENGTH)
    start = page.query.optional_number("start") or 0
    start = start if start in starts else 0
    return {
        "rows": rows[start : start + _PAGE_LENGTH],
        "start": start,
        "parts": [(each, min(each + _PAGE_LENGTH, len(rows))) for each in starts],
    }
