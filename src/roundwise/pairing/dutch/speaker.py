"""Sentences addressed to one player, about bans and about what another pairing would cost."""

from collections.abc import Iterable, Iterator

from roundwise.model.text import Text, listed, say
from roundwise.pairing.dutch.bracket import Bracket
from roundwise.pairing.dutch.what_if import HigherBye, Later, Loss, MoreConcessions, Stuck, Worse
from roundwise.pairing.dutch.wording import BAN_CRITERIA, joined, points, source, spelled, why_due
from roundwise.pairing.dutch.working import Working
from roundwise.pairing.swiss.field import Ban
from roundwise.pairing.swiss.history import COLOURS
from roundwise.pairing.swiss.keep_apart import kinship, rules_between
from roundwise.pairing.system import Reason


class Speaker:
    """Calls one player "you", unless ``listener`` is -1."""

    def __init__(self, working: Working, listener: int) -> None:
        self.working, self.field, self.listener = working, working.field, listener

    def who(self, vertices: Iterable[int], most: int = 5) -> Text:
        ordered = sorted(vertices, key=lambda vertex: vertex != self.listener)
        names = (say("you") if v == self.listener else self.field.name(v) for v in ordered)
        return listed(names, most)

    def score(self, vertex: int) -> Text:
        return points(self.field, self.field.players[vertex].score)

    def group(self, bracket: Bracket) -> Text:
        return self.score(bracket.residents.start)

    def ban(self, ban: Ban, vertex: int, other: int) -> Reason:
        """Why two players do not meet, where ``other`` is not the listener."""
        first, second = self.field.players[vertex], self.field.players[other]
        both = {"one": self.who([vertex]), "name": self.field.name(other)}
        if ban is Ban.REMATCH:
            met = first.opponents[second.entrant]
            text = say("{name} already played {one}, in round {n}.", n=met, **both)
        elif ban is Ban.COLOUR_LIMIT:
            text = say(
                "Both {one} and {name} must have {colour}: {one} after {history}, and {name} "
                "after {other_history}.",
                colour=COLOURS[first.wants].label,
                history=why_due(first),
                other_history=why_due(second),
                **both,
            )
        else:
            (rule,) = rules_between(self.field.apart, [(first.entrant, second.entrant)]).values()
            text = say(
                "The organiser keeps {one} and {name} apart, as players {kin}.",
                kin=kinship(rule),
                **both,
            )
        return Reason(text, source(BAN_CRITERIA[ban]) if ban in BAN_CRITERIA else "")

    def loss(self, loss: Loss) -> Iterator[Reason]:
        """To follow a sentence that supposes another pairing."""
        match loss:
            case Stuck(reasons):
                text = say("Then the rest of the round could not be paired.")
                yield Reason(joined(text, *reasons), source("C4"))
            case MoreConcessions():
                yield Reason(
                    say(
                        "Then more games, or worse ones, would go against a keep-apart rule or a "
                        "rule that the arbiter has lifted."
                    )
                )
            case HigherBye(score):
                text = say(
                    "Then the bye would go to a player on {higher} instead of one on {lowest}.",
                    higher=points(self.field, score),
                    lowest=points(self.field, self.working.bye_score or 0),
                )
                yield Reason(text, source("C5"))
            case Worse():
                yield from self._worse(loss)
            case Later():
                yield Reason(say("That would be just as good, so the ranking order decides."))
                yield Reason(self._later(loss), f"C.04.3, {loss.article}")

    def _worse(self, loss: Worse) -> Iterator[Reason]:
        bracket, (now, then) = loss.chosen.bracket, loss.counts
        text = self.harm(loss)
        if now and then > now:
            values = {"n": spelled(then), "now": spelled(now)}
            text = joined(text, say("That would happen to {n} players instead of {now}.", **values))
        yield Reason(text, source(loss.rule))
        if not bracket.following and loss.rule in ("C7", "C14", "C16", "C18", "C20"):
            yield Reason(say("The bye counts as moving down."), "C.04.3, 1.4")

    def harm(self, loss: Worse) -> Text:
        bracket, first = loss.chosen.bracket, loss.who[0]
        who, group, score = self.who(loss.who), self.group(bracket), self.score(first)
        below = self.score((bracket.following or bracket.residents).start)
        harms = {
            "C6": say(
                "Then {who} would be left over in the group on {group}.", who=who, group=group
            ),
            "C7": say(
                "Then {who}, on {score}, would be left over in the group on {group}, in place of "
                "somebody with fewer points.",
                who=who,
                score=score,
                group=group,
            ),
            "C8": say(
                "Then the group on {below} would pair less well, with {who} left over.",
                who=who,
                below=below,
            ),
            "C8 scores": say(
                "Then {who}, on {score}, would be left over in the group on {below} as well, in "
                "place of somebody with fewer points.",
                who=who,
                score=score,
                below=below,
            ),
            "C9": say("Then the bye would go to {who}, with more games missed already.", who=who),
            "C10": say(
                "Then {who} would have one colour three times more than the other.", who=who
            ),
            "C11": say("Then {who} would have the same colour three games running.", who=who),
            "C12": say("Then {who} would not get the colour that is due.", who=who),
            "C13": say("Then {who} would not get a colour that is strongly due.", who=who),
            "C14": say("Then {who} would move down for the second round running.", who=who),
            "C15": say("Then {who} would play up for the second round running.", who=who),
            "C16": say("Then {who} would move down again, as two rounds ago.", who=who),
            "C17": say("Then {who} would play up again, as two rounds ago.", who=who),
            "C18": say("Then {who}, after moving down last round, would drop further.", who=who),
            "C19": say("Then {who}, after playing up last round, would face a wider gap.", who=who),
            "C20": say(
                "Then {who}, after moving down two rounds ago, would drop further.", who=who
            ),
            "C21": say(
                "Then {who}, after playing up two rounds ago, would face a wider gap.", who=who
            ),
        }
        return harms[loss.criterion]

    def _later(self, loss: Later) -> Text:
        who, group = self.who(loss.who), self.group(loss.chosen.bracket)
        if loss.article == "4.4":
            return say(
                "Of those who moved down to the group on {group}, the higher-ranked play there "
                "first, and {who} would lose that place.",
                who=who,
                group=group,
            )
        if loss.article == "4.3":
            return say(
                "The top half of the group on {group} plays the bottom half, with as small an "
                "exchange between them as possible. This needs one that comes later, moving {who}.",
                who=who,
                group=group,
            )
        now, then = (each.opponent(loss.who[0]) or 0 for each in (loss.chosen, loss.other))
        return say(
            "From the top down, each player gets the first opponent in line who fits. For {who} "
            "that is {now}, ahead of {then}.",
            who=who,
            now=self.who([now]),
            then=self.who([then]),
        )
