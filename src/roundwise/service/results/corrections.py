"""The ways in which a result can be corrected, where they differ in what else they move."""

from dataclasses import replace

from roundwise.journal.changes import execute
from roundwise.journal.consequences.consequence import Consequence, Kind
from roundwise.journal.consequences.places import Move, moves
from roundwise.journal.results.recording import RecordResult
from roundwise.model.contest import Contest, contest_of
from roundwise.model.text import joined, say, say_count
from roundwise.service.events.consent import Way
from roundwise.service.events.stored_event import StoredEvent
from roundwise.standings.table import standings


def moves_by(contest: Contest, command: RecordResult) -> list[Move]:
    after = contest_of(execute(contest.event, command.confirming()), contest.group.id)
    return moves(standings(contest), standings(after))


def ways_to_correct(stored: StoredEvent, command: RecordResult) -> dict[str, Way]:
    """The first is the one to suggest."""
    plain = _moved(stored, command)
    ways = _for_the_draw(stored, command, plain)
    if not any(each.kind is Kind.RATINGS for each in plain):
        return ways
    ratings = {
        True: say("Rate the game with the new result.", id="correction.drop-rating-result"),
        False: say("Keep the result for rating only.", id="correction.keep-rating-result"),
    }
    return {
        f"{key}-{'rated' if drop else 'apart'}": Way(
            joined(" ", [way.label, label]) if len(ways) > 1 else label,
            replace(_varied(command, key), drop_rating_result=drop),
        )
        for key, way in ways.items()
        for drop, label in ratings.items()
    }


def _varied(command: RecordResult, key: str) -> RecordResult:
    return replace(command, keep_lines=key == "lines", keep_draw=command.keep_draw or key == "keep")


def _moved(stored: StoredEvent, command: RecordResult) -> tuple[Consequence, ...]:
    change = stored.preview(command.confirming())
    return change.consequences if change else ()


def _for_the_draw(
    stored: StoredEvent, command: RecordResult, plain: tuple[Consequence, ...]
) -> dict[str, Way]:
    labels = {"earned": say("Make the draw that the new standings give.", id="correction.redraw")}
    if any(each.kind is Kind.QUALIFIERS for each in plain):
        lines = _moved(stored, _varied(command, "lines"))
        swapped = {who for x in lines if x.kind is Kind.QUALIFIERS for who in x.entrants}
        if swapped and lines != plain:
            only = say_count(
                "Replace only that qualifier, and keep the rest of the draw.",
                "Replace only those qualifiers, and keep the rest of the draw.",
                len(swapped) // 2,
                id="correction.replace-qualifier",
            )
            labels = {"lines": only, **labels}
        if _moved(stored, _varied(command, "keep")) != plain:
            labels["keep"] = say("Keep the next phase as it is.", id="correction.keep-draw")
    return {key: Way(label, _varied(command, key)) for key, label in labels.items()}
