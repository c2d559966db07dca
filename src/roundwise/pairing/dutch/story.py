"""One player's way through the brackets, told to that player."""

from collections.abc import Generator, Iterator

from roundwise.model.text import Text, joined, say, say_count
from roundwise.pairing.dutch.bracket import Bracket, Candidate
from roundwise.pairing.dutch.speaker import Speaker
from roundwise.pairing.dutch.what_if import Later, Worse, what_if
from roundwise.pairing.dutch.wording import points, source, spelled, why_no_bye
from roundwise.pairing.dutch.working import Working
from roundwise.pairing.matching.bitset import mask_of
from roundwise.pairing.system import Reason

_MOST_BANS_TOLD = 3
_GROUPS, _FLOATS, _HALVES = "C.04.3, 1.3", "C.04.3, 1.4.1", "C.04.3, 3.3"


class Story(Speaker):
    def __init__(self, working: Working, listener: int) -> None:
        super().__init__(working, listener)
        self.path = working.path(listener)
        self.opponent = self.path[-1].opponent(listener)
        self._lifted = set(self.field.lifted())

    def of_the_game(self) -> Iterator[Reason]:
        assert self.opponent is not None
        yield from self._score_group()
        for candidate in self.path[:-1]:
            yield from self._left_over(candidate)
        candidate, pair = self.path[-1], sorted((self.listener, self.opponent))
        if pair[0] in candidate.bracket.moved:
            yield from self._across_groups(candidate, *pair)
        else:
            yield from self._passed_over(candidate)
            yield from self._within_group(candidate, self.opponent)
        if bans := self.field.bans_between(*pair):
            yield self.ban(bans[0], self.listener, self.opponent)
            yield Reason(say("Even so you meet, because the round needs some games of that kind."))

    def of_the_bye(self) -> Iterator[Reason]:
        field = self.field
        yield Reason(say("The number of players is odd, so one has the bye."), "C.04.1, 3")
        lower = range(self.path[0].bracket.residents.stop, field.bye)
        if not lower:
            text = say("It goes to the lowest score group, which is yours.")
        elif all(field.players[vertex].free_win for vertex in lower):
            text = say(
                "It goes to the lowest score possible. Everybody below you has already had a bye "
                "or a win without playing.",
                id="dutch.all-below-had-a-bye",
            )
        else:
            text = say(
                "It goes to the lowest score possible. Each player below you may not have it, or "
                "is needed for the others to be paired."
            )
        yield Reason(text, source("C5"))
        yield from self._score_group()
        for candidate in self.path:
            yield from self._left_over(candidate)
        if field.players[self.listener].free_win:
            yield Reason(say("The arbiter has allowed a second bye."), source("C2"))
        yield Reason(say("So you are the one left over, and the bye is yours."))

    def of_not_meeting(self, other: int) -> Iterator[Reason]:
        if other == self.opponent:
            yield Reason(say("The rules do pair you with {name}.", name=self.field.name(other)))
            return
        place = self.field.place_of(min(self.listener, other))
        yield from self._instead(self.listener, other, range(place, -1, -1))

    def _barred(self, vertex: int, other: int) -> bool:
        return not self._lifted.issuperset(self.field.bans_between(vertex, other))

    def _instead(self, vertex: int, other: int, places: range) -> Generator[Reason, None, bool]:
        """Why two players do not meet. Returns whether it is merely a matter of order."""
        if other == self.listener:
            vertex, other = other, vertex
        yield from (
            self.ban(ban, vertex, other) for ban in self.field.bans_between(vertex, other)[:1]
        )
        if self._barred(vertex, other):
            return False
        both = {"one": self.field.name(vertex), "name": self.field.name(other)}
        if vertex == self.listener:
            yield Reason(say("Suppose that you played {name}.", **both))
        else:
            yield Reason(say("Suppose that {one} played {name}.", **both))
        loss = what_if(self.working, vertex, 1 << other, places)
        yield from self.loss(loss)
        return isinstance(loss, Later)

    def _score_group(self) -> Iterator[Reason]:
        candidate = self.path[0]
        bracket, score = candidate.bracket, self.score(self.listener)
        size = len(bracket.residents)
        values = {"count": spelled(size), "score": score}
        text = (
            say("You are the only player on {score}.", **values)
            if size == 1
            else say_count(
                "You are one of {count} on {score}.",
                "You are one of {count} on {score}.",
                size,
                **values,
            )
        )
        if (
            size > 1
            and len(candidate.downfloaters) == 1
            and bracket.following
            and not bracket.moved
        ):
            text = (
                say("You are the only one on {score}, so you had to move down.", **values)
                if size == 1
                else say_count(
                    "You are one of {count} on {score}, so one had to move down.",
                    "You are one of {count} on {score}, so one had to move down.",
                    size,
                    **values,
                )
            )
        yield Reason(text, _GROUPS)
        if virtual := self.field.players[self.listener].virtual:
            extra = points(self.field, virtual)
            text = say("That includes {extra} of acceleration, for pairing only.", extra=extra)
            yield Reason(text, "C.04.7")
        if bracket.moved:
            text = say_count(
                "{who} moved down into your group.",
                "{who} moved down into your group.",
                len(bracket.moved),
                who=self.who(bracket.moved),
            )
            yield Reason(text, _FLOATS)

    def _left_over(self, candidate: Candidate) -> Iterator[Reason]:
        """Why the listener has no game in this bracket."""
        bracket, you = candidate.bracket, self.listener
        home, group = you in bracket.residents, self.group(bracket)
        others = [each for each in (bracket.players if home else bracket.residents) if each != you]
        if all(self._barred(you, other) for other in others):
            yield from self._nobody_to_play(others, group)
            return
        loss = what_if(self.working, you, mask_of(others), _only(bracket))
        if isinstance(loss, Later) and candidate.downfloaters == (you,) and home:
            if you == bracket.residents[-1]:
                text = say(
                    "You rank lowest in the group, and no rule prefers to leave another over."
                )
                yield Reason(text, _HALVES)
                return
            yield from self._kept_in(bracket, bracket.residents[-1])
        supposed = say("Suppose that you played in the group on {group}.", group=group)
        if isinstance(loss, Worse | Later) and (
            instead := set(loss.other.downfloaters) - set(candidate.downfloaters)
        ):
            supposed = say(
                "Suppose that you played in the group on {group}, leaving {who} over.",
                group=group,
                who=self.who(sorted(instead)),
            )
        yield Reason(supposed)
        yield from self.loss(loss)

    def _nobody_to_play(self, others: list[int], group: Text) -> Iterator[Reason]:
        if others:
            yield Reason(say("You cannot play anybody in the group on {group}.", group=group))
        if len(others) > _MOST_BANS_TOLD:
            text = say("Each has played you, must have the same colour or is kept apart from you.")
            yield Reason(text, "C.04.3, 2.1")
            return
        for other in others:
            yield self.ban(self.field.bans_between(self.listener, other)[0], self.listener, other)

    def _kept_in(self, bracket: Bracket, vertex: int) -> Iterator[Reason]:
        """Why a player at the foot of the bracket is not left over."""
        field, name = self.field, self.field.name(vertex)
        last = say("By ranking order alone, {name} would have been left over.", name=name)
        nobody = say("But there is no legal opponent further down for {name}.", name=name)
        if vertex == self.listener:
            last = say("By ranking order alone, you would have been left over.")
            nobody = say("But there is no legal opponent further down for you.")
        yield Reason(last, _HALVES)
        below = range(bracket.residents.stop, field.size)
        if not all(self._barred(vertex, other) for other in below):
            yield from self.loss(what_if(self.working, vertex, mask_of(below), _only(bracket)))
        elif bracket.following:
            yield Reason(nobody, source("C4"))
        else:
            yield Reason(why_no_bye(field, field.players[vertex]), source("C2"))

    def _across_groups(self, candidate: Candidate, moved: int, resident: int) -> Iterator[Reason]:
        """The game between a player who moved down and a resident."""
        bracket = candidate.bracket
        if moved == self.listener:
            text = say("So you moved down to the group on {group}.", group=self.group(bracket))
            yield Reason(text, _FLOATS)
        yield Reason(say("Those who move down play the top of the group, in order."), _HALVES)
        natural = bracket.residents[candidate.moved_pairs.index((moved, resident))]
        name = self.field.name
        if moved == self.listener:
            direct = say("That pairs you with {name}.", name=name(resident))
            first = say("The natural opponent for you was {name}.", name=name(natural))
            found = say("So you play {name}, the first in line who fits.", name=name(resident))
        else:
            both = {"one": name(moved), "name": name(natural)}
            direct = say("That pairs {one} with you.", **both)
            first = say("The natural opponent for {one} was {name}.", **both)
            found = say("So {one} plays you, the first in line who fits.", **both)
        if natural == resident:
            yield Reason(direct)
            return
        yield Reason(first)
        yield from self._instead(moved, natural, _only(bracket))
        yield Reason(found, "C.04.3, 4.2")

    def _passed_over(self, candidate: Candidate) -> Iterator[Reason]:
        """Why the listener, at the top of the group, does not play somebody who moved down."""
        bracket, pairs = candidate.bracket, candidate.moved_pairs
        place = self.listener - bracket.residents.start
        if place < len(pairs):
            moved = pairs[place][0]
            text = say("You were first in line to play {name}.", name=self.field.name(moved))
            yield Reason(text, _HALVES)
            yield from self._instead(self.listener, moved, _only(bracket))
        if pairs:
            text = (
                say(
                    "{who} plays {moved}, which leaves {left} in your group.",
                    who=self.who(resident for _, resident in pairs),
                    moved=self.field.name(pairs[0][0]),
                    left=spelled(len(candidate.remainder)),
                )
                if len(pairs) == 1
                else say_count(
                    "{who} play those who moved down, which leaves {left} in your group.",
                    "{who} play those who moved down, which leaves {left} in your group.",
                    len(pairs),
                    who=self.who(resident for _, resident in pairs),
                    left=spelled(len(candidate.remainder)),
                )
            )
            yield Reason(text)

    def _within_group(self, candidate: Candidate, opponent: int) -> Iterator[Reason]:
        remainder, name, bracket = candidate.remainder, self.field.name, candidate.bracket
        if len(remainder) == 2:
            yield Reason(say("The other is {name}.", name=name(opponent)), _HALVES)
            return
        half = len(candidate.pairs) - len(candidate.moved_pairs)
        top, bottom = remainder[:half], remainder[half : 2 * half]
        natural = dict(zip(top + bottom, bottom + top, strict=True))
        yield Reason(_standing(remainder.index(self.listener), half, len(remainder)), _HALVES)
        expected = natural.get(self.listener)
        if expected == opponent:
            yield Reason(say("That gives you {name}, your natural opponent.", name=name(opponent)))
            return
        if expected is None:
            yield from self._kept_in(bracket, self.listener)
        else:
            yield Reason(say("Your natural opponent was {name}.", name=name(expected)))
            by_order = yield from self._instead(self.listener, expected, _only(bracket))
            kept = set(candidate.pairs)
            changed = next(pair for pair in zip(top, bottom, strict=True) if pair not in kept)
            if by_order and self.listener not in changed:
                text = say("The natural order was first broken for {who}.", who=self.who(changed))
                yield Reason(text)
                yield from self._instead(*changed, _only(bracket))
        yield self._rearranged(candidate, top, opponent)

    def _rearranged(self, candidate: Candidate, top_half: list[int], opponent: int) -> Reason:
        tops = {higher for higher, _ in candidate.pairs if higher in candidate.bracket.residents}
        name = self.field.name(opponent)
        if tops == set(top_half):
            text = say(
                "So the bottom half was put in the first order that works (a transposition), "
                "which gives you {name}.",
                name=name,
            )
            return Reason(text, "C.04.3, 4.2")
        down, up = sorted(set(top_half) - tops), sorted(tops - set(top_half))
        both = {"down": self.who(down), "up": self.who(up)}
        text = say_count(
            "No order of the bottom half was good enough, so {down} changed halves with {up} "
            "(an exchange).",
            "No order of the bottom half was good enough, so {down} changed halves with {up} "
            "(an exchange).",
            len(down),
            **both,
        )
        if down == [self.listener]:
            text = say(
                "No order of the bottom half was good enough, so you changed halves with {up} (an "
                "exchange).",
                **both,
            )
        elif up == [self.listener]:
            text = say(
                "No order of the bottom half was good enough, so {down} changed halves with you "
                "(an exchange).",
                **both,
            )
        outcome = say("That gives you {name}.", name=name)
        return Reason(joined(" ", (text, outcome)), "C.04.3, 4.3")


def _only(bracket: Bracket) -> range:
    return range(bracket.place, bracket.place + 1)


def _standing(place: int, half: int, size: int) -> Text:
    return (
        say(
            "You are number {place} of these {size}. By ranking order, the first plays the second.",
            place=place + 1,
            size=spelled(size),
        )
        if half == 1
        else say_count(
            "You are number {place} of these {size}. By ranking order, the top {half} play the "
            "next {half}.",
            "You are number {place} of these {size}. By ranking order, the top {half} play the "
            "next {half}.",
            half,
            place=place + 1,
            size=spelled(size),
            half=spelled(half),
        )
    )
