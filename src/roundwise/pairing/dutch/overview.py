"""A round by score groups: what the rules knew about each player when it was paired."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import groupby

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.results import Colour
from roundwise.model.text import Text, say
from roundwise.pairing.dutch.players import Histories, Player, Strength
from roundwise.pairing.dutch.wording import show_score
from roundwise.pairing.swiss.history import COLOURS
from roundwise.pairing.system import Overview, Request


class Float(StrEnum):
    DOWN = "down"
    UP = "up"

    @property
    def label(self) -> Text:
        return say("Moved down") if self is Float.DOWN else say("Played up")


@dataclass(frozen=True, slots=True)
class Card:
    """A player's pairing card."""

    entrant: EntrantId
    score: Fraction
    """The pairing score, which includes any virtual points."""
    colours: tuple[Colour, ...]
    """Of the games played, oldest first and without gaps."""
    preference: Colour | None
    strength: Strength
    floats: tuple[Float | None, Float | None]
    """In the last round, and in the one before it."""
    may_have_bye: bool
    opponents: tuple[EntrantId, ...]
    """Those met over the board, in the order of first meeting."""
    topscorer: bool


@dataclass(frozen=True, slots=True)
class ScoreGroup:
    score: Fraction
    cards: tuple[Card, ...]
    """In rank order."""


def overview(contest: Contest, request: Request) -> list[ScoreGroup]:
    """Everybody present, from the highest score down. It pairs nothing, so it cannot fail."""
    histories = Histories(contest, request.number)
    players = sorted(histories.players(request.present).values(), key=lambda each: each.rank)
    cards = (_card(player, histories.units.scale) for player in players)
    return [
        ScoreGroup(score, tuple(group)) for score, group in groupby(cards, lambda card: card.score)
    ]


def as_table(groups: list[ScoreGroup]) -> Overview:
    columns = (say("Colours"), say("Due"), say("Last round"), say("Round before"), say("Notes"))
    return Overview(
        columns,
        tuple(
            (show_score(group.score), {card.entrant: _cells(card) for card in group.cards})
            for group in groups
        ),
    )


def _cells(card: Card) -> tuple[Text | str, ...]:
    due: Text | str = ""
    if card.preference:
        due = {
            Strength.MILD: say("{colour}, mildly", colour=card.preference.label),
            Strength.STRONG: say("{colour}, strongly", colour=card.preference.label),
            Strength.ABSOLUTE: say("{colour}, absolutely", colour=card.preference.label),
        }[card.strength]
    note: Text | str = "" if card.may_have_bye else say("Cannot have the bye")
    if card.topscorer:
        note = say("Topscorer, cannot have the bye") if note else say("Topscorer")
    return (
        " ".join(str(colour.label)[0] for colour in card.colours),
        due,
        *(each.label if each else "" for each in card.floats),
        note,
    )


def _card(player: Player, scale: int) -> Card:
    last, before = (Float(each) if each else None for each in player.floats)
    return Card(
        player.entrant,
        Fraction(player.score, scale),
        tuple(COLOURS[letter] for letter in player.colours),
        COLOURS.get(player.wants),
        player.strength,
        (last, before),
        not player.free_win,
        tuple(player.opponents),
        player.topscorer,
    )
