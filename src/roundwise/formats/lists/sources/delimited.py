"""Text into rows: find what separates the columns, if anything does."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

from roundwise.formats.lists.columns import NAMES, header_strength, recognise
from roundwise.formats.lists.grid import MAX_COLUMNS, Row, collect, tidy
from roundwise.formats.lists.headers import is_other_header, labelled_header
from roundwise.formats.lists.likeness import is_plain_name, several_names
from roundwise.formats.lists.messages import is_chat, unquoted
from roundwise.model.errors import BadFile
from roundwise.model.text import say, say_count, show_thousands

_ALIGNED = "  "
"""Columns lined up with runs of blanks."""
_NONE = "\0"
_SEPARATORS = ("\t", ";", "|", ",", _ALIGNED)
_MAX_LINES = 2**20 + 1
"""A spreadsheet can save that many empty rows."""
_MAX_LINE_LENGTH = 100_000
_SAMPLE_LINES = 200


def split_text(text: str) -> list[Row]:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace(_NONE, "")
    if text.count("\n") > _MAX_LINES:
        raise BadFile(
            say_count(
                "A list can have at most {limit} line.",
                "A list can have at most {limit} lines.",
                _MAX_LINES,
                limit=show_thousands(_MAX_LINES),
            )
        )
    if long := re.search(rf"(?m)^.{{{_MAX_LINE_LENGTH}}}", text):
        reason = say_count(
            "The line is longer than {limit} character.",
            "The line is longer than {limit} characters.",
            _MAX_LINE_LENGTH,
            limit=show_thousands(_MAX_LINE_LENGTH),
        )
        raise BadFile(reason, text.count("\n", 0, long.start()) + 1)
    text = unquoted(text)
    start = [tidy(line) for line in text[:20_000].split("\n") if "\t" not in line]
    # An e-mail's recipients are parted by the same marks as columns.
    recipients = any(re.fullmatch(r"(?:[^<>@]+<[^<>]+@[^<>]+>){2,}[;,]?", x) for x in start[:20])
    if recipients or is_chat(start):
        return collect((line, [each]) for line, each in enumerate(io.StringIO(text), 1))
    # Code fences and ruled lines come along when a table is copied from a chat.
    text = re.sub(r"(?m)^(?!-- $)(?:```\w*|[-=+|: _*]{3,})$", "", text)
    # A word processor puts a tab after each number or bullet, and it separates no columns.
    if re.match(r"\s*(?:1[.)]?|[^\w\s])\t", text):
        unnumbered = re.sub(r"(?m)^(?:\d+[.)]?|[^\w\s])\t", "", text)
        text = text if "\t" in unnumbered else unnumbered
    if names := _run_on_names(text):
        return names
    if hint := re.match(r'(?i)"?sep=([^\w\n"])"?[,;\t]*$', text.partition("\n")[0]):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _separator(text)
    if separator == _NONE:
        return collect((line, [_unquoted(each)]) for line, each in enumerate(io.StringIO(text), 1))
    widths: dict[int, int] = {}
    rows = collect(_records(text, separator, widths))
    return _checked(rows, widths, separator, complete=text.endswith("\n"))


def _separator(text: str) -> str:
    lines = list(islice((line for line in io.StringIO(text) if line.strip()), _SAMPLE_LINES))
    samples = {each: [_split(line, each) for line in lines] for each in _SEPARATORS}
    strength = {each: _best_header(samples[each]) for each in _SEPARATORS}
    best = max(_SEPARATORS, key=strength.__getitem__)
    if strength[best]:
        return best
    for each in _SEPARATORS:
        if _is_table(samples[each], each, lines):
            return each
    return _NONE


def _split(line: str, separator: str) -> list[str]:
    if separator == _ALIGNED:
        return re.split(" {2,}", line.strip())
    return next(csv.reader([line.rstrip("\n")], delimiter=separator, skipinitialspace=True))


def _best_header(sample: list[list[str]]) -> int:
    wide = (cells for cells in sample[:40] if len(cells) > 1)
    return max((header_strength(tuple(map(tidy, cells[:60]))) for cells in wide), default=0)


def _is_table(sample: list[list[str]], separator: str, lines: list[str]) -> bool:
    """Whether a list without a header is in columns, and not just names with commas in them."""
    if separator == "\t":
        sample = [cells[1:] if re.fullmatch(r"\d+[.)]|\W", cells[0]) else cells for cells in sample]
    wide = [cells for cells in sample if sum(bool(cell.strip()) for cell in cells) > 1]
    if separator in "\t;|":
        return bool(wide) and 3 * sum(len(cells) > 1 for cells in sample) >= len(sample)
    width, count = Counter(map(len, sample)).most_common(1)[0] if wide else (0, 0)
    if separator == _ALIGNED:
        return width > 2 and count == len(sample) > 1
    tight = sum(bool(re.search(r'[^\d],\S|\d,[^\d\s]|",', line)) for line in lines)
    return width > 1 and 2 * tight > len(lines) and 2 * count > len(sample)


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"[,;]*', line.strip())
    return quoted[1].replace('""', '"') if quoted else line.strip().rstrip(";")


def _records(text: str, separator: str, widths: dict[int, int]) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line that it starts on. ``widths`` is told how many cells it had."""
    if separator == _ALIGNED:
        yield from _aligned(text)
        return
    # A quotation mark that is never closed swallows the mark after the last line.
    source = io.StringIO(f"{text}\n{_NONE}")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    line = 1
    unclosed = say("A quotation mark opens here and is never closed. Is the file cut short?")
    try:
        for record in reader:
            if record and record[-1].endswith(_NONE):
                if record != [_NONE]:
                    raise BadFile(unclosed, line)
                return
            widths[line] = len(record)
            yield line, record
            line = reader.line_num + 1
    except csv.Error:
        raise BadFile(unclosed, line) from None


