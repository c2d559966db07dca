"""Pair every round of six real Go events afresh, and count what OpenGotha's replay is counted on.

Run it from the project's folder: python -m benchmarks.global_quality
"""

from collections import Counter
from dataclasses import replace

from benchmarks.measure import DATA, print_table
from roundwise.formats.registry import read_event
from roundwise.model.contest import Contest, contest_of
from roundwise.pairing.global_swiss.system import GlobalSwiss
from roundwise.pairing.registry import system_for
from roundwise.pairing.system import Pairing, Request

OPENGOTHA = {
    "nz-open-2020": (6, 38, 0),
    "balma-2019": (200, 7, 71),
    "toulouse-2024": (650, 12, 105),
    "confucius-2018": (308, 5, 156),
    "iberoamerican-2020": (31, 357, 1),
    "egc-2013": (185, 0, 14),
}
"""Version 3.51.02 on the same rounds: squared gaps, same-club games, same-country games."""


def counts(contest: Contest, number: int, pairing: Pairing) -> Counter[str]:
    system = system_for(contest.rules.system)
    assert isinstance(system, GlobalSwiss)
    field, found = system.field(contest, Request.of(contest, number)), Counter[str]()
    for board in pairing.boards:
        white, black = field.players[board.first], field.players[board.second]
        (one,), (other,) = contest.members(white.id), contest.members(black.id)
        gap = int(field.exact(white.score - black.score))
        found["gaps"] += gap**2
        found["club"] += one.club.lower() == other.club.lower() != ""
        found["country"] += one.federation == other.federation != ""
        if gap:
            upper, lower = (white, black) if gap > 0 else (black, white)
            found["floats"] += (upper.downs > upper.ups) + (lower.ups > lower.downs)
        if not board.handicap:
            found["colours"] += (sum(white.sides) > 0) + (sum(black.sides) < 0)
    return found


def replayed(name: str) -> tuple[Counter[str], Counter[str]]:
    """Our counts, and those of the event as it was played."""
    contest = contest_of(read_event((DATA / "go" / f"{name}.xml").read_bytes()).event)
    rules = replace(contest.rules, options={**contest.rules.options, "separate_top_group": "yes"})
    contest = replace(contest, phase=replace(contest.phase, rules=rules))
    ours, recorded = Counter[str](), Counter[str]()
    for number in range(1, len(contest.rounds) + 1):
        pairing = system_for(rules.system).pair(contest, Request.of(contest, number))
        ours.update(counts(contest, number, pairing))
        recorded.update(counts(contest, number, Pairing.recorded(contest, number)))
    return ours, recorded


def main() -> None:
    rows = {}
    for name, theirs in OPENGOTHA.items():
        ours, recorded = replayed(name)
        rows[name] = [
            *zip((ours["gaps"], ours["club"], ours["country"]), theirs, strict=True),
            *((ours[key], recorded[key]) for key in ("colours", "floats")),
        ]
    columns = zip(*rows.values(), strict=True)
    rows["Total"] = [tuple(map(sum, zip(*column, strict=True))) for column in columns]
    headings = ["Event", "Squared gaps (OpenGotha)", "Same club", "Same country"]
    headings += ["Colour out by 2 (as played)", "Float out by 2 (as played)"]
    print_table(headings, ([name, *(f"{a} ({b})" for a, b in row)] for name, row in rows.items()))


if __name__ == "__main__":
    main()
