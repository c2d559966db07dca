"""What the organiser has chosen, ticked and typed in a list's preview.

A control that still shows the reader's own judgement is no answer. So the form carries what it
showed, and only what differs from that is taken.
"""

import json
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl, urlencode

from roundwise.formats.lists import Choices, Column
from roundwise.formats.lists.grid import Spot, tidy
from roundwise.formats.names import NameOrder
from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput
from roundwise.model.text import say
from roundwise.web.frame.fields import Fields

LOST = say("The list was lost on the way. Please start again.")
_DAY_FIRST = {"day": True, "month": False}


def choices_in(form: Fields, contest: Contest) -> Choices:
    sheet, header = form.text("sheet"), form.optional_number("header")
    # Columns and lines that were chosen for another sheet or header mean nothing now.
    same_table = form.text("table") == _table_key(sheet, header)
    return Choices(
        encoding=form.text("encoding"),
        sheet=sheet,
        header_line=header,
        day_first=_DAY_FIRST.get(form.text("dates")),
        columns=_columns(form) if same_table else {},
        lines=_lines(form) if same_table else {},
        names_only=not contest.sport.uses_ratings,
        people=contest.enters.people,
        previewed=True,
        name_order=form.choice("order", NameOrder) if form.text("order") else None,
        edits=_edits(form) if same_table else {},
    )


def carried(choices: Choices, ticked: Iterable[Spot], cells: Mapping[str, str]) -> dict[str, str]:
    """The hidden fields, for a preview that shows these ticks and cells."""
    edits = {
        cell_key(spot, meaning): text
        for spot, row in choices.edits.items()
        for meaning, text in row.items()
    }
    return {
        "table": _table_key(choices.sheet, choices.header_line),
        "was_ticked": " ".join(map(spot_key, ticked)),
        "kept": " ".join(spot_key(spot) for spot, wanted in choices.lines.items() if wanted),
        "dropped": " ".join(spot_key(spot) for spot, wanted in choices.lines.items() if not wanted),
        "shown": urlencode(cells),
        "edited": urlencode(edits),
    }


def spot_key(spot: Spot) -> str:
    return str(spot) if isinstance(spot, int) else f"{spot[0]}.{spot[1]}"


def cell_key(spot: Spot, meaning: Column) -> str:
    return f"{meaning.value}:{spot_key(spot)}"


def rival_key(rivals: Iterable[Mapping[int, Column]], chosen: Mapping[int, Column]) -> str:
    """The answer that one set of columns names the player, and the others do not."""
    ignored = {index: Column.IGNORED for each in rivals for index in each}
    return json.dumps({**ignored, **chosen})


def newly_typed(form: Fields) -> dict[str, str]:
    """The cells that were changed since the list was last read."""
    shown = parse_qsl(form.text("shown"), keep_blank_values=True)
    typed = {key: tidy(text) for key, text in form.items() if ":" in key}
    return {key: typed[key] for key, text in shown if typed.get(key, text) != text}


def _table_key(sheet: str, header: int | None) -> str:
    return f"{header}:{sheet}"


def _spot(key: str) -> Spot:
    line, _, part = key.partition(".")
    if not (line + part).isdecimal() or not line or len(key) > 20:
        raise InvalidInput(LOST)
    return (int(line), int(part)) if part else int(line)


def _spots(form: Fields, name: str) -> set[Spot]:
    return {_spot(key) for text in form.texts(name) for key in text.split()}


def _columns(form: Fields) -> dict[int, Column]:
    names = {index: f"column-{index}" for index in form.numbers("columns")}
    chosen = {index: form.choice(name, Column) for index, name in names.items() if form.text(name)}
    try:
        answer = json.loads(form.text("player") or "{}")
        return chosen | {int(index): Column(meaning) for index, meaning in answer.items()}
    except (ValueError, AttributeError):
        raise InvalidInput(LOST) from None


def _lines(form: Fields) -> dict[Spot, bool]:
    before, now = _spots(form, "was_ticked"), _spots(form, "ticked")
    earlier = dict.fromkeys(_spots(form, "kept"), True)
    earlier |= dict.fromkeys(_spots(form, "dropped"), False)
    return earlier | {spot: spot in now for spot in before ^ now}


def _edits(form: Fields) -> dict[Spot, dict[Column, str]]:
    earlier = dict(parse_qsl(form.text("edited"), keep_blank_values=True))
    edits: dict[Spot, dict[Column, str]] = {}
    for key, text in (earlier | newly_typed(form)).items():
        meaning, _, spot = key.partition(":")
        if meaning not in tuple(Column):
            raise InvalidInput(LOST)
        edits.setdefault(_spot(spot), {})[Column(meaning)] = tidy(text)
    return edits
