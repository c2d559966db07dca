"""When a round cannot be paired (1.9.3): who is stuck, why, and what the arbiter can do."""

from itertools import combinations

from roundwise.model.text import Text, say, say_count
from roundwise.pairing.dutch.field import Ban, Field
from roundwise.pairing.dutch.links import lifted_by
from roundwise.pairing.dutch.players import COLOURS
from roundwise.pairing.dutch.wording import names
from roundwise.pairing.matching.bitset import members, span
from roundwise.pairing.matching.cardinality import maximise, pairable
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
    islands, barrier = maximise(field.neighbours(lifted), field.everyone, {})
    # There are at least two islands too many, so the case stands without the largest of them.
    largest = max(islands, key=lambda island: (island.bit_count(), island >> field.bye))
    if largest.bit_count() > 1 or largest >> field.bye:
        islands.remove(largest)
    stuck = members(sum(islands) & span(0, field.bye))
    obstacles = [_shortage(field, islands, barrier, stuck)]
    for vertex in stuck[:_MOST_PLAYERS_DESCRIBED]:
        obstacles += _closed_doors(field, vertex, lifted)
    return NoLegalPairing(
        say("Round {number} cannot be paired under the rules.", number=field.request.number),
        tuple(obstacles),
        tuple(field.players[vertex].entrant for vertex in stuck),
        tuple(WayOut(ban.value, _ACTIONS[ban]) for ban in _remedies(field, lifted)),
    )


def _shortage(field: Field, islands: list[int], barrier: int, stuck: list[int]) -> Text:
    if not stuck:
        return say(
            "Somebody must have the bye, but everybody has already had one or a win without "
            "playing."
        )
    who = names(field, stuck)
    partners = members(barrier & span(0, field.bye))
    alone = all(island.bit_count() == 1 for island in islands)
    if not partners and alone:
        return say_count(
            "{who} has no opponent left.", "{who} have no opponent left.", len(stuck), who=who
        )
    if not partners:
        return say("{who} can only play among themselves, which leaves somebody over.", who=who)
    values = {"who": who, "others": names(field, partners)}
    if alone:
        return say("{who} can only play {others}, which leaves somebody over.", **values)
    return say(
        "{who} can only play among themselves or against {others}, which leaves somebody over.",
        **values,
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
        values = {"name": name, "who": names(field, members(closed))}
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
