"""What somebody has won. Until the last game is over, nobody has won anything."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from roundwise.journal.consequences.comparison import Comparison
from roundwise.journal.consequences.consequence import Consequence, Kind
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.text import say
from roundwise.pairing.schedules.qualifying import is_over
from roundwise.prizes.awards import awards, awards_prizes
from roundwise.prizes.trophies import Trophy


class _Won(NamedTuple):
    cash: Fraction = Fraction(0)
    trophy: Trophy | None = None
    titles: tuple[str, ...] = ()


def prizes(both: Comparison) -> Iterator[Consequence]:
    if not (_awarded(both.old) and _awarded(both.new)):
        return
    before, after = (_winners(each, both.this_year) for each in (both.old, both.new))
    money = both.new.section.prizes.money
    for who in after | before:
        was, now, name = before.get(who, _Won()), after.get(who, _Won()), both.name(who)
        if was.cash != now.cash:
            text = say(
                "{name} wins {new} instead of {old}.",
                id="consequence.cash",
                name=name,
                new=money(now.cash),
                old=money(was.cash),
            )
            yield both.found(Kind.PRIZES, text, who)
        if was[1:] == now[1:]:
            continue
        if not any(now[1:]):
            text = say("{name} no longer wins a trophy or title.", id="consequence.lost", name=name)
        elif not any(was[1:]):
            text = say("{name} wins a trophy or title.", id="consequence.won", name=name)
        else:
            text = say("{name} wins another trophy or title.", id="consequence.trophy", name=name)
        yield both.found(Kind.PRIZES, text, who)


def _awarded(contest: Contest) -> bool:
    return bool(contest.section.prizes.lists) and awards_prizes(contest) and is_over(contest)


def _winners(contest: Contest, this_year: int) -> dict[EntrantId, _Won]:
    return {
        each.entrant: _Won(each.total, each.trophy, each.titles)
        for each in awards(contest, this_year).winners
    }
