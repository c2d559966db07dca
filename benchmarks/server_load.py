"""A congress at its busiest: phones poll and arbiters type while another section is paired.

python -m benchmarks.server_load [PHONES [SECONDS]]

It talks to a server of its own on the loopback address, and reads its figures from Linux's /proc.
"""

import asyncio
import os
import random
import re
import resource
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

from benchmarks.measure import print_table
from benchmarks.server_speed import congress
from roundwise.journal.changes import execute
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.settings.setup import AddSection
from roundwise.model.contest import contest_of, contests
from roundwise.model.event import Event, Settings
from roundwise.model.people import Person
from roundwise.model.results import DRAWN, FIRST_WINS, SECOND_WINS
from roundwise.model.rules import Rules
from roundwise.service.hall.sharing import set_shared, share_of
from tests.support.app import Site
from tests.support.load.typing_pool import Arbiter, http_client, share_boards, stored_results
from tests.support.server import Server

PLAYERS = 500
POLL = "A phone's poll"
POLL_SECONDS = 5
SECONDS_A_RESULT = 1
"""For each of four arbiters, which is as fast as slips can be read."""
SECONDS_A_PAIRING = 10

times: dict[str, list[float]] = defaultdict(list)
errors: list[object] = []


def two_sections() -> Event:
    """The second has played four rounds and waits for its fifth."""
    chance = random.Random(1)
    event = execute(congress(PLAYERS), AddSection(Settings("B"), Rules(rounds=9)))
    *_, second = contests(event)
    entries = (
        Entry(Person(0, f"Player {n}", chance.randrange(1200, 2000))) for n in range(PLAYERS)
    )
    event = execute(event, AddPlayers(second.section.id, tuple(entries)))
    for number in range(1, 5):
        group = second.group.id
        event = execute(event, PairRound(group, number), PublishRound(group, number, True))
        for match in contest_of(event, group).round(number).matches:
            result = chance.choice((FIRST_WINS, DRAWN, SECOND_WINS))
            event = execute(event, RecordResult(match, result))
    return event


async def poll(port: int, path: str, kind: str, start: float, end: float) -> None:
    """A bare client, so that the phones do not take the server's processor."""
    await asyncio.sleep(start - time.monotonic())
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    tag = '""'
    while start < end:
        await asyncio.sleep(start - time.monotonic())
        lines = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nIf-None-Match: {tag}\r\n"
        writer.write(f"{lines}Accept-Encoding: gzip\r\n\r\n".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"content-length: (\d+)", head)
        await reader.readexactly(int(length[1]) if length else 0)
        # Counted from when the poll was due, so that a queue cannot hide.
        opening = kind == POLL and tag == '""'
        times["A phone's first visit" if opening else kind].append(time.monotonic() - start)
        start = time.monotonic() if opening else start
        if head.split()[1] not in ("200", "304"):
            errors.append(head)
        found = re.search(r"etag: (.*)\r", head)
        tag, start = found[1] if found else tag, start + POLL_SECONDS
    writer.close()


async def phones(port: int, code: str, event: Event, count: int, end: float) -> None:
    """Eight in ten follow one player; the others watch the pairings or the standings."""
    chance, now, polls = random.Random(2), time.monotonic(), []
    followed = [(each.group.id, who.id) for each in contests(event) for who in each.entrants]
    for n in range(count):
        group, who = followed[n % len(followed)]
        path = {0: f"{group}/pairings", 1: f"{group}/standings"}.get(n % 10, f"players/{who}")
        start = now + chance.uniform(0, POLL_SECONDS)
        polls.append(poll(port, f"/p/{code}/{path}", POLL, start, end))
    polls.append(poll(port, "/healthz", "/healthz", now, end))
    errors.extend(filter(None, await asyncio.gather(*polls, return_exceptions=True)))


def repeat(kind: str, pause: float, end: float, action, *arguments) -> None:
    while time.monotonic() + pause < end:
        time.sleep(pause * random.uniform(0.5, 1.5))
        started = time.monotonic()
        action(*arguments)
        times[kind].append(time.monotonic() - started)


def megabytes(pid: int) -> float:
    """Of a process and those that it started, with shared pages counted once."""
    total = 0.0
    with suppress(OSError):
        found = re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())
        total += int(found[1]) / 1024 if found else 0
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(megabytes(int(child)) for child in children.read_text().split())
    return total


def processor_seconds(pid: int) -> float:
    """Of the server itself, without the process that pairs."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def load(site: Site, server: Server, url: str, count: int, seconds: int) -> tuple[int, float]:
    """Gives the results lost and the server's peak memory."""
    stored, memory = site.stored(url), []
    pairing = f"/events/{stored.id}/{list(contests(stored.event))[-1].group.id}/rounds/5/pair"
    arbiters = share_boards(url, stored_results(site, url), 4)
    with http_client(server.url, site.token) as client, ThreadPoolExecutor(6) as pool:
        # Pairing leaves a cookie, and a form with a cookie must name its origin.
        client.headers["Origin"] = server.url
        client.get(f"/p/{share_of(stored).code}/").raise_for_status()
        end = time.monotonic() + seconds
        typing = ("Saving a result", SECONDS_A_RESULT, end, Arbiter.enter_one)
        jobs = [pool.submit(repeat, *typing, each, client) for each in arbiters]
        pair = (
            "Pairing 500",
            SECONDS_A_PAIRING,
            end,
            lambda: client.post(pairing).raise_for_status(),
        )
        jobs.append(pool.submit(repeat, *pair))
        weigh = ("", 0.25, end, lambda: memory.append(megabytes(server.process.pid)))
        jobs.append(pool.submit(repeat, *weigh))
        asyncio.run(phones(server.port, share_of(stored).code, stored.event, count, end))
        errors.extend(filter(None, (job.exception() for job in jobs)))
    results = stored_results(site, url)
    return sum(len(each.lost(results)) for each in arbiters), max(memory)


def main(count: int = 1000, seconds: int = 60) -> int:
    os.environ["ROUNDWISE_SHARE_ADDRESS"] = "127.0.0.1"
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder))
        url = site.add(two_sections())
        set_shared(site.stored(url), True)
        server = Server(site.folder)
        try:
            idle = processor_seconds(server.process.pid)
            lost, peak = load(site, server, url, count, seconds)
            used = processor_seconds(server.process.pid) - idle
        finally:
            server.kill()
            site.installation.close()
    rows = [
        (kind, len(taken), f"{1000 * median(taken):.0f}", f"{1000 * percentile_95(taken):.0f}")
        for kind, taken in sorted(times.items())
        if kind
    ]
    print_table(("Request", "Count", "Median ms", "95th percentile ms"), rows)
    print(f"\n{len(errors)} errors, {lost} results lost, server at most {peak:.0f} MB", *errors[:3])
    each = 1000 * used / len(times[POLL])
    print(f"{used:.1f} processor seconds for all of it, which is {each:.1f} ms for each poll")
    return int(bool(errors or lost))


def percentile_95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1] if values[1:] else values[0]


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
