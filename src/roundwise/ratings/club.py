"""A club's own rating list, worked out afresh from the events that count towards it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from roundwise.model.options import Options
from roundwise.model.people import Person, PersonId
from roundwise.ratings.registry import scale_of, system_named
from roundwise.ratings.section import rater
from roundwise.ratings.system import Pool, Rating


class Outing(NamedTuple):
    """One section of an event that counts."""

    event: str
    group: int
    """Its first group, which leads to its pages."""
    title: str
    pool: Pool
    players: Sequence[PersonId]


class Ruling(NamedTuple):
    """What the organiser has said about one name."""

    key: str
    name: str
    start: int | None = None
    same_as: str = ""
    """The key of the member whose other spelling this is."""


class Appearance(NamedTuple):
    outing: Outing
    person: PersonId
    rating: Rating


@dataclass
class Member:
    key: str
    person: Person
    """As last entered."""
    rating: float | None = None
    history: list[Appearance] = field(default_factory=list)

    @property
    def games(self) -> int:
        return sum(len(each.rating.counted) for each in self.history)


def can_count(system: str, pool: Pool) -> bool:
    """Elo can be worked out for any sport, but another scale only in its own."""
    return system_named(system).scale in ("elo", scale_of(pool.settings.sport))


def club_ratings(
    system: str,
    options: Options,
    outings: Iterable[Outing],
    rulings: Sequence[Ruling],
    key_of: Callable[[str], str],
) -> dict[str, Member]:
    """The members by key, the highest first. ``key_of`` makes two spellings of a name the same."""
    roll = _Roll(rulings, key_of)
    for outing in outings:
        if can_count(system, outing.pool):
            _count(system, options, outing, roll.identify(outing))
    ranked = sorted(
        roll.members.values(),
        key=lambda member: (member.rating is None, -(member.rating or 0), member.key),
    )
    return {member.key: member for member in ranked}


def _count(
    system: str, options: Options, outing: Outing, members: Mapping[PersonId, Member]
) -> None:
    settings = outing.pool.settings
    sport = replace(settings.sport, options={**settings.sport.options, **options})
    carried = {who: each.rating for who, each in members.items() if each.rating is not None}
    pool = replace(outing.pool, settings=replace(settings, sport=sport), carried=carried)
    used = rater(pool, system)
    for who, member in members.items():
        rating = used.rate(who)
        member.rating = rating.after
        if rating.counted:
            member.history.append(Appearance(outing, who, rating))


class _Roll:
    """Tells who is who from event to event: by a membership number, or else by name."""

    def __init__(self, rulings: Sequence[Ruling], key_of: Callable[[str], str]) -> None:
        self._key_of = key_of
        self._aliases = {each.key: each.same_as for each in rulings if each.same_as}
        self._by_id: dict[tuple[str, str], str] = {}
        self.members = {
            each.key: Member(each.key, Person(0, each.name), each.start)
            for each in rulings
            if not each.same_as
        }

    def identify(self, outing: Outing) -> dict[PersonId, Member]:
        people = [outing.pool.people[who] for who in sorted(outing.players)]
        taken: dict[str, Person] = {}
        by_name = []
        for person in people:
            key = next(filter(None, map(self._by_id.get, person.ids.items())), None)
            if key and key not in taken:
                taken[key] = person
            else:
                by_name.append(person)
        for person in by_name:
            taken[self._by_name(person, taken)] = person
        return {person.id: self._enter(key, person) for key, person in taken.items()}

    def _by_name(self, person: Person, taken: Mapping[str, Person]) -> str:
        """Namesakes stay apart if they play in one section or have different numbers."""
        plain, count = self._key_of(person.name), 1
        while True:
            own = plain if count == 1 else f"{plain} #{count}"
            if (same := self._aliases.get(own)) and same not in taken:
                return same
            known = self.members[own].person.ids if own in self.members else {}
            agrees = all(known.get(body, number) == number for body, number in person.ids.items())
            if agrees and own not in taken:
                return own
            count += 1

    def _enter(self, key: str, person: Person) -> Member:
        member = self.members.setdefault(key, Member(key, person))
        member.person = replace(person, ids={**member.person.ids, **person.ids})
        self._by_id |= dict.fromkeys(person.ids.items(), key)
        return member
