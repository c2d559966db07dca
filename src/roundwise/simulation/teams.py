"""What a simulated team event has beyond an individual one: squads, line-ups and walkovers."""

from collections.abc import Iterator
from random import Random

from roundwise.journal.command import Command
from roundwise.journal.players.roster import Entry
from roundwise.journal.players.teams import Squad
from roundwise.journal.rounds.line_ups import WALKOVERS, SetLineUp, SetWalkover
from roundwise.model.contest import Contest
from roundwise.model.people import PersonId
from roundwise.simulation.people import made_up_people
from roundwise.simulation.plan import Plan, Rates

_RESERVES = 1
_SHUFFLED_WITHIN = 200
"""Rating points. It keeps the teams apart in strength, but not the same on every board."""


def made_up_teams(plan: Plan, boards: int, random: Random) -> list[Squad]:
    """The strongest team first."""
    size = boards + _RESERVES
    people = made_up_people(plan.players * size, plan.ratings, random)
    people.sort(key=lambda each: -random.gauss(each.rating or 0, _SHUFFLED_WITHIN))
    squads = [
        sorted(people[start : start + size], key=lambda each: each.id)
        for start in range(0, len(people), size)
    ]
    squads.sort(key=lambda squad: -sum(each.rating or 0 for each in squad[:boards]))
    return [
        Squad(f"{squad[0].name.partition(',')[0]} {n}", tuple(map(Entry, squad)))
        for n, squad in enumerate(squads, 1)
    ]


def before_play(contest: Contest, number: int, rates: Rates, random: Random) -> Iterator[Command]:
    """Some teams stay away, and the others rest a player or come one short."""
    for match in contest.round(number).matches.values():
        if random.random() < rates.forfeit:
            yield SetWalkover(match.id, random.choices(list(WALKOVERS.values()), (9, 9, 2))[0])
            continue
        boards = len(match.games)
        for side, team in enumerate(match.sides):
            squad = contest.entrant(team).members
            count = min(len(squad), boards - (boards > 2 and random.random() < rates.forfeit))
            chosen = sorted(random.sample(range(len(squad)), count))
            players: list[PersonId | None] = [squad[place] for place in chosen]
            yield SetLineUp(match.id, side, (*players, *[None] * (boards - count)), confirmed=True)
