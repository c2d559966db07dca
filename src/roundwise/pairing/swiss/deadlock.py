"""When a Swiss round cannot be paired: who is stuck, why, and what the arbiter can do."""

from collections.abc import Iterator
from itertools import combinations

from roundwise.model.enters import enters_under
from roundwise.model.text import Text, say
from roundwise.pairing.matching.bitset import members
from roundwise.pairing.matching.cardinality import pairable
from roundwise.pairing.swiss.dead_ends import shortage
from roundwise.pairing.swiss.field import Ban, P, SwissField
from roundwise.pairing.system import NoLegalPairing, WayOut

_ACTIONS = {
    Ban.KEEP_APART: say("Let players who are kept apart meet, as few as possible"),
    Ban.COLOUR_LIMIT: say("Lift the colour limit, for as few games as possible"),
    Ban.SECOND_BYE: say("Allow a second bye"),
    Ban.REMATCH: say("Allow rematches, as few as possible"),
}
"""Lightest first."""
_FOR_TEAMS = {Ban.KEEP_APART: say("Let teams that are kept apart meet, as few as possible")}
_MOST_DESCRIBED = 8


def deadlock(field: SwissField[P]) -> NoLegalPairing:
    lifted = field.lifted()
    found = shortage(field.neighbours(lifted), field.everyone, field.bye, field.name)
    assert found
    standing = [ban for ban in _ACTIONS if ban in field.bans and ban not in lifted]
    described = found.stuck[:_MOST_DESCRIBED]
    doors = (door for vertex in described for door in _closed_doors(field, vertex, standing))
    teams = enters_under(field.contest.sport, field.contest.rules).teams
    actions = _ACTIONS | _FOR_TEAMS if teams else _ACTIONS
    return NoLegalPairing(
        say("Round {n} cannot be paired under the rules.", n=field.request.number),
        (*found.reasons, *doors),
        tuple(map(field.entrant, found.stuck)),
        tuple(WayOut(ban.value, actions[ban]) for ban in _remedies(field, standing)),
    )


def _closed_doors(field: SwissField[P], vertex: int, standing: list[Ban]) -> Iterator[Text]:
    """Each rule that keeps somebody from this entrant, naming each opponent once."""
    others = field.everyone ^ 1 << vertex
    for ban in reversed(standing):
        closed = field.banned(vertex, ban) & others
        others ^= closed
        if closed:
            yield field.why_closed(vertex, ban, members(closed))


def _remedies(field: SwissField[P], standing: list[Ban]) -> list[Ban]:
    """The rules that are enough to lift, or if no one is, those that are enough together."""
    for count in range(1, len(standing) + 1):
        helpful = {
            ban
            for bans in combinations(standing, count)
            if pairable(field.neighbours(field.lifted(bans)), field.everyone)
            for ban in bans
        }
        if helpful:
            return [ban for ban in standing if ban in helpful]
    return []
