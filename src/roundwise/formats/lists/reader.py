"""From a file or a paste to players: split it, find the header, map the columns, read the rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from roundwise.formats.dates import day_comes_first
from roundwise.formats.decoding import ENCODINGS, decode
from roundwise.formats.lists import sifting
from roundwise.formats.lists.columns import (
    NAMES,
    VAGUE,
    Column,
    header_strength,
    is_label,
    recognise,
    words_of,
)
from roundwise.formats.lists.delimited import split_text
from roundwise.formats.lists.grid import Row, collect, excerpt, too_many_players
from roundwise.formats.lists.listing import Choices, Listed, Mapped, NoNames, PlayerList
from roundwise.formats.lists.mapping import Layout, doubt_years, map_columns
from roundwise.formats.lists.player_xml import is_player_xml, split_player_xml
from roundwise.formats.lists.questions import Question, Topic
from roundwise.formats.lists.rows import RowReader
from roundwise.formats.lists.typed import TYPED_COLUMNS, take_apart
from roundwise.formats.lists.webpage import is_webpage, split_webpage
from roundwise.formats.lists.workbook import is_workbook, read_sheets
from roundwise.formats.wording import quoted
from roundwise.model.errors import BadFile, Remark
from roundwise.model.limits import MAX_ENTRANTS, MAX_FILE_BYTES
from roundwise.model.text import listed, say, verbatim

_OTHER_KINDS = re.compile(
    r'\s*(%PDF|\{\\rtf|<\?xml|<!DOCTYPE|<html|\[Event "|[{\[]\s*["{\[]|\(;|#!/|SQLite format)'
)
_TRF_LINE = re.compile(r"(?m)^001 [ \d]{3}\d .{70}")
_NOT_A_LIST = say("This is not a player list. Use a spreadsheet, a CSV file or plain text.")
_NO_PLAYERS = say("There are no players in this list.")


def read_players(data: bytes | str, choices: Choices | None = None) -> PlayerList:
    """Read a list of any kind, recognised by its content. Raises ``BadFile``.

    >>> found = read_players("1. Ana Paz 1850\\n2. Müller, Jörg (unr.)")
    >>> [(each.person.name, each.person.rating) for each in found.players], found.clean
    ([('Ana Paz', 1850), ('Müller, Jörg', None)], True)
    """
    choices = choices or Choices()
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(say("A list can be at most {n} MB.", n=MAX_FILE_BYTES // 1024**2))
    if isinstance(data, str):
        return _from_text(data, choices)
    if is_workbook(data):
        return _from_workbook(data, choices)
    decoded = decode(data, choices.encoding or None)
    found = replace(_from_text(decoded.text, choices), encoding=decoded.encoding)
    accented = (each.person.name for each in found.players if not each.person.name.isascii())
    if decoded.guessed and not choices.encoding and (example := next(accented, "")):
        question = say(
            "The file does not state its encoding, and was read as {encoding}. "
            "Is “{name}” spelled right?",
            encoding=ENCODINGS.get(decoded.encoding, decoded.encoding),
            name=excerpt(example),
        )
        return replace(found, doubts=(Question(question, topic=Topic.ENCODING), *found.doubts))
    return found


def _from_text(text: str, choices: Choices) -> PlayerList:
    if is_webpage(text):
        return _from_rows(split_webpage(text), choices)
    if is_player_xml(text):
        return _from_rows(split_player_xml(text), choices)
    if _TRF_LINE.search(text, 0, 20_000):
        raise BadFile(say("This is a TRF file, which opens as an event and not as a player list."))
    if _OTHER_KINDS.match(text):
        raise BadFile(_NOT_A_LIST, 1)
    return _from_rows(split_text(text), choices)


def _from_workbook(data: bytes, choices: Choices) -> PlayerList:
    sheets = read_sheets(data)
    if choices.sheet and choices.sheet not in sheets:
        raise BadFile(say("There is no sheet “{name}” with anything in it.", name=choices.sheet))
    if not sheets:
        raise BadFile(_NO_PLAYERS)
    headed = [
        name
        for name, records in sheets.items()
        if any(header_strength(tuple(cells[:60])) for _, cells in records[:40])
    ]
    sheet = choices.sheet or (headed or list(sheets))[0]
    found = replace(_from_rows(collect(sheets[sheet]), choices), sheet=sheet, sheets=tuple(sheets))
    if choices.sheet or len(sheets) == 1:
        return found
    question = say(
        "The sheet “{name}” was read, and not {others}. Is it the right one?",
        name=sheet,
        others=listed(quoted(name) for name in sheets if name != sheet),
    )
    doubt = Question(question, topic=Topic.SHEET, undecided=len(headed) > 1)
    return replace(found, doubts=(doubt, *found.doubts))


def _from_rows(rows: Sequence[Row], choices: Choices) -> PlayerList:
    header = _header(rows, choices.header_line)
    start = header.line if header else 0
    body = [row for row in rows if row.line > start]
    if not body:
        raise BadFile(_NO_PLAYERS)
    if header is None and not (choices.lines or choices.names_only) and sifting.is_prose(rows):
        raise BadFile(say("This reads like sentences, not like a list of players."), rows[0].line)
    if sifting.lies_on_its_side(rows):
        reason = say("The players stand side by side here. Put each one in a row of their own.")
        raise BadFile(reason, rows[0].line)
    sources = {row.line: row for row in rows}
    # One column is typed text, unless its header says that it holds something else than names.
    places = {len(row.cells) for row in (*body, header or body[0])}
    if len(places) == 1 and all(len(row.filled) == 1 for row in (*body, header or body[0])):
        _check_lone_header(header)
        body = take_apart(body, choices.names_only)
        layout = Layout(None, body)
        columns = zip(*(row.cells for row in body), strict=True)
        layout.values = [list(filter(None, column)) for column in columns]
        layout.meanings = dict(enumerate(TYPED_COLUMNS))
    else:
        layout = Layout(
            header, [row for row in body if not sifting.is_furniture(row, header)] or body
        )
        map_columns(layout)
    doubt_years(layout)
    layout.overrule(choices.columns)
    if not any(layout.values[index] for index in layout.having(*NAMES)):
        raise NoNames(_mapped(layout), start or None)
    above = [_left_out(row) for row in rows if row.line < start]
    found = _from_body(body, sources, header, layout, choices)
    doubts = (*_about_layout(rows, header, choices), *found.doubts)
    return replace(found, doubts=doubts, skipped=(*above, *found.skipped), header_line=start)


def _about_layout(rows: Sequence[Row], header: Row | None, choices: Choices) -> Iterator[Remark]:
    if header is None:
        return
    if choices.header_line is None and not any(map(is_label, header.filled)) and header.cells[1:]:
        reason = say(
            "“{text}” was taken for the header, not for a player.",
            id="list.taken-for-header",
            text=_shown(header),
        )
        yield Question(reason, header.line, topic=Topic.HEADER)
    for row in rows:
        if row.line < header.line and choices.header_line is None:
            if len(row.filled) >= len(header.filled) > 1 and any(map(str.isdigit, row.filled)):
                reason = say("“{text}” is above the header, and left out.", text=_shown(row))
                yield Question(reason, row.line, topic=Topic.HEADER)
        elif row.line > header.line and sifting.is_other_header(row, header):
            reason = say("Another table starts here, but it was read with the first one's columns.")
            undecided = choices.header_line is None and not _same_columns(row, header)
            yield Question(reason, row.line, topic=Topic.HEADER, undecided=undecided)


def _same_columns(row: Row, header: Row) -> bool:
    """Whether two headers only word their columns differently, as far as both go."""
    labels = zip(map(recognise, row.cells), map(recognise, header.cells), strict=False)
    return all(a[0] is b[0] for a, b in labels if a and b)


def _header(rows: Sequence[Row], line: int | None) -> Row | None:
    if not rows or line == 0:
        return None
    if line is None:
        return sifting.find_header(rows)
    for row in rows:
        if row.line == line:
            return row
    raise BadFile(say("The line is empty, so it cannot be the header."), line)


def _check_lone_header(header: Row | None) -> None:
    known = recognise(header.filled[0]) if header else None
    if header and known and known[0] not in NAMES and known[1] < VAGUE:
        raise NoNames((), header.line)


def _from_body(
    body: Sequence[Row],
    sources: dict[int, Row],
    header: Row | None,
    layout: Layout,
    choices: Choices,
) -> PlayerList:
    day_first = choices.day_first
    if day_first is None:
        day_first = day_comes_first(row.at(i) for i in layout.having(Column.BORN) for row in body)
    reader = RowReader(layout.meanings, day_first)
    named = [(sources[row.line], reader.name(row)) for row in body]
    sieve = sifting.Sieve(header, named)
    players: list[Listed] = []
    skipped: list[Remark] = []
    for row, (source, name) in zip(body, named, strict=True):
        wanted = choices.lines.get(row.line)
        chosen = wanted is not None
        if not chosen:
            wanted, sure = sieve.is_player(source, name)
            if not sure:
                reason = say("“{text}” was not taken for a player.", text=_shown(source))
                reader.doubts.append(Question(reason, row.line, topic=Topic.LINE))
        if wanted and name:
            players.append(reader.read(row._replace(misfit=False) if chosen else row))
        else:
            skipped.append(_left_out(source))
        if len(players) > MAX_ENTRANTS:
            raise too_many_players()
    if not players and not choices.lines:
        raise BadFile(_NO_PLAYERS)
    numbers = not any(letter.isalpha() for each in players for letter in each.person.name)
    if numbers and header is None and not (choices.lines or choices.columns):
        raise BadFile(say("There are no names in this list."), players[0].line)
    questions = [layout.questions[index] for index in sorted(layout.questions)]
    doubts = [
        *reader.doubts,
        *_about_dates(reader),
        *_about_ratings(players),
        *_about_doubles(players),
    ]
    doubts.sort(key=lambda doubt: doubt.line or 0)
    return PlayerList(tuple(players), _mapped(layout), (*questions, *doubts), tuple(skipped))


def _left_out(row: Row) -> Remark:
    return Remark(verbatim(_shown(row)), row.line)


def _shown(row: Row) -> str:
    return excerpt(" · ".join(row.filled))


def _mapped(layout: Layout) -> tuple[Mapped, ...]:
    return tuple(
        Mapped(
            index,
            layout.labels[index],
            layout.meanings.get(index, Column.IGNORED),
            tuple(map(excerpt, values[:3])),
        )
        for index, values in enumerate(layout.values)
        if values or layout.meanings.get(index, Column.IGNORED) is not Column.IGNORED
        if values or layout.labels[index]
    )


def _about_dates(reader: RowReader) -> Iterator[Remark]:
    for line, text in reader.ambiguous_dates[:1]:
        reason = say(
            "The date {text} was read with the day first. Does the month come first?", text=text
        )
        yield Remark(reason, line)


def _about_ratings(players: Sequence[Listed]) -> Iterator[Remark]:
    """Two digits among four are a slip, except in Go, where ratings run below zero."""
    rated = [(each.person.rating, each) for each in players if each.person.rating]
    if rated and median(rating for rating, _ in rated) > 400:
        for rating, each in rated:
            if rating < 100 and not each.person.rank:
                reason = say("Is {name} really rated {n}?", name=each.person.name, n=rating)
                yield Remark(reason, each.line)


def _about_doubles(players: Sequence[Listed]) -> Iterator[Remark]:
    seen: dict[tuple[str, str], Listed] = {}
    for each in players:
        person = each.person
        for key in (*person.ids.items(), ("", " ".join(sorted(words_of(person.name))))):
            first = seen.setdefault(key, each)
            ids = first.person.ids
            namesake = any(ids.get(body, number) != number for body, number in person.ids.items())
            if first is each or not key[1] or (namesake and not key[0]):
                continue
            if key[0]:
                reason = say("{name} has the same ID as line {n}.", name=person.name, n=first.line)
            else:
                reason = say("{name} is also on line {n}.", name=person.name, n=first.line)
            yield Remark(reason, each.line)
            break
