"""Random positions. Their past rounds follow no system, so they are harder than real ones."""

import random
from dataclasses import replace
from fractions import Fraction

from roundwise.model.results import Colour, Scoring
from roundwise.model.rules import KeepApart, Kinship
from roundwise.pairing.system import Request
from tests.support.events import crosstable

SCORINGS = [
    *[Scoring()] * 4,
    Scoring.of(3, 1),
    Scoring.of(3, 2, 1),
    replace(Scoring(), allocated_bye=Fraction(1, 2)),
    replace(Scoring(), allocated_bye=Fraction(0)),
]
WAIVERS = ["rematch", "second-bye", "colour-limit", "keep-apart"]


def random_position(seed, fewest, most, *, lenient=True):
    """A contest and the request for its next round. If ``lenient``, some rules may give way."""
    chance = random.Random(seed)
    size = chance.randint(fewest, most)
    played = chance.randint(0, min(size - 1, chance.choice([3, 6, 12])))
    everyone = range(1, size + 1)
    lists = [
        KeepApart(
            Kinship.LIST,
            strict=not lenient or chance.random() < 0.6,
            entrants=tuple(chance.sample(everyone, chance.randint(2, max(2, size * 6 // 10)))),
        )
        for _ in range(chance.choice([0, 0, 1, 2]))
    ]
    contest = crosstable(
        _histories(chance, size, played),
        rounds=played + chance.choice([1, 1, 2, 4]),
        scoring=chance.choice(SCORINGS),
        first_colour=chance.choice(list(Colour)),
        keep_apart=tuple(lists),
        options={"acceleration": chance.choice(["none", "none", "none", "baku"])},
    )
    present = tuple(player for player in everyone if chance.random() > 0.05)
    waived = chance.sample(WAIVERS, chance.choice([0, 1, 4])) if lenient else ()
    return contest, Request(played + 1, present, waived=frozenset(waived))


def _histories(chance, size, rounds):
    rows = {player: [] for player in range(1, size + 1)}
    draws, away, disorder = (chance.choice(each) for each in ([0, 0.3, 0.9], [0, 0.1], [0.1, 9]))
    for _ in range(rounds):
        waiting = sorted(rows, key=lambda each: _points(rows[each]) + disorder * chance.random())
        while waiting:
            player = waiting.pop()
            if chance.random() < away or not waiting:
                rows[player].append(chance.choice("HZZF") if waiting else "U")
                continue
            met = {cell[:-2] for cell in rows[player]}
            other = next((each for each in waiting[::-1] if str(each) not in met), waiting[0])
            waiting.remove(other)
            white, black = sorted(
                (player, other), key=lambda each: _balance(rows[each]) + 2.2 * chance.random()
            )
            signs = "==" if chance.random() < draws else chance.choice(["10", "01"])
            signs = chance.choice(["+-", "-+", "--"]) if chance.random() < away / 2 else signs
            rows[white].append(f"{black}w{signs[0]}")
            rows[black].append(f"{white}b{signs[1]}")
    return " / ".join(" ".join(row) for row in rows.values())


def _points(row):
    return sum(2 if cell[-1] in "1+UF" else cell[-1] in "=H" for cell in row)


def _balance(row):
    return sum(("w" in cell) - ("b" in cell) for cell in row)
