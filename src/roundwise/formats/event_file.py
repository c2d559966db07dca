"""Roundwise's own file: a whole event with its history.

It is gzipped UTF-8. The first line is a JSON header, and each further line is one change, exactly
as the store keeps it.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any

from pydantic import NonNegativeInt, ValidationError

from roundwise.formats.exchange import Beside, Reading, Source, TooLarge, Written
from roundwise.formats.foreign_json import first_fault, guarded, parse_json
from roundwise.formats.journal_json import FORMAT, adapter, as_line, decode_change, to_plain
from roundwise.journal.changes import NO_EVENT, Change, replay
from roundwise.journal.settings.setup import CreateEvent, check_settings
from roundwise.model.consistency import check_consistent
from roundwise.model.contest import Contest
from roundwise.model.errors import BadFile, Remark, RoundwiseError
from roundwise.model.event import Event
from roundwise.model.limits import MAX_UNPACKED_BYTES
from roundwise.model.people import Personal, PersonId
from roundwise.model.text import Text, listed, say, say_count

EXTENSION = ".roundwise"


@dataclass(frozen=True)
class _Header:
    roundwise: int
    """The format's version."""
    changes: int
    personal: Mapping[PersonId, Personal] = field(default_factory=dict)
    tables: Mapping[str, list[dict[str, Any]]] = field(default_factory=dict)
    origin: str = ""
    left_out: Mapping[str, NonNegativeInt] = field(default_factory=dict)


def pack(lines: Sequence[str], beside: Beside) -> bytes:
    fields = _Header(FORMAT, len(lines), **beside._asdict())
    header = json.dumps(to_plain(fields), ensure_ascii=False)
    return gzip.compress("\n".join([header, *lines, ""]).encode(), 6, mtime=0)


def suits(contest: Contest) -> bool:
    """A stored event is offered through ``pack``, with the history that a contest lacks."""
    return False


def write(
    contest: Contest, history: Iterable[Change] = (), beside: Beside | None = None
) -> Written:
    """Without a history, the event as it stands becomes the first change."""
    event = contest.event
    changes = list(history) or [Change.after(NO_EVENT, CreateEvent(event).decide(NO_EVENT))]
    # The origin is left out: the event may have gone another way than the one in that store.
    kept = beside or Beside({})
    kept = kept._replace(personal={**kept.personal, **event.personal}, origin="")
    return Written(pack([as_line(change) for change in changes], kept))


def read(source: Source) -> Reading:
    lines = enumerate(_lines(source.data), 1)
    number, changes, event = 1, [], NO_EVENT
    try:
        header = _header(next(lines, (1, b""))[1])
        for number, line in lines:
            change = guarded(decode_change, parse_json(line))
            _check_heading(change, number - 1)
            event = replay([change], event)
            changes.append(change)
        if len(changes) != header.changes:
            raise BadFile(say("The file is cut short. Copy it again from where it was made."))
        _check_whole(event, len(changes))
    except TooLarge:
        raise
    except ValidationError as error:
        raise BadFile(first_fault(error).reason, number) from None
    except RoundwiseError as error:
        raise BadFile(error.reason, number) from None
    except (LookupError, TypeError, ValueError, ArithmeticError):
        raise BadFile(say("This change does not fit the event before it."), number) from None
    personal = {who: data for who, data in header.personal.items() if who in event.people}
    event = replace(event, personal=personal)
    beside = Beside(header.personal, header.tables, header.origin, header.left_out)
    remarks = tuple(map(Remark, _lacking(event, header.left_out)))
    return Reading(event, remarks, history=tuple(changes), beside=beside)


def _lacking(event: Event, left_out: Mapping[str, int]) -> Iterator[Text]:
    if births := left_out.get("births"):
        yield say_count(
            "The file was saved without the birth date of one player, who is therefore in no "
            "age group and is rated as an adult.",
            "The file was saved without the birth dates of {n} players, who are therefore in no "
            "age group and are rated as adults.",
            births,
            id="file.no-births",
        )
    lists = (each for section in event.sections for each in section.prizes.lists)
    by_age = {str(each.heading): each.heading for each in lists if each.category.by_age}
    # Format 1 does not say what it left out.
    if by_age and event.people and not any(each.born for each in event.personal.values()):
        yield say(
            "The file has no birth dates, so nobody can win the prizes for {prizes}.",
            id="file.no-age-prizes",
            prizes=listed(by_age.values()),
        )
    if forms := left_out.get("forms"):
        yield say_count(
            "The file was saved without one entry form that was unanswered or on the waiting list.",
            "The file was saved without {n} entry forms that were unanswered or on the waiting "
            "list.",
            forms,
            id="file.no-forms",
        )


def _lines(data: bytes) -> Iterator[bytes]:
    try:
        # Measure first, so that a file which unpacks to too much is refused before it is parsed.
        with gzip.open(BytesIO(data)) as file:
            if file.seek(MAX_UNPACKED_BYTES + 1) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES // 1024**2
                raise TooLarge(say("The file unpacks to more than the limit of {n} MB.", n=limit))
            file.seek(0)
            yield from file
    except (EOFError, OSError, zlib.error):
        reason = say("The file is damaged or cut short. Copy it again from where it was made.")
        raise BadFile(reason) from None


def _header(line: bytes) -> _Header:
    if not line.startswith(b'{"roundwise"'):
        raise BadFile(say("This packed file is not a Roundwise event. Unpack it first."))
    fields = parse_json(line)
    if fields["roundwise"] > FORMAT:
        raise BadFile(say("This event was saved by a newer Roundwise. Please upgrade to open it."))
    header: _Header = adapter(_Header).validate_python(fields)
    return header


def _check_heading(change: Change, version: int) -> None:
    starts = any(fact.kind == "event-created" for fact in change.facts)
    if change.version != version or starts != (version == 1) or len(change.at) > 32:
        raise ValueError(version)
    if change.undoes is not None and not 1 < change.undoes < version:
        raise ValueError(change.undoes)


def _check_whole(event: Event, versions: int) -> None:
    check_consistent(event)
    check_settings(event)
    groups = (group for each in event.sections for phase in each.phases for group in phase.groups)
    if any(not 0 <= (each.paired_on or 0) <= versions for group in groups for each in group.rounds):
        raise ValueError(versions)
