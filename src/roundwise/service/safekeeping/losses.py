"""What an event file loses without personal data, found by comparing the event with and without."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from roundwise.model.contest import Contest, contests
from roundwise.model.event import Event, Section
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, listed, say, say_count
from roundwise.prizes.awards import awards, awards_prizes
from roundwise.ratings.section import pool_of, raters
from roundwise.service.events.stored_event import StoredEvent
from roundwise.store.applications import State, counts
from roundwise.views.standings import categories


def lost_without_personal_data(stored: StoredEvent) -> list[Text]:
    event = stored.with_personal()
    lost = list(_by_birth(event)) if any(x.born for x in event.personal.values()) else []
    with stored.database.reading() as connection:
        forms = counts(connection, stored.id)
    if waiting := forms[State.NEW] + forms[State.WAITING]:
        lost.append(
            say_count(
                "One entry form that is unanswered or on the waiting list is lost.",
                "{n} entry forms that are unanswered or on the waiting list are lost.",
                waiting,
                id="loss.forms",
            )
        )
    return lost


def _by_birth(event: Event) -> Iterator[Text]:
    bare, year = replace(event, personal={}), date.today().year
    for whole in filter(awards_prizes, contests(event)):
        for text in _in_contest(whole, replace(whole, event=bare), year):
            yield say("{where}: {what}", where=whole.title, what=text) if whole.title else text
    for section in event.sections:
        yield from _ratings(event, bare, section)


def _in_contest(whole: Contest, bare: Contest, year: int) -> Iterator[Text]:
    by_age = [each for each in categories(whole) if each.by_age]
    told = set()
    if by_age and whole.rounds:
        lists = whole.section.prizes.lists
        for each, was, now in zip(lists, _winners(whole, year), _winners(bare, year), strict=True):
            if gone := [whole.name(who) for who in was if who not in now]:
                told.add(each.category)
                yield say_count(
                    "{names} would no longer win the prize “{prize}”.",
                    "{names} would no longer win the prizes “{prize}”.",
                    len(gone),
                    id="loss.prize",
                    names=listed(gone),
                    prize=each.heading,
                )
    for category in (each for each in by_age if each not in told):
        if members := whole.in_category(category, whole.event.year(year)):
            yield say(
                "{names} would no longer count as “{category}”.",
                id="loss.category",
                names=listed(whole.name(each.id) for each in whole.entrants if each.id in members),
                category=category.title,
            )


def _winners(contest: Contest, year: int) -> list[list[EntrantId]]:
    """For each prize list, as the standings are now."""
    lists = contest.section.prizes.lists
    found: list[list[EntrantId]] = [[] for _ in lists]
    for award in awards(contest, year).winners:
        won = {prize.list for prize in award.pool.prizes} if award.pool else set()
        won |= {award.trophy.list} if award.trophy else set()
        won |= {index for index, each in enumerate(lists) if each.title in award.titles}
        for index in won:
            # Cash is pooled among all who tie, but only those of its category win a prize.
            eligible = contest.in_category(lists[index].category, contest.event.year(year))
            found[index] += [award.entrant] if award.entrant in eligible else []
    return found


def _ratings(event: Event, bare: Event, section: Section) -> Iterator[Text]:
    pool = pool_of(event, section)
    born = [who for who, each in event.personal.items() if each.born and who in pool.turns]
    for whole, without in zip(raters(pool), raters(pool_of(bare, section)), strict=True):
        if moved := [who for who in born if whole.rate(who).after != without.rate(who).after]:
            yield say(
                "The {system} rating of {names} would change by another amount.",
                id="loss.rating",
                system=whole.title,
                names=listed(event.people[who].mention for who in moved),
            )
