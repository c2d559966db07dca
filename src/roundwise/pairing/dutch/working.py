"""One round being paired, with everything that explaining it needs."""

from collections.abc import Iterator

from roundwise.pairing.dutch.bracket import Candidate
from roundwise.pairing.dutch.fast import Step, pair_from, settle_bye
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.matching.choices import Choices


class Working:
    """Brackets are paired from the top down (1.9.2), and only as far as somebody asks."""

    def __init__(self, field: Field) -> None:
        """Raises ``NoLegalPairing``."""
        links = field.links()
        legal = links and Choices.least_surcharged(links, field.everyone)
        if not legal:
            from roundwise.pairing.swiss.deadlock import deadlock

            raise deadlock(field)
        self.field = field
        self.legal: Choices = legal
        """The pairings that obey C1 to C3, or break as few lifted rules as can be."""
        rest = legal.copy()
        self.bye_score = settle_bye(field, rest)
        self._steps: list[Step] = []
        self._further = pair_from(field, rest, field.bracket(0, (), self.bye_score))

    def step(self, place: int) -> Step:
        while len(self._steps) <= place:
            self._steps.append(next(self._further))
        return self._steps[place]

    def candidates(self, start: int = 0) -> Iterator[Candidate]:
        return (self.step(place).candidate for place in range(start, len(self.field.groups)))

    def path(self, vertex: int) -> list[Candidate]:
        """The brackets that a player is in, from the player's own score group down."""
        path = []
        for candidate in self.candidates(self.field.place_of(vertex)):
            path.append(candidate)
            if candidate.opponent(vertex) is not None:
                break
        return path
