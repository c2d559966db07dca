"""Each row of the prize form as it was read: its conditions, who meets them, and its total."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction

from roundwise.journal.standings.prizes import checked_list
from roundwise.model.category import Category
from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput
from roundwise.model.prizes import PrizeFund, PrizeList
from roundwise.model.text import Text, say
from roundwise.prizes import wording
from roundwise.prizes.amounts import doubtful_amounts, read_amounts
from roundwise.prizes.claimants import qualifiers
from roundwise.prizes.prefill import Prefill
from roundwise.web.frame.fields import Fields, InvalidField
from roundwise.web.prizes.conditions import as_fields, read_conditions, suggested


@contextmanager
def blamed_on(name: str) -> Iterator[None]:
    try:
        yield
    except InvalidField:
        raise
    except InvalidInput as error:
        raise InvalidField(name, error.reason) from None


def read_cash(form: Fields, row: str) -> tuple[Fraction, ...]:
    with blamed_on(f"cash-{row}"):
        return checked_list(PrizeList(cash=read_amounts(form.text(f"cash-{row}")))).cash


def read_who(form: Fields, row: str, contest: Contest) -> Prefill:
    """The fields decide. The name fills them in, unless the organiser has set them."""
    name = form.text(f"for-{row}")
    with blamed_on(f"for-{row}"):
        if form.flag(f"own-{row}"):
            found = Prefill(read_conditions(form, row))
        else:
            found = _prefilled(name, contest)
        checked_list(PrizeList(found.category, name=name))
    return found


def _prefilled(name: str, contest: Contest) -> Prefill:
    overall = name == str(PrizeList().heading)  # In whichever language the page speaks.
    return Prefill(Category()) if overall else suggested(name, contest)


def is_set_by_hand(offer: PrizeList, contest: Contest) -> bool:
    """Its heading would not give its conditions again, so they must not be filled in anew."""
    try:
        found = _prefilled(str(offer.heading), contest)
    except InvalidInput:
        return True
    return found.category != offer.category


def doubts(found: Prefill, contest: Contest) -> list[Text]:
    said = []
    if found.unread:
        said.append(
            say(
                "“{words}” was not understood, and is taken as a category to be given to the "
                "entrants. Set the conditions if you mean something else.",
                id="prize.words-unread",
                words=found.unread,
            )
        )
    if found.unclear:
        said.append(
            say(
                "The name can be read in more than one way. Check the conditions: a winner must "
                "meet them all.",
                id="prize.name-unclear",
            )
        )
    if contest.section.entrants and not qualifiers(contest, found.category, _year(contest)):
        said.append(say("Nobody qualifies.", id="prize.nobody"))
    return said


def _year(contest: Contest) -> int:
    return contest.event.year(date.today().year)


@dataclass(frozen=True)
class Shown:
    """In words, for the page and its script."""

    fields: dict[str, str] | None = None
    reading: str = ""
    """Empty where the row is plainly for everybody."""
    who: str = ""
    doubt: str = ""
    total: str = ""
    cash_doubt: str = ""


def shown_offer(offer: PrizeList, contest: Contest, fund: PrizeFund) -> Shown:
    shown = _shown_who(Prefill(offer.category), offer.name, contest)
    return replace(shown, total=str(wording.list_total(fund, offer.cash) or ""))


def shown_row(form: Fields, row: str, contest: Contest, fund: PrizeFund) -> Shown:
    """While the organiser types, so a fault is shown and not raised."""
    try:
        shown = _shown_who(read_who(form, row, contest), form.text(f"for-{row}"), contest)
    except InvalidField as error:
        shown = Shown(reading=str(say("Not understood")), doubt=str(error.reason))
    try:
        total = wording.list_total(fund, read_cash(form, row))
    except InvalidField as error:
        return replace(shown, cash_doubt=str(error.reason))
    hints = (_comma_hint(word, fund) for word in doubtful_amounts(form.text(f"cash-{row}")))
    return replace(shown, total=str(total or ""), cash_doubt=str(next(hints, "")))


def _comma_hint(word: str, fund: PrizeFund) -> Text:
    amounts = read_amounts(word)
    if amounts[1:]:
        return say("“{text}” is read as two prizes. For one, leave the comma out.", text=word)
    return say(
        "“{text}” is read as one prize of {amount}. For two, put a blank after the comma.",
        text=word,
        amount=fund.money(amounts[0]),
    )


def _shown_who(found: Prefill, name: str, contest: Contest) -> Shown:
    category = found.category
    if category == Category() and name in ("", str(PrizeList().heading)):
        return Shown(as_fields(category))
    return Shown(
        as_fields(category),
        str(category.title),
        " ".join(map(str, wording.who_qualifies(contest, category, _year(contest)))),
        " ".join(map(str, doubts(found, contest))),
    )
