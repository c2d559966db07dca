"""Time ``roundwise standings`` beside gacrux, and the pages beside the bare computation.

Run it from the project's root: ``python -m benchmarks.standings_speed [PLAYERS ...]``.
"""

import csv
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

from benchmarks.measure import ROUNDWISE, measure, print_table
from roundwise.formats.registry import read_event
from roundwise.model.contest import contest_of
from roundwise.standings.table import standings
from tests.support.app import Site
from tests.support.tiebreaks import random_trf

CODES = ("PTS", "DE", "BH/C1", "BH", "SB", "WIN", "ARO", "TPR")
ROUNDS = 9


def figures(output: str, number: str, place: str) -> dict[str, list[Fraction]]:
    """The place and values of everybody who has a place. An undefined value counts as 0."""
    return {
        row[number]: [Fraction(row[key] or 0) for key in (place, *CODES)]
        for row in csv.DictReader(output.splitlines())
        if row[place]
    }


def compare(players: int, folder: Path) -> list[object]:
    path = folder / "event.trf"
    path.write_text(random_trf(1, players, ROUNDS, unplayed=0.05))
    options = ("--tiebreaks", ",".join(CODES), "--format", "csv")
    ours = measure([*ROUNDWISE, "standings", path, *options], repeat=7)
    checker = (sys.executable, "-m", "gacrux.tiebreakchecker")
    theirs = measure([*checker, "-i", path, "-s", "-d", "C", "-t", *CODES], repeat=3)
    own = figures(ours.output, "no", "place")
    agree = own and own.items() <= figures(theirs.output, "StartNo", "Rank").items()
    return [
        players,
        f"{ours.seconds:.2f} s",
        f"{theirs.seconds:.2f} s",
        f"{theirs.seconds / ours.seconds:.1f}×",
        "yes" if agree else "NO",
    ]


def milliseconds(action: Callable[[], object]) -> str:
    runs = timeit.repeat(action, "import gc; gc.enable()", time.process_time, repeat=7, number=1)
    return f"{1000 * min(runs):.0f} ms"


def pages(players: int, site: Site) -> list[object]:
    text = random_trf(1, players, 8, unplayed=0.05) + f"212 {','.join(CODES)}\n"
    event = read_event(text.encode()).event
    url, client = site.add(event), site.client()
    return [
        players,
        milliseconds(lambda: standings(contest_of(event))),
        milliseconds(lambda: client.get(url + "standings").raise_for_status()),
        milliseconds(lambda: client.get(url + "crosstable").raise_for_status()),
    ]


def main() -> None:
    sizes = [int(size) for size in sys.argv[1:]] or [500, 1000, 2000]
    with tempfile.TemporaryDirectory() as folder:
        rows = (compare(players, Path(folder)) for players in sizes)
        print_table(("Players", "Roundwise", "gacrux", "Faster by", "Same values"), rows)
        print()
        site = Site(Path(folder, "store"))
        rows = (pages(players, site) for players in sizes)
        print_table(("Players", "Computation", "Standings page", "Crosstable page"), rows)
        site.installation.close()


if __name__ == "__main__":
    main()
