"""Where the entrants are teams, the shared pages say "team" and "match" for "player" and "game".

It works like a translation, and before one, so a page is written once and for single players.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from roundwise.model.text import say, translator

FOR_TEAMS = {
    "Player": say("Team"),
    "Add players": say("Add teams"),
    "No players yet": say("No teams yet"),
    "A round needs at least two players.": say("A round needs at least two teams."),
    "Swap a player": say("Swap a team"),
    "Swap two players": say("Swap two teams"),
    "This player": say("This team"),
    "Pair two players": say("Pair two teams"),
    "Bye for the odd player": say("Bye for the odd team"),
    "Pin a player to a table": say("Pin a team to a table"),
    "Withdraw a player": say("Withdraw a team"),
    "Withdraw the player": say("Withdraw the team"),
    "Move the game": say("Move the match"),
    "Move this game": say("Move this match"),
    "%(num)s result to come": say("%(num)s match to finish"),
    "%(num)s results to come": say("%(num)s matches to finish"),
    "No game": say("No match"),
    "No game yet": say("No match yet"),
    "No games yet": say("No matches yet"),
    "No game or bye yet for {names}.": say("No match or bye yet for {names}."),
    "No game was played": say("No match was played"),
    "No game was scheduled": say("No match was scheduled"),
    "A game that is there already takes this one's place.": say(
        "A match that is there already takes this one's place."
    ),
    "Set games with “Pair two players”. Roundwise can pair the rest.": say(
        "Set matches with “Pair two teams”. Roundwise can pair the rest."
    ),
    "Change who plays: add a player, book a bye or withdraw somebody": say(
        "Change who plays: add a team, book a bye or withdraw a team"
    ),
    "Each row holds that player’s results against the numbers above.": say(
        "Each row holds that team’s results against the numbers above."
    ),
    "“4w 1” is a game against line 4, with White, that scored 1.": say(
        "“4w 3” is a match against line 4, with White on the top board, for 3 game points."
    ),
    "+ and − are won and lost by forfeit, and a dot is a game being played.": say(
        "+ and − are won and lost by forfeit, and a dot is a match being played."
    ),
    "Shown with the player’s points": say("Shown with the team’s points"),
    "Counts as a dummy opponent with the player’s own score, {own}": say(
        "Counts as a dummy opponent with the team’s own score, {own}"
    ),
    "Counts as a dummy opponent with the player’s own score, {own}, "
    "but at most {cap}, which is {limit}": say(
        "Counts as a dummy opponent with the team’s own score, {own}, "
        "but at most {cap}, which is {limit}"
    ),
}


@contextmanager
def speaking_of_teams(teams: bool) -> Iterator[None]:
    translate = translator.get()

    def reworded(message: str) -> str:
        return translate(FOR_TEAMS[message].template if message in FOR_TEAMS else message)

    token = translator.set(reworded if teams else translate)
    try:
        yield
    finally:
        translator.reset(token)
