"""The Dutch system behind the interface that all systems share."""

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.text import say
from roundwise.pairing.acceleration import Acceleration
from roundwise.pairing.dutch.breaches import breaches
from roundwise.pairing.dutch.deadlock import deadlock
from roundwise.pairing.dutch.fast import pair_quickly
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.dutch.links import links_for
from roundwise.pairing.dutch.sheet import pairing_of
from roundwise.pairing.matching.choices import Choices
from roundwise.pairing.system import Answer, Breach, Pairing, Request, System


class Dutch(System):
    title = say("Swiss (FIDE Dutch)")
    options = (Acceleration,)
    features = frozenset(
        {
            *("rounds", "first-colour", "allocated-bye", "booked-byes", "late-entries"),
            *("house-player", "keep-apart", "hand-pairing"),
        }
    )

    def pair(self, contest: Contest, request: Request) -> Pairing:
        field = Field(contest, request)
        links = links_for(field)
        if links is None:
            raise deadlock(field)
        legal = Choices.least_surcharged(links, field.everyone)
        assert legal
        return pairing_of(field, list(pair_quickly(field, legal)))

    def explain(self, contest: Contest, request: Request, entrant: EntrantId) -> list[Answer]:
        return []

    def why_not(
        self, contest: Contest, request: Request, entrant: EntrantId, other: EntrantId
    ) -> Answer:
        return Answer(say("Why not against {name}?", name=contest.name(other)), ())

    def breaches(self, contest: Contest, number: int, pairing: Pairing) -> list[Breach]:
        return breaches(contest, number, pairing)
