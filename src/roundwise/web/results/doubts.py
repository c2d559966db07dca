"""Questions that only pages ask, such as about a score that is allowed but unlikely."""

from collections.abc import Sequence

from roundwise.journal.command import Command
from roundwise.journal.results.disagreements import disagreements
from roundwise.journal.results.plausibility import doubts
from roundwise.journal.results.recording import FoundGame, RecordResult
from roundwise.model.results import Result
from roundwise.model.text import Text, say
from roundwise.service.events.consent import Question
from roundwise.web.frame.page import EventPage


def ask_first(page: EventPage, command: Command, question: Text, warnings: Sequence[Text]) -> None:
    """Whatever would refuse the command does so before anything is asked."""
    if warnings and not page.confirmed and (change := page.stored.preview(command.confirming())):
        raise Question(change, question, warnings)


def ask_if_unlikely(page: EventPage, found: FoundGame, result: Result | None) -> None:
    command = RecordResult(found.match.id, result, found.game.result, found.index, correction=True)
    question = say("Is {result} right?", id="result.ask-unlikely", result=found.shown(result))
    ask_first(page, command, question, doubts(found.contest, result))


def unsettled(page: EventPage, number: int | None = None) -> list[Text]:
    """The open disagreements in one round of the page's group, or else in its whole section."""
    return [
        say(
            "{game}: two people disagree. It has {entered}, and {typed} was typed too.",
            id="result.unsettled",
            game=found.label,
            entered=found.shown(found.game.result),
            typed=found.shown(rival),
        )
        for found, rival in disagreements(page.event)
        if found.contest.section.id == page.contest.section.id
        and (number is None or (found.contest.group.id, found.round.number) == (page.group, number))
    ]


def ask_before_pairing(page: EventPage, command: Command, number: int) -> None:
    question = say("Pair round {n} before this is settled?", id="round.ask-unsettled", n=number)
    ask_first(page, command, question, unsettled(page))
