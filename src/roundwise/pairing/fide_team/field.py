"""The teams of one round, and who may meet whom (C1 and C2)."""

from collections.abc import Collection
from fractions import Fraction

from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput
from roundwise.model.options import read_options
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.text import Text, say
from roundwise.pairing.fide_team.options import Preferences, TeamSwissOptions
from roundwise.pairing.fide_team.teams import Histories, Team
from roundwise.pairing.matching.bitset import mask_of, span
from roundwise.pairing.matching.layers import Layers
from roundwise.pairing.swiss.bans import Ban, SwissField
from roundwise.pairing.swiss.keep_apart import kept_apart
from roundwise.pairing.system import Request


class Field(SwissField):
    bans = (Ban.REMATCH, Ban.SECOND_BYE, Ban.KEEP_APART, Ban.WISH)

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
        self.apart = kept_apart(contest, request.number)
        self._banned = self._bans()

    def entrant(self, vertex: int) -> EntrantId:
        return self.teams[vertex].entrant

    def banned(self, vertex: int, ban: Ban) -> int:
        return self._banned[ban].get(vertex, 0) & self.everyone & ~(1 << vertex)

    def why_closed(self, vertex: int, ban: Ban, others: list[int]) -> Text:
        if ban is Ban.SECOND_BYE:
            return self.why_no_bye(self.teams[vertex])
        return super().why_closed(vertex, ban, others)

    def why_no_bye(self, team: Team) -> Text:
        line = self.contest.cards[team.entrant][team.free_win - 1]
        values = {"name": team.name, "round": team.free_win}
        if line.bye is Bye.ALLOCATED:
            return say("{name} already had the bye, in round {round}.", **values)
        if line.bye is None:
            return say("{name} already won a match by forfeit, in round {round}.", **values)
        return say("{name} already had a full-point bye, in round {round}.", **values)

    def neighbours(self, lifted: Collection[Ban] = ()) -> list[int]:
        rows = [self.everyone ^ 1 << vertex for vertex in range(self.size)]
        for ban in set(self.bans).difference(lifted):
            for vertex, closed in self._banned[ban].items():
                rows[vertex] &= ~closed
        return rows

    def links(self) -> Layers:
        return self.layers(self.neighbours(), self.lifted())

    def _bans(self) -> dict[Ban, dict[int, int]]:
        bans: dict[Ban, dict[int, int]] = {ban: {} for ban in self.bans}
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
