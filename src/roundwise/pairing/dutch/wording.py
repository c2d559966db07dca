"""The names of the rules, and the sentences that several answers share."""

from roundwise.model.results import Bye
from roundwise.model.text import Text, listed, say, say_count
from roundwise.pairing.dutch.field import Ban, Field
from roundwise.pairing.dutch.players import COLOURS, Player, Strength
from roundwise.pairing.keep_apart import kinship, rules_between

_CRITERIA = {
    "C1": ("2.1.1", say("No two players meet twice")),
    "C2": ("2.1.2", say("No bye after a bye or an unplayed win")),
    "C3": ("2.1.3", say("Two players who must have the same colour do not meet")),
    "C4": ("2.2.1", say("Everybody else can still be paired")),
    "C5": ("2.3.1", say("The bye goes to the lowest possible score")),
    "C6": ("2.4.1", say("As few players as possible move down")),
    "C7": ("2.4.2", say("Those who move down have the lowest possible scores")),
    "C8": ("2.4.3", say("The next score group pairs as well as possible")),
    "C9": ("2.4.4", say("The bye goes to a player who has missed the fewest games")),
    "C10": ("2.4.5", say("The leaders' games keep colours within two of level")),
    "C11": ("2.4.6", say("The leaders' games give no colour three times running")),
    "C12": ("2.4.7", say("As many players as possible get the colour they are due")),
    "C13": ("2.4.8", say("As many players as possible get a colour they are strongly due")),
    "C14": ("2.4.9", say("Nobody moves down two rounds running")),
    "C15": ("2.4.10", say("Nobody plays up two rounds running")),
    "C16": ("2.4.11", say("Nobody moves down again after two rounds")),
    "C17": ("2.4.12", say("Nobody plays up again after two rounds")),
    "C18": ("2.4.13", say("Whoever moved down last round moves as little as possible")),
    "C19": ("2.4.14", say("Whoever played up last round plays up as little as possible")),
    "C20": ("2.4.15", say("Whoever moved down two rounds ago moves as little as possible")),
    "C21": ("2.4.16", say("Whoever played up two rounds ago plays up as little as possible")),
}
BAN_CRITERIA = {Ban.REMATCH: "C1", Ban.SECOND_BYE: "C2", Ban.COLOUR_LIMIT: "C3"}


def source(criterion: str) -> str:
    """Where the Handbook has a criterion.

    >>> source("C12")
    'C.04.3, 2.4.7 (C12)'
    """
    return f"C.04.3, {_CRITERIA[criterion][0]} ({criterion})"


def rule_name(criterion: str) -> Text:
    return cited(_CRITERIA[criterion][1], f"C.04.3, {_CRITERIA[criterion][0]}, {criterion}")


def cited(name: Text, article: str) -> Text:
    return say("{rule} ({article})", rule=name, article=article)


def names(field: Field, vertices: list[int] | tuple[int, ...], most: int = 6) -> Text:
    return listed((field.name(vertex) for vertex in vertices), most)


def points(field: Field, score: int) -> Text:
    value = field.points(score)
    return (
        say_count("{n} point", "{n} points", value)
        if not 0 < value < 1
        else say("{n} point", n=value)
    )


def why_due(player: Player) -> Text:
    """The history behind a colour preference, to follow "after"."""
    lead = abs(player.difference)
    if player.strength is Strength.MILD:
        return say("{colour} in the last game", colour=COLOURS[player.colours[-1]].label)
    if player.strength is Strength.ABSOLUTE and lead < 2:
        return say("{colour} in the last two games", colour=COLOURS[player.colours[-1]].label)
    if player.difference > 0:
        return say_count("one more White than Black", "{n} more Whites than Blacks", lead)
    return say_count("one more Black than White", "{n} more Blacks than Whites", lead)


def why_no_bye(field: Field, player: Player) -> Text:
    line = field.contest.sheets[player.entrant][player.free_win - 1]
    values = {"name": field.contest.name(player.entrant), "round": player.free_win}
    if line.bye is Bye.ALLOCATED:
        return say("{name} already had the bye, in round {round}.", **values)
    if line.bye is None:
        return say("{name} already had a win without playing, in round {round}.", **values)
    return say("{name} already had a bye worth a win, in round {round}.", **values)


def why_banned(field: Field, ban: Ban, first: Player, second: Player) -> Text:
    """Why two players may not meet."""
    both = {
        "first": field.contest.name(first.entrant),
        "second": field.contest.name(second.entrant),
    }
    if ban is Ban.REMATCH:
        met = first.opponents[second.entrant]
        return say("{first} and {second} already played in round {round}.", round=met, **both)
    if ban is Ban.COLOUR_LIMIT:
        return say(
            "{first} and {second} must both have {colour}: {first} after {one}, and {second} "
            "after {other}.",
            colour=COLOURS[first.wants].label,
            one=why_due(first),
            other=why_due(second),
            **both,
        )
    (rule,) = rules_between(field.apart, [(first.entrant, second.entrant)]).values()
    return say("{first} and {second} are {kin}, and are kept apart.", kin=kinship(rule), **both)
