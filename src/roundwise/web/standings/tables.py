"""The standings and the crosstable as text cells, for the macros of ``standings_tables.html``.

Nothing here is private, so public pages and hall screens can show the same tables.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from roundwise.model.card import Line
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye, Colour, Outcome
from roundwise.model.text import Text, say
from roundwise.reports import phrases
from roundwise.reports.documents.standings import shown_values
from roundwise.sports.wording import bye_name, opponents, short_score
from roundwise.standings.table import Row, Standings

_LARGEST_GRID = 30
_COLOUR_LETTERS = {Colour.WHITE: say("w"), Colour.BLACK: say("b")}


class ShownRow(NamedTuple):
    entrant: EntrantId
    place: str
    name: str
    strength: str
    club: str
    withdrawn: bool
    values: tuple[str, ...]
    settled_by: int | None
    tie: str
    """What settled the entrant's tie. Empty if there was none."""


class Cell(NamedTuple):
    """One entrant's round."""

    score: str
    opponent: str
    """The opponent's line in the table and one's own colour, such as ``4w``; or a bye."""
    told: str
    """The same in words."""
    tone: str


def heading(contest: Contest, table: Standings) -> Text:
    if not table.after_round:
        return say("Starting list")
    if table.open_games:
        return say("Standings during round {number}", number=table.after_round)
    return phrases.standings_title(contest, table)


def shown_rows(contest: Contest, table: Standings, rows: Iterable[Row]) -> list[ShownRow]:
    """``rows`` are the table's own, or a part of them with other places."""
    values = dict(zip(table.by_entrant, shown_values(table), strict=True))
    titles = [str(each.title) for each in table.criteria]
    still_level = str(say("Still level"))
    next_round = table.after_round + 1

    def shown(row: Row) -> ShownRow:
        name = phrases.entrant_name(contest, row.entrant)
        left = contest.attendance(row.entrant).withdrawn_from
        settled = None if row.shared or row.ordered_by else row.settled_by
        if row.ordered_by:
            tie = row.ordered_by.reason
        elif settled is not None:
            tie = titles[settled]
        else:
            tie = still_level if row.level_with else ""
        return ShownRow(
            row.entrant,
            f"{row.place or ''}{'=' if row.shared else ''}",
            name.text,
            str(name.detail),
            phrases.shared(each.club for each in contest.members(row.entrant)),
            left is not None and left <= next_round,
            values[row.entrant],
            settled,
            tie,
        )

    return [shown(row) for row in rows]


def told(line: Line) -> Text:
    """A round in words, without the opponent."""
    if line.bye:
        return line.bye.label
    if line.outcome is None:
        return say("Being played")
    result = _RESULTS[line.outcome, line.played]
    if line.colour and line.played:
        return say("{result} with {colour}", result=result, colour=line.colour.label)
    return result


_RESULTS = {
    (Outcome.WIN, True): say("Won"),
    (Outcome.DRAW, True): say("Drew"),
    (Outcome.LOSS, True): say("Lost"),
    (Outcome.WIN, False): say("Won by forfeit"),
    (Outcome.DRAW, False): say("Drawn without play"),
    (Outcome.LOSS, False): say("Lost by forfeit"),
}


class Crosstable:
    """A column for each round or, where everybody meets everybody, for each opponent."""

    def __init__(self, contest: Contest, table: Standings) -> None:
        self._contest = contest
        self._rounds = table.after_round
        self._names = {row.entrant: contest.name(row.entrant) for row in table.rows}
        self._kinds: dict[tuple[object, ...], Cell] = {}
        self.lines: Mapping[EntrantId, int] = {
            row.entrant: number for number, row in enumerate(table.rows, 1)
        }
        self.grid = contest.rules.fixed_schedule and len(self.lines) <= _LARGEST_GRID

    def by_round(self, entrant: EntrantId) -> list[Cell]:
        return [self._cell(line) for line in self._contest.cards[entrant][: self._rounds]]

    def by_opponent(self, entrant: EntrantId) -> Sequence[list[Cell] | None]:
        """``None`` on the diagonal."""
        games: dict[EntrantId | None, list[Cell]] = {}
        for line in self._contest.cards[entrant][: self._rounds]:
            games.setdefault(line.opponent, []).append(self._cell(line))
        return [None if other == entrant else games.get(other, []) for other in self.lines]

    def _cell(self, line: Line) -> Cell:
        stones = line.match.handicap if line.match else 0
        points = line.game_points.as_integer_ratio()
        kind = (line.bye, line.outcome, line.played, line.colour, points, stones, short_score(line))
        if kind not in self._kinds:
            self._kinds[kind] = _without_opponent(self._contest, line, stones)
        cell = self._kinds[kind]
        if line.opponent is None:
            return cell
        if line.match and line.match.partners:
            return cell._replace(told=f"{opponents(self._contest, line)} · {cell.told}")
        opponent = f"{self.lines.get(line.opponent, '')}{cell.opponent}"
        words = f"{self._names.get(line.opponent, '')} · {cell.told}"
        return Cell(cell.score, opponent, words, cell.tone)


def _without_opponent(contest: Contest, line: Line, stones: int) -> Cell:
    words = str(bye_name(contest, line.bye) if line.bye else told(line))
    if line.bye in (Bye.ABSENT, Bye.REST) and not line.points:
        return Cell("–", "", words, "none")
    if line.bye:
        return Cell(phrases.mark(line), str(say("bye")), words, "none")
    colour = _COLOUR_LETTERS[line.colour] if line.colour else ""
    tone = line.outcome.value if line.outcome else "none"
    return Cell(phrases.mark(line), f"{colour}{f'({stones})' if stones else ''}", words, tone)
