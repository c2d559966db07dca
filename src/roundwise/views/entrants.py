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
    found = contest.entrant(entrant)
    if len(found.members) == 1 and not found.name:
        return _alone(contest, contest.event.people[found.members[0]], entrant, found.number)
    rating, shared = contest.rating(entrant), _in_common(contest.members(entrant))
    return Who(contest.name(entrant), rating, *shared, str(rating or ""), entrant, found.number)


def line_up_view(contest: Contest, line_up: Iterable[PersonId]) -> Who:
    """Whoever plays one side of one game. An empty board has no name."""
    people = [contest.event.people[each] for each in line_up]
    if len(people) == 1:
        return _alone(contest, people[0])
    return Who(" / ".join(each.name for each in people), None, *_in_common(people))


def has_withdrawn(contest: Contest, entrant: EntrantId, after_round: int) -> bool:
    """As of that round. The latest table also knows who has left since it was played."""
    left = contest.attendance(entrant).withdrawn_from
    return left is not None and left <= after_round + (after_round == len(contest.rounds))


def _alone(contest: Contest, person: Person, entrant: EntrantId = 0, number: int = 0) -> Who:
    details = person.rating, person.title, person.rank, person.federation, person.club
    return Who(person.mention, *details, _strength(contest, person), entrant, number)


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
