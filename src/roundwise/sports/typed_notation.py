"""What the notations with a typed score share: forfeits, and results whose score is not known."""

import re
import unicodedata
from abc import abstractmethod
from dataclasses import replace
from random import Random

from roundwise.model.errors import InvalidInput
from roundwise.model.results import (
    DOUBLE_FORFEIT,
    DRAWN,
    FIRST_WINS,
    FIRST_WINS_BY_FORFEIT,
    SECOND_WINS,
    SECOND_WINS_BY_FORFEIT,
    Outcome,
    Result,
)
from roundwise.model.text import Text, say
from roundwise.sports.notation import Choice, Notation
from roundwise.sports.wording import side_words

_LETTERS = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}
_OUTCOMES = {letter.lower(): outcome for outcome, letter in _LETTERS.items()}
_KEYS = {"+": FIRST_WINS_BY_FORFEIT, "-": SECOND_WINS_BY_FORFEIT, "x": DOUBLE_FORFEIT}
_LONGEST = 120


def by_score(first: int, second: int) -> Result:
    """The bare result that the higher number gives."""
    if first == second:
        return DRAWN
    return FIRST_WINS if first > second else SECOND_WINS


def dashed(pair: tuple[int, int]) -> str:
    return f"{pair[0]}–{pair[1]}"


class TypedNotation(Notation):
    """``F`` follows a forfeit and ``U`` an unrated game. ``W–L`` is a win without a score."""

    awarded = "W–L"
    """What a forfeit is shown as, when the first side wins it."""

    @abstractmethod
    def show_score(self, result: Result) -> str: ...

    @abstractmethod
    def read_score(self, plain: str) -> Result | None:
        """``plain`` is in lower case with bare hyphens. ``None`` if it is no score at all."""

    @abstractmethod
    def made_up_score(self, result: Result, random: Random) -> Result:
        """``result`` is a draw or a win for the first side."""

    def show(self, result: Result) -> str:
        if result in _KEYS.values():
            return self._forfeit(result)
        letters = "–".join(_LETTERS[outcome] for outcome in result.outcomes)
        if not result.played:
            return f"{letters} F"
        score = self.show_score(result) if result.periods else letters
        return score if result.rated else f"{score} U"

    def _forfeit(self, result: Result) -> str:
        if result == DOUBLE_FORFEIT:
            return "L–L F"
        if result == FIRST_WINS_BY_FORFEIT:
            return f"{self.awarded} F"
        return re.sub(r"(\w+)–(\w+)", r"\2–\1", self.awarded) + " F"

    def read(self, text: str) -> Result:
        plain = _plain(text[:_LONGEST])
        forfeits = {_plain(self._forfeit(each)): each for each in _KEYS.values()} | _KEYS
        if plain in forfeits:
            return forfeits[plain]
        if found := re.fullmatch(r"([wdl])-([wdl])(?: ?([fu]))?", plain):
            outcomes = (_OUTCOMES[found[1]], _OUTCOMES[found[2]])
            return Result(outcomes, played=found[3] != "f", rated=not found[3])
        result = self.read_score(plain.removesuffix(" u")) if len(text) <= _LONGEST else None
        if result is None:
            reason = say(
                "“{text}” is no score. Try {example}.", text=text[:_LONGEST], example=self.example
            )
            raise InvalidInput(reason)
        return replace(result, rated=not plain.endswith(" u"))

    def choices(self) -> list[Choice]:
        first, second = side_words(self.sport)
        return [
            Choice(FIRST_WINS_BY_FORFEIT, first.wins_by_forfeit, "+"),
            Choice(SECOND_WINS_BY_FORFEIT, second.wins_by_forfeit, "-"),
            Choice(DOUBLE_FORFEIT, say("Neither came"), "x"),
        ]

    def hints(self) -> list[tuple[str, Text]]:
        return [(choice.keys, choice.label) for choice in self.choices()]

    def made_up(self, result: Result, random: Random) -> Result:
        if not result.played or result.periods:
            return result
        if result.outcomes == SECOND_WINS.outcomes:
            return self.made_up(result.mirrored, random).mirrored
        if result.outcomes not in (FIRST_WINS.outcomes, DRAWN.outcomes):
            return result
        return replace(self.made_up_score(result, random), rated=result.rated)


def _plain(text: str) -> str:
    words = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return re.sub(r" ?[-‐‒–—−:] ?", "-", words)
