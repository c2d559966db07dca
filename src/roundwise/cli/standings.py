"""``roundwise standings``"""

from typing import Annotated

import typer

from roundwise.cli import options
from roundwise.cli.console import warn
from roundwise.cli.files import chosen_contest, load
from roundwise.cli.tables import print_rows
from roundwise.model.text import say
from roundwise.standings import table


def standings(
    file: options.EventFile,
    tiebreaks: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Rank by exactly these codes, such as PTS,BH/C1,SB."),
    ] = None,
    after_round: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Count no later round.")
    ] = None,
    unrated_as: Annotated[
        int | None,
        typer.Option(metavar="R", min=0, max=4000, help="The rating of unrated players."),
    ] = None,
    form: options.TableFormat = options.Format.TABLE,
    section: options.SectionName = None,
    encoding: options.Encoding = None,
) -> None:
    """Print the standings with their tie-breaks."""
    contest = chosen_contest(load(file, encoding).event, section)
    codes = None if tiebreaks is None else tiebreaks.replace(",", " ").split()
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
