"""What an address says about a list of standings, on the page and in print alike."""

from dataclasses import asdict
from typing import Any

from roundwise.model.category import Category
from roundwise.reports.printable import BEST_PLAYERS
from roundwise.web.frame.fields import Fields


def asked_category(query: Fields) -> Category:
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


def as_query(category: Category) -> dict[str, Any]:
    return {key: value for key, value in asdict(category).items() if value}


def asked_best(query: Fields) -> int:
    return max(1, query.optional_number("best") or BEST_PLAYERS)
