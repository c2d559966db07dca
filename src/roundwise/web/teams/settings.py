"""The Settings page's controls for the boards of a team match."""

from collections.abc import Iterator

from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput
from roundwise.model.matches.team_match import MAX_BOARDS
from roundwise.model.sport import Sides
from roundwise.model.text import say, say_count
from roundwise.web.frame.fields import Fields, InvalidField
from roundwise.web.settings.form import Control

_BOARDS = "rules.match.boards"


def board_controls(contest: Contest) -> Iterator[Control]:
    """Both make one value, the colour pattern, whose length counts the boards."""
    colours = contest.rules.match.colours

    def read(form: Fields, name: str) -> str:
        boards = form.number(_BOARDS) if _BOARDS in form else len(colours)
        if not 1 <= boards <= max(MAX_BOARDS, len(colours)):
            raise InvalidField(
                _BOARDS,
                say_count(
                    "A team match has from 1 to {n} board.",
                    "A team match has from 1 to {n} boards.",
                    MAX_BOARDS,
                ),
            )
        typed = "".join(form.text(name).upper().split())
        if not typed or typed.strip("WB"):
            raise InvalidInput(say("Type W for White and B for Black, such as WB or WBBW."))
        return repeated(typed, boards)

    if contest.sport.sides is Sides.COLOURS:
        yield Control(_BOARDS, say("Boards"), len(colours), lambda *_: len(colours), "number")
        yield Control(
            "rules.match.colours",
            say("Colours of the first-named team"),
            colours,
            read,
            help=say("From board 1 down, such as WB or WBBW. It is repeated to fill the boards."),
        )


def repeated(pattern: str, boards: int) -> str:
    """
    >>> repeated("WBW", 6), repeated("WBBW", 6), repeated("WBWB", 3)
    ('WBWBWB', 'WBBWWB', 'WBW')
    """
    alternating = len(pattern) > 1 and "WW" not in pattern and "BB" not in pattern
    return ((pattern[:2] if alternating else pattern) * boards)[:boards]
