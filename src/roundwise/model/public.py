"""The copy of an event that public pages and exports are given, so that they cannot leak.

People, sections, groups and rounds are built anew from the fields named here, so a field that is
added to one of them stays private until it is named too.
"""

from dataclasses import replace

from roundwise.model.contest import Contest, contest_of, seeded_nationally
from roundwise.model.event import Details, Event, Phase, Section
from roundwise.model.group import ALWAYS_PRESENT, Attendance, Group
from roundwise.model.people import Entrant, Person
from roundwise.model.rounds import Match, Round, RoundState
from roundwise.model.sport import Sport


def public_event(event: Event) -> Event:
    """Without drafts, personal data, reports, requests and plans for rounds still to come."""
    sports = [section.settings.sport for section in event.sections]
    people = {key: _person(person, sports) for key, person in event.people.items()}
    sections = tuple(map(_section, event.sections))
    return Event(_details(event.details), sections, people, announcement=event.announcement)


def public_contest(contest: Contest) -> Contest:
    return contest_of(public_event(contest.event), contest.group.id)


def _details(details: Details) -> Details:
    return Details(
        name=details.name,
        city=details.city,
        federation=details.federation,
        first_day=details.first_day,
        last_day=details.last_day,
        chief_arbiter=details.chief_arbiter,
        deputies=details.deputies,
    )


def _person(person: Person, sports: list[Sport]) -> Person:
    national = any(seeded_nationally(person, sport) for sport in sports)
    return Person(
        id=person.id,
        name=person.name,
        rating=person.rating,
        title=person.title,
        rank=person.rank,
        federation=person.federation,
        club=person.club,
        surname=person.surname,
        ids=person.ids,
        ratings={"national": person.ratings["national"]} if national else {},
    )


def _section(section: Section) -> Section:
    return Section(
        id=section.id,
        settings=section.settings,
        phases=tuple(map(_phase, section.phases)),
        entrants={key: _entrant(entrant) for key, entrant in section.entrants.items()},
        prizes=replace(section.prizes, rulings=()),
    )


def _entrant(entrant: Entrant) -> Entrant:
    return Entrant(
        id=entrant.id,
        number=entrant.number,
        members=entrant.members,
        name=entrant.name,
        house=entrant.house,
        head_start=entrant.head_start,
    )


def _phase(phase: Phase) -> Phase:
    rules = replace(phase.rules, keep_apart=())
    return replace(phase, rules=rules, groups=tuple(map(_group, phase.groups)))


def _group(group: Group) -> Group:
    rounds = tuple(_round(each) for each in group.rounds if each.state is not RoundState.DRAFT)
    plans = ((who, _so_far(plan, len(rounds))) for who, plan in group.attendance.items())
    return Group(
        id=group.id,
        name=group.name,
        draw=group.draw,
        rounds=rounds,
        attendance={who: plan for who, plan in plans if plan != ALWAYS_PRESENT},
        adjustments=group.adjustments,
        tie_orders=group.tie_orders,
    )


def _so_far(plan: Attendance, rounds: int) -> Attendance:
    """When somebody joined and left, but nothing of their plans for rounds to come."""
    left = plan.withdrawn_from
    return Attendance(min(plan.first_round, rounds + 1), left if left and left <= rounds else None)


def _round(round_: Round) -> Round:
    matches = {key: _match(match) for key, match in round_.matches.items()}
    return Round(round_.number, matches, round_.byes, round_.state)


def _match(match: Match) -> Match:
    # Copying every match of a large event for each result would take longer than the pages.
    if not any(game.report or game.rivals or game.dismissed for game in match.games):
        return match
    games = (replace(game, report=None, rivals=(), dismissed=None) for game in match.games)
    return replace(match, games=tuple(games))
