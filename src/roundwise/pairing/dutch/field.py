"""The players of one round in rank order, and who may meet whom (C1 to C3)."""

from __future__ import annotations

from collections.abc import Collection
from fractions import Fraction

from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput
from roundwise.model.people import EntrantId
from roundwise.model.text import Text, say
from roundwise.pairing.dutch.bracket import Bracket, Candidate
from roundwise.pairing.dutch.colours import initial_colour
from roundwise.pairing.dutch.players import BLACK, COLOURS, WHITE, Histories
from roundwise.pairing.matching.bitset import mask_of, span
from roundwise.pairing.swiss.bans import Ban, SwissField, score_groups
from roundwise.pairing.swiss.keep_apart import kept_apart
from roundwise.pairing.system import Request


class Field(SwissField):
    bans = (Ban.REMATCH, Ban.SECOND_BYE, Ban.COLOUR_LIMIT, Ban.KEEP_APART, Ban.WISH)

    def __init__(self, contest: Contest, request: Request) -> None:
        histories = Histories(contest, request.number)
        fixed = [who for board in request.fixed for who in (board.first, board.second)]
        self.contest, self.request = contest, request
        self.initial = initial_colour(contest)
        self.by_entrant = histories.players((*request.present, *fixed))
        """Everybody present, those in the arbiter's own games included."""
        self._scale = histories.scale
        seated = set(fixed)
        if len(seated) < len(fixed) or not seated <= self.by_entrant.keys():
            raise InvalidInput(say("A game set by hand needs two players who have no other."))
        free = (player for player in self.by_entrant.values() if player.entrant not in seated)
        self.players = sorted(free, key=lambda player: player.rank)
        self.vertex = {player.entrant: place for place, player in enumerate(self.players)}
        self.bye = len(self.players)
        self.odd = bool(self.bye % 2)
        self.size = self.bye + self.odd
        self.everyone = span(0, self.size)
        self.groups = score_groups(player.score for player in self.players)
        """From the highest score down (1.3.1)."""
        self.apart = kept_apart(contest, request.number)
        self._kin = {strict: self._kin_masks(strict) for strict in (True, False)}
        self._barred = mask_of(v for v, player in enumerate(self.players) if player.free_win)
        self._bound = {
            colour: mask_of(v for v, each in enumerate(self.players) if each.bound == colour)
            for colour in (WHITE, BLACK)
        }

    def points(self, score: int) -> Fraction:
        return Fraction(score, self._scale)

    def entrant(self, vertex: int) -> EntrantId:
        return self.players[vertex].entrant

    def place_of(self, vertex: int) -> int:
        """The place of a player's score group, from the top."""
        return next(place for place, group in enumerate(self.groups) if vertex in group)

    def bracket(self, place: int, moved: tuple[int, ...], bye_score: int | None) -> Bracket | None:
        """The bracket of the score group at this place from the top, if there is one."""
        residents, following, *_ = (*self.groups[place : place + 2], None, None)
        return Bracket(place, moved, residents, following, bye_score) if residents else None

    def bracket_after(self, candidate: Candidate) -> Bracket | None:
        above = candidate.bracket
        return self.bracket(above.place + 1, candidate.downfloaters, above.bye_score)

    def banned(self, vertex: int, ban: Ban) -> int:
        if vertex == self.bye:
            return self._barred if ban is Ban.SECOND_BYE else 0
        player = self.players[vertex]
        if ban is Ban.REMATCH:
            return mask_of(self.vertex[who] for who in player.opponents if who in self.vertex)
        if ban is Ban.SECOND_BYE:
            return 1 << self.bye if player.free_win else 0
        if ban is Ban.COLOUR_LIMIT:
            return self._bound.get(player.bound, 0)
        return self._kin[ban is Ban.KEEP_APART].get(vertex, 0)

    def why_closed(self, vertex: int, ban: Ban, others: list[int]) -> Text:
        if ban is not Ban.COLOUR_LIMIT:
            return super().why_closed(vertex, ban, others)
        return say(
            "{name} must have {colour}, as must {who}.",
            name=self.name(vertex),
            colour=COLOURS[self.players[vertex].wants].label,
            who=self.names(others),
        )

    def neighbours(self, lifted: Collection[Ban] = ()) -> list[int]:
        bans = set(self.bans) - set(lifted)
        rows = []
        for vertex in range(self.size):
            closed = 1 << vertex
            for ban in bans:
                closed |= self.banned(vertex, ban)
            rows.append(self.everyone & ~closed)
        return rows

    def _kin_masks(self, strict: bool) -> dict[int, int]:
        masks: dict[int, int] = {}
        for rule, entrants in self.apart:
            if rule.strict == strict:
                group = [self.vertex[who] for who in entrants if who in self.vertex]
                mask = mask_of(group)
                for vertex in group:
                    masks[vertex] = masks[vertex] | mask if vertex in masks else mask
        return masks
