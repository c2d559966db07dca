"""The players of one round in rank order, and who may meet whom."""

from __future__ import annotations

from collections.abc import Collection
from fractions import Fraction
from typing import TypeAlias

from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput
from roundwise.model.options import read_options
from roundwise.model.people import EntrantId
from roundwise.model.rules import KeepApart, Kinship
from roundwise.model.text import say
from roundwise.pairing.matching.bitset import mask_of, span
from roundwise.pairing.swiss.bans import Ban, SwissField, score_groups
from roundwise.pairing.swiss.keep_apart import kept_apart
from roundwise.pairing.system import Request
from roundwise.pairing.uschess.colours import Cost, cost
from roundwise.pairing.uschess.options import UsChessOptions
from roundwise.pairing.uschess.players import Roll

Pair: TypeAlias = tuple[int, int]
"""A board, with the higher-ranked player first."""


def pair_of(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


def ban_of(rule: KeepApart) -> Ban:
    if rule.strict:
        return Ban.KEEP_APART
    return Ban.TEAM_MATES if rule.by in (Kinship.CLUB, Kinship.FEDERATION) else Ban.WISH


class Field(SwissField):
    bans = (
        Ban.THIRD_MEETING,
        Ban.REMATCH,
        Ban.SECOND_BYE,
        Ban.KEEP_APART,
        Ban.WISH,
        Ban.TEAM_MATES,
    )

    def __init__(self, contest: Contest, request: Request) -> None:
        self.contest, self.request = contest, request
        self.options = read_options(UsChessOptions, contest.rules.options)
        self.roll = Roll(contest, request.number)
        fixed = [who for board in request.fixed for who in (board.first, board.second)]
        self.by_entrant = self.roll.players((*request.present, *fixed))
        """Everybody present, those in the director's own games included."""
        seated = set(fixed)
        if len(seated) < len(fixed) or not seated <= self.by_entrant.keys():
            raise InvalidInput(say("A game set by hand needs two players who have no other."))
        free = [player for player in self.by_entrant.values() if player.entrant not in seated]
        self.bye = len(free)
        self.odd = bool(self.bye % 2)
        if self.options.added_score:
            idle = min(free, key=lambda player: player.bye_order).entrant if self.odd else None
            self.roll.accelerate(self.by_entrant, self.by_entrant.keys() - {idle})
        self.players = sorted(free, key=lambda player: player.rank)
        self.vertex = {player.entrant: place for place, player in enumerate(self.players)}
        self.everyone = span(0, self.bye + self.odd)
        self.ratings = [player.rating for player in self.players]
        self.groups = score_groups(player.score for player in self.players)
        self.apart = [
            (rule, group)
            for rule, group in kept_apart(contest, request.number)
            # Where everybody is from one school, the wish to keep them apart means nothing.
            if rule.strict or self.by_entrant.keys() - group
        ]
        self._banned = self._read_bans()

    def entrant(self, vertex: int) -> EntrantId:
        return self.players[vertex].entrant

    def points(self, score: int) -> Fraction:
        return Fraction(score, self.roll.scale)

    def gap(self, one: int, other: int) -> int:
        """In rating points. There is none to an unrated player (29E5g)."""
        first, second = self.ratings[one], self.ratings[other]
        return 0 if first is None or second is None else abs(first - second)

    def cost(self, pair: Pair) -> Cost:
        return cost(self.players[pair[0]].history, self.players[pair[1]].history)

    def plus_score(self, vertex: int) -> Fraction:
        """Wins less losses."""
        player, roll = self.players[vertex], self.roll
        even = (roll.number - 1) * (roll.win + roll.loss)
        return Fraction(2 * (player.score - player.virtual) - even, roll.win - roll.loss or 1)

    def bye_queue(self) -> list[int]:
        return sorted(range(self.bye), key=lambda vertex: self.players[vertex].bye_order)

    def banned(self, vertex: int, ban: Ban) -> int:
        return self._banned[ban].get(vertex, 0)

    def neighbours(self, lifted: Collection[Ban] = ()) -> list[int]:
        rows = [self.everyone ^ 1 << vertex for vertex in range(self.bye + self.odd)]
        for ban, masks in self._banned.items():
            if ban not in lifted:
                for vertex, mask in masks.items():
                    rows[vertex] &= ~mask
        return rows

    def _read_bans(self) -> dict[Ban, dict[int, int]]:
        bans: dict[Ban, dict[int, int]] = {ban: {} for ban in self.bans}
        for vertex, player in enumerate(self.players):
            once = twice = 0
            for who in player.opponents:
                if who in self.vertex:
                    bit = 1 << self.vertex[who]
                    twice |= once & bit
                    once |= bit
            bans[Ban.REMATCH][vertex] = once
            if twice:
                bans[Ban.THIRD_MEETING][vertex] = twice
        if self.odd:
            barred = [vertex for vertex, player in enumerate(self.players) if player.free_win]
            bans[Ban.SECOND_BYE] = dict.fromkeys(barred, 1 << self.bye)
            bans[Ban.SECOND_BYE][self.bye] = mask_of(barred)
        for rule, entrants in self.apart:
            masks = bans[ban_of(rule)]
            group = [self.vertex[who] for who in entrants if who in self.vertex]
            mask = mask_of(group)
            for vertex in group:
                masks[vertex] = masks[vertex] | mask if vertex in masks else mask
        return bans