def _aligned(text: str) -> Iterator[tuple[int, list[str]]]:
    """An empty cell leaves no trace but its place, so a short row is read against the header."""
    spans: list[tuple[int, int]] = []
    for line, each in enumerate(io.StringIO(text), 1):
        found = list(re.finditer(r"\S+(?: \S+)*", each))
        cells = [cell[0] for cell in found]
        if not spans and len(cells) > 1 and header_strength(tuple(cells[:60])):
            spans = [cell.span() for cell in found[:60]]
        elif 0 < len(cells) < len(spans):
            cells = [""] * len(spans)
            for cell in found:
                gaps = [max(start, cell.start()) - min(end, cell.end()) for start, end in spans]
                cells[gaps.index(min(gaps))] += " " + cell[0]
        yield line, cells


def _checked(rows: list[Row], widths: dict[int, int], separator: str, complete: bool) -> list[Row]:
    """Mend or flag the rows that have more or fewer cells than the header."""
    header = labelled_header(rows)
    if header is None or header.line not in widths:
        return rows
    width = widths[header.line]
    names = [i for i, cell in enumerate(header.cells) if (recognise(cell) or (None,))[0] in NAMES]
    below = [row for row in rows if row.line > header.line]
    regular = 2 * sum(widths[row.line] == width for row in below) >= len(below)
    short = sum(widths[row.line] < width for row in below)
    # A tab at the end of a line is often trimmed, and some writers drop every empty last cell.
    short_is_odd = separator != "\t" and short <= 1 + len(below) // 10
    checked = rows[: len(rows) - len(below)]
    for row in below:
        surplus = widths[row.line] - width
        if surplus > 0 and (len(row.cells) > width or regular):
            rejoin = separator == "," and len(names) == 1 and surplus == 1
            rejoin = rejoin and not is_other_header(row, header)
            row = _crowded(row, width, names[0] if rejoin else None)
        elif surplus < 0 and short_is_odd and row is below[-1] and not complete:
            flaw = say("The last row is incomplete. Is the file cut short?")
            row = row._replace(flaw=flaw, misfit=short == 1 and len(below) > 1)
        elif surplus < 0 and short_is_odd and len(row.cells) > 1:
            row = row._replace(flaw=say("The row has fewer cells than the header."))
        checked.append(row)
    return checked


def _is_shifted(row: Row, width: int) -> bool:
    """A remark after the last column is harmless, but "1,850" is one number torn in two."""
    torn = any(a.isdecimal() and b.isdecimal() for a, b in pairwise(row.cells))
    return len(row.cells) > width and (torn or row.cells[-1].isdecimal())


def _crowded(row: Row, width: int, name: int | None) -> Row:
    """The usual cause of one cell too many is "Surname, Given" without quotation marks."""
    if name is None or not re.fullmatch(r"\D+", row.at(name + 1)):
        flaw = say("The row has more cells than the header.")
        return row._replace(flaw=flaw, misfit=_is_shifted(row, width))
    whole = f"{row.at(name)}, {row.at(name + 1)}"
    flaw = say("The row has one cell too many, so “{name}” was taken as the name.", name=whole)
    return Row(row.line, (*row.cells[:name], whole, *row.cells[name + 2 :]), flaw)


def _run_on_names(text: str) -> list[Row]:
    """Names in one sentence, as in "Ana Paz, Bo Li, Cy Young"; each gets a line of its own."""
    if not 2 <= text.count(",") + text.count(";") < MAX_COLUMNS:
        return []
    if re.search(r"[\d\n\t]", text.strip()):
        return []
    names = re.split(";" if ";" in text else ",", text.strip(" \n.,;"))
    many = len(names) > 3 or (len(names) == 3 and all(" " in name.strip() for name in names))
    # A line that joins its last name with "and" is taken apart as any typed line is.
    many = many and is_plain_name(names[0].strip()) and len(several_names(names[-1].strip())) == 1
    if not many or header_strength(tuple(names[:60])):
        return []
    rows = collect((line, [name]) for line, name in enumerate(names, 1))
    flaw = say("The text is a single line, and was split into several names.")
    return [row._replace(flaw=flaw) for row in rows[:1]] + rows[1:]
