"""When a round cannot be paired (1.9.3): who is stuck, why, and what the arbiter can do."""

from itertools import combinations

from roundwise.model.text import Text, listed, say
from roundwise.pairing.dead_ends import shortage
from roundwise.pairing.dutch.field import Ban, Field
from roundwise.pairing.dutch.links import lifted_by
from roundwise.pairing.dutch.players import COLOURS
from roundwise.pairing.matching.bitset import members
from roundwise.pairing.matching.cardinality import pairable
from roundwise.pairing.system import NoLegalPairing, WayOut

_ACTIONS = {
    Ban.KEEP_APART: say("Let players who are kept apart meet, as few as possible"),
    Ban.COLOUR_LIMIT: say("Lift the colour limit, for as few games as possible"),
    Ban.SECOND_BYE: say("Allow a second bye"),
    Ban.REMATCH: say("Allow rematches, as few as possible"),
}
_MOST_PLAYERS_DESCRIBED = 8


def deadlock(field: Field) -> NoLegalPairing:
    lifted = lifted_by(field.request.waived)
    found = shortage(field.neighbours(lifted), field.everyone, field.bye, field.name)
    assert found
    described = found.stuck[:_MOST_PLAYERS_DESCRIBED]
    doors = (door for vertex in described for door in _closed_doors(field, vertex, lifted))
    return NoLegalPairing(
        say("Round {number} cannot be paired under the rules.", number=field.request.number),
        (*found.reasons, *doors),
        tuple(field.players[vertex].entrant for vertex in found.stuck),
        tuple(WayOut(ban.value, _ACTIONS[ban]) for ban in _remedies(field, lifted)),
    )


def _closed_doors(field: Field, vertex: int, lifted: set[Ban]) -> list[Text]:
    """Each rule that keeps somebody from this player, naming each opponent once."""
    doors, name = [], field.name(vertex)
    others = field.everyone ^ 1 << vertex
    for ban in Ban:
        closed = 0 if ban in lifted else field.banned(vertex, ban) & others
        others ^= closed
        if not closed:
            continue
        if ban is Ban.SECOND_BYE:
            doors.append(say("{name} has already had a bye or a win without playing.", name=name))
            continue
        values = {"name": name, "who": listed(map(field.name, members(closed)), most=6)}
        if ban is Ban.REMATCH:
            doors.append(say("{name} has already played {who}.", **values))
        elif ban is Ban.COLOUR_LIMIT:
            colour = COLOURS[field.players[vertex].wants].label
            doors.append(say("{name} must have {colour}, as must {who}.", colour=colour, **values))
        else:
            doors.append(say("{name} is kept apart from {who}.", **values))
    return doors


def _remedies(field: Field, lifted: set[Ban]) -> list[Ban]:
    """The rules that are enough to lift, or if no one is, those that are enough together."""
    standing = [ban for ban in _ACTIONS if ban not in lifted]
    for count in range(1, len(standing) + 1):
        enough = [
            bans
            for bans in combinations(standing, count)
            if pairable(field.neighbours({*lifted, *bans}), field.everyone)
        ]
        if enough:
            return [ban for ban in standing if any(ban in bans for bans in enough)]
    return []
