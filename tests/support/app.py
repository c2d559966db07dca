"""The app for tests: in this process, behind an HTTP client."""

import re

from fastapi.testclient import TestClient

from roundwise.journal.changes import execute
from roundwise.journal.players.roster import AddPlayers, Entry
from roundwise.journal.settings.setup import new_event
from roundwise.model.event import Details
from roundwise.model.people import Person
from roundwise.model.text import ENGLISH
from roundwise.service.accounts.access import Role
from roundwise.service.accounts.tokens import identify, issue_token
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
        self.visitor = identify(self.installation, [self.token])

    def add(self, event):
        """Store an event. Gives the URL of its first group, ending in a slash."""
        return event_url(self.installation.create(self.visitor, event))

    def stored(self, url):
        """The current state of the event that a URL belongs to."""
        return self.installation.open(self.visitor, re.search(r"/events/(\w+)", url)[1], Role.OWNER)

    def client(self, signed_in=True, language=ENGLISH):
        base = "http://localhost"
        app = create_app(self.installation, language=language)
        client = TestClient(app, base, headers={"Origin": base})
        if signed_in:
            client.get(f"/enter/{self.token}")
        return client
