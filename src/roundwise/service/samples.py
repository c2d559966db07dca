"""Made-up events in mid-play, for ``roundwise demo``."""

from dataclasses import replace

from roundwise.journal.results import RecordResult
from roundwise.journal.rounds import PairRound, PublishRound
from roundwise.model.contest import contest_of
from roundwise.model.event import Details
from roundwise.model.text import say
from roundwise.service.access import Visitor
from roundwise.service.desk import Desk
from roundwise.service.office import Office
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate

_SAMPLES = (
    (say("Winter Open"), Plan(60, 7, played=4)),
    (say("Thursday club night"), Plan(13, 5, played=2, ratings=(1100, 2100))),
)


def add_samples(office: Office, visitor: Visitor) -> None:
    for name, plan in _SAMPLES:
        event = replace(simulate(plan), details=Details(str(name)))
        _begin_next_round(office.create(visitor, event))


def _begin_next_round(desk: Desk) -> None:
    """Publish it and finish half of its games, copying results from the round before."""
    group, number = desk.contest().group.id, len(desk.contest().rounds) + 1
    desk.run(PairRound(group, number))
    desk.run(PublishRound(group, number, confirmed=True))
    *_, earlier, current = contest_of(desk.event).rounds
    for match, model in list(zip(current.matches.values(), earlier.matches.values(), strict=False))[
        ::2
    ]:
        for index, (_, game) in enumerate(zip(match.games, model.games, strict=False)):
            desk.run(RecordResult(match.id, game.result, game=index))
