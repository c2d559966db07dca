"""The fields of a prize row that say who may win. The row's name only fills them in."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from roundwise.model.category import Category
from roundwise.model.contest import Contest
from roundwise.model.people import read_school_grade, school_grade_name
from roundwise.model.ranks import read_rank
from roundwise.model.text import Text, say
from roundwise.prizes.prefill import Prefill, prefill
from roundwise.web.frame.fields import Fields, InvalidField


def suggested(name: str, contest: Contest) -> Prefill:
    people = contest.event.people.values()
    clubs, federations = {each.club for each in people}, {each.federation for each in people}
    return prefill(name[:200], clubs, labels_in_use(contest), federations)


def labels_in_use(contest: Contest) -> set[str]:
    return {label for person in contest.event.people.values() for label in person.categories}


def as_fields(category: Category) -> dict[str, str]:
    """What each control shows."""
    values = {each.name: getattr(category, each.name) for each in fields(category)}
    values |= {name: school_grade_name(values[name]) for name in ("min_grade", "max_grade")}
    values["unrated"] = "yes" if category.unrated else ""
    return {name: "" if value is None else str(value) for name, value in values.items()}


def read_conditions(form: Fields, row: str) -> Category:
    def read(name: str, reader: Callable[[str], Any], advice: Text) -> Any:
        try:
            return reader(form.text(f"{name}-{row}"))
        except ValueError:
            raise InvalidField(f"{name}-{row}", advice) from None

    values: dict[str, Any] = {"unrated": form.flag(f"unrated-{row}")}
    values |= {name: form.text(f"{name}-{row}") for name in ("sex", "club", "label", "federation")}
    for end in ("min", "max"):
        for name in (f"{end}_age", f"{end}_rating"):
            values[name] = form.optional_number(f"{name}-{row}")
        values[f"{end}_rank"] = read(
            f"{end}_rank",
            lambda text: text and read_rank(text),
            say("Type a rank such as 5k or 1d."),
        )
        values[f"{end}_grade"] = read(
            f"{end}_grade", read_school_grade, say("Type a school grade from K to 13.")
        )
    return Category(**values)
