"""The Dutch system behind the interface that all systems share.

What pairing does not need is imported when asked for, so that the command starts sooner.
"""

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, say
from roundwise.pairing.dutch.boards import pairing_of
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.dutch.working import Working
from roundwise.pairing.swiss.acceleration import Acceleration
from roundwise.pairing.swiss.history import OpenGames
from roundwise.pairing.system import Answer, Breach, Overview, Pairing, Request, System


class Dutch(System):
    title = say("Swiss (FIDE Dutch)")
    options = (Acceleration, OpenGames)

    def pair(self, contest: Contest, request: Request) -> Pairing:
        field = Field(contest, request)
        return pairing_of(field, list(Working(field).candidates()))

    def explain(self, contest: Contest, request: Request, entrant: EntrantId) -> list[Answer]:
        from roundwise.pairing.dutch.explain import explain

        return explain(Field(contest, request), entrant)

    def why_not(
        self, contest: Contest, request: Request, entrant: EntrantId, other: EntrantId
    ) -> Answer:
        from roundwise.pairing.dutch.explain import why_not

        return why_not(Field(contest, request), entrant, other)

    def breaches(self, contest: Contest, number: int, pairing: Pairing) -> list[Breach]:
        from roundwise.pairing.dutch.breaches import breaches

        return breaches(contest, number, pairing)

    def overview(self, contest: Contest, request: Request) -> Overview:
        from roundwise.pairing.dutch.overview import overview

        return overview(contest, request)

    def outlook(self, contest: Contest) -> list[Text]:
        from roundwise.pairing.dutch.outlook import outlook

        return outlook(contest)
