"""The two ways to get a tournament."""

import secrets
from dataclasses import replace
from os import PathLike

from roundwise.formats.registry import read_event
from roundwise.journal.changes import execute
from roundwise.journal.memory import MemoryJournal
from roundwise.journal.settings.setup import SetRules, new_event
from roundwise.library.arguments import checked, file_at
from roundwise.library.tournament import Tournament
from roundwise.model.contest import contest_of
from roundwise.model.event import Details
from roundwise.model.limits import MAX_FILE_BYTES
from roundwise.sports.presets import PRESETS, preset_for


def presets() -> dict[str, str]:
    """The kinds of event that ``create`` takes, with their titles."""
    return {key: str(preset.title) for key, preset in PRESETS.items()}


@checked
def create(
    name: str,
    preset: str = "chess-club",
    *,
    rounds: int | None = None,
    tiebreaks: list[str] | None = None,
    seed: int | None = None,
) -> Tournament:
    """A new event. ``tiebreaks`` starts with the score; a ``seed`` makes every lot repeatable."""
    lots = secrets.randbelow(10**9) if seed is None else seed
    event = new_event(preset_for(preset), Details(name), lots)
    contest = contest_of(event)
    rules = replace(
        contest.rules,
        rounds=contest.rules.rounds if rounds is None else rounds,
        ranking=contest.rules.ranking if tiebreaks is None else tuple(tiebreaks),
    )
    return Tournament(
        MemoryJournal(execute(event, SetRules(contest.phase.id, rules))), contest.group.id
    )


@checked
def load(path: str | PathLike[str], *, encoding: str | None = None) -> Tournament:
    """Open a TRF, an OpenGotha file, an EGD wall list or a Roundwise event file, by its content."""
    with file_at(path) as place, place.open("rb") as file:
        reading = read_event(file.read(MAX_FILE_BYTES + 1), encoding=encoding)
    journal = MemoryJournal(reading.event, reading.history, reading.beside)
    return Tournament(journal, contest_of(journal.event).group.id, map(str, reading.remarks))
