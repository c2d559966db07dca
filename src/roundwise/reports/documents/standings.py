"""The standings, with every tie-break named at the foot."""

from collections.abc import Iterator, Sequence
from datetime import date

from roundwise.model.category import Category
from roundwise.model.contest import Contest
from roundwise.model.text import say, say_count, show_decimal
from roundwise.reports import phrases
from roundwise.reports.document import Align, Column, Document, Note, Row, Table, Tone
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.standings import table as ranking
from roundwise.standings.lists import among


def build(contest: Contest, order: Order) -> Document:
    table = ranking.standings(contest, after_round=order.round)
    return sheet(contest, table, [listing(contest, table, order.category)])


def listing(contest: Contest, table: ranking.Standings, category: Category) -> Table:
    """Places are counted within the category."""
    narrowed, listed = category != Category(), table.rows
    if narrowed:
        year = contest.event.year(date.today().year)
        listed = tuple(among(listed, contest.in_category(category, year)))
    values = dict(zip(table.by_entrant, shown_values(table), strict=True))
    columns = (
        Column(say("Place")),
        Column(say("Name"), Align.LEFT, Tone.STRONG, elastic=True),
        Column(say("Club"), Align.LEFT, Tone.QUIET, elastic=True, optional=True),
        *(Column(each.heading, Align.RIGHT, room=1.8) for each in table.record),
        *(value_columns(table)[index] for index in table.beyond_record),
    )
    rows = [
        Row(
            (
                f"{row.place or ''}{'=' if row.shared else ''}",
                phrases.entrant_name(contest, row.entrant),
                phrases.shared(each.club for each in contest.members(row.entrant)),
                *(each.cells[row.entrant] for each in table.record),
                *(values[row.entrant][index] for index in table.beyond_record),
            )
        )
        for row in listed
    ]
    # A school's grade is often a bare "3" or "K", which is no heading by itself.
    bare = len(str(category.title)) < 3
    title = say("Category {name}", name=category.title) if bare else category.title
    return Table(columns, rows, title if narrowed else "")


def sheet(contest: Contest, table: ranking.Standings, lists: Sequence[Table]) -> Document:
    return Document(
        contest.event.details.name,
        phrases.standings_title(contest, table),
        [*lists, *notes(table)],
        contest.title,
        list(phrases.event_facts(contest)),
        say("Provisional") if table.open_games else "",
        landscape=len(table.criteria) > 9,
        type_sizes=(11, 18),
    )


def value_columns(table: ranking.Standings) -> list[Column]:
    score, *tie_breaks = table.criteria
    return [
        Column(score.heading, tone=Tone.STRONG, room=2.8),
        *(Column(each.heading, Align.RIGHT, room=2.2) for each in tie_breaks),
    ]


def shown_values(table: ranking.Standings) -> Iterator[tuple[str, ...]]:
    """Row by row. A tie-break's values all have the same decimals, so that they line up."""
    scores = zip(table.rows, phrases.scores([row.values[0] for row in table.rows]), strict=True)
    columns = [[str(table.score_names.get(row.entrant, score)) for row, score in scores]]
    for index, criterion in enumerate(table.criteria[1:], 1):
        values = (row.values[index] for row in table.rows)
        parts = [
            ("–", "")
            if value is None or (criterion.among_tied and not value)
            else show_decimal(value).partition(".")[::2]
            for value in values
        ]
        places = max((len(decimals) for _, decimals in parts), default=0)
        columns.append(
            [
                f"{whole}.{decimals:0<{places}}" if places and whole != "–" else whole
                for whole, decimals in parts
            ]
        )
    return zip(*columns, strict=True)


def notes(table: ranking.Standings) -> Iterator[Note]:
    if count := table.open_games:
        yield Note(
            say_count("{n} result is still missing.", "{n} results are still missing.", count)
        )
    named = [
        str(say("{heading}: {title}", heading=each.heading, title=each.title))
        for each in table.criteria[1:]
    ]
    if named:
        yield Note(" · ".join(dict.fromkeys(named)), say("Tie-breaks"))
    orders = dict.fromkeys(row.ordered_by for row in table.rows if row.ordered_by)
    for order in orders:
        places = sorted(table.row(each).place or 0 for each in order.entrants)
        yield Note(order.reason, say("Places {places}", places=", ".join(map(str, places))))
    yield from map(Note, table.notes)


PRINTABLE = Printable(
    "standings",
    say("Standings"),
    say("Places, scores and tie-breaks."),
    Scope.SO_FAR,
    build,
)
