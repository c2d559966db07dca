"""When an event is backed up by itself. That is read from what a change did, whatever made it."""

import re
from itertools import zip_longest
from typing import NamedTuple

from roundwise.model.contest import Contest, contests
from roundwise.model.event import Event
from roundwise.model.rounds import Round, RoundState
from roundwise.pairing.schedules.qualifying import is_over

_THE_END = "after the last result"


class Occasion(NamedTuple):
    """With neither a round nor the end, somebody asked for the backup."""

    where: str = ""
    before_round: int | None = None
    at_the_end: bool = False

    @property
    def in_a_name(self) -> str:
        """Always in English, since it is read back."""
        if self.before_round:
            return f"before round {self.before_round}"
        return _THE_END if self.at_the_end else "by hand"

    @classmethod
    def named(cls, where: str, words: str) -> "Occasion":
        number = re.fullmatch(r"before round (\d{1,4})", words)
        return cls(where, int(number[1]) if number else None, words == _THE_END)


ON_REQUEST = Occasion()


def occasion_of(before: Event, after: Event) -> Occasion | None:
    """Facts leave alone what they do not change, so an ordinary result costs next to nothing."""
    earlier = {each.group.id: each.group.rounds for each in contests(before)}
    found = [
        (contest, occasion)
        for contest in contests(after)
        if (old := earlier.get(contest.group.id, ())) is not contest.group.rounds
        and (occasion := _in_group(old, contest))
    ]
    if not found:
        return None
    contest, occasion = found[0]
    sections = dict.fromkeys(each.section.settings.name for each, _ in found)
    part = "" if found[1:] else contest.group.name or contest.phase.name
    return occasion._replace(where=" ".join(filter(None, (*sections, part))))


def _in_group(old: tuple[Round, ...], contest: Contest) -> Occasion | None:
    changed = [
        (was if was and was.state is not RoundState.DRAFT else None, now)
        for was, now in zip_longest(old, contest.rounds)
        if now and was is not now
    ]
    for was, now in changed:
        if was is None:
            return Occasion(before_round=now.number)
    for was, now in changed:
        if _complete(now):
            # A correction after the end is a new last result.
            if was and was.matches is not now.matches and is_over(contest):
                return Occasion(at_the_end=True)
            # Where rounds are published ahead, each starts when the one before it is complete.
            following = contest.rounds[now.number : now.number + 1]
            if was and not _complete(was) and following and not _complete(following[0]):
                return Occasion(before_round=now.number + 1)
    return None


def _complete(round_: Round) -> bool:
    # Results mostly arrive from the top, so an open game is soonest found from the bottom.
    return all(match.finished for match in reversed(list(round_.matches.values())))
