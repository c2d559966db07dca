"""The sentences that several Swiss systems say."""

from fractions import Fraction

from roundwise.model.rules import KeepApart
from roundwise.model.text import Text, joined, say, say_count
from roundwise.pairing.swiss.history import BLACK, NO_GAME, WHITE
from roundwise.pairing.swiss.keep_apart import by_kinship

_INITIALS = {WHITE: say("W", context="White"), BLACK: say("B", context="Black"), NO_GAME: "–"}


def initials(colours: str) -> Text:
    return joined(" ", map(_INITIALS.get, colours))


def show_score(score: Fraction) -> Text:
    if 0 < score < 1:
        return say("{score} point", context="less than one", score=score)
    return say_count("{n} point", "{n} points", score)


def game(first: str, second: str) -> Text:
    return joined(" – ", (first, second))


def are_kin(rule: KeepApart, **both: str) -> Text:
    return by_kinship(
        rule,
        say("{a} and {b} are from the same family.", id="kin.family", **both),
        say("{a} and {b} are from the same club.", id="kin.club", **both),
        say("{a} and {b} are from the same federation.", id="kin.federation", **both),
        say("{a} and {b} are on the same keep-apart list.", id="kin.list", **both),
    )


def are_kept_apart(rule: KeepApart, **both: Text | str) -> Text:
    return by_kinship(
        rule,
        say(
            "{a} and {b} are from the same family, and are kept apart.",
            id="kept-apart.family",
            **both,
        ),
        say(
            "{a} and {b} are from the same club, and are kept apart.", id="kept-apart.club", **both
        ),
        say(
            "{a} and {b} are from the same federation, and are kept apart.",
            id="kept-apart.federation",
            **both,
        ),
        say(
            "{a} and {b} are on the same keep-apart list, and are kept apart.",
            id="kept-apart.list",
            **both,
        ),
    )


def already_played(number: int, **both: str) -> Text:
    return say("{a} and {b} already played in round {n}.", id="swiss.played", n=number, **both)
