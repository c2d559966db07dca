"""Why this opponent, why the bye, and why not somebody else, in words to read to the player.

Each reason is either a fact of the chosen candidates, or the outcome of pairing again.
"""

from collections.abc import Iterator

from roundwise.model.people import EntrantId
from roundwise.model.text import Text, say
from roundwise.pairing.dutch.explain_colour import why_this_colour
from roundwise.pairing.dutch.field import Field
from roundwise.pairing.dutch.story import Story
from roundwise.pairing.dutch.wording import paragraphs
from roundwise.pairing.dutch.working import Working
from roundwise.pairing.system import Answer, Reason


def explain(field: Field, entrant: EntrantId) -> list[Answer]:
    if settled := _not_by_the_rules(field, entrant):
        return [Answer(say("Why this pairing?"), (Reason(settled),))]
    vertex = field.vertex[entrant]
    story = Story(Working(field), vertex)
    if story.opponent is None:
        return [Answer(say("Why the bye?"), paragraphs(story.of_the_bye()))]
    question = say("Why against {name}?", name=field.name(story.opponent))
    return [
        Answer(question, paragraphs(story.of_the_game())),
        why_this_colour(field, vertex, story.opponent),
    ]


def why_not(field: Field, entrant: EntrantId, other: EntrantId) -> Answer:
    question = say("Why not against {name}?", name=field.contest.name(other))
    return Answer(question, paragraphs(_against(field, entrant, other)))


def _against(field: Field, entrant: EntrantId, other: EntrantId) -> Iterator[Reason]:
    if entrant == other:
        yield Reason(say("Nobody can play against themselves."))
    elif settled := _not_by_the_rules(field, entrant) or _not_by_the_rules(field, other):
        yield Reason(settled)
    else:
        yield from Story(Working(field), field.vertex[entrant]).of_not_meeting(field.vertex[other])


def _not_by_the_rules(field: Field, entrant: EntrantId) -> Text | None:
    name = field.contest.name
    for board in field.request.fixed:
        if entrant in (board.first, board.second):
            return say(
                "The arbiter set the game {first} – {second} by hand.",
                first=name(board.first),
                second=name(board.second),
            )
    if entrant not in field.vertex:
        number = field.request.number
        return say("{name} is not in the pairing of round {n}.", name=name(entrant), n=number)
    return None
