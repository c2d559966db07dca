"""One organiser's club rating lists. They follow every change to the events that count."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from roundwise.formats.lists.merging import name_key
from roundwise.journal.checks import check_rating, one_line
from roundwise.journal.command import confirm
from roundwise.model.category import year_of
from roundwise.model.errors import InvalidInput, NotFound, Refused
from roundwise.model.options import Options, read_options
from roundwise.model.text import say
from roundwise.ratings.club import Member, Outing, Ruling, can_count, club_ratings
from roundwise.ratings.elo import EloOptions
from roundwise.ratings.registry import SYSTEMS
from roundwise.ratings.section import players_of, pool_of
from roundwise.service.accounts.access import Role, Visitor
from roundwise.service.clock import now
from roundwise.service.events.installation import Installation
from roundwise.store import club_lists as store
from roundwise.store.club_lists import ClubList
from roundwise.store.events import Listing

CLUB_SYSTEMS = ("elo", "gor")


class ClubLists:
    def __init__(self, installation: Installation, visitor: Visitor) -> None:
        self._office, self._visitor, self._database = installation, visitor, installation.database

    def own(self) -> list[ClubList]:
        """None for somebody who only holds a link to one event."""
        if not self._visitor.organises:
            return []
        with self._database.reading() as connection:
            return store.lists_of(connection, self._visitor.account)

    def get(self, club: str) -> ClubList:
        for each in self.own():
            if each.id == club:
                return each
        raise NotFound(say("There is no such rating list here."))

    def create(self, name: str, system: str) -> ClubList:
        self._visitor.require_organiser()
        if system not in CLUB_SYSTEMS:
            raise InvalidInput(say("A club’s list is kept in Elo or GoR."))
        return self.change(
            ClubList(secrets.token_hex(5), self._visitor.account, "", system, {}), name, {}
        )

    def change(self, club: ClubList, name: str, options: Options) -> ClubList:
        read_options(EloOptions, options)
        name = one_line(name, say("The list’s name"), required=True)
        club = replace(club, name=name, options=options)
        with self._database.writing() as connection:
            store.save_list(connection, club)
        return club

    def delete(self, club: ClubList, confirmed: bool = False) -> None:
        warning = say("Its starting ratings go for good. The events stay as they are.")
        confirm(say("Delete “{name}”?", name=club.name), [warning], confirmed)
        with self._database.writing() as connection:
            store.delete_list(connection, club.id)

    def events(self, club: ClubList) -> list[Listing]:
        with self._database.reading() as connection:
            counted = store.counted_events(connection, club.id)
        return [each for each in counted if self._visitor.can(Role.ARBITER, each.id)]

    def count(self, club: ClubList, event: str) -> None:
        state = self._office.open(self._visitor, event, Role.ARBITER).event
        if not any(can_count(club.system, pool_of(state, each)) for each in state.sections):
            reason = say(
                "“{event}” is not rated in {system}, so it cannot count towards this list.",
                event=state.details.name,
                system=SYSTEMS[club.system].title,
            )
            raise Refused(reason)
        with self._database.writing() as connection:
            store.count_event(connection, club.id, event, now())

    def drop(self, club: ClubList, event: str) -> None:
        with self._database.writing() as connection:
            store.drop_event(connection, club.id, event)

    def rulings(self, club: ClubList) -> list[Ruling]:
        with self._database.reading() as connection:
            return store.rulings(connection, club.id)

    def members(self, club: ClubList) -> dict[str, Member]:
        """By key, the highest rated first."""
        options, rulings = tuple(club.options.items()), tuple(self.rulings(club))
        return _members(self._office, club.system, options, tuple(self.events(club)), rulings)

    def member(self, club: ClubList, key: str) -> Member:
        return self.named(club, [key])[0]

    def named(self, club: ClubList, keys: Iterable[str]) -> list[Member]:
        members = self.members(club)
        try:
            return [members[key] for key in keys]
        except KeyError:
            raise NotFound(say("That player is not on this list.")) from None

    def add(self, club: ClubList, starts: Iterable[tuple[str, int | None]]) -> None:
        """Put names on the list with the ratings that they start from, or change those."""
        known = {each.key: each for each in self.rulings(club)}
        rulings = []
        for typed, start in starts:
            name = one_line(typed, say("A name"), required=True)
            old = known.get(name_key(name), Ruling(name_key(name), name))
            rulings.append(old if start is None else old._replace(start=start))
        self._rule(club, rulings)

    def set_start(self, club: ClubList, key: str, start: int | None) -> None:
        self._rule(club, [Ruling(key, self.member(club, key).person.name, start)])

    def join(self, club: ClubList, key: str, same_as: str) -> None:
        """Count one member's games, past and future, as another's."""
        member, other = self.member(club, key), self.member(club, same_as)
        if key == same_as:
            raise InvalidInput(say("Please choose another player."))
        if {id(each.outing) for each in member.history} & {id(x.outing) for x in other.history}:
            reason = say(
                "{a} and {b} played in the same event.", a=member.person.name, b=other.person.name
            )
            raise Refused(reason)
        rulings = self.rulings(club)
        own = next((each for each in rulings if each.key == key), Ruling(key, member.person.name))
        moved = [own, *(each for each in rulings if each.same_as == key)]
        self._rule(club, [each._replace(same_as=same_as) for each in moved])

    def forget(self, club: ClubList, key: str) -> None:
        """Drop what was said of a name. Whoever plays in a counted event stays on the list."""
        if any(each.key == key for each in self.rulings(club)):
            with self._database.writing() as connection:
                store.drop_ruling(connection, club.id, key)

    def _rule(self, club: ClubList, rulings: Iterable[Ruling]) -> None:
        with self._database.writing() as connection:
            for ruling in rulings:
                check_rating(ruling.start, say("The rating of {name}", name=ruling.name))
                store.save_ruling(connection, club.id, ruling)


# A listing names its event's version, so a correction is never answered from these caches.
@lru_cache(maxsize=8)
def _members(
    installation: Installation,
    system: str,
    options: tuple[tuple[str, str], ...],
    events: tuple[Listing, ...],
    rulings: tuple[Ruling, ...],
) -> dict[str, Member]:
    dated = sorted((_outings(installation, each) for each in events), key=lambda pair: pair[0])
    outings = [outing for _, found in dated for outing in found]
    return club_ratings(system, dict(options), outings, rulings, name_key)


@lru_cache(maxsize=256)
def _outings(installation: Installation, listing: Listing) -> tuple[str, list[Outing]]:
    """With the day that orders the event. One without a day comes first."""
    with installation.database.reading() as connection:
        event = installation.states.current(connection, listing).event
    outings = []
    for section in event.sections:
        pool = pool_of(event, section)
        parts = (event.details.name, section.settings.name if len(event.sections) > 1 else "")
        players = [each.person.id for each in players_of(section, pool)]
        group = section.phases[0].groups[0].id
        outings.append(Outing(listing.id, group, " · ".join(filter(None, parts)), pool, players))
    day = event.details.first_day
    return (day if year_of(day) else ""), outings
