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
from tests.support.busy_day import BusyDay

COLUMNS = ("changes", "consequences", "questions", "undos", "backups restored")


def main(seeds: int = 20, steps: int = 200) -> None:
    rows = []
    for preset in PRESETS:
        counts: Counter[str] = Counter()
        for seed in range(seeds):
            print(f"{preset}, seed {seed}", file=sys.stderr)
            with tempfile.TemporaryDirectory() as folder:
                counts += BusyDay(Path(folder), preset, seed).run(steps)
        rows.append([preset, *(counts[each] for each in COLUMNS)])
    print_table(["Preset", *(each.capitalize() for each in COLUMNS)], rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
