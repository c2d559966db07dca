"""Who is in the running, in the order of the standings, and for which lists."""

from dataclasses import replace
from enum import Enum
from itertools import groupby

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId, Person
from roundwise.prizes.purse import Claimant, Tie
from roundwise.standings.table import Standings


class Bar(Enum):
    """Why an entrant wins nothing."""

    HOUSE = "house"
    WITHDRAWN = "withdrawn"
    RULING = "ruling"


def barred(contest: Contest) -> dict[EntrantId, Bar]:
    """A house player (28M1), and whoever does not finish unless the organiser allows it (32C1)."""
    ruled = {each.entrant: each.eligible for each in contest.section.prizes.rulings}
    found = {}
    for entrant in contest.entrants:
        gone = contest.attendance(entrant.id).withdrawn_from
        if (eligible := ruled.get(entrant.id)) is not None:
            if not eligible:
                found[entrant.id] = Bar.RULING
        elif entrant.house:
            found[entrant.id] = Bar.HOUSE
        elif gone is not None and gone <= len(contest.rounds):
            found[entrant.id] = Bar.WITHDRAWN
    return found


def prize_rating(contest: Contest, entrant: EntrantId) -> int | None:
    """The rating for prizes, where it differs from the one that pairs (28F)."""
    members = contest.members(entrant)
    if len(members) != 1:
        return contest.rating(entrant)
    return members[0].ratings.get("prize", members[0].rating)


def ties(contest: Contest, table: Standings, year: int) -> list[Tie]:
    out = barred(contest)
    rows = [row for row in table.rows if row.place and row.entrant not in out]
    return [
        [_claimant(contest, row.entrant, row.place or 0, year) for row in level]
        for _, level in groupby(rows, lambda row: row.level_with[:1] or (row.entrant,))
    ]


def _claimant(contest: Contest, entrant: EntrantId, place: int, year: int) -> Claimant:
    limit = contest.section.prizes.unrated_limit if prize_rating(contest, entrant) is None else None
    return Claimant(entrant, open_lists(contest, entrant, year), place, limit)


def open_lists(contest: Contest, entrant: EntrantId, year: int) -> frozenset[int]:
    """A pair or team is judged on its mean rating, and otherwise on every member."""
    fund, personal = contest.section.prizes, contest.event.personal
    rating = prize_rating(contest, entrant)
    members = [
        each if each.rating == rating else replace(each, rating=rating)
        for each in contest.members(entrant)
    ] or [Person(0, "")]  # A team that was entered by its name alone.
    return frozenset(
        index
        for index, each in enumerate(fund.lists)
        if all(each.category.admits(member, personal.get(member.id), year) for member in members)
    )
