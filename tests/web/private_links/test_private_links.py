import re
from random import Random

import pytest

from roundwise.journal.players.attendance import BookBye
from roundwise.journal.players.requests import MakeRequest
from roundwise.journal.results.reports import ReportResult
from roundwise.journal.rounds.by_hand import SwapColours
from roundwise.journal.rounds.line_ups import SetWalkover
from roundwise.journal.rounds.pairing import PairRound
from roundwise.model.requests import Wish
from roundwise.model.results import DRAWN, FIRST_WINS, FIRST_WINS_BY_FORFEIT, Bye
from roundwise.service.hall.private_links import slip_tokens
from tests.support.app import club_event
from tests.support.random_commands import entered
from tests.support.sharing import finish_games, own_page, publish_round, share, words


class Evening:
    """A shared event in round 1, with the first game's pages."""

    def __init__(self, site, event):
        self.site, self.url = site, site.add(event)
        self.root, self.round = share(self.stored), publish_round(self.stored)
        self.match, *self.others = self.round.matches.values()
        self.white, self.black = (own_page(self.stored, who) for who in self.match.sides)
        self.slip = f"{self.root}game/{slip_tokens(self.stored, self.round)[self.match.id, 0]}"
        self.phone = site.client(signed_in=False)

    @property
    def stored(self):
        return self.site.stored(self.url)

    def game(self, index=0):
        return self.stored.contest().round(1).matches[self.match.id].games[index]

    def report(self, page, result, match=None, game=0):
        fields = {"match": (match or self.match).id, "game": game, "result": result}
        return self.phone.post(page + "/report", data=fields)

    def ask(self, wish, number=2):
        return self.phone.post(self.white + "/ask", data={"wish": wish, "round": number})

    def answer(self, client, wish, grant):
        fields = {"entrant": self.match.sides[0], "round": 2, "wish": wish, "grant": grant}
        return client.post(self.url + "pending/answer", data=fields | {"shown": 1})


@pytest.fixture
def evening(site):
    return Evening(site, club_event(6))


def test_a_result_counts_once_the_opponent_agrees(evening, client):
    assert "You reported 1–0" in words(evening.report(evening.white, "1-0"))
    assert "I agree" in words(evening.phone.get(evening.black))
    assert "Accept 1–0" in words(client.get(evening.url + "rounds/1"))
    assert evening.game().result is None
    assert "Report the result" not in words(evening.report(evening.black, "1-0"))
    assert evening.game().result == FIRST_WINS
    assert evening.stored.history(evening.stored.event.version, 1)[
        0
    ].by == evening.stored.contest().name(evening.match.sides[1])


def test_the_arbiter_settles_a_dispute(evening, client):
    evening.report(evening.white, "1-0")
    assert "Please see the arbiter" in words(evening.report(evening.black, "½-½"))
    assert "Disputed Accept 1–0 Accept ½–½" in words(client.get(evening.url + "rounds/1"))
    fields = {"match": evening.match.id, "game": 0, "result": "½–½", "shown": 1}
    assert "Waiting for you" not in words(client.post(evening.url + "pending/accept", data=fields))
    assert evening.game().result == DRAWN


def test_both_sides_are_told_of_a_dismissed_report_until_there_is_another(evening, client):
    evening.report(evening.slip, "1-0")
    assert "The result slip reports 1–0." in words(evening.phone.get(evening.white))
    client.post(evening.url + "pending/dismiss", data={"match": evening.match.id, "game": 0})
    for page in (evening.white, evening.black, evening.slip):
        assert "The report of 1–0 was dismissed." in words(evening.phone.get(page))
    assert "dismissed" not in words(evening.report(evening.black, "0-1"))


def test_a_link_keeps_to_the_announced_limit_on_byes(evening, client):
    client.post(evening.url + "announcement", data={"most_byes": 2})
    group, who = evening.stored.contest().group.id, evening.match.sides[0]
    evening.stored.run(BookBye(group, who, 5, Bye.HALF))
    assert "2 byes at most" in words(evening.ask("half", 2))
    assert evening.ask("zero", 2).status_code == 200  # It replaces the first.
    assert [evening.ask(wish, 3).status_code for wish in ("half", "zero")] == [409, 409]
    assert evening.ask("withdrawal", 4).status_code == 200
    assert evening.stored.run(MakeRequest(group, who, 3, Wish.HALF_BYE))


def test_a_link_offers_no_bye_where_none_is_announced(evening, client):
    client.post(evening.url + "announcement", data={"most_byes": 0})
    assert 'value="half"' not in evening.phone.get(evening.white).text
    assert "no byes on request" in evening.ask("half").text


