import pytest

from roundwise.journal.results.recording import RecordResult
from roundwise.journal.rounds.by_hand import SwapColours
from roundwise.model.contest import contest_of
from roundwise.model.public import public_event
from roundwise.model.results import DRAWN, FIRST_WINS
from roundwise.model.text import Language, reading_in
from roundwise.web.frame.rendering import templates
from tests.support.app import club_event
from tests.support.sharing import publish_round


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
