"""The crosstable or wall list: every result of everybody, in order of standing."""

from collections.abc import Mapping, Sequence

from roundwise.model.card import Line
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye, Colour
from roundwise.model.sport import Seeding, Sides
from roundwise.model.text import say
from roundwise.reports import phrases
from roundwise.reports.document import Align, Column, Document, Note, Row, Table, Tone
from roundwise.reports.documents.standings import notes, shown_values, value_columns
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.sports.notations import notation_for
from roundwise.standings.table import standings

_ROUNDS_A_TABLE = 13
_LARGEST_GRID = 20
_COLOURS = {Colour.WHITE: say("w"), Colour.BLACK: say("b")}


def build(contest: Contest, order: Order) -> Document:
    table = standings(contest, after_round=order.round)
    lines = {row.entrant: line for line, row in enumerate(table.rows, 1)}
    cards = [contest.cards[entrant][: order.round] for entrant in lines]
    grid = contest.rules.fixed_schedule and len(lines) <= _LARGEST_GRID
    if grid:
        headings = [str(line) for line in lines.values()]
        results = [_against(*each, lines) for each in zip(lines, cards, strict=True)]
    else:
        headings = [str(say("R{number}", number=each + 1)) for each in range(order.round)]
        results = [[_in_round(line, lines) for line in card] for card in cards]
    first = (
        Column(say("#")),
        Column(say("Name"), Align.LEFT, Tone.STRONG, elastic=True),
        Column(say("From"), Align.LEFT, Tone.QUIET, optional=True),
    )
    names = [
        (str(line), phrases.entrant_name(contest, each), _origin(contest, each))
        for each, line in lines.items()
    ]
    values = list(shown_values(table))
    step = _LARGEST_GRID if grid else _ROUNDS_A_TABLE
    align, room = (Align.CENTRE, 1.4) if grid else (Align.RIGHT, 3.5)
    tables = []
    for start in range(0, len(headings) or 1, step):
        part = slice(start, start + step)
        middle = (Column(each, align, room=room) for each in headings[part])
        rows = [
            Row((*name, *cells[part], *figures))
            for name, cells, figures in zip(names, results, values, strict=True)
        ]
        title = f"{headings[part][0]}–{headings[part][-1]}" if len(headings) > step else ""
        tables.append(Table((*first, *middle, *value_columns(table)), rows, title))
    return Document(
        contest.event.details.name,
        say("Crosstable after round {number}", number=order.round)
        if order.round
        else say("Crosstable"),
        [*tables, _key(contest, grid), *notes(table)],
        contest.title,
        stamp=say("Provisional") if table.open_games else "",
        landscape=len(headings) * (0.6 if grid else 1) + len(table.criteria) * 0.7 > 9.5,
        type_sizes=(9, 13),
    )


def _origin(contest: Contest, entrant: EntrantId) -> str:
    """Where players go by grade, a wall list has their short codes for country and club."""
    if contest.sport.seeding is not Seeding.RANK:
        return ""
    members = contest.members(entrant)
    country = phrases.shared(each.federation for each in members)
    return f"{country} {phrases.shared(each.club for each in members)[:4]}".strip()


def _in_round(line: Line, lines: Mapping[EntrantId, int]) -> str:
    if line.opponent is None:
        if line.bye in (Bye.ABSENT, Bye.REST) and not line.points:
            return "–"
        return str(say("bye {points}", points=phrases.mark(line)))
    if line.match and line.match.partners:
        return phrases.mark(line)
    colour = _COLOURS[line.colour] if line.colour else ":"
    stones = line.match.handicap if line.match else 0
    handicap = f"({stones})" if stones else ""
    return f"{lines.get(line.opponent, '')}{colour}{handicap} {phrases.mark(line)}"


def _against(entrant: EntrantId, card: Sequence[Line], lines: Mapping[EntrantId, int]) -> list[str]:
    return [
        "×"
        if other == entrant
        else " ".join(phrases.mark(line) for line in card if line.opponent == other)
        for other in lines
    ]


def _key(contest: Contest, grid: bool) -> Note:
    sentences = [say("+ and − are won and lost by forfeit.")]
    if not grid and contest.sport.sides is Sides.COLOURS:
        sentences.insert(0, say("“4w 1” is a game against line 4, with White, that scored 1."))
    elif not grid and not notation_for(contest.sport).example:
        sentences.insert(0, say("“4: 1” is a game against line 4 that scored 1."))
    if contest.sport.handicaps and not grid:
        sentences.append(say("A handicap stands in brackets."))
    return Note(" ".join(map(str, sentences)), say("Key"))


PRINTABLE = Printable(
    "crosstable",
    say("Crosstable"),
    say("The wall list: every opponent and result, in order of standing."),
    Scope.SO_FAR,
    build,
)
