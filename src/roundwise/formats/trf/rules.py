"""The records that govern pairing and ranking."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction

from roundwise.formats.trf.players import Players
from roundwise.formats.trf.records import Record, Records
from roundwise.model.errors import InvalidInput
from roundwise.model.results import Colour
from roundwise.model.rules import KeepApart, Kinship, Rules, VirtualPoints
from roundwise.model.text import say, say_count

_CAPPED_FROM = "2026-03-01"
_COLOURS = {"W": Colour.WHITE, "B": Colour.BLACK}


def planned_rounds(records: Records, players: Players, paired: int) -> int:
    record = records.last("142", "XXR")
    stated = 0
    with records.dispensable():
        stated = record.round(re.split(r"[\s(]", record.value)[0]) if record else 0
    if record and 0 < stated < paired:
        reason = say_count(
            "The file plans {n} round but holds {paired}. All were kept.",
            "The file plans {n} rounds but holds {paired}. All were kept.",
            stated,
            paired=paired,
        )
        records.remark(reason, record.line)
    if stated:
        return max(stated, paired)
    return max(len(player.cells) for player in players.values()) or Rules().rounds


def stated_colour(records: Records) -> Colour | None:
    words = " ".join(record.value.upper() for record in records.all("XXC"))
    if record := records.last("152"):
        with records.dispensable():
            if record.value[0].upper() not in _COLOURS:
                raise record.fault(say("The first colour must be W or B."))
            return _COLOURS[record.value[0].upper()]
    found = re.findall(r"(WHITE|BLACK)1", words)
    return _COLOURS[found[-1][0]] if found else None


def seeded_by_line(records: Records) -> bool:
    return any("rank" in record.value.lower().split() for record in records.all("XXC"))


def edition(first_day: str) -> str:
    """The tie-break rules in force when the event began. An unknown day takes today's."""
    known = re.fullmatch(r"\d{4}(-\d\d-\d\d)?", first_day)
    return "2024" if known and first_day < _CAPPED_FROM and first_day != "2026" else "2026"


def read_ranking(records: Records, fixed_schedule: bool) -> tuple[str, ...]:
    codes = re.findall(r"[^\s,;]+", records.value("212", "202").upper())
    if not codes:
        return ("PTS", "DE", "SB") if fixed_schedule else ("PTS", "BH/C1", "BH", "SB")
    known = [code.removeprefix("OTHER_") for code in codes[:50] if _computable(records, code)]
    # Record 212 says where the score stands in the list. Record 202 leaves it out.
    leads = known and (codes[0] == f"OTHER_{known[0]}" or codes[0] in ("MPTS", "GPTS"))
    scored = "PTS" in known or (records.last("212") and leads)
    return tuple(known if scored else ("PTS", *known))


def _computable(records: Records, code: str) -> bool:
    from roundwise.standings.registry import look_up  # Most files name no tie-break.

    try:
        look_up(code)
    except InvalidInput:
        record = records.last("212", "202")
        reason = say("The tie-break “{code}” is unknown and was left out.", code=code[:30])
        records.remark(reason, record.line if record else None)
        return False
    return True


def read_keep_apart(records: Records, players: Players) -> Iterator[KeepApart]:
    found: dict[tuple[tuple[int, ...], int, int | None], None] = {}
    for record in records.all("260"):
        with records.dispensable():
            first, last = _round_range(record, 4, 8)
            found[record.entrants(record.list_from(13), players), first, last] = None
    # XXP knows no rounds, so it yields to a record 260 that names the same players.
    with_rounds = {frozenset(entrants) for entrants, _, _ in found}
    for record in records.all("XXP"):
        with records.dispensable():
            entrants = record.entrants(record.value.split(), players)
            if frozenset(entrants) not in with_rounds:
                found[entrants, 1, None] = None
    for entrants, first, last in found:
        if len(entrants) > 1:
            yield KeepApart(Kinship.LIST, True, first, last, entrants)


def _round_range(record: Record, first_column: int, last_column: int) -> tuple[int, int | None]:
    first = record.round(record.field(first_column, first_column + 3)) or 1
    last = record.whole(record.field(last_column, last_column + 3)) or None
    if last is not None and last < first:
        raise record.fault(say("The last round comes before the first."))
    return first, last


def read_virtual_points(
    records: Records, players: Players, planned: int, match_points: bool = False
) -> Iterator[VirtualPoints]:
    """From record 250 or, without any, from JaVaFo's XXA."""
    spelled_out, by_player = records.all("250"), records.all("XXA")
    numbers = sorted(players)
    for record in spelled_out:
        with records.dispensable():
            first, last = _round_range(record, 14, 18)
            low, high = record.whole(record.field(22, 26)), record.whole(record.field(27, 31))
            entrants = tuple(
                numbers[bisect_left(numbers, low) : bisect_right(numbers, high or low)]
            )
            last = min(last or first, planned)
            records.spend(record, len(entrants) * max(1, last - first + 1))
            of_matches, of_games = record.field(4, 8), record.field(9, 13)
            points = record.points(
                of_matches or of_games if match_points else of_games or of_matches
            )
            if points and entrants and first <= last:
                yield VirtualPoints(points, first, last, entrants)
    if not spelled_out:
        yield from _by_round(records, by_player, players, planned)


def _by_round(
    records: Records, lines: Sequence[Record], players: Players, planned: int
) -> Iterator[VirtualPoints]:
    groups: dict[tuple[int, Fraction], list[int]] = {}
    for record in lines:
        with records.dispensable():
            named = record.entrants([record.field(4, 8)], players)
            for number in range(1, min(planned, (len(record.text) - 4) // 5) + 1):
                if points := record.points(record.field(4 + 5 * number, 8 + 5 * number)):
                    groups.setdefault((number, points), []).extend(named)
    for (number, points), entrants in sorted(groups.items()):
        yield VirtualPoints(points, number, number, tuple(entrants))


def read_options(records: Records) -> dict[str, str]:
    """Record 250 overrides the Baku method named in the kind of event."""
    named = "_BAKU" in records.value("192", "092").upper()
    return {"acceleration": "baku"} if named and not records.all("250", "XXA") else {}
