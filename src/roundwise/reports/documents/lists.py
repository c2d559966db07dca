"""Lists drawn from the standings: every category at once, and the scores of clubs or schools."""

from collections.abc import Iterator

from roundwise.model.contest import Contest
from roundwise.model.text import say
from roundwise.reports.document import Align, Column, Document, Note, Row, Table, Tone
from roundwise.reports.documents.standings import listing, with_lists
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.standings.lists import clubs_of
from roundwise.views.facts import event_facts
from roundwise.views.figures import figure
from roundwise.views.places import clubs_view, how_clubs_score
from roundwise.views.standings import categories, standings_view


def _by_category(contest: Contest, order: Order) -> Document:
    table = standings_view(contest, after_round=order.round)
    lists = (listing(table, each) for each in categories(contest))
    return with_lists(table, [each for each in lists if each.rows])


def _team_scores(contest: Contest, order: Order) -> Document:
    table = standings_view(contest, after_round=order.round)
    columns = (
        Column(say("Place")),
        Column(say("Team"), Align.LEFT, Tone.STRONG, elastic=True),
        Column(say("Own place"), tone=Tone.QUIET),
        Column(table.criteria[0].heading, tone=Tone.STRONG, room=2.8),
    )

    def rows() -> Iterator[Row]:
        for club in clubs_view(table, order.best):
            yield Row((str(club.place), club.name, "", figure(club.score)))
            for row in club.counted:
                place, score = figure(row.place.number), figure(row.values[0])
                yield Row(("", row.who.name, place, score), minor=True)

    scores = Table(columns, list(rows()), table.title, nested=True)
    return Document(
        contest.event.details.name,
        say("Team scores"),
        [scores, *map(Note, how_clubs_score(contest, order.best))],
        contest.title,
        event_facts(contest),
        say("Provisional") if table.open_games else "",
        type_sizes=(11, 18),
    )


BY_CATEGORY = Printable(
    "categories",
    say("Standings by category"),
    say("A list for each category of the entrants and the prizes."),
    Scope.SO_FAR,
    _by_category,
    lambda contest: bool(categories(contest)),
    personal=True,
)
TEAM_SCORES = Printable(
    "team-scores",
    say("Team scores"),
    say("Each club or school, by the points of its best entrants."),
    Scope.SO_FAR,
    _team_scores,
    lambda contest: bool(clubs_of(contest)) and not contest.enters.on_boards,
)
