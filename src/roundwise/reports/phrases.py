"""How the documents word players, times, scores and results."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction

from babel.dates import format_date

from roundwise.model.card import Line
from roundwise.model.contest import Contest
from roundwise.model.matches.team_match import game_points
from roundwise.model.people import EntrantId, Person
from roundwise.model.results import Bye, Outcome
from roundwise.model.rounds import Game, LineUp, Match, Round, RoundState
from roundwise.model.sport import Seeding, Sides
from roundwise.model.text import Text, say, show_decimal, show_points
from roundwise.pairing.handicap import handicap_options
from roundwise.pairing.registry import system_for
from roundwise.pairing.swiss.acceleration import virtual_points_by_round
from roundwise.reports.document import Name, Words
from roundwise.sports.notations import notation_for
from roundwise.sports.wording import short_score, side_names
from roundwise.standings.running import running_scores
from roundwise.standings.table import Standings
from roundwise.views.facts import Fact


def sides_of_match(contest: Contest) -> tuple[Text, Text]:
    """A team has no colour of its own, since its boards alternate."""
    if contest.enters.on_boards and contest.sport.sides is Sides.COLOURS:
        return say("Team"), say("Team")
    return side_names(contest.sport)


def strength(contest: Contest, person: Person) -> str:
    """What the sport seeds by: a grade, or else a title and a rating."""
    if contest.sport.seeding is Seeding.RANK and person.rank:
        return person.rank
    return " ".join(filter(None, (person.title, figure(person.rating))))


def entrant_name(contest: Contest, entrant: EntrantId) -> Name:
    members = contest.members(entrant)
    alone = len(members) == 1 and not contest.entrant(entrant).name
    detail = strength(contest, members[0]) if alone else figure(contest.rating(entrant))
    return Name(contest.name(entrant), detail)


def side_name(contest: Contest, match: Match, side: int) -> Name:
    if match.partners is None:
        return entrant_name(contest, match.sides[side])
    return Name(" / ".join(map(contest.name, (match.sides[side], match.partners[side]))))


def line_up_name(contest: Contest, line_up: LineUp) -> Name:
    people = [contest.event.people[each] for each in line_up]
    detail = strength(contest, people[0]) if len(people) == 1 else ""
    return Name(" / ".join(each.name for each in people), detail)


def shared(values: Iterable[str]) -> str:
    """What all members of an entrant have in common, such as a club."""
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else ""


def figure(value: Fraction | int | None) -> str:
    return "" if value is None else show_points(value)


def scores(values: list[Fraction | None]) -> list[str]:
    """Averages and thirds are rounded to two decimals. The ranking uses the exact values."""
    if all(value is None or value.denominator <= 2 for value in values):
        return [figure(value) for value in values]
    return ["" if value is None else f"{Decimal(show_decimal(value, 2)):.2f}" for value in values]


def table_number(match: Match) -> str:
    """Empty while the match waits for a table."""
    return str(match.table or "")


def scores_before(contest: Contest, number: int) -> tuple[Text, dict[EntrantId, str]]:
    """The heading of the score that ranks, and everybody's as a round begins."""
    heading, running = running_scores(contest, number)
    if contest.rules.traits.elimination:
        return heading, dict.fromkeys(running, "")
    return heading, dict(zip(running, scores(list(running.values())), strict=True))


def komi(contest: Contest) -> Words:
    options = handicap_options(contest.sport)
    even, uneven = show_decimal(options.komi), show_decimal(options.handicap_komi)
    if not options.handicap_cap:
        return even if contest.sport.handicaps else ""
    return say("{even}, or {uneven} with a handicap", even=even, uneven=uneven)


def standings_title(contest: Contest, table: Standings) -> Text:
    if not table.after_round:
        return say("Starting list")
    if table.open_games:
        return say("Standings during round {number}", number=table.after_round)
    if table.after_round >= system_for(contest.rules.system).round_count(contest):
        return say("Final standings")
    return say("Standings after round {number}", number=table.after_round)


