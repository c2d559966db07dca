"""How an event came out: final places, prizes and rating changes."""

from dataclasses import dataclass
from datetime import date

from roundwise.prizes.awards import awards
from roundwise.ratings.registry import keys_for
from roundwise.ratings.section import players_of, pool_of, rater
from roundwise.views.places import places_view
from roundwise.views.players import rating_changes
from roundwise.web.api.frame import group_router
from roundwise.web.api.shapes import Named, decimal
from roundwise.web.frame.permissions import Arbiter, Assistant

router = group_router()


@dataclass
class FinalPlace:
    place: int
    entrant: Named


@dataclass
class PrizeWinner:
    entrant: Named
    amount: str | None
    titles: list[str]
    trophy: str | None
    """The heading of its list."""
    trophy_place: int | None


@dataclass
class RatingChange:
    person: int
    name: str
    before: float | None
    change: float | None
    after: float | None


@router.get("/places")
def get_places(page: Assistant) -> list[FinalPlace]:
    """Of the group's whole section, through all its phases."""
    places = places_view(page.contest)
    return [FinalPlace(x.place.number or 0, Named.of(x.last, x.who.entrant)) for x in places]


@router.get("/prizes")
def get_prizes(page: Arbiter) -> list[PrizeWinner]:
    contest = page.contest_with_personal()
    lists = contest.section.prizes.lists
    return [
        PrizeWinner(
            Named.of(contest, each.entrant),
            decimal(each.total),
            list(each.titles),
            str(lists[each.trophy.list].heading) if each.trophy else None,
            each.trophy.place if each.trophy else None,
        )
        for each in awards(contest, date.today().year).winners
    ]


@router.get("/ratings")
def get_ratings(page: Arbiter) -> dict[str, list[RatingChange]]:
    """By rating system, for the group's whole section."""
    section = page.contest.section
    pool = pool_of(page.stored.with_personal(), section)
    players = players_of(section, pool)
    return {
        key: [
            RatingChange(person.id, person.name, rating.before, rating.change, rating.after)
            for (_, person, _), [rating] in rating_changes([rater(pool, key)], players)
        ]
        for key in keys_for(section.settings.sport)
    }
