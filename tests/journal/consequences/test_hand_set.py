"""What the arbiter set on an engine's game is named when it goes, and only then."""

from random import Random

import pytest

from roundwise.journal.consequences.consequence import Kind
from roundwise.journal.rounds.by_hand import MoveToTable, RenumberTables, SwapColours, SwapPlayers
from roundwise.journal.rounds.go import SetHandicap
from roundwise.journal.rounds.line_ups import SetHomeTeam, SetLineUp
from roundwise.journal.rounds.pairing import DiscardDraft, PairRound, StartRoundByHand
from tests.support.journal import Journal
from tests.support.random_commands import entered
from tests.support.sentences import ids


def drafted(preset):
    journal = Journal(entered(preset, 8, Random(1)))
    journal.run(PairRound(journal.group, 1))
    return journal


def asked(journal):
    found = journal.changes[-1].consequences
    return ids([each.text for each in found if each.asks and each.kind is Kind.RECORDS])


def handicap(match):
    return SetHandicap(match.id, match.handicap - 1 if match.handicap else 2)


def line_up(match):
    return SetLineUp(match.id, 1, tuple(game.players[1][0] for game in match.games)[::-1], True)


SETTINGS = {
    "consequence.hand-set-handicap": ("go-swiss", handicap),
    "consequence.hand-set-line-up": ("chess-team-swiss", line_up),
    "consequence.hand-set-home": ("chess-team-swiss", lambda match: SetHomeTeam(match.id, 1)),
    "consequence.hand-set-table": ("chess-club", lambda match: MoveToTable(match.id, 2)),
    "consequence.hand-made-game": ("chess-club", lambda match: SwapColours(match.id, True)),
}


def set_by_hand(sentence):
    preset, command = SETTINGS[sentence]
    journal = drafted(preset)
    change = journal.run(command(journal.matches(1)[0]))
    assert not asked(journal)
    return journal, change


@pytest.mark.parametrize("command", [PairRound, DiscardDraft, StartRoundByHand])
@pytest.mark.parametrize("sentence", SETTINGS)
def test_it_is_named_when_the_draft_goes(sentence, command):
    journal, _ = set_by_hand(sentence)
    journal.run(command(journal.group, 1))
    assert sentence in asked(journal)


@pytest.mark.parametrize("sentence", SETTINGS)
def test_once_it_is_undone_nothing_is_asked(sentence):
    journal, change = set_by_hand(sentence)
    journal.undo(change)
    assert not asked(journal)
    journal.run(PairRound(journal.group, 1))
    assert not asked(journal)


def test_stones_that_pairing_the_rest_kept_are_still_the_arbiters():
    journal = drafted("go-swiss")
    journal.run(SwapColours(journal.matches(1)[0].id, True))
    journal.run(SetHandicap(journal.matches(1)[0].id, 4))
    journal.run(PairRound(journal.group, 1, keep_hand_made=True))
    assert not asked(journal)
    journal.run(PairRound(journal.group, 1))
    assert "consequence.hand-set-handicap" in asked(journal)


def test_a_team_is_named_whose_line_up_goes_with_its_opponent():
    journal, _ = set_by_hand("consequence.hand-set-line-up")
    first, second = (match.sides[0] for match in journal.matches(1)[:2])
    journal.run(SwapPlayers(journal.group, 1, first, second, True))
    assert asked(journal) == {"consequence.hand-set-line-up"}


@pytest.mark.parametrize("renumber", [True, False])
def test_a_chosen_table_is_named_when_another_match_takes_it(renumber):
    journal = drafted("chess-club")
    first, second = journal.matches(1)[:2]
    journal.run(MoveToTable(first.id, 9))
    journal.run(RenumberTables(journal.group, 1) if renumber else MoveToTable(second.id, 9))
    assert "consequence.hand-set-table" in asked(journal)
