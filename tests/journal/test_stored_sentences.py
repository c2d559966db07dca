"""What History keeps can be translated and erased: named sentences, with people as mentions."""

import re
from collections import defaultdict
from random import Random

import pytest

from roundwise.journal.command import NeedsConfirmation
from roundwise.journal.facts.entries import PeopleSet
from roundwise.model.errors import RoundwiseError
from roundwise.model.text import Mention, Text, joined, listed, say
from roundwise.model.text.sentences import Joined, Listed
from roundwise.sports.presets import PRESETS
from tests.support.journal import Journal
from tests.support.random_commands import Chooser, entered, onward

NAME = re.compile(r"Player \d+")
"""How ``random_commands`` names every person."""
ABOUT_MEMBERS = {"line-up.result-kept"}


def parts(value):
    yield value
    if isinstance(value, Text):
        for each in value.values.values():
            yield from parts(each)
    elif isinstance(value, Listed | Joined):
        for each in value.items:
            yield from parts(each)


def loose_names(sentence, names):
    """Names that erasing would miss, given the names that each person has gone by."""
    for part in parts(sentence):
        if isinstance(part, Mention):
            own = zip(part.split(" / "), part.people, strict=True)
            yield from (name for name, who in own if name not in names[who])
        elif isinstance(part, Text | str):
            yield from NAME.findall(part.template if isinstance(part, Text) else part)


def about_players(sentence):
    texts = (each for each in parts(sentence) if isinstance(each, Text))
    said = (each for each in texts if each.id not in ABOUT_MEMBERS)
    return [each.template for each in said if re.search(r"\bplayers?\b", each.template, re.I)]


def a_day_of(preset, chance):
    """The journal, the questions that were asked, and the names of everybody who was in it."""
    event = entered(preset, chance.randint(5, 9), chance)
    journal, questions, names = Journal(event), [], defaultdict(set)
    for step in range(1, 200):
        commands = [] if step % 12 else onward(journal.event, chance)
        for command in commands or [Chooser(journal.event, chance).command()]:
            try:
                journal.run(command)
            except NeedsConfirmation as asked:
                questions.append(asked.reason)
            except RoundwiseError:
                pass
    facts = (x for change in journal.changes for x in change.facts if isinstance(x, PeopleSet))
    for person in (*event.people.values(), *(each for fact in facts for each in fact.people)):
        names[person.id].add(person.name)
    return journal, questions, names


@pytest.mark.parametrize("preset", PRESETS)
def test_stored_sentences_are_named_mention_people_and_call_no_team_a_player(preset):
    journal, questions, names = a_day_of(preset, Random(preset))
    summaries = [change.summary for change in journal.changes]
    warnings = [warning for change in journal.changes for warning in change.overruled]
    assert len({each.id for each in summaries}) > 5
    assert [each.template for each in (*summaries, *questions) if not each.named] == []
    stored = (*summaries, *warnings)
    assert [str(each) for each in stored if any(loose_names(each, names))] == []
    if all(section.enters.teams for section in journal.event.sections):
        assert [found for each in stored for found in about_players(each)] == []


def test_a_name_is_found_however_deep_it_lies():
    names, known = {1: {"Player 7"}, 2: {"Player 8"}}, Mention("Player 7", (1,))
    inner = joined(" – ", [known, "1. Player 8", Mention("Player 7", (2,))])
    sentence = say("{names} met.", names=listed([known, inner]))
    assert list(loose_names(sentence, names)) == ["Player 8", "Player 7"]
