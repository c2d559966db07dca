"""Time the US Chess engine beside the Dutch one: python -m benchmarks.uschess_speed

Both pair every round of the same events, in this process and with the players' histories already
read. The last row times ``roundwise pair`` as a whole process.
"""

import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from benchmarks.dutch_fields import played
from benchmarks.measure import DATA, ROUNDWISE, measure, print_table
from roundwise.formats.registry import read_event
from roundwise.model.contest import Contest, contest_of
from roundwise.model.rules import KeepApart, Kinship
from roundwise.pairing.registry import system_for
from roundwise.pairing.system import Request
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate

OPEN_1000 = DATA / "dutch" / "open-1000.trf"
SYSTEMS = ("uschess", "dutch")


def seconds(system: str, contest: Contest, number: int) -> float:
    rules = replace(contest.rules, options={**system_for(system).advised, **contest.rules.options})
    contest = replace(contest, phase=replace(contest.phase, rules=rules))
    request, times = Request.of(contest, number), []
    for _ in range(3):
        started = time.process_time()
        system_for(system).pair(contest, request)
        times.append(time.process_time() - started)
    return min(times)


def in_schools(contest: Contest, schools: int) -> Contest:
    """Team-mates are kept apart, and the lower four tenths of the field are unrated."""
    chance, people = Random(1), {}
    for place, (key, person) in enumerate(contest.event.people.items()):
        rating = person.rating if place < 0.6 * len(contest.entrants) else None
        people[key] = replace(person, club=f"School {chance.randrange(schools)}", rating=rating)
    rules = replace(contest.rules, keep_apart=(KeepApart(Kinship.CLUB, strict=False),))
    event, phase = replace(contest.event, people=people), replace(contest.phase, rules=rules)
    return replace(contest, event=event, phase=phase)


def events() -> Iterator[tuple[str, Contest]]:
    yield "open-1000.trf", contest_of(read_event(OPEN_1000.read_bytes()).event)
    own = contest_of(simulate(Plan(1000, 9, system="uschess")))
    yield "1,000 players, paired by US Chess rules", own
    yield "1,000 players from 20 schools, 400 unrated", in_schools(played(1000, 5), 20)
    yield "10,000 players", played(10_000, 3)


def rows() -> Iterator[tuple[object, ...]]:
    for title, contest in events():
        numbers = range(1, len(contest.rounds) + 1)
        ours, dutch = ([seconds(each, contest, n) for n in numbers] for each in SYSTEMS)
        worst = max(a / b for a, b in zip(ours, dutch, strict=True))
        totals = (f"{sum(each) / len(each) * 1000:.0f} ms" for each in (ours, dutch))
        yield title, *totals, f"{sum(ours) / sum(dutch):.2f}", f"{worst:.2f}"
    command = [*ROUNDWISE, "pair", OPEN_1000, "--round", 9, "--format", "pairs", "--system"]
    whole = [measure([*command, each], 5).seconds for each in SYSTEMS]
    times = (f"{each * 1000:.0f} ms" for each in whole)
    yield "open-1000.trf, round 9, whole process", *times, f"{whole[0] / whole[1]:.2f}", ""


if __name__ == "__main__":
    print_table(("Event", "US Chess, a round", "Dutch", "Ratio", "Worst round"), rows())
