"""``roundwise check``"""

import sys
from pathlib import Path

from roundwise.cli import options, rounds
from roundwise.cli.console import BAD_INPUT, FOUND_FAULT, progress, warn
from roundwise.cli.files import load
from roundwise.cli.options import argument
from roundwise.model.contest import Contest, contests
from roundwise.model.errors import InvalidInput
from roundwise.model.text import Text, joined, say, say_count

ARGUMENTS = (
    argument("files", metavar="FILE", nargs="+", type=Path, help="event files"),
    options.SYSTEM,
    options.SEPARATE_TOP_GROUP,
    options.ENCODING,
)


def check(
    files: list[Path], system: str | None, separate_top_group: bool, encoding: str | None
) -> None:
    """Pair every round again and report the differences."""
    status = 0
    for file in files:
        try:
            for each in contests(load(file, encoding, to_pair=True).event):
                contest = rounds.configured(each, system, separate_top_group)
                if not _agrees(" · ".join(filter(None, (str(file), each.title))), contest):
                    status = max(status, FOUND_FAULT)
        except InvalidInput as error:
            warn(error)
            status = BAD_INPUT
    sys.exit(status)


def _agrees(name: str, contest: Contest) -> bool:
    total, numbering = len(contest.rounds), rounds.starting_numbers(contest)
    differing = {}
    with progress(name, total) as advance:
        for number in range(1, total + 1):
            if found := rounds.difference(contest, number, numbering):
                differing[number] = found
            advance(number)
    for number, found in differing.items():
        print(say("{file}: round {n} differs.", file=name, n=number))
        for line in _described(found):
            print(f"  {line}")
    if not differing:
        print(say_count("{file}: {n} round agrees.", "{file}: {n} rounds agree.", total, file=name))
    return not differing


def _described(found: rounds.Difference) -> list[Text]:
    if found.obstacle:
        return [found.obstacle]
    sides = (found.ours, found.recorded)
    ours, recorded = (joined(", ", map(rounds.worded, pairs)) for pairs in sides)
    return [say("By the rules: {pairs}", pairs=ours), say("In the file:  {pairs}", pairs=recorded)]
