"""Large and awkward events for the benchmarks, played through the Dutch engine."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from roundwise.model.assemble import assemble
from roundwise.model.contest import Contest, contest_of
from roundwise.model.event import Details, Settings
from roundwise.model.people import Entrant, Person
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS, Bye, Colour, Result
from roundwise.model.rounds import Game, Match, Round
from roundwise.model.rules import KeepApart, Kinship, Rules
from roundwise.pairing.dutch.system import Dutch
from roundwise.pairing.system import Request

Play = Callable[[Random, int], Result]
"""A game's result, given how far White's rating is above Black's."""


def by_rating(chance: Random, lead: int) -> Result:
    if chance.random() < 0.25:
        return DRAWN
    return FIRST_WINS if chance.random() < 1 / (1 + 10 ** (-lead / 400)) else SECOND_WINS


def white_nearly_always_wins(chance: Random, lead: int) -> Result:
    """This sorts the field by colour history, so each score group nearly all wants one colour."""
    return FIRST_WINS if chance.random() < 0.95 else by_rating(chance, lead)


def played(
    size: int,
    rounds: int,
    *,
    play: Play = by_rating,
    club: Callable[[float], float] | None = None,
    strict: bool = True,
    seed: int = 1,
) -> Contest:
    """``club`` is the chance of being in the club kept apart, by place in the list from 0 to 1."""
    chance = Random(seed)
    people = {n: Person(n, f"Player {n}", 2600 - 1400 * n // size) for n in range(1, size + 1)}
    members = tuple(n for n in people if club and chance.random() < club(n / size))
    apart = (KeepApart(Kinship.LIST, strict, entrants=members),) if members else ()
    rules = Rules(rounds=rounds, first_colour=Colour.WHITE, keep_apart=apart)
    entrants = [Entrant(n, n, (n,)) for n in people]
    contest = contest_of(
        assemble(Details("Benchmark"), Settings(), rules, people.values(), entrants)
    )
    for number in range(1, rounds + 1):
        away = {n: chance.choice([Bye.HALF, Bye.ZERO]) for n in people if chance.random() < 0.02}
        pairing = Dutch().pair(contest, Request(number, tuple(n for n in people if n not in away)))
        matches = {}
        for table, board in enumerate(pairing.boards, 1):
            lead = (people[board.first].rating or 0) - (people[board.second].rating or 0)
            game = Game(((board.first,), (board.second,)), result=play(chance, lead))
            key = number * size + table
            matches[key] = Match(key, (board.first, board.second), (game,), table)
        group = replace(
            contest.group, rounds=(*contest.rounds, Round(number, matches, away | pairing.byes))
        )
        contest = replace(contest, group=group)
    return contest
