"""Points or a bye for somebody else, in a round that counts."""

from collections.abc import Iterator, Mapping

from roundwise.journal.consequences.comparison import Comparison
from roundwise.journal.consequences.consequence import Consequence, Kind
from roundwise.model.card import Line, bye_line, round_lines
from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.text import Text, say_count
from roundwise.sports.wording import bye_name


def points(both: Comparison) -> Iterator[Consequence]:
    old, new = both.old, both.new
    absent = bye_line(Bye.ABSENT, new.rules)
    for number, reached in _reached(both).items():
        if not (others := both.others(reached)):
            continue
        before, after = _lines(old, number), _lines(new, number)
        was_absent = bye_line(Bye.ABSENT, old.rules)
        for who in others:
            was = None if before is None else before.get(who, was_absent)
            now = None if after is None else after.get(who, absent)
            if text := _sentence(both, who, number, was, now):
                yield both.found(Kind.POINTS, text, who, asks=was is not None)


def _reached(both: Comparison) -> dict[int, set[EntrantId]]:
    old, new = both.old.rules, both.new.rules
    if old is not new and (old.scoring, old.match, old.options) != (
        new.scoring,
        new.match,
        new.options,
    ):
        last = max(len(both.old.rounds), len(both.new.rounds))
        return {number: set(both.staying) for number in range(1, last + 1)}
    return {
        each.number: each.reached if each.stood and each.counts else set(both.staying)
        for each in both.rounds
        if each.stood or each.counts
    }


def _lines(contest: Contest, number: int) -> Mapping[EntrantId, Line] | None:
    counts = number <= len(contest.rounds)
    return round_lines(contest.round(number), contest.rules) if counts else None


def _sentence(
    both: Comparison, who: EntrantId, number: int, was: Line | None, now: Line | None
) -> Text | None:
    """A line is ``None`` while its round does not count."""
    values = {"name": both.name(who), "round": number}
    old, new = (line.points if line else 0 for line in (was, now))
    if was and now and now.bye and now.bye is not was.bye:
        return say_count(
            "{name} gets “{bye}” in round {round}, with {n} point.",
            "{name} gets “{bye}” in round {round}, with {n} points.",
            new,
            id="consequence.bye",
            bye=bye_name(both.new, now.bye),
            **values,
        )
    if old != new:
        return say_count(
            "{name} has {n} point from round {round}, instead of {old}.",
            "{name} has {n} points from round {round}, instead of {old}.",
            new,
            id="consequence.points",
            old=old,
            **values,
        )
    old, new = (line.game_points if line else 0 for line in (was, now))
    if old != new:
        return say_count(
            "{name} has {n} game point from round {round}, instead of {old}.",
            "{name} has {n} game points from round {round}, instead of {old}.",
            new,
            id="consequence.game-points",
            old=old,
            **values,
        )
    return None
