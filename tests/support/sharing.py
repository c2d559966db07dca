"""Shared events for tests: playing them on, and what phones are given."""

import re
from random import Random

from roundwise.journal.results import RecordResult
from roundwise.journal.rounds import PairRound, PublishRound
from roundwise.model.results import FIRST_WINS, SECOND_WINS
from roundwise.service.private_links import player_tokens
from roundwise.service.sharing import set_shared, share_of
from roundwise.sports.notations import notation_for


def share(desk):
    """Gives the path of the public pages, ending in a slash."""
    set_shared(desk, True)
    return f"/p/{share_of(desk).code}/"


def own_page(desk, entrant):
    return f"/p/{share_of(desk).code}/me/{player_tokens(desk, [entrant])[entrant]}"


def publish_round(desk, group=None):
    contest = desk.contest(group)
    number = len(contest.rounds) + 1
    desk.run(PairRound(contest.group.id, number, confirmed=True))
    desk.run(PublishRound(contest.group.id, number, confirmed=True))
    return desk.contest(group).round(number)


def finish_games(desk, group=None, every=1):
    """Give a result to each game of the latest round, or to those of every nth match."""
    contest = desk.contest(group)
    random, notation = Random(len(contest.rounds)), notation_for(contest.sport)
    for match in contest.rounds[-1].unfinished[::every]:
        result = random.choice((FIRST_WINS, FIRST_WINS, SECOND_WINS))
        for index, game in enumerate(match.games):
            if not game.result:
                desk.run(RecordResult(match.id, notation.made_up(result, random), game=index))


def words(response):
    """The text of a page, without its markup."""
    assert response.status_code == 200, response.text
    return " ".join(re.sub(r"<[^>]+>", " ", response.text).split())
