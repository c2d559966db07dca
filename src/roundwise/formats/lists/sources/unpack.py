"""A program of its own: a workbook on standard input, its cells as JSON on standard output.

The spreadsheet library lays every sheet out in full and ends its process when memory runs out,
so two cells in opposite corners would take the app down with them. It runs here instead.
"""

import contextlib
import io
import json
import re
import sys
import zipfile
from datetime import datetime
from typing import NamedTuple
from xml.etree import ElementTree

TOO_LARGE = 3
LOCKED = 4
UNREADABLE = 5
_MEMORY = 640 * 1024**2


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, float):
        # Exactly three decimals would look like a thousands mark.
        return f"{value:.6f}"
    return value.date().isoformat() if isinstance(value, datetime) else str(value)


class _Marks(NamedTuple):
    """What the library does not tell of every kind of file. Rows count from 1, columns from 0."""

    unsaved: list[tuple[int, int]]
    merged: list[tuple[int, int, int]]
    """The first and last row of cells merged downwards, and their column."""


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.attrib.items()}


def _marks(data: bytes) -> dict[str, _Marks]:
    if not data.startswith(b"PK"):
        return {}
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        try:
            return _ods_marks(package) if "content.xml" in package.namelist() else _xlsx(package)
        except (KeyError, ValueError, ElementTree.ParseError):
            return {}  # Laid out in another way, such as xlsb. The library has read the cells.


def _xlsx(package: zipfile.ZipFile) -> dict[str, _Marks]:
    links = ElementTree.fromstring(package.read("xl/_rels/workbook.xml.rels"))
    targets = {each.get("Id"): each.get("Target", "") for each in links}
    book = package.read("xl/workbook.xml")
    # Some writers put 0 for every formula, and ask Excel to work them out on opening.
    unsaved = ("", "0") if b'fullCalcOnLoad="1"' in book else ("",)
    found = {}
    for sheet in ElementTree.fromstring(book).iterfind(".//{*}sheet"):
        target = targets[_attributes(sheet)["id"]]
        marks = found[sheet.attrib["name"]] = _Marks([], [])
        with package.open(target[1:] if target.startswith("/") else f"xl/{target}") as stream:
            for _, row in ElementTree.iterparse(stream):
                if _local(row.tag) != "row":
                    continue
                for cell in row.iterfind("{*}c[{*}f]"):
                    value = cell.findtext("{*}v")
                    empty_text = value == "" and cell.get("t") == "str"
                    if (value or "") in unsaved and not empty_text:
                        marks.unsaved.append(_place(cell.attrib["r"]))
                row.clear()
    return found


def _place(name: str) -> tuple[int, int]:
    letters = re.sub(r"\d", "", name)
    column = sum((ord(x) - ord("A") + 1) * 26**n for n, x in enumerate(reversed(letters)))
    return int(name.removeprefix(letters)), column - 1


def _ods_marks(package: zipfile.ZipFile) -> dict[str, _Marks]:
    found, marks, line = {}, _Marks([], []), 1
    with package.open("content.xml") as stream:
        for _, element in ElementTree.iterparse(stream):
            if _local(element.tag) == "table":
                found[_attributes(element)["name"]], marks, line = marks, _Marks([], []), 1
            elif _local(element.tag) == "table-row":
                column = 0
                for cell in element:
                    about = _attributes(cell)
                    if "formula" in about and "value-type" not in about and not len(cell):
                        marks.unsaved.append((line, column))
                    if (rows := int(about.get("number-rows-spanned", 1))) > 1:
                        marks.merged.append((line, line + rows - 1, column))
                    column += int(about.get("number-columns-repeated", 1))
                line += int(_attributes(element).get("number-rows-repeated", 1))
                element.clear()
    return found


def _apply(marks: _Marks, rows: dict[int, list[str]]) -> None:
    """A cell that is merged downwards, as a club beside its players, holds for each of its rows."""
    for line, column in marks.unsaved:
        if 0 <= column < len(rows.get(line, ())):
            rows[line][column] = ""
    for first, last, column in marks.merged:
        if 0 <= column < len(rows.get(first, ())):
            for line in range(first + 1, min(last, first + len(rows)) + 1):
                if cells := rows.get(line):
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = cells[column] or rows[first][column]


def _sheets(max_rows: int, max_characters: int) -> dict[str, object]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    data = sys.stdin.buffer.read()
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, object] = {}
    all_marks = _marks(data)
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        rows: dict[int, list[str]] = {}
        for line, values in enumerate(sheet.iter_rows() if sheet.start else (), 1):
            if values.count("") == len(values):
                continue
            cells = rows[line] = [_text(value) for value in values]
            while not cells[-1]:
                cells.pop()
            max_characters -= sum(map(len, cells)) + 4 * len(cells)
            if max_characters < 0:
                raise MemoryError
            if len(rows) > max_rows:
                break
        unsaved, merged = all_marks.get(about.name, _Marks([], []))
        merged += [(a[0] + 1, b[0] + 1, a[1]) for a, b in sheet.merged_cell_ranges or ()]
        # The library begins each row at the first column that has anything in it.
        margin = sheet.start[1] if sheet.start else 0
        unsaved = [(line, column - margin) for line, column in unsaved[:max_rows]]
        _apply(_Marks(unsaved, [(*each[:2], each[2] - margin) for each in merged]), rows)
        sheets[about.name] = list(rows.items()), unsaved, margin
    return sheets


def main() -> int:
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # The limit is already lower.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    from python_calamine import CalamineError, PasswordError

    try:
        sheets = _sheets(int(sys.argv[1]), int(sys.argv[2]))
        sys.stdout.buffer.write(json.dumps(sheets, ensure_ascii=False).encode())
    except MemoryError:
        return TOO_LARGE
    except PasswordError:
        return LOCKED
    except CalamineError as error:
        return TOO_LARGE if "limit exceeded" in str(error) else UNREADABLE
    return 0


if __name__ == "__main__":
    sys.exit(main())
