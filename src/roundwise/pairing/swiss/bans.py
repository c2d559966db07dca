"""What keeps two entrants of a Swiss round apart, and what gives way if nothing else pairs.

An entrant is a vertex here: a place in the system's own order, from 0. In an odd field the bye is
one more vertex, after the last entrant.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from enum import StrEnum
from itertools import combinations, groupby
from typing import ClassVar

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, listed, say
from roundwise.pairing.matching.layers import Layer, Layers
from roundwise.pairing.system import Request


class Ban(StrEnum):
    """What can stand between two vertices. The values are keys of ways out."""

    THIRD_MEETING = "third-meeting"
    REMATCH = "rematch"
    SECOND_BYE = "second-bye"
    COLOUR_LIMIT = "colour-limit"
    KEEP_APART = "keep-apart"
    WISH = "keep-apart-where-possible"
    TEAM_MATES = "team-mates"


class SwissField(ABC):
    """Those who are to be paired in one round, and who may meet whom."""

    bans: ClassVar[tuple[Ban, ...]]
    """Those that the system knows, gravest first."""

    contest: Contest
    request: Request
    bye: int
    everyone: int
    """A bit set of all the vertices."""

    @abstractmethod
    def entrant(self, vertex: int) -> EntrantId: ...

    @abstractmethod
    def banned(self, vertex: int, ban: Ban) -> int:
        """The vertices that one rule keeps from this one."""

    @abstractmethod
    def neighbours(self, lifted: Collection[Ban] = ()) -> list[int]:
        """Whom each vertex may be paired with, if the ``lifted`` rules are set aside."""

    def name(self, vertex: int) -> str:
        return self.contest.name(self.entrant(vertex))

    def names(self, vertices: list[int]) -> Text:
        return listed(map(self.name, vertices), most=6)

    def why_closed(self, vertex: int, ban: Ban, others: list[int]) -> Text:
        """How one rule keeps ``others`` from a vertex. A system words any further ban itself."""
        name = self.name(vertex)
        if ban is Ban.SECOND_BYE:
            return say("{name} has already had a bye or a win without playing.", name=name)
        if ban is Ban.REMATCH:
            return say("{name} has already played {who}.", name=name, who=self.names(others))
        return say("{name} is kept apart from {who}.", name=name, who=self.names(others))

    def bans_between(self, vertex: int, other: int) -> list[Ban]:
        return [ban for ban in self.bans if self.banned(vertex, ban) >> other & 1]

    def lifted(self, also: Iterable[Ban] = ()) -> list[Ban]:
        """The rules that may give way: those that the arbiter waived, and mere wishes."""
        keys = {*self.request.waived, *also, Ban.WISH, Ban.TEAM_MATES}
        if Ban.REMATCH in keys:
            keys.add(Ban.THIRD_MEETING)
        return [ban for ban in self.bans if ban in keys]

    def layers(self, free: list[int], lifted: Collection[Ban]) -> Layers:
        """The ``free`` games, and a layer for each combination of ``lifted`` rules.

        Its surcharge outweighs every criterion, so as few games as possible break a rule, and the
        lightest rule gives way first.
        """
        layers, taken = [Layer(0, free)], free
        weights = {ban: len(free) ** place for place, ban in enumerate(reversed(self.bans))}
        for count in range(1, len(lifted) + 1):
            for bans in combinations(lifted, count):
                rows = [new & ~old for new, old in zip(self.neighbours(bans), taken, strict=True)]
                if any(rows):
                    layers.append(Layer(sum(weights[ban] for ban in bans), rows))
                    taken = [new | old for new, old in zip(rows, taken, strict=True)]
        return layers


def score_groups(scores: Iterable[int]) -> list[range]:
    """The vertices of each run of equal scores.

    >>> score_groups([4, 4, 3])
    [range(0, 2), range(2, 3)]
    """
    groups, start = [], 0
    for _, group in groupby(scores):
        groups.append(range(start, start := start + len(list(group))))
    return groups
