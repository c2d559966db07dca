"""An entrant or a player, as every table names them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId, Person, PersonId
from roundwise.model.sport import Seeding


class Who(NamedTuple):
    """What a pair or a team does not have in common is left empty."""

    name: str
    rating: int | None = None
    title: str = ""
    rank: str = ""
    federation: str = ""
    club: str = ""
    strength: str = ""
    """What the sport seeds by, for beside the name: a grade, or else a title and a rating."""
    entrant: EntrantId = 0
    number: int = 0
    """The starting number. Like ``entrant``, it is 0 for a mere line-up."""


def entrant_view(contest: Contest, entrant: EntrantId) -> Who:
    found, members, rating = (
        contest.entrant(entrant),
        contest.members(entrant),
        contest.rating(entrant),
    )
    alone = len(members) == 1 and not found.name
    strength = _strength(contest, members[0]) if alone else str(rating or "")
    return Who(contest.name(entrant), rating, *_in_common(members), strength, entrant, found.number)


def line_up_view(contest: Contest, line_up: Iterable[PersonId]) -> Who:
    """Whoever plays one side of one game. An empty board has no name."""
    people = [contest.event.people[each] for each in line_up]
    if len(people) != 1:
        return Who(" / ".join(each.name for each in people), None, *_in_common(people))
    (person,) = people
    return Who(person.mention, person.rating, *_in_common(people), _strength(contest, person))


def has_withdrawn(contest: Contest, entrant: EntrantId, after_round: int) -> bool:
    """As of that round. The latest table also knows who has left since it was played."""
    left = contest.attendance(entrant).withdrawn_from
    return left is not None and left <= after_round + (after_round == len(contest.rounds))


def _strength(contest: Contest, person: Person) -> str:
    if contest.sport.seeding is Seeding.RANK and person.rank:
        return person.rank
    return f"{person.title} {'' if person.rating is None else person.rating}".strip()


def _in_common(people: Sequence[Person]) -> tuple[str, str, str, str]:
    details = [(each.title, each.rank, each.federation, each.club) for each in people]
    if len(details) < 2:
        return details[0] if details else ("", "", "", "")
    title, rank, federation, club = (
        values[0] if len(set(values)) == 1 else "" for values in zip(*details, strict=True)
    )
    return title, rank, federation, club
