"""Time ``roundwise pair`` beside gacrux, as whole processes: python -m benchmarks.dutch_speed

Both programs get compiled bytecode, as an installed package has. Name parts to run only those.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.dutch_fields import played, white_nearly_always_wins
from benchmarks.measure import DATA, ROUNDWISE, Run, measure, print_table
from roundwise.formats.registry import writer_for
from roundwise.model.contest import Contest

OPEN_1000 = DATA / "dutch" / "open-1000.trf"
HEADINGS = ("Event", "Round", "Roundwise", "gacrux", "Times faster", "Same pairing")

Row = tuple[object, ...]


def ours(path: Path, number: int, repeat: int = 5) -> Run:
    run = measure([*ROUNDWISE, "pair", path, "--round", number, "--format", "pairs"], repeat)
    assert run.code == 0
    return run


def theirs(path: Path, number: int) -> Run:
    command = [sys.executable, "-m", "gacrux.pairingchecker", "-i", path, "-p", "-n", number]
    first = measure([*command, "-d", "T"])
    return min(first, measure([*command, "-d", "T"], 4)) if first.seconds < 2 else first


def shown(run: Run) -> str:
    return f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"


def compared(title: str, path: Path, number: int) -> Row:
    own, other = ours(path, number), theirs(path, number)
    same = set(own.output.split("\n")) == set(other.output.split("\n"))
    ratio = f"{other.seconds / own.seconds:.1f}"
    return title, number, shown(own), shown(other), ratio, "yes" if same else "NO"


def written(contest: Contest, folder: Path) -> Path:
    path = folder / "event.trf"
    path.write_bytes(writer_for("trf").write(contest).data)
    return path


def thousand(folder: Path) -> Iterator[Row]:
    for number in (2, 5, 9):
        yield compared("open-1000.trf", OPEN_1000, number)


def sizes(folder: Path) -> Iterator[Row]:
    for size in (10, 20, 50, 100, 300):
        path = written(played(size, 5), folder)
        for number in (1, 5):
            yield compared(f"{size} players", path, number)


def awkward(folder: Path) -> Iterator[Row]:
    yield compared("swiss-lichess-112.trf", DATA / "trf" / "swiss-lichess-112.trf", 20)
    fields = {
        "Last round with topscorers": played(500, 9),
        "Groups that nearly all want one colour": played(500, 9, play=white_nearly_always_wins),
        "A third kept apart, of all strengths": played(500, 9, club=lambda at: 1 / 3),
        "The strongest third kept apart": played(500, 9, club=lambda at: at < 1 / 3),
        "The weakest third kept apart": played(500, 9, club=lambda at: at > 2 / 3),
    }
    for title, contest in fields.items():
        yield compared(f"{title}, 500 players", written(contest, folder), 9)


def huge(folder: Path) -> Iterator[Row]:
    """gacrux cannot pair this field, so it is given round 5 of the 1,000-player event instead."""
    path, baseline = folder / "event.trf", theirs(OPEN_1000, 5)
    measure([*ROUNDWISE, "generate", "--players", 10_000, "--rounds", 9, "--seed", 1, "-o", path])
    for number in range(1, 10):
        own = ours(path, number, repeat=1)
        ratio = f"{baseline.seconds / own.seconds:.1f}"
        yield "10,000 players", number, shown(own), f"({shown(baseline)})", ratio, ""


PARTS: dict[str, Callable[[Path], Iterator[Row]]] = {
    part.__name__: part for part in (thousand, sizes, awkward, huge)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - PARTS.keys():
        parser.error(f"there is no part {unknown.pop()}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        print_table(HEADINGS, (row for name in names for row in PARTS[name](Path(folder))))


if __name__ == "__main__":
    main()
