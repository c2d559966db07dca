"""``roundwise generate``"""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from roundwise.cli.console import progress
from roundwise.cli.files import report, write_bytes
from roundwise.formats.registry import writer_for
from roundwise.model.contest import contest_of
from roundwise.model.errors import InvalidInput
from roundwise.model.results import Scoring
from roundwise.model.text import read_points, say
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate


def generate(
    players: Annotated[int, typer.Option(metavar="N", help="Entrants, late ones included.")],
    rounds: Annotated[int, typer.Option(metavar="R", help="Rounds planned.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where to write.")],
    seed: Annotated[int, typer.Option(metavar="K", help="The same seed gives the same event.")] = 1,
    system: Annotated[str, typer.Option(metavar="S", help="The pairing system.")] = "dutch",
    boards: Annotated[
        int | None, typer.Option(metavar="B", min=1, help="Make teams of this many boards.")
    ] = None,
    played: Annotated[
        int | None, typer.Option(metavar="P", min=0, help="Stop after this many rounds.")
    ] = None,
    points: Annotated[
        str | None,
        typer.Option(metavar="W,D,L[,BYE]", help="What results and the allocated bye are worth."),
    ] = None,
    baku: Annotated[bool, typer.Option("--baku", help="Accelerate by the Baku method.")] = False,
    prohibited: Annotated[
        int, typer.Option(metavar="N", min=0, help="How many pairs may not meet.")
    ] = 0,
) -> None:
    """Simulate an event with byes, forfeits, late entries and withdrawals."""
    if boards:
        raise InvalidInput(say("Roundwise has no pairing system for teams."))
    writer = writer_for(output.suffix)
    plan = Plan(
        players,
        rounds,
        seed,
        system,
        played,
        scoring=_scoring(points) if points else None,
        baku=baku,
        prohibited_pairs=prohibited,
    )
    with progress(say("Rounds"), rounds) as advance:
        event = simulate(plan, advance)
    written = writer.write(contest_of(event))
    write_bytes(output, written.data)
    report(output, written.remarks)


def _scoring(text: str) -> Scoring:
    try:
        win, draw, loss, *bye = map(read_points, text.split(","))
    except ValueError:
        win = draw = loss = Fraction(0)
        bye = []
    if not 0 <= loss <= draw <= win <= 99 or not win or len(bye) > 1:
        raise InvalidInput(say("--points takes a win, a draw and a loss, such as 3,1,0."))
    return replace(Scoring.of(win, draw, loss), allocated_bye=bye[0] if bye else win)
