"""The prize list, to read out and to sign for, with the pool behind every shared amount."""

from collections.abc import Iterator
from datetime import date

from roundwise.model.contest import Contest
from roundwise.model.text import listed, say
from roundwise.prizes import wording
from roundwise.prizes.awards import Award, Awards, awards, awards_prizes
from roundwise.reports import phrases
from roundwise.reports.document import Align, Column, Document, Fact, Note, Row, Table, Tone
from roundwise.reports.printable import Order, Printable, Scope


def build(contest: Contest, order: Order) -> Document:
    found, fund = awards(contest, date.today().year), contest.section.prizes
    columns = (
        Column(say("Place")),
        Column(say("Name"), Align.LEFT, Tone.STRONG, elastic=True),
        Column(found.table.criteria[0].heading),
        Column(say("Prize"), Align.LEFT, elastic=True),
        Column(say("Cash"), Align.RIGHT, Tone.STRONG, optional=True),
        Column(say("Received"), room=7),
    )
    rows = [row for award in found.winners for row in _rows(found, award)]
    paid = [Fact(say("Paid"), fund.money(found.paid))] if found.fund or found.paid else []
    return Document(
        contest.event.details.name,
        say("Prize list"),
        [Table(columns, rows, nested=any(row.minor for row in rows)), *_notes(found)],
        contest.title,
        [*phrases.event_facts(contest), *paid],
        say("Provisional") if wording.provisional(found) else "",
        type_sizes=(10, 13),
    )


def _rows(found: Awards, award: Award) -> Iterator[Row]:
    fund, row = found.contest.section.prizes, found.table.row(award.entrant)
    first, *others = filter(None, (wording.cash_title(fund, award), *wording.honours(fund, award)))
    yield Row(
        (
            f"{row.place or ''}{'=' if row.shared else ''}",
            found.contest.name(award.entrant),
            phrases.figure(row.values[0]),
            first,
            fund.money(award.total) if award.total or award.ruling else "",
            "",
        )
    )
    yield from (Row(("", "", "", each, "", ""), minor=True) for each in others)


def _notes(found: Awards) -> Iterator[Note]:
    contest, told = found.contest, []
    for award in found.winners:
        pool = award.pool
        if pool and pool not in told and (len(pool.shares) > 1 or pool.held):
            told.append(pool)
            names = listed(map(contest.name, pool.shares), most=3)
            yield Note(" ".join(map(str, wording.pool_working(found, pool))), names)
        if ruling := wording.ruling_working(contest.section.prizes, award):
            yield Note(ruling, contest.name(award.entrant))
    yield from (Note(wording.toss_up(found, each)) for each in found.toss_ups)
    yield from map(Note, wording.accounts(found))


def _applies(contest: Contest) -> bool:
    fund = contest.section.prizes
    return bool(fund.lists or fund.specials) and awards_prizes(contest)


PRINTABLE = Printable(
    "prizes",
    say("Prize list"),
    say("Who wins what, with room to sign for it."),
    Scope.EVENT,
    build,
    _applies,
    personal=True,
)
