"""The app for tests: in this process behind an HTTP client, or as a real server."""

import re
import subprocess
import sys
import time

import httpx
from fastapi.testclient import TestClient

from roundwise.journal.changes import execute
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.settings.setup import new_event
from roundwise.model.event import Details
from roundwise.model.people import Person
from roundwise.service.accounts.access import Role, identify, issue_token
from roundwise.service.events.installation import Installation
from roundwise.sports.presets import preset_for
from roundwise.store.database import Database
from roundwise.web.app import create_app
from roundwise.web.frame.page import event_url

NAMES = [
    "Ana Ruiz",
    "Björn Åkesson",
    "Chloé Dubois",
    "Dmitri Volkov",
    "Emeka Okafor",
    "Fatima Haddad",
    "Giulia Conti",
    "Hana Novák",
    "Ian McAllister",
    "Jun Sato",
    "Kasia Wójcik",
    "Liam O'Brien",
    "Mei Lin",
]


def club_event(players=13, preset="chess-club"):
    """An event with rated players and no round yet."""
    event = new_event(preset_for(preset), Details("Club night"), seed=1)
    names = [NAMES[n] if n < len(NAMES) else f"Player {n + 1}" for n in range(players)]
    step = min(50, 1000 // max(players, 1))
    entries = tuple(Entry(Person(0, name, 2100 - step * n)) for n, name in enumerate(names))
    return execute(event, AddPlayers(event.sections[0].id, entries)) if entries else event


class Site:
    """A store with a signed-in organiser, for setting events up behind the pages."""

    def __init__(self, folder, url=None):
        self.folder, self.database_url = folder, url
        self.installation = Installation(Database(folder, url))
        self.token = issue_token(self.installation.database, Role.OWNER, "Organiser")
        self.visitor = identify(self.installation.database, [self.token])

    def add(self, event):
        """Store an event. Gives the URL of its first group, ending in a slash."""
        return event_url(self.installation.create(self.visitor, event))

    def stored(self, url):
        """The current state of the event that a URL belongs to."""
        return self.installation.open(self.visitor, re.search(r"/events/(\w+)", url)[1], Role.OWNER)

    def client(self, signed_in=True):
        base = "http://localhost"
        client = TestClient(create_app(self.installation), base, headers={"Origin": base})
        if signed_in:
            client.get(f"/enter/{self.token}")
        return client


class Server:
    """``roundwise serve`` in a process of its own, on a free port of the loopback address."""

    def __init__(self, folder, *options):
        self.command = [sys.executable, "-m", "roundwise", "serve", "--data", str(folder), *options]
        self.port = 0
        self.start()

    def start(self):
        command = [*self.command, "--no-browser", "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        links = (re.search(r"(http://\S+?:(\d+))/\S*", line) for line in self.process.stdout)
        found = next(filter(None, links), None)
        assert found, "the server ended without printing its link"
        self.link, self.url, self.port = found[0], found[1], int(found[2])
        for _ in range(600):
            try:
                httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).raise_for_status()
                return
            except httpx.TransportError:
                time.sleep(0.1)
        raise AssertionError("the server never answered")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
