"""The XML from which Swiss-Manager imports players: one element each, with attributes."""

import re
from xml.parsers import expat

from roundwise.formats.lists.grid import MAX_ROWS, Row, collect, too_many_players
from roundwise.model.errors import BadFile
from roundwise.model.text import say

_ATTRIBUTES = (
    *("Lastname", "Firstname", "Rating", "Title", "Federation", "FIDEId"),
    *("Club", "Gender", "Birthday", "Type"),
)


def is_player_xml(text: str) -> bool:
    """Nothing but the declaration may come first, which rules out entities."""
    return bool(re.match(r"\s*(<\?xml[^<>]*>\s*)?<Players[\s>]", text))


def split_player_xml(text: str) -> list[Row]:
    """The attributes' names make the header, and rows are numbered from there."""
    records = [list(_ATTRIBUTES)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        records.append([attributes.get(name, "") for name in _ATTRIBUTES if tag == "Player"])
        if len(records) > MAX_ROWS:
            raise too_many_players()

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise BadFile(say("The XML is damaged or cut short."), error.lineno) from None
    return collect(enumerate(records, 1))
