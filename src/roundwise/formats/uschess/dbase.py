"""A dBASE III table of text fields, in ASCII.

The ``dbf`` package writes only to disk and stamps today's date, so the 32-byte headers are packed
here.
"""

import struct
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import date

_PLAIN = str.maketrans(
    dict(zip("ØøŁłĐđÐðı’‘–—", "OoLlDdDdi''--", strict=True))
    | {"ß": "ss", "Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "Þ": "TH", "þ": "th"}
)


def plain(text: str) -> str:
    """Without accents. A letter that has no ASCII form becomes a question mark.

    >>> plain("Åse  Łoś-Weiß 李")
    'Ase Los-Weiss ?'
    """
    letters = unicodedata.normalize("NFKD", " ".join(text.translate(_PLAIN).split()))
    kept = (each for each in letters if not unicodedata.combining(each))
    return "".join(each if " " <= each <= "~" else "?" for each in kept)


def table(widths: Mapping[str, int], records: Sequence[Mapping[str, object]], day: date) -> bytes:
    """A field that a record lacks is blank, and a text that is too long is cut."""
    stamp = min(max(day.year - 1900, 0), 255), day.month, day.day
    sizes = len(records), 33 + 32 * len(widths), 1 + sum(widths.values())
    parts = [struct.pack("<4BIHH20x", 3, *stamp, *sizes)]
    parts += (
        struct.pack("<11sc4xB15x", name.encode(), b"C", width) for name, width in widths.items()
    )
    parts.append(b"\r")
    for record in records:
        cells = (
            plain(str(record.get(name, "")))[:width].ljust(width) for name, width in widths.items()
        )
        parts.append(f" {''.join(cells)}".encode("ascii"))
    return b"".join((*parts, b"\x1a"))
