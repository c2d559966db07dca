"""From a file or a paste to players: split it, find the header, map the columns, read the rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from roundwise.formats.dates import day_comes_first
from roundwise.formats.decoding import ENCODINGS, decode
from roundwise.formats.lists import headers, sifting
from roundwise.formats.lists.columns import (
    NAMES,
    VAGUE,
    Column,
    header_strength,
    is_label,
    recognise,
    words_of,
)
from roundwise.formats.lists.grid import Row, collect, excerpt, too_many_players
from roundwise.formats.lists.layout import Layout
from roundwise.formats.lists.likeness import is_plain_name
from roundwise.formats.lists.listing import Choices, Listed, Mapped, NoNames, NoPlayers, PlayerList
from roundwise.formats.lists.mapping import doubt_years, map_columns
from roundwise.formats.lists.messages import courtesy
from roundwise.formats.lists.questions import Question, Topic
from roundwise.formats.lists.rows import RowReader
from roundwise.formats.lists.sources.delimited import split_text
from roundwise.formats.lists.sources.player_xml import is_player_xml, split_player_xml
from roundwise.formats.lists.sources.webpage import is_webpage, split_webpage
from roundwise.formats.lists.sources.workbook import Sheet, cell_name, is_workbook, read_sheets
from roundwise.formats.lists.typed import TYPED_COLUMNS, take_apart
from roundwise.formats.names import NameOrder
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
        for name, each in sheets.items()
        if any(header_strength(tuple(cells[:60])) for _, cells in each.rows[:40])
    ]
    sheet = choices.sheet or (headed or list(sheets))[0]
    found = _from_rows(collect(sheets[sheet].rows), choices)
    doubts = (*found.doubts, *_about_formulas(sheets[sheet], found, choices))
    found = replace(found, sheet=sheet, sheets=tuple(sheets), doubts=doubts)
    if choices.sheet or len(sheets) == 1:
        return found
    question = say(
        "The sheet “{name}” was read, and not {others}. Is it the right one?",
        name=sheet,
        others=listed(quoted(name) for name in sheets if name != sheet),
    )
    doubt = Question(question, topic=Topic.SHEET, undecided=len(headed) > 1)
    return replace(found, doubts=(doubt, *found.doubts))


def _about_formulas(sheet: Sheet, found: PlayerList, choices: Choices) -> Iterator[Remark]:
    """A program that writes a workbook may leave its formulas for Excel to work out."""
    meanings = {each.index: each.meaning for each in found.columns}
    named = {each.line for each in found.players}
    for line, index in sheet.unsaved:
        meaning = meanings.get(index, Column.IGNORED if found.header_line else Column.RATING)
        made_up_for = meaning is Column.NAME and line in named
        edited = meaning in choices.edits.get(line, {})
        if line > found.header_line and not (meaning is Column.IGNORED or made_up_for or edited):
            reason = say(
                "The cell {cell} has a formula but no saved value. Open the file in a spreadsheet "
                "program and save it again.",
                id="list.formula-unsaved",
                cell=cell_name(line, sheet.margin + index),
            )
            yield Remark(reason, line)


def _from_rows(rows: Sequence[Row], choices: Choices) -> PlayerList:
    joined = headers.with_one_header(rows)
    both = headers.labelled_header(joined)
    if both and choices.header_line in (None, both.line):
        rows = joined
    header = _header(rows, choices.header_line)
    start = header.line if header else 0
    body = [row for row in rows if row.line > start]
    if not body:
        raise BadFile(_NO_PLAYERS)
    if header is None and not (choices.lines or choices.names_only) and _is_all_prose(rows):
        raise BadFile(say("This reads like sentences, not like a list of players."), rows[0].line)
    if headers.lies_on_its_side(rows):
        reason = say("The players stand side by side here. Put each one in a row of their own.")
        raise BadFile(reason, rows[0].line)
    sources = {row.line: row for row in rows}
    # One column is typed text, unless its header says that it holds something else than names.
    places = {len(row.cells) for row in (*body, header or body[0])}
    typed = len(places) == 1 and all(len(row.filled) == 1 for row in (*body, header or body[0]))
    order = None
    if typed:
        _check_lone_header(header)
        body, surname_first = take_apart(
            body, choices, headers.typed_labels(header) if header else ()
        )
        order = NameOrder.SURNAME_FIRST if surname_first else None
        layout = _typed_layout(body)
        labels = header.filled if header else []
    else:
        layout = Layout(
            header, [row for row in body if not headers.is_furniture(row, header)] or body
        )
        map_columns(layout)
    doubt_years(layout)
    layout.overrule(choices.columns)
    if not any(layout.values[index] for index in layout.having(*NAMES)):
        raise NoNames(_mapped(layout), start or None)
    if not typed:
        labels = [layout.labels[index] for index in layout.having(Column.NAME)]
        order = NameOrder.SURNAME_FIRST if _has_go_codes(layout) else None
    order = choices.name_order or _order_of(labels) or order
    reader = RowReader(layout, choices, _day_first(body, layout, choices), order)
    body = body if typed else list(map(reader.looked_over, body))
    entries = [sifting.Entry(sources[row.line], row, reader.name(row)) for row in body]
    found = _from_body(entries, header, layout, reader, choices)
    found = replace(
        found,
        doubts=(*_about_layout(rows, header, choices), *found.doubts),
        skipped=(*(_left_out(row) for row in rows if row.line < start), *found.skipped),
        header_line=start,
        name_order=order,
    )
    if not found.players and not choices.lines:
        raise NoPlayers(found)
    return found


def _is_all_prose(rows: Sequence[Row]) -> bool:
    """A long message may still have a short list in it."""
    starts = (
        re.split(r"(?<=\w) \(?\d", row.filled[0].lstrip("-*•.) 0123456789"))[0] for row in rows
    )
    return sifting.is_prose(rows) and not any(
        re.fullmatch(r"[\w'’,. -]+\w", x) and " " in x and x.istitle() and is_plain_name(x)
        for x in starts
    )


def _typed_layout(body: Sequence[Row]) -> Layout:
    layout = Layout(None, body)
    name = TYPED_COLUMNS.index(Column.NAME)
    # The plainest rows come first, since the first values are shown as samples.
    first = sorted(
        body[:40], key=lambda row: bool(courtesy(row.at(name))) or not is_plain_name(row.at(name))
    )
    columns = zip(*(row.cells for row in (*first, *body[40:])), strict=True)
    layout.values = [list(filter(None, column)) for column in columns]
    layout.meanings = dict(enumerate(TYPED_COLUMNS))
    return layout


def _order_of(labels: Sequence[str]) -> NameOrder | None:
    """What a label such as "Nom Prénom" or "First and last name" says.

    >>> [_order_of([x]) for x in ("Name, Vorname", "Nombre y apellidos", "Name")]
    [<NameOrder.SURNAME_FIRST: 'surname-first'>, <NameOrder.SURNAME_LAST: 'surname-last'>, None]
    """
    text = " ".join(labels)
    if words_of(text)[:1] in (["фио"], ["піб"]):
        return NameOrder.SURNAME_FIRST
    known = (recognise(word) for word in re.findall(r"\w+", text))
    parts = [each[0] for each in known if each and each[0] in NAMES]
    halves = [each for each in parts if each is not Column.NAME]
    if len(set(halves)) > 1:
        surname_first = halves[0] is Column.SURNAME
    elif halves and len(parts) == 2:
        surname_first = parts[0] is Column.SURNAME or parts[1] is Column.GIVEN
    else:
        return None
    return NameOrder.SURNAME_FIRST if surname_first else NameOrder.SURNAME_LAST


def _has_go_codes(layout: Layout) -> bool:
    """A grade, a country in two letters and a club in four, as the European Go Database has."""
    countries, clubs = layout.having(Column.FEDERATION), layout.having(Column.CLUB)
    return (
        bool(layout.having(Column.RANK) and countries and clubs)
        and layout.mostly(countries[0], lambda cell: len(cell) == 2)
        and layout.mostly(clubs[0], lambda cell: len(cell) <= 4)
    )


def _day_first(body: Sequence[Row], layout: Layout, choices: Choices) -> bool | None:
    if choices.day_first is not None:
        return choices.day_first
    return day_comes_first(row.at(i) for i in layout.having(Column.BORN) for row in body)


def _about_layout(rows: Sequence[Row], header: Row | None, choices: Choices) -> Iterator[Remark]:
    if header is None:
        return
    if choices.header_line is None and not any(map(is_label, header.filled)) and header.cells[1:]:
        reason = say(
            "“{text}” was taken for the header, not for a player.",
            id="list.taken-for-header",
            text=sifting.shown(header),
        )
        yield Question(reason, header.line, topic=Topic.HEADER)
    for row in rows:
        if row.line < header.line and choices.header_line is None:
            if len(row.filled) >= len(header.filled) > 1 and any(map(str.isdigit, row.filled)):
                reason = say("“{text}” is above the header, and left out.", text=sifting.shown(row))
                yield Question(reason, row.line, topic=Topic.HEADER)
        elif row.line > header.line and headers.is_other_header(row, header):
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
        return headers.find_header(rows)
    for row in rows:
        if row.line == line:
            return row
    raise BadFile(say("The line is empty, so it cannot be the header."), line)


def _check_lone_header(header: Row | None) -> None:
    known = recognise(header.filled[0]) if header else None
    if header and known and known[0] not in NAMES and known[1] < VAGUE:
        raise NoNames((), header.line)


def _from_body(
    entries: Sequence[sifting.Entry],
    header: Row | None,
    layout: Layout,
    reader: RowReader,
    choices: Choices,
) -> PlayerList:
    sieve = sifting.Sieve(header, entries, choices)
    players: list[Listed] = []
    skipped: list[Remark] = []
    for entry in entries:
        source, row, name = entry
        wanted = choices.lines.get(row.spot, choices.lines.get(row.line))
        verdict = sieve.verdict(entry)
        # A line that stays out keeps its reason.
        if verdict.doubt and not wanted and (wanted is None or not verdict.player):
            reader.doubts.append(Question(verdict.doubt, row.line, topic=Topic.LINE, part=row.part))
            row = row._replace(flaw=None)
        if name and (verdict.player if wanted is None else wanted):
            row = row._replace(misfit=False) if wanted else row
            players.append(reader.read(row, sieve.section_of(row.line)))
        else:
            text = verbatim(name if row.part else sifting.shown(source))
            skipped.append(Question(text, row.line, topic=Topic.LINE, part=row.part))
        if len(players) > MAX_ENTRANTS:
            raise too_many_players()
    numbers = not any(letter.isalpha() for each in players for letter in each.person.name)
    if players and numbers and header is None and not (choices.lines or choices.columns):
        raise BadFile(say("There are no names in this list."), players[0].line)
    questions = [layout.questions[index] for index in sorted(layout.questions)]
    doubts = [
        *reader.doubts,
        *_about_dates(reader),
        *_about_sexes(layout),
        *_about_ratings(players),
        *_about_doubles(players),
    ]
    doubts.sort(key=lambda doubt: doubt.line or 0)
    return PlayerList(tuple(players), _mapped(layout), (*questions, *doubts), tuple(skipped))


def _left_out(row: Row) -> Remark:
    return Remark(verbatim(sifting.shown(row)), row.line)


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


def _about_sexes(layout: Layout) -> Iterator[Remark]:
    for index in layout.having(Column.SEX):
        spanish = words_of(layout.labels[index]) in (["sexo"], ["genero"])
        if spanish and {cell.casefold() for cell in layout.values[index]} == {"m"}:
            yield Remark(say("“M” was read as male. Does it stand for “mujer” or “mulher”?"))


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