def mark(line: Line) -> str:
    """What a round brought: its score or points, a forfeit's sign, or a dot while it is open."""
    if line.pending:
        return "·"
    if line.forfeited and line.outcome is not Outcome.DRAW:
        return "+" if line.outcome is Outcome.WIN else "−"
    return short_score(line) or show_points(line.game_points)


def game_result(contest: Contest, game: Game) -> str:
    return notation_for(contest.sport).show(game.result) if game.result else ""


def match_result(contest: Contest, match: Match) -> str:
    if match.node and any(game.result and game.result.played for game in match.games):
        if game := match.only_game:
            return game_result(contest, game)
        return "–".join(contest.rules.form.totals(match, contest.sport))
    if contest.enters.on_boards and (match.started or match.award):
        points = (figure(game_points(match, side, contest.rules.scoring)) for side in (0, 1))
        return "–".join(points) + (" F" if match.award and not match.award.played else "")
    result = contest.rules.form.verdict(match)
    return notation_for(contest.sport).show(result) if result else ""


def byes(contest: Contest, round_: Round) -> list[tuple[EntrantId, Bye]]:
    """Those who are in the round without a game. Whoever was left over comes first."""
    found = [(each.id, round_.byes.get(each.id, Bye.ABSENT)) for each in contest.entrants]
    here = [(entrant, bye) for entrant, bye in found if bye is not Bye.ABSENT]
    return sorted(here, key=lambda each: list(Bye).index(each[1]))


def draft_stamp(round_: Round) -> Words:
    return say("Draft") if round_.state is RoundState.DRAFT else ""


def acceleration(contest: Contest, number: int) -> Words:
    """Why unequal scores meet in this round, if it is accelerated."""
    added = [points for points in virtual_points_by_round(contest, number)[-1].values() if points]
    if not added:
        return ""
    return say(
        "This round is accelerated: {count} of the field have {points} added to their score, "
        "for pairing only.",
        count=len(added),
        points=" / ".join(map(show_points, sorted(set(added)))),
    )


def round_facts(contest: Contest, number: int) -> list[Fact]:
    settings = contest.section.settings
    day, clock = _start(contest.phase.starts.get(number, ""))
    facts = [
        Fact(say("Date"), day_in_words(day)),
        Fact(say("Starts"), clock),
        Fact(say("Forfeit time"), _forfeit(clock, settings.forfeit_minutes)),
        Fact(say("Time control"), settings.time_control),
        Fact(say("Komi"), komi(contest)),
    ]
    return [each for each in facts if each.value]


def event_facts(contest: Contest) -> Iterator[Fact]:
    details = contest.event.details
    days = dict.fromkeys(filter(None, (details.first_day, details.last_day)))
    facts = (
        Fact(say("City"), details.city),
        Fact(say("Date"), " – ".join(map(day_in_words, days))),
        Fact(say("Chief arbiter"), details.chief_arbiter),
    )
    return (each for each in facts if each.value)


def day_in_words(day: str) -> str:
    """
    >>> day_in_words("2026-03-07"), day_in_words("Easter")
    ('Sat 7 Mar 2026', 'Easter')
    """
    try:
        return format_date(date.fromisoformat(day), "EEE d MMM y", locale="en")
    except ValueError:
        return day


def _start(written: str) -> tuple[str, str]:
    day, _, last = written.rpartition(" ")
    return (day, last) if ":" in last else (written, "")


def _forfeit(clock: str, minutes: int | None) -> Words:
    if minutes is None:
        return ""
    if minutes == 0:
        return say("At the start")
    try:
        due = datetime.strptime(clock, "%H:%M") + timedelta(minutes=minutes)
    except ValueError:
        return say("{minutes} min after the start", minutes=minutes)
    return say("{time} ({minutes} min)", time=f"{due:%H:%M}", minutes=minutes)
