"""Pasted and uploaded lists, and their preview.

The list travels in the preview's own form, so nothing is stored until it is confirmed.
"""

import base64
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from fastapi import APIRouter, Response

from roundwise.formats.decoding import ENCODINGS
from roundwise.formats.lists import Choices, Column, NoNames, PlayerList, read_players
from roundwise.formats.lists.columns import REPEATABLE
from roundwise.formats.lists.merging import ImportList, Merge, Placed, merge
from roundwise.formats.lists.new_sections import adding_sections, is_blank, missing_sections
from roundwise.journal.changes import Together, execute
from roundwise.journal.command import Command
from roundwise.model.errors import BadFile, InvalidInput, Remark
from roundwise.model.text import Text, listed, say
from roundwise.web.frame.fields import Fields, InvalidField
from roundwise.web.frame.page import EventPage
from roundwise.web.frame.permissions import EVENT, Arbiter

router = APIRouter(prefix=EVENT)

_ROWS_SHOWN = 200
"""So many of the doubtful rows are shown, and so many of the others."""
_DAY_FIRST = {"day": True, "month": False}


@dataclass(frozen=True, slots=True)
class Source:
    data: bytes
    file_name: str = ""
    """Empty for pasted text."""

    def read(self, choices: Choices) -> PlayerList:
        return read_players(
            self.data if self.file_name else self.data.decode(errors="replace"), choices
        )

    def refusal(self, fault: Text) -> InvalidField:
        if not self.file_name:
            return InvalidField("names", fault)
        return InvalidField("file", say("{file}: {fault}", file=self.file_name, fault=fault))


@dataclass(frozen=True, slots=True)
class PreviewRow:
    line: int
    placed: Placed | None
    text: Text | None
    """What a line that is left out says."""
    doubts: list[Text]


@router.get("/players/import")
def reopen(page: Arbiter) -> Response:
    return page.redirect(page.url("players"))


@router.post("/players/import")
def take_list(page: Arbiter) -> Response:
    form = page.form
    source, choices = _source(form), _choices(form)
    choices = replace(choices, names_only=not page.contest.sport.uses_ratings)
    previewed, spread = "list" in form, not form.flag("here")
    try:
        found = source.read(choices)
    except BadFile as error:
        columns = error.columns if isinstance(error, NoNames) else ()
        fault = Remark(error.reason, error.line)
        if not (previewed or columns):
            raise source.refusal(fault.with_line) from None
        empty = PlayerList((), columns, (fault,))
        return _preview(page, source, choices, empty, Merge((), ()))
    event, home = page.stored.with_personal(), page.contest.section
    wanted = spread and (form.flag("sections") if "sections_offered" in form else is_blank(event))
    sections = adding_sections(event, home, found.players) if wanted else []
    if not form.flag("accept"):
        ready = execute(event, *sections)
        plan = merge(ready, ready.section(home.id), found.players, spread=spread)
        expected = all(row.new and row.section.id == home.id for row in plan.rows)
        if previewed or source.file_name or plan.doubts or not (found.clean and expected):
            return _preview(page, source, choices, found, plan, bool(sections))
    command: Command = ImportList(home.id, found.players, event.personal, spread)
    if sections:
        names = listed(missing_sections(event, found.players))
        summary = (
            say("Imported a list of players, with the sections {names}.", names=names)
            if home.enters.people
            else say("Imported a list of teams, with the sections {names}.", names=names)
        )
        command = Together(summary, (*sections, command))
    return page.run(command, page.url("players"), say("The list is up to date."))


def _source(form: Fields) -> Source:
    if upload := form.upload("file"):
        return Source(upload[1], upload[0])
    if "list" in form:
        try:
            return Source(base64.b64decode(form.text("list")), form.text("file_name"))
        except ValueError:
            raise InvalidInput(say("The list was lost on the way. Please start again.")) from None
    if not form.text("names"):
        raise InvalidField("names", say("Type or paste some names, or choose a file."))
    # Not trimmed, since a tab at the start is an empty first cell.
    return Source(form.texts("names")[-1].encode(errors="replace"))


def _choices(form: Fields) -> Choices:
    """A control that still shows the reader's own choice sends nothing."""
    sheet, header = form.text("sheet"), form.optional_number("header")
    # Columns and lines that were chosen for another sheet or header mean nothing now.
    same_table = form.text("table") == _table_key(sheet, header)
    return Choices(
        encoding=form.text("encoding"),
        sheet=sheet,
        header_line=header,
        day_first=_DAY_FIRST.get(form.text("dates")),
        columns=_chosen_columns(form) if same_table else {},
        lines=_chosen_lines(form) if same_table else {},
    )


def _table_key(sheet: str, header: int | None) -> str:
    return f"{header}:{sheet}"


def _chosen_columns(form: Fields) -> dict[int, Column]:
    names = {index: f"column-{index}" for index in form.numbers("columns")}
    return {index: form.choice(name, Column) for index, name in names.items() if form.text(name)}


def _chosen_lines(form: Fields) -> dict[int, bool]:
    before, now = set(form.numbers("was_ticked")), set(form.numbers("ticked"))
    earlier = dict.fromkeys(form.numbers("kept"), True)
    earlier |= dict.fromkeys(form.numbers("dropped"), False)
    return earlier | {line: line in now for line in before ^ now}


def _preview(
    page: EventPage,
    source: Source,
    choices: Choices,
    found: PlayerList,
    plan: Merge,
    adds_sections: bool = False,
) -> Response:
    doubts = (*found.doubts, *plan.doubts)
    rows = _rows(found, plan, doubts)
    doubtful = [row for row in rows if row.doubts]
    # What changes is worth more of the room than what stays.
    others = sorted((row for row in rows if not row.doubts), key=_interest)
    shown = doubtful[:_ROWS_SHOWN] + sorted(others[:_ROWS_SHOWN], key=lambda row: row.line)
    lines = {row.line for row in rows}
    missing = missing_sections(page.event, found.players)
    carried: dict[str, Any] = {
        "list": base64.b64encode(source.data).decode(),
        "file_name": source.file_name,
        "table": _table_key(choices.sheet, choices.header_line),
        "columns": _joined(column.index for column in found.columns),
        "was_ticked": _joined(row.line for row in shown if row.placed),
        "kept": _joined(line for line, wanted in choices.lines.items() if wanted),
        "dropped": _joined(line for line, wanted in choices.lines.items() if not wanted),
    }
    return page.render(
        "players/preview.html",
        source=source,
        choices=choices,
        found=found,
        plan=plan,
        questions=[doubt for doubt in doubts if doubt.line not in lines],
        rows=shown,
        doubtful=len(doubtful),
        unseen=len(rows) - len(shown),
        carried=carried,
        missing_sections=listed(missing) if missing else None,
        adds_sections=adds_sections,
        meanings=list(Column),
        repeatable=REPEATABLE,
        encodings=ENCODINGS,
    )


def _rows(found: PlayerList, plan: Merge, doubts: Iterable[Remark]) -> list[PreviewRow]:
    rows = {each.line: PreviewRow(each.line, each, None, []) for each in plan.rows}
    for each in found.skipped:
        if each.line and each.line > found.header_line:
            rows[each.line] = PreviewRow(each.line, None, each.reason, [])
    for doubt in doubts:
        if doubt.line in rows:
            rows[doubt.line].doubts.append(doubt.reason)
    return [rows[line] for line in sorted(rows)]


def _interest(row: PreviewRow) -> int:
    if row.placed is None or row.placed.changes:
        return 0
    return 1 if row.placed.new else 2


def _joined(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
