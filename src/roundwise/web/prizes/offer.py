"""The form for what a section offers in prizes. Its rows are numbered, and empty ones ignored."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from roundwise.journal.standings.prizes import checked_list
from roundwise.model.category import Category
from roundwise.model.contest import Contest
from roundwise.model.errors import InvalidInput
from roundwise.model.prizes import PrizeFund, PrizeList, Sharing, SpecialPrize
from roundwise.model.sport import Seeding
from roundwise.model.text import say
from roundwise.prizes.typed import CURRENCY_SIGNS, read_amounts, read_category
from roundwise.ratings.registry import rating_policy
from roundwise.web.frame.fields import Fields, InvalidField

_RATING_CLASSES = ("Under 2000", "Under 1800", "Under 1600", "Class A", "Class B", "Unrated")
_OTHER_CLASSES = ("Women", "Under 12", "Under 18", "Over 50")
"""These are the words that ``read_category`` knows, so they are not translated."""


def typed_amount(amount: Fraction | None) -> str:
    return "" if amount is None else PrizeFund().money(amount).replace(",", "")


def suggestions(contest: Contest) -> list[str]:
    by_rating: tuple[str, ...] = _RATING_CLASSES if contest.sport.rating else ()
    if contest.sport.seeding is Seeding.RANK:
        by_rating = ("Dan", "1k-5k", "6k-10k", "11k and below")
    return [str(PrizeList().heading), *by_rating, *_OTHER_CLASSES, *sorted(_labels(contest))]


def _labels(contest: Contest) -> set[str]:
    return {label for person in contest.event.people.values() for label in person.categories}


def usual_currency(contest: Contest) -> str:
    fund = contest.section.prizes
    if fund.lists or fund.specials:
        return fund.currency
    used = (section.prizes.currency for section in contest.event.sections)
    return next(filter(None, used), rating_policy(contest.sport).currency)


def read_fund(form: Fields, contest: Contest) -> PrizeFund:
    lists = (_read_list(form, row, contest) for row in _rows(form, "for"))
    specials = (_read_special(form, row) for row in _rows(form, "special"))
    typed = "".join(text for name, text in form.items() if name.startswith("cash-"))
    return PrizeFund(
        tuple(filter(None, lists)),
        tuple(filter(None, specials)),
        form.choice("sharing", Sharing),
        form.text("currency") or next((sign for sign in CURRENCY_SIGNS if sign in typed), ""),
        form.optional_number("based_on"),
        form.optional_number("entries"),
        form.optional_number("least_percent"),
        read_amount(form, "unrated_limit"),
    )


def read_amount(form: Fields, name: str) -> Fraction | None:
    with _blamed_on(name):
        amounts = read_amounts(form.text(name))
        if len(amounts) > 1:
            raise InvalidInput(say("Type one amount, such as 75 or 75.50."))
    return amounts[0] if amounts else None


@contextmanager
def _blamed_on(name: str) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise InvalidField(name, error.reason) from None


def _rows(form: Fields, field: str) -> list[str]:
    found = (re.fullmatch(rf"{field}-(\d+)", name) for name, _ in form.items())
    return list(dict.fromkeys(each[1] for each in found if each))


def _read_list(form: Fields, row: str, contest: Contest) -> PrizeList | None:
    typed, title = form.text(f"for-{row}"), form.text(f"title-{row}")
    trophies = form.optional_number(f"trophies-{row}") or 0
    with _blamed_on(f"cash-{row}"):
        cash = checked_list(PrizeList(cash=read_amounts(form.text(f"cash-{row}")))).cash
    if not (cash or trophies or title):
        if typed in ("", str(PrizeList().heading)):
            return None
        raise InvalidField(f"cash-{row}", say("Give cash, trophies or a title, or clear the row."))
    with _blamed_on(f"for-{row}"):
        category, name = _read_heading(typed, contest)
        checked_list(PrizeList(category, name=name))
    return PrizeList(category, cash, trophies, title, name, form.flag(f"guaranteed-{row}"))


def _read_heading(typed: str, contest: Contest) -> tuple[Category, str]:
    """Words that were left as they stood keep their meaning."""
    for offer in (*contest.section.prizes.lists, PrizeList()):
        if typed == str(offer.heading):
            return offer.category, offer.name
    clubs = {person.club for person in contest.event.people.values()}
    category = read_category(typed[:200], clubs, _labels(contest))
    return category, "" if category == Category() else typed


def _read_special(form: Fields, row: str) -> SpecialPrize | None:
    name, amount = form.text(f"special-{row}"), read_amount(form, f"amount-{row}")
    winner = form.optional_number(f"winner-{row}")
    if not name and (amount or winner):
        raise InvalidField(f"special-{row}", say("Say what the prize is for."))
    return SpecialPrize(name, amount or Fraction(0), winner) if name else None
