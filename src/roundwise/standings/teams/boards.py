"""FIDE's team tie-breaks that go by board (C.07, article 12)."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from roundwise.model.card import Line
from roundwise.model.matches.board_tie_breaks import BoardTieBreak, board_count
from roundwise.model.matches.team_match import board_points
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.rules import Rules
from roundwise.model.text import say
from roundwise.standings.codes import Unit
from roundwise.standings.criterion import (
    Amount,
    Definition,
    Figure,
    Order,
    Split,
    Steps,
    Term,
    Tied,
)
from roundwise.standings.field import Field
from roundwise.standings.points import on_boards

METHODS = {
    "BC": BoardTieBreak.BOARD_COUNT,
    "TBR": BoardTieBreak.TOP_BOARD,
    "BBE": BoardTieBreak.BOTTOM_BOARD_ELIMINATION,
}
Boards = Mapping[EntrantId, list[Fraction]]
"""Each team's points on each board."""


def by_board(lines: Iterable[Line], rules: Rules) -> list[Fraction]:
    """The allocated bye counts as a win on every board, whatever game points it brought."""
    totals = [Fraction(0)] * rules.form.games
    for line in lines:
        if line.match:
            points = board_points(line.match, line.side, rules.scoring)
        elif line.bye is Bye.ALLOCATED:
            points = [rules.scoring.win] * len(totals)
        else:
            points = [line.game_points / len(totals)] * len(totals)
        totals = [total + more for total, more in zip(totals, points, strict=False)]
    return totals


def _whole_event(field: Field) -> Boards:
    return {team: by_board(card, field.contest.rules) for team, card in field.cards.items()}


def split_by(method: BoardTieBreak, tied: Tied, boards: Boards) -> list[Tied]:
    level: dict[tuple[Fraction, ...], list[EntrantId]] = {}
    for team in tied:
        level.setdefault(method.merit(boards[team]), []).append(team)
    return [tuple(level[merit]) for merit in sorted(level, reverse=True)]


class BoardCount(Figure):
    lower_wins = True

    def amount(self, entrant: EntrantId) -> Amount:
        return board_count(self.field.shared(_whole_event)[entrant])

    def _applies(self, tied: Tied) -> bool:
        """12.1. Otherwise the team with fewer game points would have the advantage."""
        totals = self.field.ledger(Unit.GAME_POINTS).totals
        return len({totals[team] for team in tied}) == 1

    def split(self, tied: Tied, later: Split) -> list[Tied]:
        return super().split(tied, later) if self._applies(tied) else [tied]

    def steps(self, entrant: EntrantId, tied: Tied) -> Steps:
        terms = [
            Term(None, n * points, say("Board {n}: {n} × {points}", n=n, points=points))
            for n, points in enumerate(self.field.shared(_whole_event)[entrant], 1)
        ]
        if self._applies(tied):
            return Steps(terms, [say("The lower count wins.")])
        return Steps(terms, [say("These teams differ in game points, so it does not part them.")])


class BoardByBoard(Order):
    def split(self, tied: Tied, later: Split) -> list[Tied]:
        return split_by(METHODS[self.code.name], tied, self.field.shared(_whole_event))

    def steps(self, entrant: EntrantId, tied: Tied) -> Steps:
        boards, method = self.field.shared(_whole_event), METHODS[self.code.name]
        terms = [
            Term(None, points, say("Board {n}", n=n)) for n, points in enumerate(boards[entrant], 1)
        ]
        remarks = [
            say(
                "Against {name}: {comparison}",
                name=self.field.contest.name(other),
                comparison=method.compare(boards[entrant], boards[other]),
            )
            for other in tied
            if other != entrant
        ]
        return Steps(terms, remarks or [say("Nobody else was level, so no boards were compared.")])


DEFINITIONS = (
    Definition(
        "BC",
        say("Board count"),
        say("BC"),
        say(
            "Each board’s number times the points scored on it. The lower sum wins, between teams "
            "with equal game points"
        ),
        BoardCount,
        suits=on_boards,
    ),
    Definition(
        "TBR",
        say("Top board results"),
        say("TBR"),
        say("The place among those who are level, by the points on board 1, then on board 2"),
        BoardByBoard,
        suits=on_boards,
    ),
    Definition(
        "BBE",
        say("Bottom-board elimination"),
        say("BBE"),
        say("The place among those who are level, leaving out one board after another from below"),
        BoardByBoard,
        suits=on_boards,
    ),
)