def test_a_link_is_good_for_its_own_games_only(evening):
    assert evening.report(evening.white, "1-0", evening.others[0]).status_code == 404
    evening.report(evening.slip, "1-0", evening.others[0])
    assert evening.game().report.by is None
    assert evening.phone.get(evening.slip.replace("/game/", "/me/")).status_code == 404
    assert evening.phone.get(evening.white.replace("/me/", "/game/")).status_code == 404
    elsewhere = share(evening.site.stored(evening.site.add(club_event(6))))
    assert evening.phone.get(evening.white.replace(evening.root, elsewhere)).status_code == 404


def test_a_slip_is_void_once_its_game_has_changed(evening):
    assert "Report the result" in words(evening.phone.get(evening.slip))
    evening.stored.run(SwapColours(evening.match.id, confirmed=True))
    assert evening.report(evening.slip, "1-0").status_code == 404


def test_a_walkover_leaves_nothing_to_report(site):
    evening = Evening(site, entered("chess-team-swiss", 4, Random(1)))
    evening.stored.run(SetWalkover(evening.match.id, FIRST_WINS_BY_FORFEIT, confirmed=True))
    assert "Won by forfeit" in words(evening.phone.get(evening.white))
    assert "The match is over" in words(evening.phone.get(evening.slip))
    assert evening.report(evening.black, "0-1").status_code == 409


def test_the_slip_of_a_draft_shows_nothing(evening):
    stored = evening.stored
    stored.run(PairRound(stored.contest().group.id, 2, confirmed=True))
    token, *_ = slip_tokens(stored, stored.contest().round(2)).values()
    assert evening.phone.get(f"{evening.root}game/{token}").status_code == 404
    assert "Round 1 Table 1" in words(evening.phone.get(evening.white))


def test_links_are_revoked_one_by_one_or_all_at_once(evening, client):
    def alive():
        pages = (evening.white, evening.black, evening.slip)
        return [evening.phone.get(each).status_code == 200 for each in pages]

    assert alive() == [True, True, True]
    client.post(
        evening.url + "share/player/revoke",
        data={"entrant": evening.match.sides[0]},
        follow_redirects=False,
    )
    assert alive() == [False, True, True]
    assert evening.phone.get(own_page(evening.stored, evening.match.sides[0])).status_code == 200
    client.post(evening.url + "share/revoke", data={"confirmed": "yes"})
    assert alive() == [False, False, False]


def test_a_page_left_open_learns_nothing_more_once_its_link_is_revoked(evening, client):
    tags = {page: evening.phone.get(page).headers["etag"] for page in (evening.white, evening.slip)}
    client.post(evening.url + "share/revoke", data={"confirmed": "yes"})
    evening.stored.run(ReportResult(evening.match.id, DRAWN, 1))
    for page, tag in tags.items():
        assert evening.phone.get(page, headers={"If-None-Match": tag}).status_code == 404


def test_a_player_is_told_whether_a_bye_is_granted(evening, client):
    def status():
        return re.search(
            r"Byes and withdrawal (.*?)I ask for", words(evening.phone.get(evening.white))
        )[1]

    evening.ask("half")
    assert "Half-point bye in round 2 Not granted yet" in status()
    assert "Half-point" not in words(evening.phone.get(evening.black)).split("I ask for")[0]
    evening.answer(client, "half", "no")
    assert "Declined. You are expected to play." in status()
    evening.ask("zero")
    evening.answer(client, "zero", "yes")
    assert "Zero-point bye in round 2 Granted." in status()
    evening.stored.run(BookBye(evening.stored.contest().group.id, evening.match.sides[0], 2, None))
    assert status() == ""
    evening.ask("half")
    finish_games(evening.stored)
    publish_round(evening.stored)
    assert "Not granted before the round was published" in status()


def test_a_player_withdraws(evening, client):
    evening.ask("withdrawal")
    assert "Asks for: Withdrawal from round 2 on" in words(client.get(evening.url + "rounds/1"))
    evening.answer(client, "withdrawal", "yes")
    assert "Withdrawal from round 2 on Granted." in words(evening.phone.get(evening.white))
    assert evening.match.sides[0] not in evening.stored.contest().expected(2)


def test_bad_input_is_refused_and_a_flood_is_throttled(evening):
    refused = [evening.report(evening.white, "2-0"), evening.ask("full"), evening.ask("half", "x")]
    assert [each.status_code for each in refused] == [422] * 3
    assert [evening.ask("half", 99).status_code for _ in range(28)] == [409] * 27 + [429]
    assert evening.report(evening.black, "1-0").status_code == 200


@pytest.mark.parametrize(
    ("preset", "typed", "board"),
    [("football-league", "2-1", 0), ("chess-team-swiss", "0-1", 1), ("chess-knockout", "1-0", 0)],
)
def test_scores_and_boards_are_reported_in_the_same_way(site, preset, typed, board):
    evening = Evening(site, entered(preset, 4, Random(1)))
    for page in (evening.white, evening.black):
        assert "Report the result" in words(evening.phone.get(page))
        evening.report(page, typed, game=board)
    assert evening.game(board).result.outcomes[board] == "win"
