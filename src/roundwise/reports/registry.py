"""Every printable document, in the order in which the Print page offers them."""

from roundwise.model.contest import Contest
from roundwise.model.errors import NotFound
from roundwise.model.text import say
from roundwise.reports.documents import (
    bracket,
    by_name,
    crosstable,
    pairings,
    place_cards,
    players,
    ratings,
    schedule,
    slips,
    standings,
)
from roundwise.reports.printable import Printable

PRINTABLES = {
    each.key: each
    for each in (
        pairings.PRINTABLE,
        by_name.PRINTABLE,
        slips.PRINTABLE,
        bracket.PRINTABLE,
        schedule.PRINTABLE,
        standings.PRINTABLE,
        crosstable.PRINTABLE,
        players.PRINTABLE,
        place_cards.PRINTABLE,
        ratings.PRINTABLE,
    )
}


def printables(contest: Contest) -> list[Printable]:
    return [each for each in PRINTABLES.values() if each.applies(contest)]


def printable_for(contest: Contest, key: str) -> Printable:
    if key not in PRINTABLES or not PRINTABLES[key].applies(contest):
        raise NotFound(say("There is no document “{key}” to print here.", key=key))
    return PRINTABLES[key]
