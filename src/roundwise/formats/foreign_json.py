"""Parse JSON that somebody else wrote, within bounds on time and memory."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError

from roundwise.model.errors import InvalidInput
from roundwise.model.text import say, say_count, show_thousands

T = TypeVar("T")

_MOST_CONTAINERS = 1_500_000
_MOST_VALUES = 6_000_000
"""A parsed list or value takes many times its text. These keep one document under 700 MB."""
_VAST_NUMBER = re.compile(r"\s*[-+]?[\d._]*[eE][-+]?[\d_]{4,}\s*")
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")


def parse_json(data: bytes) -> Any:
    """What may hold a score is then read through ``guarded``."""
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
        parsed = json.loads(data.decode("utf-8-sig"))
        if _SURROGATE.search(data):
            # Half a surrogate pair parses, and then cannot be stored.
            json.dumps(parsed, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise InvalidInput(say("This is not valid JSON: {cause}.", cause=error)) from None
    return parsed


def guarded(read: Callable[[Any], T], parsed: Any) -> T:
    """Scores are read as fractions, and building 1e999999999 exactly takes minutes.

    Such a string is a fair name, and only ``read`` knows where names stand. So it first gets a copy
    in which the string is no number, and refuses that wherever it wants one.
    """
    try:
        harmless = _without_exponents(parsed)
    except RecursionError:
        raise InvalidInput(say("The data is nested too deeply.")) from None
    if harmless != parsed:
        read(harmless)
    return read(parsed)


def _without_exponents(part: Any) -> Any:
    if isinstance(part, str):
        return part.lower().replace("e", "^") if _VAST_NUMBER.fullmatch(part) else part
    if isinstance(part, dict):
        return {key: _without_exponents(each) for key, each in part.items()}
    return [_without_exponents(each) for each in part] if isinstance(part, list) else part


def first_fault(error: ValidationError) -> InvalidInput:
    fault = error.errors()[0]
    place = ".".join(map(str, fault["loc"])) or "body"
    return InvalidInput(say("{field}: {fault}.", field=place, fault=fault["msg"]))
