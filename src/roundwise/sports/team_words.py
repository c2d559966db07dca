"""Where the entrants are teams, the shared pages say "team" and "match" for "player" and "game".

It works like a translation, and before one, so a page is written once and for single players.
"""

from contextlib import AbstractContextManager

from roundwise.model.enters import Enters
from roundwise.model.text import Language, Text, language, reading_in, say

FOR_TEAMS = {
    "Player": say("Team"),
    "Add players": say("Add teams"),
    "Player list": say("Team list"),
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

WITHOUT_PLAYERS = FOR_TEAMS | {
    "Players": say("Teams"),
    "File of players": say("File of teams"),
    "Add one player": say("Add one team"),
    "Add a player": say("Add a team"),
    "Add the player": say("Add the team"),
    "Search the players": say("Search the teams"),
    "Add and update players": say("Add and update teams"),
    "Update players": say("Update teams"),
    "Put all new players into “%(name)s”": say("Put all new teams into “%(name)s”"),
    "House player": say("Stand-in team"),
    "Make them the house player": say("Make them the stand-in team"),
    "A house player is paired only when the field is odd, so that nobody has to sit out.": say(
        "A stand-in team is paired only when the field is odd, so that nobody has to sit out."
    ),
    "Everybody by starting number, with rating and club.": say("Every team by starting number."),
}
"""For teams that enter by their name alone. Where they have squads, a player is a player."""


class _Reworded(Language):
    def __init__(self, words: dict[str, Text]) -> None:
        self.words, self.inner = words, language()

    def translated(
        self, one: str, many: str = "", count: object = None, context: str = "", id: str = ""
    ) -> str:
        one, many = (self.words[x].template if x in self.words else x for x in (one, many))
        return self.inner.wording(one, many, count, context)


def speaking_of_teams(enters: Enters) -> AbstractContextManager[None]:
    words = WITHOUT_PLAYERS if not enters.people else FOR_TEAMS if enters.teams else {}
    return reading_in(_Reworded(words) if words else language())
