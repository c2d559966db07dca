"""Lists drawn from the standings: every category at once, and the scores of clubs or schools."""

from collections.abc import Iterator

from roundwise.model.category import Category
from roundwise.model.contest import Contest
from roundwise.model.text import say, say_count
from roundwise.reports import phrases
from roundwise.reports.document import Align, Column, Document, Note, Row, Table, Tone
from roundwise.reports.documents import standings as whole
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.standings.lists import club_scores, clubs_of, labels_of
from roundwise.standings.table import standings


def _categories(contest: Contest) -> list[Category]:
    """Those with a prize, then those that the players are marked with."""
    with_prize = (each.category for each in contest.section.prizes.lists)
    marked = (Category(label=label) for label in labels_of(contest))
    by_title = {str(each.title).casefold(): each for each in (*with_prize, *marked)}
    return [each for each in by_title.values() if each != Category()]


def _by_category(contest: Contest, order: Order) -> Document:
    table = standings(contest, after_round=order.round)
    lists = (whole.listing(contest, table, each) for each in _categories(contest))
    return whole.sheet(contest, table, [each for each in lists if each.rows])


def _team_scores(contest: Contest, order: Order) -> Document:
    table = standings(contest, after_round=order.round)
    columns = (
        Column(say("Place")),
        Column(say("Team"), Align.LEFT, Tone.STRONG, elastic=True),
        Column(say("Own place"), tone=Tone.QUIET),
        Column(table.criteria[0].heading, tone=Tone.STRONG, room=2.8),
    )

    def rows() -> Iterator[Row]:
        for club in club_scores(contest, table, order.best):
            yield Row((str(club.place), club.club, "", phrases.figure(club.score)))
            for row in club.counted:
                name, score = contest.name(row.entrant), phrases.figure(row.values[0])
                yield Row(("", name, str(row.place), score), minor=True)

    counted = say_count(
        "Each team scores with its best player.",
        "Each team scores with its {n} best players.",
        order.best,
    )
    parted = say("Level teams are parted by the place of their first player, then of their second.")
    return Document(
        contest.event.details.name,
        say("Team scores"),
        [
            Table(columns, list(rows()), phrases.standings_title(contest, table), nested=True),
            Note(counted),
            Note(parted),
        ],
        contest.title,
        list(phrases.event_facts(contest)),
        say("Provisional") if table.open_games else "",
        type_sizes=(11, 18),
    )


BY_CATEGORY = Printable(
    "categories",
    say("Standings by category"),
    say("A list for each category of the players and the prizes."),
    Scope.SO_FAR,
    _by_category,
    lambda contest: bool(_categories(contest)),
    personal=True,
)
TEAM_SCORES = Printable(
    "team-scores",
    say("Team scores"),
    say("Each club or school, by the points of its best players."),
    Scope.SO_FAR,
    _team_scores,
    lambda contest: bool(clubs_of(contest)) and not contest.enters.on_boards,
)
