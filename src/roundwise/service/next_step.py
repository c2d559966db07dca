"""The one obvious thing to do next in a contest."""

from dataclasses import dataclass
from enum import StrEnum

from roundwise.journal.boards import unplaced
from roundwise.model.contest import Contest
from roundwise.model.rounds import Round, RoundState
from roundwise.model.text import Text, listed, say, say_count
from roundwise.pairing.registry import system_for


class Step(StrEnum):
    ADD_PLAYERS = "add-players"
    PAIR = "pair"
    COMPLETE_DRAFT = "complete-draft"
    PUBLISH = "publish"
    ENTER_RESULTS = "enter-results"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class NextStep:
    step: Step
    round: int
    situation: Text


def next_step(contest: Contest) -> NextStep:
    rounds = contest.group.rounds
    if rounds and rounds[-1].state is RoundState.DRAFT:
        return _for_draft(contest, rounds[-1])
    for round_ in rounds:
        if round_.unfinished:
            missing = sum(not game.result for match in round_.unfinished for game in match.games)
            situation = say_count(
                "One result is missing in round {round}.",
                "{n} results are missing in round {round}.",
                missing,
                round=round_.number,
            )
            return NextStep(Step.ENTER_RESULTS, round_.number, situation)
    number = len(rounds) + 1
    if rounds and number > system_for(contest.rules.system).round_count(contest):
        return NextStep(Step.FINISHED, len(rounds), say("All rounds are played."))
    present = len(contest.expected(number))
    if present < 2:
        return NextStep(Step.ADD_PLAYERS, number, say("A round needs at least two players."))
    situation = (
        say("All results of round {n} are in.", n=len(rounds))
        if rounds
        else say("{n} are entered and ready to play.", n=present)
    )
    return NextStep(Step.PAIR, number, situation)


def _for_draft(contest: Contest, draft: Round) -> NextStep:
    if missing := unplaced(contest, draft):
        names = listed(map(contest.name, missing), most=3)
        situation = say("No game or bye yet for {names}.", names=names)
        return NextStep(Step.COMPLETE_DRAFT, draft.number, situation)
    situation = say("Round {n} is a draft. Look it over, then publish it.", n=draft.number)
    return NextStep(Step.PUBLISH, draft.number, situation)
