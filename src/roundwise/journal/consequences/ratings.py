"""Games that are rated otherwise than before, or otherwise than they now stand."""

from collections.abc import Iterator

from roundwise.journal.consequences.comparison import Comparison
from roundwise.journal.consequences.consequence import Consequence, Kind
from roundwise.model.text import listed, say
from roundwise.ratings.registry import keys_for
from roundwise.sports.notations import notation_for


def ratings(both: Comparison) -> Iterator[Consequence]:
    yield from _left_in_force(both)
    if both.corrected and keys_for(both.new.sport):
        yield from _opponents(both)


def _left_in_force(both: Comparison) -> Iterator[Consequence]:
    for round_ in both.rounds:
        for match in round_.now:
            was = round_.old.matches.get(match.id, match)
            for old, new in zip(was.games, match.games, strict=False):
                if new.rating_result and old.result != new.result and new.rated_apart:
                    text = say(
                        "{match} is still rated as {result}, which was entered for rating only.",
                        id="consequence.rated-apart",
                        match=both.label(round_.number, match),
                        result=notation_for(both.new.sport).show(new.rating_result),
                    )
                    yield both.found(Kind.RATINGS, text, *match.entrants)


def _opponents(both: Comparison) -> Iterator[Consequence]:
    before, after = both.old.event.people, both.new.event.people
    changed = {who for who in both.corrected if before[who].rating != after[who].rating}
    met = {
        match.sides[1 - side]
        for round_ in (both.new.rounds if changed else ())
        for match in round_.matches.values()
        for game in match.games
        if (result := game.rating_result or game.result) and result.played and result.rated
        for side in (0, 1)
        if changed.intersection(game.players[side])
    }
    if others := both.others(met):
        text = say(
            "The new rating counts in the games already played by {names}.",
            id="consequence.opponents-rated",
            names=listed(map(both.name, others)),
        )
        yield both.found(Kind.RATINGS, text, *others, asks=False)
