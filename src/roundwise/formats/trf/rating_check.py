"""What FIDE needs in a rating report and this contest still lacks."""

from collections.abc import Iterator

from roundwise.formats.missing import Missing, Place
from roundwise.model.category import year_of
from roundwise.model.contest import Contest
from roundwise.model.text import Text, joined, listed, say, say_count
from roundwise.ratings.fide_speed import too_fast, why_too_fast
from roundwise.ratings.games import result_to_rate

_DAY_LENGTH = len("2026-03-07")


def missing_for_rating(contest: Contest) -> tuple[Missing, ...]:
    return (
        *_of_event(contest),
        *_of_time_control(contest),
        *_of_rounds(contest),
        *_of_players(contest),
    )


def _of_event(contest: Contest) -> Iterator[Missing]:
    details, settings = contest.event.details, contest.section.settings
    for field, given, reason in (
        ("details.city", details.city, say("The city is missing.")),
        ("details.federation", details.federation, say("The event’s federation is missing.")),
        ("details.first_day", _is_day(details.first_day), say("The first day is missing.")),
        ("details.last_day", _is_day(details.last_day), say("The last day is missing.")),
        ("details.chief_arbiter", details.chief_arbiter, say("The chief arbiter is missing.")),
        ("settings.time_control", settings.time_control, say("The time control is missing.")),
    ):
        if not given:
            yield Missing(reason, Place.SETTINGS, field)
    if details.federation and not _is_code(details.federation):
        reason = say("The event’s federation needs its three letters, such as NOR.")
        yield Missing(reason, Place.SETTINGS, "details.federation")


def _of_time_control(contest: Contest) -> Iterator[Missing]:
    limits, reasons = too_fast(contest.section.settings), list[Text]()
    if limits and not limits[0].rating:
        everybody = say("FIDE rates no game at this time control.", id="fide.no-game-rated")
        reasons.append(joined(" ", (everybody, limits[0].reason)))
        limits = []
    people = [each for entrant in contest.entrants for each in contest.members(entrant.id)]
    for limit in limits:
        barred = [x.mention for x in people if why_too_fast(limits, x.fide_rating) == limit.reason]
        if barred:
            some = say(
                "At this time control FIDE does not rate the games of {names}.",
                id="fide.games-not-rated",
                names=listed(barred, most=5),
            )
            reasons.append(joined(" ", (some, limit.reason)))
    return (Missing(reason, Place.SETTINGS, "settings.time_control") for reason in reasons)


def _of_rounds(contest: Contest) -> Iterator[Missing]:
    for round_ in contest.rounds:
        number = round_.number
        if not _is_day(contest.start_of(number)):
            reason = say("The day of round {n} is missing.", n=number)
            yield Missing(reason, Place.SETTINGS, f"starts.{number}")
        matches = (match for match in round_.matches.values() if not match.finished)
        if left := sum(not result_to_rate(each, game) for each in matches for game in each.games):
            reason = say_count(
                "Round {round} has {n} game without a result.",
                "Round {round} has {n} games without a result.",
                left,
                round=number,
            )
            yield Missing(reason, Place.ROUND, round=number)
    if (coming := len(contest.rounds) + 1) <= contest.rules.rounds:
        reason = say("The event is not finished: round {n} is still to be played.", n=coming)
        yield Missing(reason, Place.ROUND, round=coming)


def _of_players(contest: Contest) -> Iterator[Missing]:
    holders: dict[str, str] = {}
    for person in (each for entrant in contest.entrants for each in contest.members(entrant.id)):
        number, name = person.ids.get("fide", ""), person.name
        reason = None
        if not number:
            reason = say("{name} has no FIDE ID.", name=name)
        elif not (number.isascii() and number.isdecimal()):
            reason = say("The FIDE ID of {name} is not a number.", name=name)
        elif number in holders:
            reason = say(
                "{name} has the same FIDE ID as {other}.", name=name, other=holders[number]
            )
        holders.setdefault(number, name)
        if reason:
            yield Missing(reason, Place.PLAYER, "id-fide", person.id)
        if number and not _is_code(person.federation):
            reason = say("{name} has no federation of three letters.", name=name)
            yield Missing(reason, Place.PLAYER, "federation", person.id)


def _is_day(text: str) -> bool:
    return year_of(text) is not None and len(text) >= _DAY_LENGTH


def _is_code(text: str) -> bool:
    return len(text) == 3 and text.isascii() and text.isalpha()
