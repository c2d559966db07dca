"""Generated team events, judged by gacrux. The benchmark and the tests share them."""

from dataclasses import dataclass
from random import Random

from roundwise.cli.rounds import difference, starting_numbers
from roundwise.formats.registry import read_event, writer_for
from roundwise.model.contest import contest_of
from roundwise.simulation.plan import Plan, Rates
from roundwise.simulation.play import simulate
from tests.support import gacrux

SIZES = ((5, 10), (5, 10), (11, 20), (11, 20), (21, 40))


@dataclass(frozen=True)
class Verdict:
    plan: Plan
    rounds: int
    by_gacrux: list[int]
    """The rounds of the file that gacrux would pair otherwise."""
    by_roundwise: list[int]
    """The same for Roundwise, once it has read the file back."""


def plan_for(seed, sizes=SIZES):
    random = Random(f"teams {seed}")
    teams = random.randint(*random.choice(sizes))
    score = random.choice(["match-points", "match-points", "game-points"])
    rough = random.choice([0.01, 0.03, 0.08])
    return Plan(
        teams,
        random.randint(3, min(9, teams - 2)),
        seed,
        "fide-team",
        baku=score == "match-points" and random.random() < 0.2,
        prohibited_pairs=teams // 4 if random.random() < 0.2 else 0,
        rates=Rates(0.3, rough, 0.01, rough, rough / 2, rough / 2, rough / 2, 2 * rough),
        boards=random.choice([2, 3, 4, 4, 6]),
        options={
            "team_score": score,
            "colour_preferences": random.choice(["a", "a", "b", "b", "none"]),
            "second_score_for_colours": random.choice(["yes", "yes", "no"]),
        },
    )


def written(plan):
    return writer_for("trf").write(contest_of(simulate(plan))).data


def judge(plan):
    trf = written(plan)
    contest = contest_of(read_event(trf).event)
    numbers = range(1, len(contest.rounds) + 1)
    ours = [n for n in numbers if difference(contest, n, starting_numbers(contest))]
    return Verdict(plan, len(numbers), sorted(gacrux.differences(trf)), ours)
