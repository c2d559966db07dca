"""Lists of teams and pairs: a table with a team column, or names typed in blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from roundwise.formats.decoding import decode, split_lines
from roundwise.formats.lists.columns import Column
from roundwise.formats.lists.listing import Choices, Listed, NoNames, PlayerList
from roundwise.formats.lists.messages import unquoted
from roundwise.formats.lists.reader import read_players
from roundwise.formats.lists.sources.webpage import is_webpage
from roundwise.formats.lists.sources.workbook import is_workbook
from roundwise.model.category import label_key
from roundwise.model.errors import BadFile, Remark
from roundwise.model.limits import MAX_ENTRANTS, MAX_FILE_BYTES
from roundwise.model.text import say, say_count, show_thousands

_BETWEEN_PARTNERS = re.compile(r" [&+] | ?(?<!\d)/ ?| ?/(?!\d) ?")
_NUMBERING = re.compile(r"^\d{1,3}[.)] +")
_ROSTERS = Choices(header_line=0, roster=True)


@dataclass
class ListedTeam:
    name: str
    line: int
    members: list[Listed] = field(default_factory=list)


class TeamList(NamedTuple):
    teams: list[ListedTeam]
    doubts: tuple[Remark, ...]
    """What was guessed or left out."""


def read_teams(data: bytes | str, pairs: bool = False) -> TeamList:
    """With ``pairs``, a line such as ``Ana / Bo`` is an entrant of its own. Raises ``BadFile``.

    >>> teams, _ = read_teams("Rooks\\nAna 1900\\nBo\\n\\nPawns\\nCy 1500")
    >>> [(team.name, [each.person.name for each in team.members]) for team in teams]
    [('Rooks', ['Ana', 'Bo']), ('Pawns', ['Cy'])]
    """
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(say("A list can be at most {n} MB.", n=MAX_FILE_BYTES // 1024**2))
    if isinstance(data, bytes) and is_workbook(data):
        return _from_table(data)
    text = data if isinstance(data, str) else decode(data, None).text
    return _from_table(data) if _is_table(text) else _from_blocks(text, pairs)


def read_roster(text: str) -> PlayerList:
    """The players of one team, one on each line. Raises ``BadFile``."""
    return read_players(text, Choices(roster=True))


def _is_table(text: str) -> bool:
    """A block begins with a team's name alone, and a table with several cells."""
    first = next((line for line in split_lines(text) if line.strip()), "")
    if "\t" in first.strip() or is_webpage(text):
        return True
    if ":" in first or not re.search("[,;|]|  ", text):
        return False
    try:
        table = read_players(text)
    except NoNames as error:
        return any(column.meaning is Column.TEAM for column in error.columns)
    except BadFile:
        return False
    labelled = [column for column in table.columns if column.label]
    return bool(table.header_line) and len(labelled) > 1


def _from_table(data: bytes | str) -> TeamList:
    """A team's name may stand on its first row alone, as in merged cells."""
    table = read_players(data)
    by_team = any(each.team for each in table.players)
    if not by_team and not (table.header_line and any(x.person.club for x in table.players)):
        reason = say("The table needs a row of headings, with one column headed “Team” or “Club”.")
        raise BadFile(reason, table.header_line or None)
    teams: dict[str, ListedTeam] = {}
    name = ""
    for row in table.players:
        name = (row.team if by_team else row.person.club) or name
        if not name:
            raise BadFile(say("{name} has no team.", name=row.person.name), row.line)
        teams.setdefault(label_key(name), ListedTeam(name, row.line)).members.append(row)
    for team in teams.values():
        team.members.sort(key=lambda row: (row.board is None, row.board or 0))
    return TeamList(list(teams.values()), table.remarks)


def _from_blocks(text: str, pairs: bool) -> TeamList:
    typed = list(_typed_members(text, pairs))
    teams = list({id(team): team for team, _, _ in typed}.values())
    typed = [each for each in typed if each[2]]
    if not typed:
        raise BadFile(say("Put each team’s name on a line, with its players on the lines below."))
    if len(typed) > MAX_ENTRANTS:
        raise BadFile(
            say_count(
                "A list can have {limit} player at most.",
                "A list can have {limit} players at most.",
                MAX_ENTRANTS,
                limit=show_thousands(MAX_ENTRANTS),
            )
        )

    def source(line: int | None) -> int | None:
        return typed[min(line, len(typed)) - 1][1] if line else None

    try:
        found = read_players("\n".join(words for _, _, words in typed), _ROSTERS)
    except BadFile as error:
        raise BadFile(error.reason, source(error.line)) from None
    for row in found.players:
        team, line, _ = typed[row.line - 1]
        team.members.append(replace(row, line=line))
    if empty := next((team for team in teams if not team.members), None):
        raise BadFile(say("“{name}” has no players below it.", name=empty.name[:60]), empty.line)
    doubts = (Remark(each.reason, source(each.line)) for each in found.remarks)
    return TeamList(teams, tuple(doubts))


def _typed_members(text: str, pairs: bool) -> Iterator[tuple[ListedTeam, int, str]]:
    """Each player's words, with their team and line. A team's own line has no words."""
    lines = split_lines(unquoted(text))
    indented = (
        any(line[:1].isspace() and line.strip() for line in lines[1:]) and lines[0][:1].strip()
    )
    team = None
    for number, line in enumerate(lines, 1):
        heading, colon, rest = (part.strip() for part in line.partition(":"))
        if not line.strip():
            team = team if indented else None
        elif pairs and not colon and _BETWEEN_PARTNERS.search(line):
            pair = (
                team if team and team.line == number - 1 and team.name else ListedTeam("", number)
            )
            yield from ((pair, number, each) for each in _split(line))
            team = None
        elif colon or team is None or (indented and not line[0].isspace()):
            team = ListedTeam(_NUMBERING.sub("", heading), number)
            yield team, number, ""
            yield from ((team, number, each) for each in _split(rest))
            team = None if rest else team
        else:
            yield team, number, line.strip()


def _split(names: str) -> list[str]:
    """Commas part the players only where nothing else does, since they also follow surnames."""
    names = _NUMBERING.sub("", names.strip())
    parts = names.split(";") if ";" in names else _BETWEEN_PARTNERS.split(names)
    return [each.strip() for each in (parts if parts[1:] else names.split(",")) if each.strip()]
