"""What somebody entered by hand, and what now goes or no longer applies."""

from collections.abc import Iterator

from roundwise.journal.consequences.comparison import Comparison, RoundChange
from roundwise.journal.consequences.consequence import Consequence, Kind
from roundwise.journal.consequences.hand_set import hand_set
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.text import listed, say
from roundwise.sports.wording import bye_name


def records(both: Comparison) -> Iterator[Consequence]:
    for round_ in both.rounds:
        yield from _rating_results(both, round_)
        yield from _absences(both, round_)
        if not round_.stood:
            yield from _hand_made(both, round_)
        yield from hand_set(both, round_)
    old, new = both.old.group, both.new.group
    if old.attendance is not new.attendance:
        yield from _bookings(both)
    if old.requests is not new.requests:
        yield from _requests(both)
    if old.adjustments is not new.adjustments:
        yield from _adjustments(both)
    if old.tie_orders:
        yield from _tie_orders(both)


def _still_entered(both: Comparison, who: EntrantId) -> bool:
    """Whoever is struck out of the event is meant to leave nothing behind."""
    return any(who in section.entrants for section in both.new.event.sections)


def _hand_made(both: Comparison, round_: RoundChange) -> Iterator[Consequence]:
    named, number = set(both.about.entrants), round_.number
    kept = {match.entrants for match in round_.now}
    for match in round_.was:
        meant = named.intersection(match.entrants) or set(match.entrants).difference(both.staying)
        if match.by_hand and match.entrants not in kept and not meant:
            text = say(
                "{match} was paired by hand, and is dropped.",
                id="consequence.hand-made-game",
                match=both.label(number, match),
            )
            yield both.found(Kind.RECORDS, text, *match.entrants)
    given = both.old.byes_by_hand(number) if round_.old.byes else {}
    for who in both.others(set(given)):
        if (bye := given[who]) is not round_.new.byes.get(who):
            text = say(
                "{name} was given “{bye}” by hand in round {n}, and loses it.",
                id="consequence.hand-made-bye",
                name=both.name(who),
                bye=bye_name(both.old, bye),
                n=number,
            )
            yield both.found(Kind.RECORDS, text, who)


def _absences(both: Comparison, round_: RoundChange) -> Iterator[Consequence]:
    seated = {who for match in round_.was for who in match.entrants}
    for who in (who for match in round_.now if match.by_hand for who in match.entrants):
        left = both.new.attendance(who).withdrawn_from
        if who in seated:
            continue
        if left is not None and left <= round_.number:
            text = say(
                "{name} has withdrawn, and is paired in round {n} all the same.",
                id="consequence.withdrawn-plays",
                name=both.name(who),
                n=round_.number,
            )
            yield both.found(Kind.RECORDS, text, who)
        elif both.new.attendance(who).booked.get(round_.number) is Bye.ABSENT:
            text = say(
                "{name} is marked as absent, and is paired in round {n} all the same.",
                id="consequence.absent-plays",
                name=both.name(who),
                n=round_.number,
            )
            yield both.found(Kind.RECORDS, text, who)


def _rating_results(both: Comparison, round_: RoundChange) -> Iterator[Consequence]:
    for match in round_.was:
        now = round_.new.matches.get(match.id, match)
        for old, new in zip(match.games, now.games, strict=False):
            ruled = old.rating_result and not both.new.rules.form.grows
            if ruled and not new.rating_result and old.result != new.result:
                text = say(
                    "{match}: the result for rating only is dropped.",
                    id="consequence.rating-result",
                    match=both.label(round_.number, match),
                )
                yield both.found(Kind.RECORDS, text, *match.entrants)


def _bookings(both: Comparison) -> Iterator[Consequence]:
    for who, was in both.old.group.attendance.items():
        now = both.new.attendance(who)
        if was is now or not _still_entered(both, who):
            continue
        for number, bye in was.booked.items():
            if was.bye_in(number) is bye and now.bye_in(number) is not bye:
                text = say(
                    "{name} no longer has “{bye}” booked for round {n}.",
                    id="consequence.booking",
                    name=both.name(who),
                    bye=bye_name(both.old, bye),
                    n=number,
                )
                yield both.found(Kind.RECORDS, text, who, asks=who not in both.about.entrants)


def _requests(both: Comparison) -> Iterator[Consequence]:
    kept = {(each.entrant, each.round) for each in both.new.group.requests}
    for each in both.old.group.requests:
        who = each.entrant
        if (who, each.round) not in kept and not each.declined and _still_entered(both, who):
            text = say(
                "What {name} asked for round {n} is dropped without an answer.",
                id="consequence.request",
                name=both.name(who),
                n=each.round,
            )
            yield both.found(Kind.RECORDS, text, who)


def _adjustments(both: Comparison) -> Iterator[Consequence]:
    for each in both.old.group.adjustments:
        who = each.entrant
        gone = each not in both.new.group.adjustments and who not in both.about.entrants
        if gone and _still_entered(both, who):
            text = say(
                "A bonus or deduction for {name} is dropped.",
                id="consequence.adjustment",
                name=both.name(who),
            )
            yield both.found(Kind.RECORDS, text, who)


def _tie_orders(both: Comparison) -> Iterator[Consequence]:
    before, after = ({row.ordered_by for row in table.rows} for table in both.tables)
    for order in both.old.group.tie_orders:
        if order in before and order not in after:
            text = say(
                "The arbiter’s order for {names} no longer applies.",
                id="consequence.tie-order",
                names=listed(map(both.name, order.entrants)),
            )
            meant = Kind.PLACES in both.about.kinds
            yield both.found(Kind.RECORDS, text, *order.entrants, asks=not meant)
