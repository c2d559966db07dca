"""Read a player list on the command line, where an option takes the place of the preview."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from roundwise.cli.console import warn
from roundwise.cli.files import report
from roundwise.formats.lists import Choices, Column, NoNames, PlayerList, read_players
from roundwise.formats.lists.listing import Mapped
from roundwise.formats.lists.questions import Question, Topic
from roundwise.formats.wording import quoted
from roundwise.model.errors import BadFile, InvalidInput, Remark
from roundwise.model.text import joined, listed, say, say_count

_OPTIONS = {
    Topic.ENCODING: "--encoding NAME",
    Topic.SHEET: "--sheet NAME",
    Topic.HEADER: "--header-line N",
    Topic.COLUMN: "--column {column}=FIELD",
    Topic.LINE: "--take-line {line} / --skip-line {line}",
}


def columns_chosen(texts: Sequence[str]) -> dict[int, Column]:
    """What ``--column`` says, by index.

    >>> columns_chosen(["3=rating"])
    {2: <Column.RATING: 'rating'>}
    """
    chosen = {}
    for text in texts:
        number, _, field = text.partition("=")
        if field not in tuple(Column) or not number.isdecimal() or not 0 < int(number[:9]) < 1000:
            fields = listed(Column, most=len(Column))
            reason = say("--column takes N=FIELD, such as 3=rating. The fields are {x}.", x=fields)
            raise InvalidInput(reason)
        chosen[int(number) - 1] = Column(field)
    return chosen


def read_list(file: Path, data: bytes, choices: Choices, guess: bool) -> PlayerList:
    """Stop at a question that could go either way, unless the reader may ``guess``."""
    found = _read(data, choices)
    for doubt in found.doubts:
        if isinstance(doubt, Question) and doubt.undecided and not guess:
            advice = say("Answer with {option}, or pass --guess to go on.", option=_option(doubt))
            raise BadFile(joined(" ", [doubt.reason, advice]), doubt.line)
    # The preview shows a line beside the reason for leaving it out, so here it is quoted.
    report(file, map(_with_option, found.remarks))
    if labels := [quoted(each.label) for each in found.unused if each.label]:
        reason = say_count(
            "The column {labels} is not used.",
            "The columns {labels} are not used.",
            len(labels),
            labels=listed(labels, most=12),
        )
        report(file, [Remark(reason)])
    return found


def show_columns(columns: Sequence[Mapped]) -> None:
    for each in columns:
        label = f" “{each.label}”" if each.label else ""
        warn(f"{each.index + 1}={each.meaning.value}{label}: {' · '.join(each.samples)}")


def _read(data: bytes, choices: Choices) -> PlayerList:
    try:
        found = read_players(data, choices)
        # A further name would be joined to the one guessed, where it is meant to replace it.
        unchosen = (each for each in found.columns if each.index not in choices.columns)
        rivals = {each.index: Column.IGNORED for each in unchosen if each.meaning is Column.NAME}
        if rivals and Column.NAME in choices.columns.values():
            return read_players(data, replace(choices, columns={**rivals, **choices.columns}))
    except NoNames as error:
        reason = joined(" ", [error.reason, say("Say which it is with --column N=name.")])
        raise BadFile(reason, error.line) from None
    return found


def _option(question: Question) -> str:
    return _OPTIONS[question.topic].format(column=(question.column or 0) + 1, line=question.line)


def _with_option(doubt: Remark) -> Remark:
    if not isinstance(doubt, Question):
        return doubt
    return Remark(say("{doubt} [{option}]", doubt=doubt.reason, option=_option(doubt)), doubt.line)
