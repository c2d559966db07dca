"""Arbiters who enter results over HTTP as fast as they are confirmed."""

from itertools import cycle

import httpx

from roundwise.sports.notations import notation_for
from tests.support.app import club_event
from tests.support.journal import Journal

RESULTS = ("1–0", "½–½", "0–1")


def open_round(site, players=40):
    """Store an event whose round 1 waits for results. Gives its URL and the match ids."""
    journal = Journal(club_event(players))
    matches = [match.id for match in journal.matches(journal.publish())]
    return site.add(journal.event), matches


def stored_results(site, url):
    """By match, as the latest round holds them on disk."""
    contest = site.stored(url).contest(int(url.split("/")[3]))
    show, matches = notation_for(contest.sport).show, contest.rounds[-1].matches.values()
    return {each.id: show(each.games[0].result) if each.games[0].result else "" for each in matches}


def http_client(base_url, token):
    headers = {"Authorization": f"Bearer {token}", "Accept": "application/json"}
    return httpx.Client(base_url=base_url, headers=headers, trust_env=False, timeout=60)


class Arbiter:
    """Keeps changing the results of some boards, and remembers what was confirmed."""

    def __init__(self, url, results):
        self.url, self.results = url, dict(results)
        self.confirmed = 0
        self.unanswered = None
        self._boards = cycle(list(results))

    def enter_one(self, client):
        match = next(self._boards)
        seen = self.results[match]
        result = RESULTS[(RESULTS.index(seen) + 1) % 3] if seen else RESULTS[0]
        self.unanswered = match, result
        form = {"match": match, "result": result, "seen": seen}
        client.post(self.url + "results", data=form).raise_for_status()
        self.results[match], self.unanswered = result, None
        self.confirmed += 1

    def enter_until_cut_off(self, client):
        for _ in range(10_000):
            try:
                self.enter_one(client)
            except httpx.TransportError:
                return

    def lost(self, stored):
        """The boards whose confirmed result is not stored. One in flight may go either way."""
        return [
            match
            for match, result in self.results.items()
            if stored[match] != result and (match, stored[match]) != self.unanswered
        ]


def share_boards(url, results, count):
    return [Arbiter(url, dict(list(results.items())[n::count])) for n in range(count)]
