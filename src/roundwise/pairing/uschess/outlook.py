"""Dead ends seen coming. Colours never block a round here, so results do not matter."""

from roundwise.model.contest import Contest
from roundwise.model.results import Outcome
from roundwise.model.text import Text
from roundwise.pairing.swiss.dead_ends import Future, may_jam, played_out, set_up_warnings
from roundwise.pairing.uschess.players import Roll


def outlook(contest: Contest) -> list[Text]:
    if not contest.group.rounds and (warnings := set_up_warnings(contest)):
        return warnings
    if not may_jam(contest):
        return []
    contest = played_out(contest, Outcome.DRAW)
    players = Roll(contest, len(contest.rounds) + 1).players(contest.cards).values()
    return Future(contest, [each.entrant for each in players if each.free_win]).warnings()
