"""When a round cannot be paired, or a later one will not be: who is stuck, and the ways out."""

from itertools import combinations

from roundwise.model.contest import Contest
from roundwise.model.results import Outcome
from roundwise.model.text import Text, listed, say
from roundwise.pairing.dead_ends import SMALL_FIELD, Future, played_out, set_up_warnings, shortage
from roundwise.pairing.matching.bitset import members
from roundwise.pairing.matching.cardinality import pairable
from roundwise.pairing.system import NoLegalPairing, WayOut
from roundwise.pairing.uschess.concessions import lifted_by
from roundwise.pairing.uschess.field import Ban, Field
from roundwise.pairing.uschess.players import Roll

_ACTIONS = {
    Ban.KEEP_APART: say("Let players who are kept apart meet, as few as possible"),
    Ban.SECOND_BYE: say("Allow a second bye"),
    Ban.REMATCH: say("Allow rematches, as few as possible"),
}
_MOST_DESCRIBED = 8


def deadlock(field: Field) -> NoLegalPairing:
    lifted = lifted_by(field.request.waived)
    found = shortage(field.neighbours(lifted), field.everyone, field.bye, field.name)
    assert found
    doors = [
        door
        for vertex in found.stuck[:_MOST_DESCRIBED]
        for ban in reversed(_ACTIONS)
        if ban not in lifted and (door := _closed_door(field, vertex, ban))
    ]
    return NoLegalPairing(
        say("Round {number} cannot be paired under the rules.", number=field.request.number),
        (*found.reasons, *doors),
        tuple(field.players[vertex].entrant for vertex in found.stuck),
        tuple(WayOut(ban.value, _ACTIONS[ban]) for ban in _remedies(field)),
    )


def _closed_door(field: Field, vertex: int, ban: Ban) -> Text | None:
    closed, name = field.banned(vertex, ban) & ~(1 << vertex), field.name(vertex)
    if not closed:
        return None
    if ban is Ban.SECOND_BYE:
        return say("{name} has already had a bye or a win without playing.", name=name)
    who = listed(map(field.name, members(closed)), most=6)
    if ban is Ban.REMATCH:
        return say("{name} has already played {who}.", name=name, who=who)
    return say("{name} is kept apart from {who}.", name=name, who=who)


def _remedies(field: Field) -> list[Ban]:
    """The smallest sets of rules whose lifting would do, as one list."""
    waived = field.request.waived
    standing = [ban for ban in _ACTIONS if ban not in waived]
    for count in range(1, len(standing) + 1):
        helpful = {
            ban
            for bans in combinations(standing, count)
            if pairable(field.neighbours(lifted_by({*waived, *bans})), field.everyone)
            for ban in bans
        }
        if helpful:
            return [ban for ban in standing if ban in helpful]
    return []


def outlook(contest: Contest) -> list[Text]:
    """Colours never block a round here, so results do not matter to what can be paired."""
    number = len(contest.group.rounds) + 1
    if number == 1 and (warnings := set_up_warnings(contest)):
        return warnings
    present = len(contest.expected(number))
    roomy = present > SMALL_FIELD + 2 * number and not contest.rules.keep_apart
    if number > contest.rules.rounds or present < 2 or roomy:
        return []
    contest = played_out(contest, Outcome.DRAW)
    players = Roll(contest, number).players(contest.sheets).values()
    future = Future(contest, [each.entrant for each in players if each.free_win])
    if blocked := future.blocked():
        warning = say("Round {n} cannot be paired under the rules, whatever the results.", n=number)
        return [warning, *blocked.reasons]
    if last := future.dead_end():
        return [
            say(
                "The rules will leave no pairing by round {n}, whatever the results, because too "
                "few players will still be free to meet.",
                n=last,
            )
        ]
    return []
