"""Publish a draft in the knowledge of what it was paired on."""

from dataclasses import dataclass, replace

from roundwise.journal.command import Decision, confirm
from roundwise.journal.rounds.basis import Basis, appearance
from roundwise.journal.rounds.publishing import PublishRound
from roundwise.journal.rounds.since import draft_changes
from roundwise.model.contest import contest_of
from roundwise.model.errors import Refused
from roundwise.model.event import Event
from roundwise.model.rounds import RoundState
from roundwise.model.text import say


@dataclass(frozen=True, kw_only=True)
class PublishDraft(PublishRound):
    """Only a journal knows the basis, so it turns every ``PublishRound`` into this."""

    basis: Basis
    asks: bool = False
    """An arbiter is asked about what has changed. A program is only told."""
    seen: str = ""
    """The ``appearance`` of the draft that was on the arbiter's screen."""

    def decide(self, event: Event) -> Decision:
        contest = contest_of(event, self.group)
        draft = contest.round(self.number)
        if draft.state is not RoundState.DRAFT:
            return super().decide(event)
        if self.seen and self.seen != appearance(draft):
            raise Refused(
                say(
                    "The draft of round {n} has just been changed. Look it over, then publish it.",
                    id="draft.not-seen",
                    n=self.number,
                )
            )
        same = draft.paired_on == self.basis.paired_on
        changes = draft_changes(self.basis, contest, self.number) if same else []
        asking = self.asks and bool(changes)
        decision = PublishRound(self.group, self.number, self.confirmed or asking).decide(event)
        told = [*changes, *decision.overruled]
        if asking:
            question = say(
                "Round {n} was paired before this changed. Publish it all the same?",
                id="draft.ask-publish",
                n=self.number,
            )
            confirm(question, told, self.confirmed)
        return replace(decision, overruled=told)
