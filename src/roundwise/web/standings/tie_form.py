"""The form that orders a tie, within a group or across groups."""

from roundwise.journal.standings.ties import OrderTie, RemoveTieOrder
from roundwise.model.text import say
from roundwise.web.frame.fields import InvalidField
from roundwise.web.frame.page import EventPage


def order_sent(page: EventPage) -> OrderTie:
    form, by_lot = page.form, page.form.flag("by_lot")
    reason = form.text("reason") or (str(say("Drawn by lot")) if by_lot else "")
    if not reason:
        raise InvalidField("reason", say("Say how the order was decided, such as “Play-off”."))
    return OrderTie(page.group, form.numbers("entrant"), reason, by_lot, page.confirmed)


def order_removed(page: EventPage) -> RemoveTieOrder:
    return RemoveTieOrder(page.group, page.form.number("entrant"), page.form.flag("across"))
