"""What a simulated round robin or bracket needs beyond a Swiss."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from roundwise.journal.command import Command
from roundwise.journal.results.recording import SendThrough
from roundwise.model.brackets.bracket import Bracket
from roundwise.model.contest import Contest
from roundwise.model.rules import Rules
from roundwise.pairing.round_robin.tables import cycle_length
from roundwise.simulation.plan import Plan, Rates


def scheduled_rules(rules: Rules, plan: Plan) -> Rules:
    """A round robin is repeated as often as the rounds allow. A bracket sets its own length."""
    if rules.traits.fixed_schedule:
        cycles = min(20, max(1, plan.rounds // cycle_length(plan.players)))
        return replace(rules, options={**rules.options, "cycles": str(cycles)})
    return replace(rules, ranking=("KO",)) if rules.traits.elimination else rules


def decisive(contest: Contest, plan: Plan) -> Rates:
    """Without draws a knockout has no play-offs, which other programs' files cannot hold."""
    alone = contest.rules.traits.elimination and not plan.boards
    return replace(plan.rates, draw=0) if alone else plan.rates


def lots_for_the_level(contest: Contest, random: Random) -> Iterator[Command]:
    for fixture in Bracket(contest).fixtures.values() if contest.rules.traits.elimination else ():
        if fixture.level and fixture.match:
            yield SendThrough(fixture.match.id, random.choice(fixture.match.sides))
