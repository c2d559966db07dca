"""``roundwise standings``"""

from pathlib import Path

from roundwise.cli import options
from roundwise.cli.console import warn
from roundwise.cli.files import chosen_contest, load
from roundwise.cli.options import argument
from roundwise.cli.tables import print_rows
from roundwise.model.text import say
from roundwise.standings import table
from roundwise.standings.go.players import ranked_by

ARGUMENTS = (
    options.EVENT_FILE,
    argument("--tiebreaks", metavar="A,B", help="rank by exactly these codes, such as PTS,BH/C1"),
    argument("--after-round", metavar="N", type=int, help="count no later round"),
    argument(
        "--unrated-as",
        metavar="R",
        type=options.whole(0, 4000),
        help="the rating of unrated players",
    ),
    options.formats("csv", "json"),
    options.SECTION,
    options.ENCODING,
)


def standings(
    file: Path,
    tiebreaks: str | None,
    after_round: int | None,
    unrated_as: int | None,
    form: str,
    section: str | None,
    encoding: str | None,
) -> None:
    """Print the standings with their tie-breaks."""
    contest = chosen_contest(load(file, encoding).event, section)
    codes = None if tiebreaks is None else tiebreaks.replace(",", " ").split()
    # Go ranks the players of a team event too, when asked by one of their codes.
    contest = ranked_by(contest, codes)
    ranked = table.standings(contest, codes, after_round=after_round, unrated_as=unrated_as)
    for note in ranked.notes:
        warn(note)
    if ranked.open_games:
        warn(say("Games still without a result: {n}.", n=ranked.open_games))
    rows = [
        (row.place, contest.entrant(row.entrant).number, contest.name(row.entrant), *row.values)
        for row in ranked.rows
    ]
    print_rows(["place", "no", "name", *(each.code for each in ranked.criteria)], rows, form)
