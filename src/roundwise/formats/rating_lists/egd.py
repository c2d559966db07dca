"""The EGD's player list, ``allworld_lp``: a fixed-width table inside an HTML page."""

import re
from collections.abc import Iterator
from html import unescape
from typing import IO

from roundwise.formats.rating_lists.lines import lines
from roundwise.formats.rating_lists.record import Record
from roundwise.model.limits import MAX_NAME_LENGTH
from roundwise.model.ranks import read_rank

# A few lines of the real list break its columns, so the fields are found from the right.
_PLAYER = re.compile(
    r"(?P<pin>[0-9]{8}) (?P<name>.+?) (?P<country>[A-Z]{2}) (?:(?P<club>\S{1,12}) )?"
    r"(?P<rank>[0-9]{1,2}[kdpKDP]) (?:(?:--|[0-9]{1,2}[kdpKDP]) )?(?P<gor>-?[0-9]{1,4})(?: |<|$)"
)
_NOBODY = re.compile(r"\(undefined\)|anonym", re.IGNORECASE)


def read_egd(stream: IO[bytes]) -> Iterator[Record]:
    for _, text in lines(stream):
        found = _PLAYER.match(" ".join(unescape(text[:400]).split()))
        if not found or _NOBODY.search(found["name"]):
            continue
        club = found["club"] or ""
        yield Record(
            int(found["pin"]),
            found["name"].replace("_", " ")[:MAX_NAME_LENGTH],
            found["country"],
            rating=int(found["gor"]),
            rank=_rank(found["rank"]),
            club=club if club.strip("xX") else "",
            surname=found["name"].split()[0].replace("_", " ")[:MAX_NAME_LENGTH],
        )


def _rank(text: str) -> str:
    try:
        return read_rank(text)
    except ValueError:
        return ""
