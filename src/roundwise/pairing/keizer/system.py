"""The Keizer system as the rest of the program sees it."""

from collections.abc import Iterator
from fractions import Fraction

from roundwise.model.contest import Contest
from roundwise.model.people import EntrantId
from roundwise.model.results import Bye
from roundwise.model.sport import Sides
from roundwise.model.text import Text, say, say_count, show_decimal
from roundwise.pairing.keizer.ladder import KeizerOptions, Ladder, Turn
from roundwise.pairing.keizer.sides import seated
from roundwise.pairing.system import Answer, Breach, Overview, Pairing, Request, System
from roundwise.standings.keizer import KeizerValues

_BY_HAND = say("The arbiter set this game by hand.")


class Keizer(System):
    title = say("Keizer")
    options = (KeizerOptions, KeizerValues)

    def pair(self, contest: Contest, request: Request) -> Pairing:
        ladder = Ladder(contest, request).paired()
        made = (seated(ladder, turn.player, turn.opponent)[0] for turn in ladder.turns)
        boards = sorted(
            (*request.fixed, *made),
            key=lambda board: min(ladder.places[board.first], ladder.places[board.second]),
        )
        byes = {} if ladder.bye is None else {ladder.bye: Bye.ALLOCATED}
        return Pairing(tuple(boards), byes, tuple(_shortened(ladder)))

    def explain(self, contest: Contest, request: Request, entrant: EntrantId) -> list[Answer]:
        ladder = Ladder(contest, request).paired()
        if entrant == ladder.bye:
            return [Answer.of(say("Why the bye?"), *_why_bye(ladder, entrant))]
        turn = _turn_of(ladder, entrant)
        if turn is None:
            return [Answer.of(say("Why this opponent?"), _BY_HAND)]
        answers = [Answer.of(say("Why this opponent?"), *_why_opponent(ladder, turn))]
        if contest.sport.sides is not Sides.PLAIN:
            board, why = seated(ladder, turn.player, turn.opponent)
            name = contest.name(board.first)
            question = (
                say("Why has {name} White?", name=name)
                if contest.sport.sides is Sides.COLOURS
                else say("Why is {name} at home?", name=name)
            )
            answers.append(Answer.of(question, why))
        return answers

    def why_not(
        self, contest: Contest, request: Request, entrant: EntrantId, other: EntrantId
    ) -> Answer:
        ladder = Ladder(contest, request).paired()
        question = say("Why not against {name}?", name=contest.name(other))
        return Answer.of(question, *_why_not(ladder, entrant, other))

    def breaches(self, contest: Contest, number: int, pairing: Pairing) -> list[Breach]:
        ladder = Ladder(contest, Request(number, ()))
        pairs = ((board.first, board.second) for board in pairing.boards)
        return [
            Breach(say("Early rematch"), _met(ladder, *pair), pair)
            for pair in pairs
            if ladder.too_soon(*pair)
        ]

    def overview(self, contest: Contest, request: Request) -> Overview:
        ladder = Ladder(contest, request)
        season, present = ladder.season, set(request.present)
        rows: dict[EntrantId, tuple[Text | str, ...]] = {
            who: (
                str(place),
                show_decimal(Fraction(season.scores[who], season.scale), 2),
                str(ladder.byes_of(who)),
            )
            for who, place in ladder.places.items()
            if who in present
        }
        columns = (say("Place"), say("Keizer score"), say("Byes"))
        return Overview(columns, ((say("Present", context="attending"), rows),))


def _turn_of(ladder: Ladder, who: EntrantId) -> Turn | None:
    return next((turn for turn in ladder.turns if who in (turn.player, turn.opponent)), None)


def _shortened(ladder: Ladder) -> Iterator[Text]:
    if ladder.gap < ladder.wanted_gap:
        yield say_count(
            "Too few have come for the usual wait before a rematch. This time it is {n} round.",
            "Too few have come for the usual wait before a rematch. This time it is {n} rounds.",
            ladder.gap,
            id="wait-shortened",
        )


def _met(ladder: Ladder, one: EntrantId, other: EntrantId) -> Text:
    met = ladder.last_met[one][other]
    return say(
        "{a} and {b} met in round {n}, and may meet again from round {again}.",
        id="rematch-too-early",
        a=ladder.contest.name(one),
        b=ladder.contest.name(other),
        n=met,
        again=met + ladder.gap + 1,
    )


def _passed_over(ladder: Ladder, player: EntrantId, other: EntrantId) -> Text:
    if ladder.too_soon(player, other):
        return _met(ladder, player, other)
    return say(
        "If {a} played {b}, those below could not all be paired without an early rematch.",
        id="early-rematch-below",
        a=ladder.contest.name(player),
        b=ladder.contest.name(other),
    )


def _why_opponent(ladder: Ladder, turn: Turn) -> Iterator[Text]:
    name, places = ladder.contest.name, ladder.places
    yield say(
        "Those present are paired from the top down. {name}, in place {place}, was the best"
        " placed without a game.",
        name=name(turn.player),
        place=places[turn.player],
    )
    yield from (_passed_over(ladder, turn.player, other) for other in turn.passed)
    yield say(
        "The nearest possible opponent was {name}, in place {place}.",
        name=name(turn.opponent),
        place=places[turn.opponent],
    )
    yield from _shortened(ladder)


def _why_bye(ladder: Ladder, who: EntrantId) -> Iterator[Text]:
    yield say("An odd number have come, so one has no opponent.")
    yield say(
        "{name}, in place {place}, is the lowest placed of those with the fewest byes ({n})"
        " without whom the others can be paired.",
        name=ladder.contest.name(who),
        place=ladder.places[who],
        n=ladder.byes_of(who),
    )


def _why_not(ladder: Ladder, one: EntrantId, other: EntrantId) -> Iterator[Text]:
    name = ladder.contest.name
    turns = [_turn_of(ladder, who) for who in (one, other)]
    if turns[0] and turns[0] == turns[1]:
        yield say("They do meet in this round.")
    elif ladder.too_soon(one, other):
        yield _met(ladder, one, other)
    elif ladder.bye is not None and ladder.bye in (one, other):
        yield from _why_bye(ladder, ladder.bye)
    elif None in turns:
        yield say(
            "The arbiter set the game of {name} by hand.", name=name(other if turns[0] else one)
        )
    else:
        yield from _why_opponent(ladder, next(turn for turn in ladder.turns if turn in turns))
