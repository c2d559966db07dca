"""Ask about a score that is allowed but unlikely, before a page saves it."""

from roundwise.journal.results.plausibility import doubts
from roundwise.journal.results.recording import FoundGame, RecordResult
from roundwise.model.results import Result
from roundwise.model.text import say
from roundwise.service.events.consent import Question
from roundwise.web.frame.page import EventPage


def ask_if_unlikely(page: EventPage, found: FoundGame, result: Result | None) -> None:
    warnings = doubts(found.contest, result)
    if page.confirmed or not warnings:
        return
    command = RecordResult(found.match.id, result, found.game.result, found.index, correction=True)
    if change := page.stored.preview(command.confirming()):
        question = say(
            "{game}: is {result} right?",
            id="result.ask-unlikely",
            game=found.label,
            result=found.shown(result),
        )
        raise Question(change, question, warnings)
