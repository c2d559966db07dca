"""The pairings in alphabetical order, so that a player in a large hall finds the table fast."""

from roundwise.journal.players.numbering import alphabetical
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.rounds import Match
from roundwise.model.sport import Sides
from roundwise.model.text import say
from roundwise.reports import phrases
from roundwise.reports.document import Align, Cell, Column, Document, Row, Table, Tone, Words
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.sports.wording import bye_name, side_names, venue_name


def build(contest: Contest, order: Order) -> Document:
    round_ = contest.round(order.round)
    lines: dict[EntrantId, tuple[Cell, ...]] = {
        entrant: ("", "", bye_name(contest, bye), "")
        for entrant, bye in phrases.byes(contest, round_)
    }
    for match in round_.matches.values():
        for at, entrant in enumerate(match.entrants):
            lines[entrant] = _line(contest, match, at % 2)
    named = sorted(lines, key=lambda entrant: alphabetical(contest.name(entrant)))
    columns = (
        Column(say("Name"), Align.LEFT, Tone.STRONG, elastic=True),
        Column(venue_name(contest.sport), tone=Tone.STRONG),
        Column(_side_heading(contest), Align.LEFT, optional=True),
        Column(say("Opponent"), Align.LEFT, elastic=True),
        Column(say("Handicap"), optional=True),
    )
    return Document(
        contest.event.details.name,
        say("Round {number} pairings by name", number=round_.number),
        [Table(columns, [Row((contest.name(each), *lines[each])) for each in named])],
        contest.title,
        phrases.round_facts(contest, round_.number),
        phrases.draft_stamp(round_),
        type_sizes=(11, 18),
    )


def _line(contest: Contest, match: Match, side: int) -> tuple[Cell, ...]:
    single = len(match.games) == 1
    return (
        phrases.table_number(match),
        _side(contest, match, side),
        phrases.side_name(contest, match, 1 - side),
        str(match.handicap) if contest.sport.handicaps and single else "",
    )


def _side_heading(contest: Contest) -> Words:
    if contest.sport.sides is not Sides.COLOURS:
        return say("Plays")
    return say("Board 1") if contest.enters.on_boards else say("Colour")


def _side(contest: Contest, match: Match, side: int) -> Words:
    if colour := match.colour(side):
        return colour.label
    return side_names(contest.sport)[side] if contest.sport.sides is Sides.HOME_AWAY else ""


PRINTABLE = Printable(
    "pairings-by-name",
    say("Pairings by name"),
    say("Everybody in alphabetical order, with where to play and whom."),
    Scope.ROUND,
    build,
)
