"""Parse JSON that somebody else wrote, within bounds on time and memory."""

import json
import re
from typing import Any

from pydantic import ValidationError

from roundwise.model.errors import InvalidInput
from roundwise.model.text import say, say_count, show_thousands

_MOST_CONTAINERS = 1_500_000
_MOST_VALUES = 6_000_000
"""A parsed list or value takes many times its text. These keep one document under 700 MB."""
_VAST_NUMBER = re.compile(r"\s*[-+]?[\d._]*[eE][-+]?[\d_]{4,}\s*")
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")


def parse_json(data: bytes, *, scores: bool = True) -> Any:
    """Where no string is read as a score, one such as the id ``37e5781892`` is harmless."""
    if data.count(b"{") + data.count(b"[") > _MOST_CONTAINERS or data.count(b",") > _MOST_VALUES:
        raise InvalidInput(
            say_count(
                "The data has more than {limit} part.",
                "The data has more than {limit} parts.",
                _MOST_CONTAINERS,
                limit=show_thousands(_MOST_CONTAINERS),
            )
        )
    try:
        parsed = json.loads(data.decode("utf-8-sig"), object_hook=_checked if scores else None)
        if _SURROGATE.search(data):
            # Half a surrogate pair parses, and then cannot be stored.
            json.dumps(parsed, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise InvalidInput(say("This is not valid JSON: {cause}.", cause=error)) from None
    return parsed


def _checked(members: dict[str, Any]) -> dict[str, Any]:
    # Scores are read as fractions, and building 1e999999999 exactly takes minutes.
    for value in members.values():
        if isinstance(value, str) and _VAST_NUMBER.fullmatch(value):
            raise ValueError(value[:20])
    return members


def first_fault(error: ValidationError) -> InvalidInput:
    fault = error.errors()[0]
    place = ".".join(map(str, fault["loc"])) or "body"
    return InvalidInput(say("{field}: {fault}.", field=place, fault=fault["msg"]))
