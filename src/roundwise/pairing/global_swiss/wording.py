"""The terms of a game's cost, in words that can be read out to a player."""

from collections.abc import Iterator

from roundwise.model.sport import Sides
from roundwise.model.text import Text, say, say_count, show_decimal
from roundwise.pairing.global_swiss.costs import Costs, Term, float_burden
from roundwise.pairing.global_swiss.field import Field, Player
from roundwise.pairing.global_swiss.options import PATTERNS, Part, Pattern
from roundwise.pairing.global_swiss.sides import FIRST, unmet_need
from roundwise.pairing.swiss.keep_apart import kinship
from roundwise.pairing.system import Reason

TERM_NAMES = {
    Term.WAIVED: say("Waived rule"),
    Term.WIDE_GAP: say("Largest gap"),
    Term.EXCLUDED: say("Keep apart"),
    Term.GAP: say("Score gap"),
    Term.KIN: say("Keep apart"),
    Term.FLOATS: say("Floats"),
    Term.FLOAT_PLACE: say("Floats"),
    Term.SEEDING: say("Seeding"),
    Term.SIDES: say("Sides"),
}
_PARTS = {Part.TOP: say("top"), Part.MIDDLE: say("middle"), Part.BOTTOM: say("bottom")}


def because(term: Term, text: Text) -> Reason:
    return Reason(text, str(TERM_NAMES[term]))


def side_name(field: Field, side: int) -> Text:
    if field.contest.sport.sides is Sides.HOME_AWAY:
        return say("Home") if side == FIRST else say("Away")
    return say("White") if side == FIRST else say("Black")


def sides_so_far(field: Field, player: Player) -> str:
    return " ".join(str(side_name(field, side))[0] for side in player.sides)


def game_terms(costs: Costs, one: Player, other: Player) -> Iterator[Reason]:
    """What a game costs, from the weightiest term down."""
    field = costs.field
    upper, lower = sorted((one, other), key=lambda each: costs.vertex[each.id])
    terms = costs.terms(costs.vertex[one.id], costs.vertex[other.id])
    names = {"a": field.name(upper), "b": field.name(lower)}
    if other.id in one.met:
        text = say("They met in round {n}, but the arbiter allowed rematches.", n=one.met[other.id])
        yield because(Term.WAIVED, text)
    if upper.score == lower.score:
        text = say("{a} and {b} are both on {score}.", score=field.exact(one.score), **names)
    else:
        text = say(
            "{a} is on {high} and {b} on {low}. That gap costs {cost}.",
            high=field.exact(upper.score),
            low=field.exact(lower.score),
            cost=show_decimal(costs.in_wins(terms[Term.GAP]), 2),
            **names,
        )
    yield because(Term.GAP, text)
    yield from _kinship(costs, upper, lower, terms[Term.KIN])
    if upper.score == lower.score:
        yield because(Term.SEEDING, _seeding(costs, upper, lower))
    else:
        yield because(Term.FLOATS, _float(costs, upper, down=True))
        yield because(Term.FLOATS, _float(costs, lower, down=False))
    if terms[Term.SIDES] and unmet_need(one.due, other.due):
        text = say("Both are due {side}, so one goes without.", side=side_name(field, one.due.side))
        yield because(Term.SIDES, text)


def _kinship(costs: Costs, one: Player, other: Player, cost: int) -> Iterator[Reason]:
    field = costs.field
    counting = field.shared_kin(one.id, other.id)
    for index in field.kin_of[one.id]:
        if index not in field.kin_of[other.id]:
            continue
        kin = field.kin[index]
        if kin not in counting:
            template = say(
                "They are {kin}, which does not count in the top group.", kin=kinship(kin.rule)
            )
        elif kin.rule.strict:
            template = say("They are {kin}, which a strict rule is against.", kin=kinship(kin.rule))
        else:
            template = say("They are {kin}.", kin=kinship(kin.rule))
        yield because(Term.KIN, template)
    if cost:
        shown = show_decimal(costs.in_wins(cost), 2)
        yield because(
            Term.KIN, say("That costs {cost}, where a gap of one win costs 1.", cost=shown)
        )


def _place(costs: Costs, player: Player) -> tuple[int, int]:
    vertex = costs.vertex[player.id]
    span = costs.spans[costs.group_of[vertex]]
    return vertex - span.start + 1, len(span)


def _seeding(costs: Costs, upper: Player, lower: Player) -> Text:
    (first, size), (second, _) = _place(costs, upper), _place(costs, lower)
    pattern = costs.field.pattern
    miss = first + second - size - 1 if pattern is Pattern.FOLD else (second - first) - size / 2
    places = say("places {first} and {second} of {size}", first=first, second=second, size=size)
    if pattern in (Pattern.RANDOM, Pattern.DRAW):
        places = say("{places}, drawn from the event’s recorded seed", places=places)
    values = {"places": places, "pattern": PATTERNS[pattern]}
    if abs(miss) < 1:
        return say("In their group they have {places}. That fits “{pattern}”.", **values)
    return say_count(
        "In their group they have {places}. That is {n} place off “{pattern}”.",
        "In their group they have {places}. That is {n} places off “{pattern}”.",
        int(abs(miss)),
        **values,
    )


def _float(costs: Costs, player: Player, down: bool) -> Text:
    options, (place, size) = costs.field.options, _place(costs, player)
    same, opposite = (player.downs, player.ups) if down else (player.ups, player.downs)
    if opposite > same:
        history = say("which makes up for an earlier float the other way")
    elif float_burden(same, opposite) == 1:
        history = say("for the first time")
    else:
        history = say_count("after doing so once before", "after doing so {n} times before", same)
    return say(
        "{name} floats {way}, {history}, from place {place} of {size}. "
        "Such floats are sought in the {part} of a group.",
        name=costs.field.name(player),
        way=say("down") if down else say("up"),
        history=history,
        place=place,
        size=size,
        part=_PARTS[options.float_down_from if down else options.float_up_from],
    )
