"""Compare the team Swiss with gacrux on generated events: python -m benchmarks.team_compare

Roundwise plays each event and writes it as a TRF. Both programs then pair every round of the
file again, colours included. gacrux has no generator of team events.
"""

import argparse
import sys
from collections import Counter

from rich.console import Console
from rich.progress import track

from benchmarks.measure import print_table
from roundwise.simulation.plan import Plan
from tests.pairing.fide_team import comparison


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=300)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    given = parser.parse_args()
    events: Counter[str] = Counter()
    rounds: Counter[str] = Counter()
    differing: Counter[str] = Counter()
    seeds = range(given.first, given.first + given.events)
    for seed in track(seeds, "Comparing", console=Console(stderr=True)):
        verdict = comparison.judge(comparison.plan_for(seed))
        if disputed := {*verdict.by_gacrux, *verdict.by_roundwise}:
            print(f"Seed {seed}: gacrux {verdict.by_gacrux}, Roundwise {verdict.by_roundwise}")
        for trait in _traits(verdict.plan):
            events[trait] += 1
            rounds[trait] += verdict.rounds
            differing[trait] += len(disputed)
    print_table(
        ("Events", "Number", "Rounds", "Rounds that differ"),
        ((trait, count, rounds[trait], differing[trait]) for trait, count in events.most_common()),
    )
    return 1 if differing["All"] else 0


def _traits(plan: Plan) -> list[str]:
    fewest, most = next(sizes for sizes in comparison.SIZES if plan.players <= sizes[1])
    traits = {
        "All": True,
        f"{fewest} to {most} teams": True,
        f"Colour preferences: {plan.options['colour_preferences']}": True,
        "Paired on game points": plan.options["team_score"] == "game-points",
        "Accelerated": plan.baku,
        "Prohibited pairs": bool(plan.prohibited_pairs),
    }
    return [trait for trait, holds in traits.items() if holds]


if __name__ == "__main__":
    sys.exit(main())
