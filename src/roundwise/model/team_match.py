"""What the boards of a team match add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from roundwise.model.options import option, read_options
from roundwise.model.results import (
    DOUBLE_FORFEIT,
    FIRST_WINS_BY_FORFEIT,
    SECOND_WINS_BY_FORFEIT,
    Bye,
    Outcome,
    Result,
    Scoring,
)
from roundwise.model.rounds import LineUp, Match, Side
from roundwise.model.rules import Rules
from roundwise.model.text import Text, say

MAX_BOARDS = 50
_NOTHING = Fraction(0)


class WinRule(StrEnum):
    """The two differ only where a board is lost by both sides, as in 2-1 on four boards."""

    MORE = "more"
    MAJORITY = "majority"


class BoardOrder(StrEnum):
    SQUAD = "squad"
    RATING = "rating"
    FREE = "free"


@dataclass(frozen=True, slots=True)
class TeamOptions:
    """Stored in ``Rules.options``."""

    match_win: WinRule = option(
        WinRule.MORE,
        say("A match is won with"),
        help=say("The two differ only after a double forfeit, which leaves a board unscored."),
        choices={
            WinRule.MORE: say("More game points"),
            WinRule.MAJORITY: say("More than half the boards"),
        },
    )
    board_order: BoardOrder = option(
        BoardOrder.SQUAD,
        say("Line-ups follow"),
        help=say("You are warned about a line-up that does not, and may still save it."),
        choices={
            BoardOrder.SQUAD: say("The order of the squad"),
            BoardOrder.RATING: say("The ratings"),
            BoardOrder.FREE: say("No fixed order"),
        },
    )
    order_tolerance: int = option(
        0,
        say("Rating gap allowed out of order"),
        help=say("Counts only where line-ups follow the ratings. Leagues often allow 50 to 100."),
        between=(0, 1000),
    )
    first_at_home: bool = option(
        False,
        say("The first-named team plays at home"),
        help=say("For a league. It has no bearing on the colours."),
    )


def board_points(match: Match, side: Side, scoring: Scoring) -> list[Fraction]:
    """One side's points on each board so far. A walkover counts on every board."""
    walkover = match.award if match.award and not match.award.played else None
    results = (walkover or game.result for game in match.games)
    return [
        scoring.for_outcome(result.outcomes[side], result.played) if result else _NOTHING
        for result in results
    ]


def game_points(match: Match, side: Side, scoring: Scoring) -> Fraction:
    """One side's points from the games finished so far."""
    return sum(filter(None, board_points(match, side, scoring)), _NOTHING)


def bye_game_points(bye: Bye, rules: Rules) -> Fraction:
    return rules.scoring.for_bye(bye) * len(rules.match.colours)


def team_verdict(match: Match, rules: Rules) -> Result | None:
    """A match counts as played if any board was, or if forfeits show that both teams came."""
    if not match.finished:
        return None
    results = [game.result for game in match.games if game.result]
    came = [any(each.outcomes[side] is not Outcome.LOSS for each in results) for side in (0, 1)]
    played = all(came) or any(each.played for each in results)
    if not played and not any(came):
        return DOUBLE_FORFEIT
    first, second = (game_points(match, side, rules.scoring) for side in (0, 1))
    least = _NOTHING
    if rules.options.get("match_win") == WinRule.MAJORITY:
        least = rules.scoring.draw * len(match.games)
    outcomes = _outcome(first, max(second, least)), _outcome(second, max(first, least))
    return Result(outcomes, played, rated=False)


def _outcome(own: Fraction, to_beat: Fraction) -> Outcome:
    if own == to_beat:
        return Outcome.DRAW
    return Outcome.WIN if own > to_beat else Outcome.LOSS


def empty_board_result(players: tuple[LineUp, LineUp]) -> Result | None:
    """An empty board is forfeited. ``None`` if both sides have somebody on it."""
    first, second = players
    if first and second:
        return None
    if first or second:
        return FIRST_WINS_BY_FORFEIT if first else SECOND_WINS_BY_FORFEIT
    return DOUBLE_FORFEIT


def first_named_has_white(rules: Rules) -> bool:
    """On the top board, whose colour is the team's. Some leagues give the home team Black."""
    return rules.match.colours.startswith("W")


