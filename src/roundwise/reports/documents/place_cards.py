"""A standing name card for everybody who has not withdrawn."""

from roundwise.model.contest import Contest
from roundwise.model.people import Entrant, Person
from roundwise.model.text import say
from roundwise.reports.document import Card, Cards, Document
from roundwise.reports.printable import Order, Printable, Scope
from roundwise.views.entrants import line_up_view


def build(contest: Contest, order: Order) -> Document:
    cards = [
        _card(contest, entrant, person)
        for entrant in contest.entrants
        if contest.attendance(entrant.id).withdrawn_from is None
        for person in contest.members(entrant.id)
    ]
    return Document(contest.event.details.name, say("Place cards"), [Cards(cards)], contest.title)


def _card(contest: Contest, entrant: Entrant, person: Person) -> Card:
    who = line_up_view(contest, [person.id])
    details = (who.strength, entrant.name or who.club, who.federation)
    return Card(who.name, " · ".join(filter(None, details)))


PRINTABLE = Printable(
    "place-cards",
    say("Place cards"),
    say("Names to cut out, fold and stand on the table. Two to a page."),
    Scope.EVENT,
    build,
)
