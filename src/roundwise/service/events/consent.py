"""Ask the arbiter before saving a change that moves more than it is for."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from roundwise.journal.changes import Change
from roundwise.journal.command import Command, NeedsConfirmation
from roundwise.model.text import Text, say


class Question(NeedsConfirmation):
    """A command's own warnings and its consequences, in one."""

    def __init__(
        self, change: Change, reason: Text | None = None, warnings: Sequence[Text] = ()
    ) -> None:
        every = (*warnings, *change.overruled, *(each.text for each in change.unforeseen))
        super().__init__(
            reason or say("This also changes something else. Go ahead?", id="consequence.ask"),
            list({str(each): each for each in every}.values()),
        )
        self.shown = fingerprint(change)


class Way(NamedTuple):
    """One of several commands that do what was asked for, and differ in what else they move."""

    label: Text
    command: Command


class Offer(NamedTuple):
    """A way, worked out."""

    answer: str
    """What is sent back to take it: its key, and the fingerprint of what was shown."""
    label: Text
    change: Change

    @classmethod
    def of(cls, key: str, way: Way, change: Change) -> "Offer":
        return cls(f"{key}:{fingerprint(change)}", way.label, change)

    @property
    def warnings(self) -> tuple[Text, ...]:
        return Question(self.change).warnings


class Choice(NeedsConfirmation):
    """A question with several answers, of which the first is suggested."""

    def __init__(self, reason: Text, offers: Sequence[Offer]) -> None:
        super().__init__(reason, offers[0].warnings or [offers[0].label])
        self.offers = offers


def fingerprint(change: Change) -> str:
    """Stands for all that a question about the change says, and for whom it only counts."""
    return sha256(repr((change.overruled, change.consequences)).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Consent:
    """What the arbiter has agreed to."""

    confirmed: bool = False
    shown: str | None = None
    """The fingerprint of what was asked. Without one, a confirmation holds for anything."""
    way: str = ""
    """The key of the way that was chosen, if there was a choice."""

    @classmethod
    def read(cls, confirmed: bool, answer: str | None) -> "Consent":
        way, _, shown = (answer or "").rpartition(":")
        return cls(confirmed, None if answer is None else shown, way)

    def check(self, change: Change) -> None:
        asks = any(each.asks for each in change.consequences)
        if not self.confirmed:
            if asks:
                raise Question(change)
        elif (asks or change.overruled) and self.shown not in (None, fingerprint(change)):
            reason = say(
                "Something has changed meanwhile. Go ahead all the same?",
                id="consequence.ask-again",
            )
            raise Question(change, reason if self.shown else None)
