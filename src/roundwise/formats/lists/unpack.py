"""A program of its own: a workbook on standard input, its cells as JSON on standard output.

The spreadsheet library lays every sheet out in full and ends its process when memory runs out,
so two cells in opposite corners would take the app down with them. It runs here instead.
"""

import contextlib
import io
import json
import sys
from datetime import datetime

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


def _sheets(max_rows: int, max_characters: int) -> dict[str, list[tuple[int, list[str]]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets: dict[str, list[tuple[int, list[str]]]] = {}
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        rows = sheets[about.name] = []
        for line, values in enumerate(sheet.iter_rows() if sheet.start else (), 1):
            if values.count("") == len(values):
                continue
            cells = [_text(value) for value in values]
            while not cells[-1]:
                cells.pop()
            rows.append((line, cells))
            max_characters -= sum(map(len, cells)) + 4 * len(cells)
            if max_characters < 0:
                raise MemoryError
            if len(rows) > max_rows:
                break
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
