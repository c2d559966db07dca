import re

import pytest

from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.by_hand import SwapColours
from roundwise.journal.rounds.pairing import PairRound
from roundwise.journal.rounds.publishing import LockRound
from roundwise.model.contest import contest_of
from roundwise.model.public import public_event
from roundwise.model.results import DRAWN, FIRST_WINS
from roundwise.model.text import Language, reading_in
from roundwise.web.frame.rendering import templates
from tests.support.app import club_event
from tests.support.sharing import finish_games, publish_round

SCRIPT = {"Accept": "application/json"}


class Board:
    """A game that has 1–0."""

    def __init__(self, site, client):
        self.site, self.client, self.url = site, client, site.add(club_event(4))
        self.match = next(iter(publish_round(self.stored).matches))
        self.stored.run(RecordResult(self.match, FIRST_WINS))

    @property
    def stored(self):
        return self.site.stored(self.url)

    def post(self, action, result):
        fields = {"match": self.match, "game": 0, "result": result}
        return self.client.post(f"{self.url}results/{action}", data=fields).json()

    def open(self):
        listed = self.client.get(f"/events/{self.stored.id}/disagreements").json()["open"]
        return [(each["seen"], each["result"]) for each in listed]


@pytest.fixture
def board(site, client):
    return Board(site, client)


def test_each_differing_result_stands_once_until_it_is_taken_or_turned_down(board):
    assert board.post("disagree", "1-0") == {"typed": "1–0", "result": "1–0"}
    for typed in ("0-1", "0–1", "½-½"):
        board.post("disagree", typed)
    assert board.open() == [("1–0", "0–1"), ("1–0", "½–½")]
    board.stored.run(RecordResult(board.match, DRAWN, FIRST_WINS))
    assert board.open() == [("½–½", "0–1")]
    board.post("keep", "0-1")
    assert board.open() == []
    board.stored.undo(board.stored.event.version)
    assert board.open() == [("½–½", "0–1")]


def test_a_disagreement_turns_with_the_board_and_is_not_public(board):
    board.post("disagree", "0-1")
    public = contest_of(public_event(board.stored.event))
    assert public.round(1).matches[board.match].games[0].rivals == ()
    board.stored.run(SwapColours(board.match, confirmed=True))
    assert board.open() == [("0–1", "1–0")]


def test_a_script_is_given_a_sentence_for_each_plural_form_of_the_language():
    class Polish(Language):
        locale = "pl"

    page = '{% import "frame/ui.html" as ui %}{% call(n) ui.counted("x") %}{{ n }}{% endcall %}'
    with reading_in(Polish()):
        given = templates.from_string(page).render()
    # CLDR: 1 is "one", 2 to 4 are "few", and 0 and 5 to 21 are "many".
    for part in ('data-locale="pl"', 'data-one="1"', 'data-few="2"', 'data-many="0"'):
        assert part in given


@pytest.mark.parametrize("step", ["1/lock", "2/pair", "2/start-by-hand", "2/roll-call"])
def test_a_page_asks_before_it_builds_on_a_result_in_dispute(board, step):
    finish_games(board.stored)
    board.post("disagree", "0-1")
    url, version, data = f"{board.url}rounds/{step}", board.stored.event.version, {"pair": "yes"}
    asked = board.client.post(url, data=data, headers=SCRIPT).json()
    (warning,) = asked["warnings"]
    assert "1–0, and 0–1 was typed too" in warning
    assert board.stored.event.version == version
    board.client.post(url, data=data | {"confirmed": "yes", "asked": asked["asked"]})
    assert board.stored.event.version == version + 1


def test_a_settled_disagreement_raises_no_question(board):
    finish_games(board.stored)
    board.post("disagree", "0-1")
    board.post("keep", "0-1")
    for step in ("1/lock", "2/pair"):
        assert "location" in board.client.post(f"{board.url}rounds/{step}", headers=SCRIPT).json()


def test_a_program_is_not_asked(board):
    finish_games(board.stored)
    board.post("disagree", "0-1")
    group = board.stored.contest().group.id
    assert board.stored.run(LockRound(group, 1))
    assert board.stored.run(PairRound(group, 2))


def test_the_order_of_play_notes_a_disagreement_without_scripts(board):
    fields = {"match": board.match, "game": 0, "result": "0-1"}
    assert board.client.post(board.url + "courts/result", data=fields).status_code == 409
    assert board.open() == [("1–0", "0–1")]


def test_a_way_out_of_a_dead_end_does_not_skip_the_question(site, client):
    url = site.add(club_event(2))
    match = next(iter(publish_round(site.stored(url)).matches))
    site.stored(url).run(RecordResult(match, FIRST_WINS))
    client.post(url + "results/disagree", data={"match": match, "result": "0-1"})
    hidden = r'<input type="hidden" name="(waived|confirmed)" value="(.*?)">'
    way_out = dict(re.findall(hidden, client.post(url + "rounds/2/pair").text)[:2])
    assert "waived" in way_out
    asked = client.post(url + "rounds/2/pair", data=way_out, headers=SCRIPT).json()
    assert "0–1 was typed too" in asked["warnings"][0]
