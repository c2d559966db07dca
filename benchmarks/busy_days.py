"""Random commands, undos, questions, restarts and backups in every format, for longer than CI.

python -m benchmarks.busy_days [SEEDS [STEPS]]

It stops at the first change that moves somebody's points or games without saying so, the first
undo that does not restore, and the first backup that does not give the same event.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.measure import print_table
from roundwise.sports.presets import PRESETS
from tests.support.load.busy_day import BusyDay

COLUMNS = ("changes", "consequences", "questions", "undos", "backups restored")


def row(preset: str, seeds: int, steps: int) -> list[object]:
    counts: Counter[str] = Counter()
    for seed in range(seeds):
        with tempfile.TemporaryDirectory() as folder:
            try:
                counts += BusyDay(Path(folder), preset, seed).run(steps)
            except Exception as error:
                error.add_note(f"In {preset}, with the seed {seed}.")
                raise
    return [preset, *(counts[each] for each in COLUMNS)]


def main(seeds: int = 20, steps: int = 200) -> None:
    rows = (row(preset, seeds, steps) for preset in PRESETS)
    print_table(["Preset", *(each.capitalize() for each in COLUMNS)], rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