class BoardTieBreak(StrEnum):
    """Ways to tell level teams apart by their boards (C.07, article 12)."""

    BOARD_COUNT = "board-count"
    TOP_BOARD = "top-board"
    BOTTOM_BOARD_ELIMINATION = "bottom-board-elimination"

    @property
    def label(self) -> Text:
        return {
            BoardTieBreak.BOARD_COUNT: say("Board count"),
            BoardTieBreak.TOP_BOARD: say("Top board"),
            BoardTieBreak.BOTTOM_BOARD_ELIMINATION: say("Bottom-board elimination"),
        }[self]

    def merit(self, boards: Sequence[Fraction]) -> tuple[Fraction, ...]:
        """What a team's points by board are compared on. The greater is the better."""
        if self is BoardTieBreak.BOARD_COUNT:
            return (-board_count(boards),)
        if self is BoardTieBreak.TOP_BOARD:
            return tuple(boards)
        return tuple(accumulate(boards[:-1]))[::-1]

    def compare(self, first: Sequence[Fraction], second: Sequence[Fraction]) -> Text:
        """The figures on which two teams first differ, the first team's named first."""
        pairs = enumerate(zip(self.merit(first), self.merit(second), strict=True), 1)
        step, (one, other) = next((each for each in pairs if len(set(each[1])) > 1), (0, (0, 0)))
        if not step:
            return say("{rule} leaves them level.", rule=self.label)
        if self is BoardTieBreak.BOARD_COUNT:
            return say("The board count is {a} to {b}, and the lower wins.", a=-one, b=-other)
        if self is BoardTieBreak.TOP_BOARD:
            return say("Board {n} is the first to differ: {a} to {b}.", n=step, a=one, b=other)
        kept = len(first) - step
        return say("Without the boards below board {n} it is {a} to {b}.", n=kept, a=one, b=other)


def board_count(boards: Sequence[Fraction]) -> Fraction:
    """Each board's number times its points.

    >>> print(board_count([Fraction(1), Fraction(0), Fraction(1, 2), Fraction(1)]))
    13/2
    """
    return sum((number * points for number, points in enumerate(boards, 1)), _NOTHING)


class Settlement(NamedTuple):
    winner: Side
    by: BoardTieBreak
    reason: Text
    """The figures, with the winner's first."""


_SETTLING = {
    "board-count": (BoardTieBreak.BOARD_COUNT, BoardTieBreak.TOP_BOARD),
    "elimination": (BoardTieBreak.BOARD_COUNT, BoardTieBreak.BOTTOM_BOARD_ELIMINATION),
    "top-board": (BoardTieBreak.TOP_BOARD,),
    "bottom-board": (BoardTieBreak.BOTTOM_BOARD_ELIMINATION,),
    "arbiter": (),
}


@dataclass(frozen=True, slots=True)
class DrawnMatchOptions:
    """Stored in ``Rules.options``, for a system in which a match needs a winner."""

    drawn_team_match: str = option(
        "elimination",
        say("A drawn team match is settled by"),
        choices={
            "elimination": say("Board count, then bottom-board elimination"),
            "board-count": say("Board count, then top board"),
            "top-board": say("Top board"),
            "bottom-board": say("Bottom-board elimination"),
            "arbiter": say("A play-off or the arbiter"),
        },
    )


def knockout_winner(match: Match, rules: Rules) -> tuple[Side, Text] | None:
    """Who goes through after a drawn match under the event's rules, and why."""
    methods = _SETTLING[read_options(DrawnMatchOptions, rules.options).drawn_team_match]
    settled = settle_by_boards(match, rules.scoring, methods)
    return (settled.winner, settled.reason) if settled else None


def settle_by_boards(
    match: Match, scoring: Scoring, methods: Sequence[BoardTieBreak] = tuple(BoardTieBreak)
) -> Settlement | None:
    """Who goes through after a drawn match. ``None`` means that only a play-off can tell."""
    boards = [board_points(match, side, scoring) for side in (0, 1)]
    for method in methods:
        first, second = map(method.merit, boards)
        if first != second:
            winner = 0 if first > second else 1
            return Settlement(winner, method, method.compare(boards[winner], boards[1 - winner]))
    return None
