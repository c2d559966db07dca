"""What US Chess asks about an event and its players, beyond what every event has."""

import re
from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.event import Section
from roundwise.model.text import Text, say
from roundwise.ratings.registry import rating_policy

BODY = "uschess"
"""The key of a membership number in ``Person.ids``."""
STATE = "uschess_state"
"""A key of ``Person.extras``."""


class Detail(NamedTuple):
    key: str
    label: Text
    pattern: str
    advice: Text
    required: bool = False

    def fits(self, text: str) -> bool:
        return bool(re.fullmatch(self.pattern, text, re.ASCII))


_EIGHT_DIGITS = say("Eight digits.")
_POSTAL_CODE = say("Two letters, such as NY.")

MEMBER_ID = Detail(BODY, say("US Chess ID"), r"\d{8}", _EIGHT_DIGITS)
MEMBER_STATE = Detail(STATE, say("State", context="of the USA"), "[A-Z]{2}", _POSTAL_CODE)

HEADER = (
    Detail(
        "uschess_affiliate",
        say("Affiliate ID"),
        r"[A-Z]\d{7}",
        say("A letter and seven digits, such as A1234567."),
        True,
    ),
    Detail("uschess_state", say("State", context="of the USA"), "[A-Z]{2}", _POSTAL_CODE, True),
    Detail("uschess_zip", say("ZIP code"), r"\d{5}(-\d{4})?", say("Such as 10001."), True),
    Detail("uschess_chief", say("Chief director’s ID"), r"\d{8}", _EIGHT_DIGITS, True),
    Detail("uschess_assistant", say("Assistant chief’s ID"), r"\d{8}", _EIGHT_DIGITS),
    Detail(
        "uschess_others",
        say("Other directors’ IDs"),
        r"\d{8}(,\d{8}){0,27}",
        say("Eight digits each, with commas between."),
    ),
)
"""Their keys are those of ``Details.extras``."""

LEVEL = "uschess_level"
LEVELS = {
    "N": say("Not scholastic"),
    "S": say("Scholastic"),
    "P": say("Up to grade 3"),
    "J": say("In-school"),
}


def for_uschess(section: Section) -> bool:
    paired = any(phase.rules.system == "uschess" for phase in section.phases)
    return paired or rating_policy(section.settings.sport).id_body == BODY


def is_uschess_event(contest: Contest) -> bool:
    return any(map(for_uschess, contest.event.sections))
