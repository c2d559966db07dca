"""When a round cannot be paired (3.3.3), now or later: who is stuck, and what can be done."""

from collections.abc import Iterator
from itertools import combinations

from roundwise.model.contest import Contest
from roundwise.model.results import Outcome
from roundwise.model.text import Text, listed, say
from roundwise.pairing.acceleration import acceleration_warnings, virtual_points
from roundwise.pairing.dead_ends import SMALL_FIELD, Future, played_out, shortage
from roundwise.pairing.fide_team.field import Ban, Field
from roundwise.pairing.fide_team.options import pairing_unit
from roundwise.pairing.fide_team.teams import bars_the_bye
from roundwise.pairing.fide_team.wording import why_no_bye
from roundwise.pairing.matching.bitset import members
from roundwise.pairing.matching.cardinality import pairable
from roundwise.pairing.system import NoLegalPairing, WayOut
from roundwise.standings.codes import Unit

_ACTIONS = {
    Ban.KEEP_APART: say("Let teams that are kept apart meet, as few as possible"),
    Ban.SECOND_BYE: say("Allow a second bye"),
    Ban.REMATCH: say("Allow rematches, as few as possible"),
}
_MOST_TEAMS_DESCRIBED = 8


def dead_end(field: Field) -> NoLegalPairing:
    found = shortage(field.neighbours(field.lifted), field.everyone, field.bye, field.name)
    assert found
    described = found.stuck[:_MOST_TEAMS_DESCRIBED]
    return NoLegalPairing(
        say("Round {number} cannot be paired under the rules.", number=field.request.number),
        (*found.reasons, *(text for vertex in described for text in _obstacles(field, vertex))),
        tuple(field.teams[vertex].entrant for vertex in found.stuck),
        tuple(WayOut(ban.value, _ACTIONS[ban]) for ban in _remedies(field)),
    )


def _obstacles(field: Field, vertex: int) -> Iterator[Text]:
    for ban in reversed(Ban):
        closed = members(0 if ban in field.lifted else field.banned(vertex, ban))
        if closed and ban is Ban.SECOND_BYE:
            yield why_no_bye(field, field.teams[vertex])
        elif closed:
            values = {"name": field.name(vertex), "who": listed(map(field.name, closed), most=6)}
            if ban is Ban.REMATCH:
                yield say("{name} has already played {who}.", **values)
            else:
                yield say("{name} is kept apart from {who}.", **values)


def _remedies(field: Field) -> list[Ban]:
    """The rules of the smallest sets that it is enough to lift."""
    standing = [ban for ban in _ACTIONS if ban not in field.lifted]
    for count in range(1, len(standing) + 1):
        sets = combinations(standing, count)
        enough = (
            b for b in sets if pairable(field.neighbours({*field.lifted, *b}), field.everyone)
        )
        if helpful := {ban for bans in enough for ban in bans}:
            return [ban for ban in standing if ban in helpful]
    return []


def outlook(contest: Contest) -> list[Text]:
    return _jams(contest) if contest.group.rounds else [*_before_round_1(contest)]


def _before_round_1(contest: Contest) -> Iterator[Text]:
    teams, rounds = len(contest.expected(contest.rules.rounds)), contest.rules.rounds
    most = teams - 1 + teams % 2
    if teams > 1 and rounds > most:
        yield say(
            "{teams} teams will all have met after round {most}, and {rounds} rounds are planned. "
            "Plan fewer rounds, or play a league.",
            teams=teams,
            most=most,
            rounds=rounds,
        )
    else:
        yield from _jams(contest)
    if virtual_points(contest) and pairing_unit(contest.rules) is Unit.GAME_POINTS:
        yield say("FIDE defines acceleration only for teams that are paired on match points.")
    yield from acceleration_warnings(contest)


def _jams(contest: Contest) -> list[Text]:
    number = len(contest.group.rounds) + 1
    present = len(contest.expected(number))
    if number > contest.rules.rounds or present < 2:
        return []
    if present > SMALL_FIELD + 2 * number and not contest.rules.keep_apart:
        return []
    contest = played_out(contest, Outcome.DRAW)
    barred = [team for team, sheet in contest.sheets.items() if any(map(bars_the_bye, sheet))]
    future = Future(contest, barred)
    if blocked := future.blocked():
        warning = say("Round {n} cannot be paired under the rules, whatever the results.", n=number)
        return [warning, *blocked.reasons]
    if last := future.dead_end():
        warning = say(
            "The rules will leave no pairing by round {n}, whatever the results, because too few "
            "teams will still be free to meet.",
            n=last,
        )
        return [warning]
    return []
