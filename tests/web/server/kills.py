"""Kill servers outright at random moments, and see what their stores still hold."""

import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx

from roundwise.formats.registry import read_event
from roundwise.service.events.states import States
from roundwise.store.copies import copies_in
from roundwise.store.database import FILE_NAME, Database
from tests.promises.recorders.outside import unpack_store
from tests.support.load.typing_pool import http_client, open_round, share_boards, stored_results

_CHANGES_IN_AN_EVENT = 300
"""Then a new event is begun, since every server replays the journal."""


def contents(store):
    """Every table and row of an SQLite file that passes its integrity check."""
    with closing(sqlite3.connect(store)) as opened:
        assert opened.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        tables = opened.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: set(opened.execute(f"SELECT * FROM {name}")) for (name,) in tables}


class Kills:
    def __init__(self, site, seed=1):
        self.site, self.chance = site, random.Random(seed)
        self.done, self.confirmed, self.backups_read, self.faults = Counter(), 0, 0, []
        self._url, self._migration_seconds, self._stores = None, 0, None
        self._backed_up = 0
        self._client = http_client("", site.token)
        self._warm = subprocess.Popen(
            [sys.executable, "-m", "tests.web.server.warm_server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[3],
            text=True,
        )

    def close(self):
        self._client.close()
        self._warm.kill()
        self._warm.communicate()

    def during(self, moment):
        """One kill: during ``typing``, a ``backup`` amid typing, or a ``migration``."""
        if moment == "migration":
            self._migrating()
        else:
            self._serving(moment)
        self.done[moment] += 1

    def _order(self, moment, folder, **more):
        order = {"moment": moment, "folder": str(folder), "seed": self.chance.random(), **more}
        print(json.dumps(order), file=self._warm.stdin, flush=True)
        return self._answer()

    def _answer(self):
        return json.loads(self._warm.stdout.readline())

    def _serving(self, moment):
        site = self.site
        if not self._url or site.stored(self._url).event.version > _CHANGES_IN_AN_EVENT:
            self._url, _ = open_round(site)
        url, version = self._url, site.stored(self._url).event.version
        results = stored_results(site, url)
        # One board stays open, so that no result is the event's last.
        del results[max(results)]
        # With no connection left open, the next one has to recover the log as after a crash.
        site.installation.close()
        server = self._order(moment, site.folder, url=site.database_url)
        origin = self._client.headers["Origin"] = f"http://127.0.0.1:{server['port']}"
        arbiters = share_boards(origin + url, results, 4)
        with ThreadPoolExecutor(4) as pool:
            try:
                arbiters[0].enter_one(self._client)
                typing = [pool.submit(each.enter_until_cut_off, self._client) for each in arbiters]
                if moment == "backup":
                    self._back_up_until_cut_off(arbiters[0].url)
                else:
                    time.sleep(self.chance.uniform(0, 0.1))
            finally:
                with suppress(ProcessLookupError):
                    os.kill(server["process"], signal.SIGKILL)
            for each in typing:
                each.result()
        meant = signal.SIGALRM if moment == "backup" else signal.SIGKILL
        assert self._answer() == {"ended": -meant}
        site.installation.states = States()
        stored, count = stored_results(site, url), sum(each.confirmed for each in arbiters)
        missing = count - (site.stored(url).event.version - version)
        if lost := max(missing, sum(len(each.lost(stored)) for each in arbiters)):
            self.faults.append(f"{lost} confirmed changes lost during {moment}")
        self.confirmed += count
        self._read_backups(site.stored(url), version)

    def _back_up_until_cut_off(self, url):
        with suppress(httpx.TransportError):
            for _ in range(1000):
                self._client.post(url + "backups").raise_for_status()
                self._backed_up += 1

    def _read_backups(self, stored, earliest):
        """Each that is listed must open, and each that was confirmed must be listed."""
        listed = self.site.installation.backups_of(stored.id)
        if len(listed) < self._backed_up:
            self.faults.append("a confirmed backup is missing")
        for backup in listed:
            event = read_event(backup.path.read_bytes()).event
            if not earliest < event.version <= stored.event.version:
                self.faults.append(f"{backup.path.name} is not of its moment")
            backup.path.unlink()
        self.backups_read += len(listed)
        self._backed_up = 0

    def _migrating(self):
        """The first release's store must come out as it does when nothing disturbs it."""
        folder, ended = self.site.folder / "migrating", 0
        while not ended:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            store = unpack_store("format-1-laptop", folder)
            if self._stores is None:
                old = contents(store)
                Database(folder).close()
                self._stores = old, contents(store)
                continue
            self._order("migration", folder, seconds=self._migration_seconds)
            if "survived" in (answer := self._answer()):
                self._migration_seconds, answer = answer["survived"], self._answer()
            ended = answer["ended"]
        assert ended == -signal.SIGALRM
        Database(folder).close()
        copies = [contents(path) for path in copies_in(folder / "backups")]
        old, new = self._stores
        if contents(folder / FILE_NAME) != new or not copies or any(x != old for x in copies):
            self.faults.append("a migration left another store, or another copy")
