"""Dead ends seen coming: rounds that will not pair (3.3.3)."""

from collections.abc import Iterator

from roundwise.model.contest import Contest
from roundwise.model.text import Text, joined, say, say_count
from roundwise.pairing.fide_team.options import pairing_unit
from roundwise.pairing.swiss.acceleration import acceleration_warnings, virtual_points
from roundwise.pairing.swiss.dead_ends import jams
from roundwise.standings.codes import Unit


def outlook(contest: Contest) -> list[Text]:
    return jams(contest) if contest.group.rounds else [*_before_round_1(contest)]


def _before_round_1(contest: Contest) -> Iterator[Text]:
    teams, rounds = len(contest.expected(contest.rules.rounds)), contest.rules.rounds
    most = teams - 1 + teams % 2
    if teams > 1 and rounds > most:
        met = say_count(
            "{n} team will have met all after round {most}, and {rounds} are planned.",
            "{n} teams will all have met after round {most}, and {rounds} are planned.",
            teams,
            id="team-swiss.too-many-rounds",
            most=most,
            rounds=say_count("{n} round", "{n} rounds", rounds),
        )
        yield joined(
            " ", (met, say("Plan fewer rounds, or play a league.", id="team-swiss.league-instead"))
        )
    else:
        yield from jams(contest)
    if virtual_points(contest) and pairing_unit(contest.rules) is Unit.GAME_POINTS:
        yield say(
            "FIDE defines acceleration only for teams that are paired on match points.",
            id="acceleration.game-points",
        )
    yield from acceleration_warnings(contest)
