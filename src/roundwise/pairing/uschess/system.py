"""The US Chess Swiss behind the interface that all systems share.

What pairing does not need is imported when asked for, so that the command starts sooner.
"""

from typing import ClassVar

from roundwise.model.contest import Contest
from roundwise.model.options import Options
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, say
from roundwise.pairing.swiss.dead_ends import jams, set_up_warnings
from roundwise.pairing.system import Answer, Breach, Overview, Pairing, Request, System
from roundwise.pairing.uschess.boards import pairing_of
from roundwise.pairing.uschess.field import Field
from roundwise.pairing.uschess.options import UsChessOptions
from roundwise.pairing.uschess.working import Working


class UsChess(System):
    title = say("Swiss (US Chess)")
    options = (UsChessOptions,)
    advised: ClassVar[Options] = {"sets_of_switches": "yes"}

    def pair(self, contest: Contest, request: Request) -> Pairing:
        return pairing_of(Working(Field(contest, request)))

    def explain(self, contest: Contest, request: Request, entrant: EntrantId) -> list[Answer]:
        from roundwise.pairing.uschess.explain import explain

        return explain(Field(contest, request), entrant)

    def why_not(
        self, contest: Contest, request: Request, entrant: EntrantId, other: EntrantId
    ) -> Answer:
        from roundwise.pairing.uschess.why_not import why_not

        return why_not(Field(contest, request), entrant, other)

    def breaches(self, contest: Contest, number: int, pairing: Pairing) -> list[Breach]:
        from roundwise.pairing.uschess.breaches import breaches

        return breaches(contest, number, pairing)

    def overview(self, contest: Contest, request: Request) -> Overview:
        from roundwise.pairing.uschess.overview import overview

        return overview(Field(contest, request))

    def outlook(self, contest: Contest) -> list[Text]:
        return ([] if contest.group.rounds else set_up_warnings(contest)) or jams(contest)
