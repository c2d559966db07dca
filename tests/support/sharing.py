"""Shared events for tests: playing them on, and what phones are given."""

import re
from html import unescape
from io import BytesIO
from random import Random
from urllib.parse import urljoin
from zipfile import ZipFile

from roundwise.journal.changes import execute
from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.schedules.draws import DrawGroups, groups_to_draw
from roundwise.model.contest import contest_of, contests
from roundwise.model.results import FIRST_WINS, SECOND_WINS
from roundwise.service.hall.private_links import player_tokens
from roundwise.service.hall.sharing import set_shared, share_of
from roundwise.sports.notations import notation_for
from tests.support.random_commands import entered


def share(stored):
    """Gives the path of the public pages, ending in a slash."""
    set_shared(stored, True)
    return f"/p/{share_of(stored).code}/"


def own_page(stored, entrant):
    return f"/p/{share_of(stored).code}/me/{player_tokens(stored, [entrant])[entrant]}"


def publish_round(stored, group=None):
    contest = stored.contest(group)
    number = len(contest.rounds) + 1
    stored.run(PairRound(contest.group.id, number, confirmed=True))
    stored.run(PublishRound(contest.group.id, number, confirmed=True))
    return stored.contest(group).round(number)


def finish_games(stored, group=None, every=1):
    """Give a result to each game of the latest round, or to those of every nth match."""
    contest = stored.contest(group)
    random, notation = Random(len(contest.rounds)), notation_for(contest.sport)
    for match in contest.rounds[-1].unfinished[::every]:
        result = random.choice((FIRST_WINS, FIRST_WINS, SECOND_WINS))
        for index, game in enumerate(match.games):
            if not game.result:
                stored.run(RecordResult(match.id, notation.made_up(result, random), game=index))


def in_play(preset, entrants):
    """In its third round with a game open. Groups are played out, and their bracket has begun."""
    chance = Random(3)
    event = entered(preset, entrants, chance)
    if groups_to_draw(contest_of(event)):
        event = execute(event, DrawGroups(contest_of(event).group.id))
    for group in [each.group.id for each in contests(event)]:
        for number in (1, 2, 3):
            if len(contest_of(event, group).rounds) < number:
                event = execute(
                    event,
                    PairRound(group, number, confirmed=True),
                    PublishRound(group, number, True),
                )
            contest = contest_of(event, group)
            matches = contest.round(number).unfinished
            phases = contest.section.phases
            last = contest.phase is phases[-1] and (number == 3 or len(phases) > 1)
            result = notation_for(contest.sport).made_up(FIRST_WINS, chance)
            for match in matches[last:]:
                open_games = [at for at, game in enumerate(match.games) if not game.result]
                event = execute(
                    event, *(RecordResult(match.id, result, game=at) for at in open_games)
                )
            if last:
                break
    return event


def words(response):
    """The text of a page, without its markup."""
    assert response.status_code == 200, response.text
    return " ".join(re.sub(r"<[^>]+>", " ", response.text).split())


def pages_of(zipped):
    """The files of a static site by name."""
    with ZipFile(BytesIO(zipped)) as files:
        return {name: files.read(name).decode() for name in files.namelist()}


def links_in(html):
    return {
        unescape(each).partition("#")[0] for each in re.findall(r'(?:href|src)="([^"]+)"', html)
    } - {""}


def crawl(client, start):
    """Every public page that can be reached from ``start``, by address."""
    pages, queue = {}, {start}
    while queue:
        response = client.get(url := queue.pop())
        assert response.status_code == 200, (url, response.text)
        pages[url] = response.text
        found = {urljoin(url, each) for each in links_in(response.text)}
        queue |= {each for each in found if each.startswith(start)} - pages.keys()
    return pages
