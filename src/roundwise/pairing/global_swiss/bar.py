"""Where to put the McMahon bar: the field by rank, and the top group that each bar would give."""

from collections import Counter
from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.options import read_options
from roundwise.model.ranks import rank_name
from roundwise.model.text import Text, joined, say, say_count
from roundwise.pairing.registry import system_for
from roundwise.standings.go.mcmahon import McMahonOptions, rank_steps, tally, top_group

_MOST = {3: 8, 4: 10, 5: 12, 6: 15, 7: 18, 8: 22}
"""The British Go Association's largest top groups, by the number of rounds."""


class Band(NamedTuple):
    rank: str
    players: int
    top_group: int
    """With the bar at this rank."""


def has_bar(contest: Contest) -> bool:
    return McMahonOptions in system_for(contest.rules.system).options


def usual_sizes(rounds: int) -> range:
    """
    >>> usual_sizes(5), usual_sizes(9)
    (range(6, 13), range(10, 27))
    """
    most = 2**rounds if rounds < 3 else _MOST.get(rounds, 4 * rounds - 10)
    return range(rounds + 1, most + 1)


def histogram(contest: Contest) -> list[Band]:
    """From the strongest rank in the field down to the weakest, empty ones included."""
    counts = Counter(step for step in rank_steps(contest).values() if step is not None)
    bands, so_far = [], 0
    for step in range(max(counts), min(counts) - 1, -1) if counts else ():
        so_far += counts[step]
        bands.append(Band(rank_name(step), counts[step], so_far))
    return bands


def suggested_bar(bands: list[Band], rounds: int) -> Band | None:
    """The highest bar whose top group has a usual size, an even one if there is any."""
    sizes = usual_sizes(rounds)

    def misfit(band: Band) -> tuple[int, int]:
        return max(sizes[0] - band.top_group, band.top_group - sizes[-1], 0), band.top_group % 2

    return min((band for band in bands if band.players), key=misfit, default=None)


def top_group_size(contest: Contest) -> int:
    return len(top_group(contest, tally(contest, 0, mcmahon=True)))


def bar_warnings(contest: Contest) -> list[Text]:
    options, rounds = read_options(McMahonOptions, contest.rules.options), contest.rules.rounds
    steps = rank_steps(contest)
    unranked = sum(step is None for step in steps.values())
    if unranked == len(steps) or options.lowest == options.highest:
        return []
    warnings = []
    starts = [row[0] for row in tally(contest, 0, mcmahon=True).after.values()]
    leaders, size = starts.count(max(starts)), top_group_size(contest)
    if leaders > 2**rounds:
        reason = say_count(
            "{leaders} start on the top score, so several may win the {n} round. Raise the bar, "
            "or form a super-group.",
            "{leaders} start on the top score, so several may win all {n} rounds. Raise the bar, "
            "or form a super-group.",
            rounds,
            leaders=leaders,
        )
        warnings.append(reason)
    elif size < min(usual_sizes(rounds)[0], len(steps) // 2):
        reason = say_count(
            "With the bar at {bar} the top group holds {n}, so the strongest starts with a lead.",
            "With the bar at {bar} the top group holds {n}, so the strongest start with a lead.",
            size,
            bar=options.bar,
        )
        warnings.append(joined(" ", (reason, say("Consider a lower bar."))))
    if unranked:
        reason = say_count(
            "Without a rank, and so starting at the floor: {n}.",
            "Without a rank, and so starting at the floor: {n}.",
            unranked,
        )
        warnings.append(reason)
    return warnings
