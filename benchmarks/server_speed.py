"""Saving a result and serving the pairings and the standings, beside /healthz.

python -m benchmarks.server_speed [PLAYERS ...]

Each page is fetched right after a result was saved, so nothing of it is cached.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks.measure import print_table
from roundwise.journal.changes import execute
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.settings.setup import SetRules
from roundwise.model.contest import contest_of
from roundwise.model.event import Event
from roundwise.simulation.plan import Plan
from roundwise.simulation.play import simulate
from tests.support.app import Site
from tests.support.load.typing_pool import Arbiter, http_client, stored_results
from tests.support.server import Server

RANKING = ("PTS", "DE", "BH/C1", "BH", "SB", "WIN", "ARO", "PS")
REPEATS = 21


def congress(players: int) -> Event:
    """Eight rounds played and the ninth under way, ranked with seven tie-breaks."""
    event = simulate(Plan(players, 9, played=8))
    contest = contest_of(event)
    return execute(
        event,
        SetRules(contest.phase.id, replace(contest.rules, ranking=RANKING), confirmed=True),
        PairRound(contest.group.id, 9),
        PublishRound(contest.group.id, 9, confirmed=True),
    )


def milliseconds(action: Callable[[], object], before: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        before()
        started = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


def measure_field(players: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder))
        url = site.add(congress(players))
        arbiter, server = Arbiter(url, stored_results(site, url)), Server(site.folder)
        try:
            with http_client(server.url, site.token) as client:

                def save() -> None:
                    arbiter.enter_one(client)

                def get(path: str) -> Callable[[], object]:
                    return lambda: client.get(path).raise_for_status()

                return {
                    "/healthz": milliseconds(get("/healthz"), save),
                    "Save a result": milliseconds(save, save),
                    "Pairings page": milliseconds(get(url + "rounds/9"), save),
                    "Standings page": milliseconds(get(url + "standings"), save),
                }
        finally:
            server.kill()
            site.installation.close()


def main(sizes: list[int]) -> None:
    figures = {players: measure_field(players) for players in sizes}
    rows = [
        (
            f"{players:,}",
            name,
            f"{taken:.1f}",
            f"{taken / times['/healthz']:.0f}",
            f"{taken / figures[sizes[0]][name]:.1f}",
        )
        for players, times in figures.items()
        for name, taken in times.items()
    ]
    print_table(("Players", "Request", "Median ms", "× /healthz", f"× {sizes[0]} players"), rows)


if __name__ == "__main__":
    main([int(each) for each in sys.argv[1:]] or [500, 5000])
