"""Small spreadsheets of each kind, written from rows of values."""

import io
import struct
import zipfile
from datetime import date
from xml.sax.saxutils import escape

import xlsxwriter


def xlsx(**sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"default_date_format": "dd/mm/yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for line, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(line, 0, row)
    return data.getvalue()


def ods(rows, more="", prologue=""):
    """``more`` is XML to put after the rows."""
    table = "".join(
        f"<table:table-row>{''.join(map(_ods_cell, row))}</table:table-row>" for row in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest {spaces}/>",
            "content.xml": f"{prologue}<office:document-content {spaces}><office:body>"
            f'<office:spreadsheet><table:table table:name="Players">{table}{more}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def _ods_cell(value):
    if isinstance(value, date):
        return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
    if isinstance(value, int | float):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    text = f"<text:p>{escape(value)}</text:p>"
    return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'


def packed(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in members.items():
            package.writestr(name, content)
    return data.getvalue()


def xls(rows):
    """Excel 97: a stream of records inside a compound file. Dates become counts of days."""
    cells = b"".join(
        _xls_cell(line, column, value)
        for line, row in enumerate(rows)
        for column, value in enumerate(row)
        if value != ""
    )
    opening = _record(0x809, struct.pack("<HH12x", 0x600, 5)) + _record(0x42, b"\xb0\x04")
    name = b"\x07\x00Players"
    start = len(opening) + 10 + len(name) + 4
    stream = opening + _record(0x85, struct.pack("<IH", start, 0) + name) + _record(0xA, b"")
    stream += _record(0x809, struct.pack("<HH12x", 0x600, 0x10)) + cells + _record(0xA, b"")
    return _compound(stream)


def _record(kind, body):
    return struct.pack("<HH", kind, len(body)) + body


def _xls_cell(line, column, value):
    place = struct.pack("<HHH", line, column, 0)
    if isinstance(value, str):
        return _record(0x204, place + struct.pack("<HB", len(value), 1) + value.encode("utf-16-le"))
    number = (value - date(1899, 12, 30)).days if isinstance(value, date) else value
    return _record(0x203, place + struct.pack("<d", number))


def _compound(stream):
    sectors = max(8, len(stream) // 512 + 1)
    end, free = -2, -1
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16)
    header += struct.pack("<HHHHH10xii4xIiiii", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 4096, end, 0, end, 0)
    header += struct.pack("<109i", 0, *[free] * 108)
    chain = [-3, end, *range(3, sectors + 2), end]
    table = struct.pack("<128i", *chain, *[free] * (128 - len(chain)))
    entries = _entry("Root Entry", 5, 1, end, 0) + _entry("Workbook", 2, free, 2, 512 * sectors)
    return header + table + entries.ljust(512, b"\0") + stream.ljust(512 * sectors, b"\0")


def _entry(name, kind, child, start, size):
    label = name.encode("utf-16-le")
    return struct.pack(
        "<64sHBBiii36xiQ", label, len(label) + 2, kind, 1, -1, -1, child, start, size
    )
