"""The handicap rule of a sport with ``Sport.handicaps``: stones, who takes Black, and komi."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.options import option, read_options
from roundwise.model.people import EntrantId
from roundwise.model.ranks import STRONGEST, WEAKEST, rank_index
from roundwise.model.rounds import Game
from roundwise.model.sport import Sport
from roundwise.model.text import Text, say, say_count, show_decimal
from roundwise.pairing.system import Board
from roundwise.standings.go.mcmahon import (
    RANK_CHOICES,
    McMahonOptions,
    Tally,
    TopGroup,
    person_step,
    rank_steps,
    tally,
    top_group,
)

MOST_STONES = 9
AT_THE_BAR = "bar"


class Basis(StrEnum):
    RANK = "rank"
    SCORE = "score"


@dataclass(frozen=True, slots=True)
class HandicapOptions:
    """Stored in ``Sport.options``."""

    komi: Fraction = option(Fraction(13, 2), say("Komi in even games"), between=(-100, 100))
    handicap_komi: Fraction = option(
        Fraction(1, 2), say("Komi in handicap games"), between=(-100, 100)
    )
    handicap_cap: int = option(
        MOST_STONES,
        say("Most handicap stones"),
        help=say("With 0, every game is even."),
        between=(0, MOST_STONES),
    )
    handicap_correction: int = option(
        1,
        say("Stones fewer than the difference"),
        help=say("0 is full handicap."),
        between=(-1, 9),
    )
    handicap_basis: Basis = option(
        Basis.RANK,
        say("Handicap follows the difference in"),
        choices={Basis.RANK: say("Rank"), Basis.SCORE: say("McMahon score")},
    )
    handicap_threshold: str = option(
        AT_THE_BAR,
        say("No handicap from"),
        help=say("Anybody stronger counts as this rank."),
        choices={AT_THE_BAR: say("The top group, if any"), **RANK_CHOICES},
    )

    def stones(self, difference: int) -> int:
        """
        >>> [HandicapOptions().stones(difference) for difference in (0, 1, 2, 3, 19)]
        [0, 0, 1, 2, 9]
        """
        if not difference:
            return 0
        return max(0, min(abs(difference) - self.handicap_correction, self.handicap_cap))

    def komi_with(self, stones: int) -> Fraction:
        return self.handicap_komi if stones else self.komi


def handicap_options(sport: Sport) -> HandicapOptions:
    if not sport.handicaps:
        return HandicapOptions(handicap_cap=0)
    return read_options(HandicapOptions, sport.options)


def conditions(options: HandicapOptions, stones: int) -> Text:
    """What two players must know to begin.

    >>> print(conditions(HandicapOptions(), 0), "/", conditions(HandicapOptions(), 3))
    Even, komi 6.5 / 3 stones, komi 0.5
    """
    komi = show_decimal(options.komi_with(stones))
    if not stones:
        return say("Even, komi {komi}", komi=komi)
    return say_count("{n} stone, komi {komi}", "{n} stones, komi {komi}", stones, komi=komi)


def side_steps(contest: Contest, game: Game) -> tuple[int, int] | None:
    """The rank of each side of a game, unless somebody has none or a board is empty."""
    means = []
    for line_up in game.players:
        steps = [person_step(contest.event.people[each], contest.sport) for each in line_up]
        if not steps or None in steps:
            return None
        means.append(sum(filter(None, steps)) // len(steps))
    return means[0], means[1]


def handicapped(contest: Contest, game: Game) -> Game:
    """One board of a team match, with the handicap that its players' ranks give."""
    if not contest.sport.handicaps or game.result:
        return game
    options = handicap_options(contest.sport)
    threshold = options.handicap_threshold
    highest = STRONGEST if threshold == AT_THE_BAR else rank_index(threshold)
    first, second = (min(step, highest) for step in side_steps(contest, game) or (0, 0))
    stones = options.stones(first - second)
    return replace(game, handicap=stones, white=int(first < second) if stones else game.white)


class Strength(NamedTuple):
    """All that an entrant's handicap depends on."""

    step: int | None
    """On the rank scale, at most the threshold. ``None`` plays even with everybody."""
    top: bool = False


class Handicaps:
    """The rule as it stands before a round. ``scores`` are a McMahon's, with its top group."""

    def __init__(self, contest: Contest, number: int, scores: Tally | None = None) -> None:
        self.options = options = handicap_options(contest.sport)
        self.threshold, top = STRONGEST, frozenset[EntrantId]()
        if options.handicap_threshold != AT_THE_BAR:
            self.threshold = rank_index(options.handicap_threshold)
        elif scores:
            mcmahon = read_options(McMahonOptions, contest.rules.options)
            top = top_group(contest, scores)
            if top and mcmahon.top_group is TopGroup.STARTERS:
                self.threshold = mcmahon.highest
        self.steps = rank_steps(contest) if options.handicap_cap else dict.fromkeys(contest.cards)
        self.by_score = options.handicap_basis is Basis.SCORE
        if self.by_score:
            scores = scores or tally(contest, number - 1, mcmahon=True, open_as_draw=True)
            self.steps = {
                who: None if step is None else scores.after[who][-1] // scores.scale + WEAKEST
                for who, step in self.steps.items()
            }
        self.strengths = {
            who: Strength(None) if step is None else Strength(min(step, self.threshold), who in top)
            for who, step in self.steps.items()
        }

    def stones(self, one: Strength, other: Strength) -> int:
        if one.step is None or other.step is None or (one.top and other.top):
            return 0
        return self.options.stones(one.step - other.step)

    def apply(self, board: Board) -> Board:
        """Give a board its stones. The weaker side then takes Black."""
        first, second = self.strengths[board.first], self.strengths[board.second]
        stones = self.stones(first, second)
        if stones and (first.step or 0) < (second.step or 0):
            board = replace(board, first=board.second, second=board.first)
        return replace(board, handicap=stones) if stones != board.handicap else board
