"""The teams of one round, and who may meet whom (C1 and C2).

From here on a team is a vertex: its place in the order of pairing numbers, from 0. In an odd
field the bye is one more vertex, after the last team.
"""

from collections.abc import Collection
from enum import StrEnum
from fractions import Fraction
from itertools import combinations

from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput
from roundwise.model.options import read_options
from roundwise.model.text import say
from roundwise.pairing.fide_team.options import Preferences, TeamSwissOptions
from roundwise.pairing.fide_team.teams import Histories
from roundwise.pairing.keep_apart import kept_apart
from roundwise.pairing.matching.bitset import mask_of, span
from roundwise.pairing.matching.layers import Layer, Layers
from roundwise.pairing.system import Request


class Ban(StrEnum):
    """What can stand between two vertices, lightest first. The values are keys of ways out."""

    WISH = "keep-apart-where-possible"
    KEEP_APART = "keep-apart"
    SECOND_BYE = "second-bye"
    REMATCH = "rematch"


class Field:
    def __init__(self, contest: Contest, request: Request) -> None:
        self.contest, self.request = contest, request
        fixed = [who for board in request.fixed for who in (board.first, board.second)]
        seated = set(fixed)
        present = Histories(contest, request.number).teams({*request.present, *fixed})
        self.by_entrant = {team.entrant: team for team in present}
        """Every team present, those in the arbiter's own matches included."""
        if len(seated) < len(fixed) or not seated <= self.by_entrant.keys():
            raise InvalidInput(say("A match set by hand needs two teams that have no other."))
        self.teams = [team for team in present if team.entrant not in seated]
        self.vertex = {team.entrant: place for place, team in enumerate(self.teams)}
        self.bye = len(self.teams)
        self.size = self.bye + self.bye % 2
        self.everyone = span(0, self.size)
        by_score: dict[Fraction, int] = {}
        for vertex, team in enumerate(self.teams):
            by_score[team.score] = by_score.get(team.score, 0) | 1 << vertex
        self.groups = [by_score[score] for score in sorted(by_score, reverse=True)]
        """From the highest score down."""
        heeded = request.number < contest.rules.rounds - 1
        self.floaters = mask_of(v for v, team in enumerate(self.teams) if team.floated and heeded)
        """Empty in the last two rounds, where C7 and C10 are off."""
        options = read_options(TeamSwissOptions, contest.rules.options)
        self.type_b = options.colour_preferences is Preferences.TYPE_B
        self.lifted = {ban for ban in Ban if ban is Ban.WISH or ban.value in request.waived}
        self.apart = kept_apart(contest, request.number)
        self._banned = self._bans()

    def name(self, vertex: int) -> str:
        return self.teams[vertex].name

    def banned(self, vertex: int, ban: Ban) -> int:
        """The vertices that one rule keeps from this one."""
        return self._banned[ban].get(vertex, 0) & self.everyone & ~(1 << vertex)

    def bans_between(self, vertex: int, other: int) -> list[Ban]:
        """The gravest first."""
        return [ban for ban in reversed(Ban) if self.banned(vertex, ban) >> other & 1]

    def neighbours(self, lifted: Collection[Ban] = ()) -> list[int]:
        """Whom each vertex may be paired with, if the ``lifted`` rules are set aside."""
        rows = [self.everyone ^ 1 << vertex for vertex in range(self.size)]
        for ban in set(Ban).difference(lifted):
            for vertex, closed in self._banned[ban].items():
                rows[vertex] &= ~closed
        return rows

    def links(self) -> Layers:
        """The free matches, then those that break lifted rules, dearer the graver the rule."""
        taken = self.neighbours()
        layers = [Layer(0, taken)]
        lifted = [ban for ban in Ban if ban in self.lifted and self._banned[ban]]
        for count in range(1, len(lifted) + 1):
            for bans in combinations(lifted, count):
                rows = [new & ~old for new, old in zip(self.neighbours(bans), taken, strict=True)]
                layers.append(Layer(sum(self.size ** list(Ban).index(ban) for ban in bans), rows))
                taken = [new | old for new, old in zip(rows, taken, strict=True)]
        return layers

    def _bans(self) -> dict[Ban, dict[int, int]]:
        bans: dict[Ban, dict[int, int]] = {ban: {} for ban in Ban}
        for vertex, team in enumerate(self.teams):
            met = (self.vertex[who] for who in team.opponents if who in self.vertex)
            bans[Ban.REMATCH][vertex] = mask_of(met)
        if self.size > self.bye:
            barred = [vertex for vertex, team in enumerate(self.teams) if team.free_win]
            bans[Ban.SECOND_BYE] = {self.bye: mask_of(barred)} | dict.fromkeys(
                barred, 1 << self.bye
            )
        for rule, entrants in self.apart:
            masks = bans[Ban.KEEP_APART if rule.strict else Ban.WISH]
            group = [self.vertex[who] for who in entrants if who in self.vertex]
            mask = mask_of(group)
            masks.update({vertex: masks.get(vertex, 0) | mask for vertex in group})
        return bans
