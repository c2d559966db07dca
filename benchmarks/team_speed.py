"""Time the team Swiss beside gacrux, as whole processes: python -m benchmarks.team_speed"""

import tempfile
from pathlib import Path

from benchmarks.dutch_speed import HEADINGS, compared
from benchmarks.measure import DATA, print_table
from roundwise.simulation.plan import Plan
from tests.pairing.fide_team.comparison import written


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        olympiad = Path(folder, "teams.trf")
        olympiad.write_bytes(written(Plan(200, 11, 1, "fide-team", played=6, boards=4)))
        cases = (
            ("FIDE’s sample, 50 teams", DATA / "trf" / "team-fide-sample.trf", 9),
            ("200 teams", olympiad, 2),
            ("200 teams", olympiad, 7),
        )
        print_table(HEADINGS, (compared(*case) for case in cases))


if __name__ == "__main__":
    main()
