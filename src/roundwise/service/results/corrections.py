"""What correcting a result would do, worked out before anything is saved."""

from dataclasses import dataclass
from fractions import Fraction

from roundwise.journal.changes import execute
from roundwise.journal.command import Command
from roundwise.model.contest import Contest, contest_of, contests
from roundwise.model.people import EntrantId
from roundwise.model.rounds import Match, MatchId
from roundwise.model.text import Text, say
from roundwise.pairing.schedules.qualifying import origin
from roundwise.standings.table import standings


@dataclass(frozen=True, slots=True)
class Move:
    """One entrant's score and place, before and after."""

    entrant: EntrantId
    scores: tuple[Fraction | None, Fraction | None]
    places: tuple[int | None, int | None]


def moves(contest: Contest, command: Command) -> list[Move]:
    """Everybody whose score or place the command would change, in their new order."""
    after = contest_of(execute(contest.event, command), contest.group.id)
    old = {row.entrant: row for row in standings(contest).rows}
    every = (
        Move(
            row.entrant,
            (old[row.entrant].values[0], row.values[0]),
            (old[row.entrant].place, row.place),
        )
        for row in standings(after).rows
    )
    return [move for move in every if len({*move.scores}) > 1 or len({*move.places}) > 1]


@dataclass(frozen=True, slots=True)
class Consequences:
    """What a command would change in later rounds and phases."""

    changes: list[Text]
    cleared: list[Text]
    """The matches whose results would go."""
    redraws: bool
    """It would change who plays in a phase that has begun."""


def consequences(contest: Contest, command: Command) -> Consequences:
    event = execute(contest.event, command)
    changes: list[Text] = []
    cleared: list[Text] = []
    redraws = False
    for old in (each for each in contests(contest.event) if each.section.id == contest.section.id):
        new = contest_of(event, old.group.id)
        changes += _draw_changes(old, new)
        redraws |= bool(old.rounds) and old.group.draw != new.group.draw
        was, now = _matches(old), _matches(new)
        for match, (label, each) in was.items():
            if match not in now:
                changes.append(say("{match} is no longer due.", match=label))
                cleared += [label] * each.started
            elif len(now[match][1].games) > len(each.games):
                changes.append(say("{match} needs more games.", match=label))
        added = (label for match, (label, _) in now.items() if match not in was)
        changes += [say("{match} is to be played.", match=label) for label in added]
    return Consequences(changes, cleared, redraws)


def _matches(contest: Contest) -> dict[MatchId, tuple[Text, Match]]:
    def label(number: int, match: Match) -> Text:
        first, second = map(contest.name, match.sides)
        text = say("Round {n}, {a} – {b}", n=number, a=first, b=second)
        return say("{where}: {what}", where=contest.title, what=text) if contest.title else text

    return {
        match.id: (label(round_.number, match), match)
        for round_ in contest.group.rounds
        for match in round_.matches.values()
    }


def _draw_changes(old: Contest, new: Contest) -> list[Text]:
    if old.group.draw and not new.group.draw:
        return [say("The draw of “{phase}” is open again.", phase=old.title)]
    return [
        say(
            "{phase}: {new} takes the place of {old} ({origin}).",
            phase=old.title,
            new=new.name(now.entrant),
            old=old.name(was.entrant),
            origin=origin(new, now),
        )
        for was, now in zip(old.group.draw or (), new.group.draw or (), strict=False)
        if was.entrant and now.entrant and was.entrant != now.entrant
    ]
