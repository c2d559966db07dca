"""A round as the rows of a pairing table."""

from dataclasses import dataclass
from typing import NamedTuple

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.rounds import Game, LineUp, Match, Round
from roundwise.model.text import Text
from roundwise.pairing.handicap import conditions, handicap_options
from roundwise.reports import phrases
from roundwise.sports.notations import notation_for
from roundwise.standings.running import running_scores


class Seat(NamedTuple):
    """One side of a row."""

    name: str
    detail: str = ""
    """A rating or a grade."""
    score: str = ""
    """Before the round."""
    colour: str = ""
    tag: Text | None = None
    """What Black must know to begin: the stones and the komi."""
    handicapped: bool = False


class GameRow(NamedTuple):
    index_: int
    seats: tuple[Seat, Seat]
    result: str
    game: Game
    label: Text | None = None
    """What a game of a knockout match is, such as a play-off."""


@dataclass(frozen=True, slots=True)
class MatchRows:
    match: Match
    seats: tuple[Seat, Seat]
    total: str
    """The running score of a match of several games."""
    games: list[GameRow]


def board_rows(contest: Contest, round_: Round) -> list[MatchRows]:
    show, teams = notation_for(contest.sport).show, contest.rules.form.line_ups
    scores, handicaps = _scores(contest, round_), handicap_options(contest.sport)

    def tagged(seats: tuple[Seat, Seat], game: Game) -> tuple[Seat, Seat]:
        if not contest.sport.handicaps:
            return seats
        black = seats[0] if game.white else seats[1]
        black = black._replace(
            tag=conditions(handicaps, game.handicap), handicapped=game.handicap > 0
        )
        return (black, seats[1]) if game.white else (seats[0], black)

    rows = []
    for match in round_.matches.values():
        seats = _seat(contest, scores, match, 0), _seat(contest, scores, match, 1)
        series = not teams and len(match.games) > 1
        several, labels = (
            teams or series,
            contest.rules.form.game_names(match, contest.sport) if series else [],
        )
        games = [
            GameRow(
                index,
                tagged(_game_seats(contest, game) if several else seats, game),
                show(game.result) if game.result else "",
                game,
                labels[index] if series else None,
            )
            for index, game in enumerate(match.games)
            # After a team's walkover only the games played still matter, for rating.
            if not (teams and match.award) or (game.result and game.result.played)
        ]
        rows.append(MatchRows(match, seats, _total(contest, match) if several else "", games))
    return rows


def _scores(contest: Contest, round_: Round) -> dict[EntrantId, str]:
    """Nothing while everybody is still on nought."""
    scores = running_scores(contest, round_.number).scores
    if round_.number == 1 and not any(scores.values()):
        return {}
    return dict(zip(scores, phrases.scores(list(scores.values())), strict=True))


def _seat(contest: Contest, scores: dict[EntrantId, str], match: Match, side: int) -> Seat:
    who = match.sides[side]
    if match.partners:
        return Seat(f"{contest.name(who)} / {contest.name(match.partners[side])}")
    members = contest.members(who)
    detail = members[0].rank if len(members) == 1 else ""
    score = "" if match.node else scores.get(who, "")
    return Seat(contest.name(who), detail or str(contest.rating(who) or ""), score)


def _game_seats(contest: Contest, game: Game) -> tuple[Seat, Seat]:
    def seat(line_up: LineUp, colour: str) -> Seat:
        people = [contest.event.people[person] for person in line_up]
        detail = (people[0].rank or str(people[0].rating or "")) if len(people) == 1 else ""
        return Seat(" / ".join(person.name for person in people) or "–", detail, colour=colour)

    return seat(game.players[0], game.colour(0) or ""), seat(game.players[1], game.colour(1) or "")


def _total(contest: Contest, match: Match) -> str:
    return contest.rules.form.total(match, contest.sport) or "–"


def without_game(contest: Contest, round_: Round) -> dict[Bye, list[EntrantId]]:
    """Those with a stated bye, by kind and in seeding order."""
    found: dict[Bye, list[EntrantId]] = {bye: [] for bye in Bye}
    for entrant in contest.entrants:
        if entrant.id in round_.byes:
            found[round_.byes[entrant.id]].append(entrant.id)
    return {bye: entrants for bye, entrants in found.items() if entrants}
