"""The sections that a player list names and the event lacks."""

from collections.abc import Sequence
from dataclasses import replace

from roundwise.formats.lists.columns import words_of
from roundwise.formats.lists.listing import Listed
from roundwise.journal.command import Command
from roundwise.journal.settings.copying import StartNewestSection, copy_of
from roundwise.journal.settings.setup import SetSettings
from roundwise.model.event import Event, Section

_MOST = 30
"""A column with more different values is not one of sections."""


def missing_sections(event: Event, players: Sequence[Listed]) -> list[str]:
    """Those that the list names and the event lacks, the strongest first."""
    named: dict[str, list[Listed]] = {}
    for each in players:
        if key := "".join(words_of(each.section)):
            named.setdefault(key, []).append(each)
    if len(named) > _MOST or (len(named) == 1 and len(event.sections) == 1):
        return []
    strongest = sorted(named.values(), key=lambda rows: -max(x.person.rating or 0 for x in rows))
    labels = (rows[0].section for rows in strongest)
    return [name for name in labels if not any(_means(name, each) for each in event.sections)]


def is_blank(event: Event) -> bool:
    return len(event.sections) == 1 and not event.sections[0].entrants


def adding_sections(event: Event, home: Section, players: Sequence[Listed]) -> list[Command]:
    """A blank event's only section becomes the first of them, unless the list has a use for it."""
    names = missing_sections(event, players)
    commands: list[Command] = []
    if names and is_blank(event) and not any(_means(each.section, home) for each in players):
        commands.append(SetSettings(home.id, replace(home.settings, name=names.pop(0))))
    for name in names:
        commands += (copy_of(home, name), StartNewestSection(home.phases[0].starts))
    return commands


def _means(label: str, section: Section) -> bool:
    wanted, words = words_of(label), words_of(section.settings.name)
    return "".join(wanted) == "".join(words) or set(wanted) <= set(words)
