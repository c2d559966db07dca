"""What an e-mail or a chat puts around a list: quoting, headers, greetings, signatures."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from roundwise.formats.lists import phrases
from roundwise.formats.lists.grid import Row
from roundwise.formats.lists.line import undecorated
from roundwise.model.text import Text, say

_TIME = r"(?:(?:오전|오후|上午|下午) ?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?(?i:[ap]\.?\s?m\.?))?"
_CLOCK = _TIME.replace("[:.]", ":")
_DATE = r"\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?"
_STAMP = rf"(?:{_DATE},? (?:à |um |klo )?{_TIME}|{_CLOCK}(?:, {_DATE})?)"
_WHO = r"(?P<who>[^:\[\]\t]{1,80}?)"
_MESSAGES = tuple(
    re.compile(pattern)
    for pattern in (
        rf"\[{_STAMP}\] {_WHO} ?:(?: (?P<what>.*))?",
        rf"{_STAMP} [-–] {_WHO} ?:(?: (?P<what>.*))?",
        rf"\[{_WHO}\] \[{_CLOCK}\] (?P<what>.*)",
        rf"{_WHO}, \[{_STAMP}\]:?(?P<what>)",
        rf"{_WHO} [—–] (?:\w+ \w+ |{_DATE},? )?{_CLOCK}(?P<what>)",
        rf"(?P<who>[^:\[\]\t,;\d]{{1,60}}?) +\[?(?:{_DATE} )?{_CLOCK}\]?(?P<what>)",
    )
)
_STAMPED = re.compile(rf"\[?{_STAMP}(?:\]| [-–]) ")
_SENT_FROM = re.compile(r"(?i) (iphone|ipad|android|outlook|smartphone)\b|^-- ?$|^-{2,}.+-{2,}$")
_STRENGTH = re.compile(r"\d{3}|\d[kd]\b")

GREETING = say("This looks like a greeting.", id="list.greeting")
SIGN_OFF = say("This looks like the end of a message.", id="list.sign-off")
SIGNATURE = say("This looks like the writer’s signature.", id="list.signature")
MAIL_FIELD = say("This looks like a part of an e-mail.", id="list.mail-field")


class Message(NamedTuple):
    sender: str
    """Empty for a notice of the chat's own."""
    text: str


def unquoted(text: str) -> str:
    """Without the marks that a reply puts before each line."""
    return re.sub(r"(?m)^ *(?:> ?)+", "", text)


def message_in(line: str) -> Message | None:
    """
    >>> message_in("01.03.26, 09:15 - Ana Paz: me too")
    Message(sender='Ana Paz', text='me too')
    """
    for pattern in _MESSAGES if re.search(r"\d[:.]\d\d", line) else ():
        if found := pattern.fullmatch(line):
            return Message(found["who"], found["what"] or "")
    return Message("", line) if _STAMPED.match(line) else None


def is_chat(lines: Sequence[str]) -> bool:
    """One time of day may be that of the event, but not when it begins a message."""
    messages = [each for each in map(message_in, lines[:200]) if each and each.sender]
    return len(messages) > 1 or any(each.text for each in messages)


def surroundings(rows: Sequence[Row]) -> dict[int, Text]:
    """The lines that belong to the message and not to its list, each with the reason."""
    found: dict[int, Text] = {}
    for at, row in enumerate(rows):
        cells = row.filled
        if len(cells) > 2 or row.line in found:
            continue
        if reason := courtesy(undecorated(", ".join(cells)), alone=len(cells) == 1):
            if may_be_called(cells[0]) and not _is_in_place(reason, rows, at, bool(found)):
                continue
            found[row.line] = reason
            if reason is SIGN_OFF:
                listed_above = any(each.line not in found for each in rows[:at][:50])
                signature = _signature(rows[at : at + 9], listed_above)
                found |= dict.fromkeys(signature, SIGNATURE)
    return found


def may_be_called(text: str) -> bool:
    """Whether a greeting or a sign-off is somebody's name too.

    >>> [may_be_called(x) for x in ("Moin Khan", "Tak", "Best Regards", "Best,", "Hi Tom")]
    [True, True, False, False, False]
    """
    words = text.split()
    if not (text.istitle() and text[-1].isalpha() and phrases.NAMES_TOO.is_all_of(words[0])):
        return False
    return not any(phrases.SIGN_OFFS.is_all_of(" ".join(words[:n])) for n in (2, 3) if words[1:])


def _is_in_place(reason: Text, rows: Sequence[Row], at: int, in_message: bool) -> bool:
    """A greeting stands at the top, and a sign-off above the writer's name."""
    if len(rows[at].filled) > 1:
        return False
    if reason is GREETING:
        return at == 0 or (in_message and at < 6)
    return in_message or at + 2 >= len(rows) or (at > 0 and rows[at].line > rows[at - 1].line + 1)


def courtesy(text: str, alone: bool = True) -> Text | None:
    if text == "--":
        return SIGN_OFF
    label, colon, _ = text.partition(":")
    if (colon and phrases.MAIL_FIELDS.is_all_of(label)) or _SENT_FROM.search(text):
        return MAIL_FIELD
    if text[:1].isdigit() or _STRENGTH.search(text):
        return None
    if phrases.SIGN_OFFS.after_start(text) is not None:
        return SIGN_OFF
    if phrases.GREETINGS.after_start(text) is not None:
        return GREETING
    if not alone:
        return None
    if phrases.SHORT_SIGN_OFFS.is_all_of(text) or re.match(r"(LG|VG|MfG|Mvh|Mvg|Gruß),? ", text):
        return SIGN_OFF
    if phrases.PLAIN_GREETINGS.after_start(text) is not None and "," not in text.rstrip(","):
        return GREETING
    short = phrases.SHORT_GREETINGS.after_start(text) is not None
    return GREETING if short and text[-1] in ",!" else None


def _signature(rows: Sequence[Row], listed_above: bool) -> list[int]:
    """The paragraph after the first of the rows, as far as it is not numbered or rated."""
    lines: list[int] = []
    for row in rows[1:]:
        text = " ".join(row.filled)
        entry = re.match(r"\d{1,3}[.)]|[-*•] ", text) or re.fullmatch(r"\D+ \d{3,4}\)?", text)
        if entry or (lines and row.line > lines[-1] + 1):
            break
        lines.append(row.line)
    # "Thanks!" may also open a message, with the list straight below.
    return lines if listed_above or len(lines) < 3 else []
