"""Checks that several commands share."""

import unicodedata

from roundwise.model.errors import InvalidInput, Refused
from roundwise.model.limits import MAX_NAME_LENGTH
from roundwise.model.rounds import Round, RoundState
from roundwise.model.text import Text, say

MAX_TABLE = 99_999


def one_line(text: str, label: Text, *, required: bool = False) -> str:
    """Trim a name and turn line breaks into blanks, keeping its case and accents."""
    if not text.isprintable():
        text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    cleaned = unicodedata.normalize("NFC", " ".join(text.split()))
    if required and not cleaned:
        raise InvalidInput(say("{label} cannot be empty.", label=label))
    if len(cleaned) > MAX_NAME_LENGTH:
        raise InvalidInput(
            say("{label} is longer than {limit} characters.", label=label, limit=MAX_NAME_LENGTH)
        )
    return cleaned


def check_between(value: int | None, low: int, high: int, label: Text) -> None:
    if value is not None and not low <= value <= high:
        raise InvalidInput(
            say("{label} must be from {low} to {high}.", label=label, low=low, high=high)
        )


def check_rating(value: int | None, label: Text) -> None:
    # Go ratings run down to -900.
    check_between(value, -999, 9999, label)


def check_unlocked(round_: Round) -> None:
    if round_.state is RoundState.LOCKED:
        raise Refused(say("Round {n} is locked. Unlock it first.", n=round_.number))


def check_published(round_: Round) -> None:
    if round_.state is RoundState.DRAFT:
        raise Refused(say("Publish round {n} before entering results.", n=round_.number))


def check_table(value: int | None) -> None:
    check_between(value, 1, MAX_TABLE, say("A table number"))
