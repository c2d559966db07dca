"""The teams of a file: record 310 or, without any, the older 013."""

import unicodedata
from fractions import Fraction
from typing import NamedTuple

from roundwise.formats.trf.players import Player, Players
from roundwise.formats.trf.records import Record, Records, one_line
from roundwise.model.people import EntrantId, Person, PersonId
from roundwise.model.text import say

_NAME_WIDTH = 32


class Roster(NamedTuple):
    teams: Players
    """Each team in a player's guise, whose cells get its byes, so that records about entrants
    are read as in an individual file."""
    squads: dict[EntrantId, list[PersonId]]
    team_of: dict[PersonId, EntrantId]
    stated: dict[EntrantId, tuple[Fraction, Fraction]]
    """The match points and game points that the file gives."""

    def name(self, team: EntrantId) -> str:
        return self.teams[team].person.name


def read_roster(records: Records, players: Players, encoding: str) -> Roster:
    roster = Roster({}, {}, {}, {})
    numbered, old = records.all("310"), records.all("013")
    for place, line in enumerate(numbered or old, 1):
        start = 9 if numbered else 5
        record = _realigned(line, start + _NAME_WIDTH - 1, encoding)
        number = record.whole(record.field(4, 7)) if numbered else place
        if not number or number in roster.teams:
            raise record.fault(say("Every team needs a number of its own in columns 5 to 7."))
        name = one_line(record.field(start, start + _NAME_WIDTH - 1))
        team = Person(number, name or f"Team {number}")
        roster.teams[number] = Player(record, team, None, [])
        listing = record.list_from(74) if numbered else record.text[36:].split()
        roster.squads[number] = list(record.entrants(listing, players))
        for member in roster.squads[number]:
            if roster.team_of.setdefault(member, number) != number:
                reason = say(
                    "{name} is also in the team {other}.",
                    name=players[member].person.name,
                    other=roster.name(roster.team_of[member]),
                )
                raise record.fault(reason)
        if numbered and record.field(55, 67):
            scores = record.points(record.field(54, 60)), record.points(record.field(61, 67))
            roster.stated[number] = scores
    return roster


def _realigned(record: Record, end: int, encoding: str) -> Record:
    """Undo padding of the name that counted bytes, or accents that were split off after it."""
    if record.text.isascii():
        return record
    own = "utf-8" if encoding.startswith("utf") else encoding
    raw = record.text.encode(own, "replace")
    by_bytes = raw[:end].decode(own, "ignore").ljust(end) + raw[end:].decode(own, "ignore")
    candidates = (record.text, unicodedata.normalize("NFC", record.text), by_bytes)
    first = 73 if record.code == "310" else 36

    def aligned(text: str) -> bool:
        numbers = text[first:]
        whole = len(numbers) % 5 == 4 and not numbers[4::5].strip()
        return whole and not text[first - 4 : first].strip().isdigit() * (first == 36)

    return Record(record.line, next(filter(aligned, candidates), record.text))
