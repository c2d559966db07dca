"""The document that an address asks for, on a page or in the API."""

from roundwise.reports.document import Document
from roundwise.reports.printable import Order
from roundwise.reports.registry import printable_for
from roundwise.web.frame.page import EventPage
from roundwise.web.hall.addresses import with_links
from roundwise.web.standings.query import asked_best, asked_category


def document_for(page: EventPage, key: str) -> Document:
    query = page.query
    number = query.optional_number("round") or 0
    order = Order(number, category=asked_category(query), best=asked_best(query))
    kind = printable_for(page.contest, key)
    personal = kind.personal or order.category.by_age
    contest = page.contest_with_personal() if personal else page.contest
    return kind.document(contest, with_links(page, kind, order))
