import pytest

from roundwise.model.people import Person
from roundwise.service.safekeeping.anonymous import Anonymous
from tests.support.app import club_event
from tests.support.journal import Journal


@pytest.mark.parametrize(
    ("name", "others", "typed", "left"),
    [
        ("Ana Ruiz", [], "Ana Ruiz – Bo Lind", "@ – Bo Lind"),
        ("Ana Ruiz", [], "RUIZ, Ana (1850)", "@ (1850)"),
        ("Ruiz, Ana", [], "ana ruiz's clock", "@'s clock"),
        ("Ana Ruiz", [], "Ana and Ms Ruiz, not Anabel", "@ and Ms @, not Anabel"),
        ("Ana Ruiz", ["Bo Ruiz"], "Ana is Bo Ruiz's sister", "@ is Bo Ruiz's sister"),
        ("Ana", ["Ana Ruiz"], "Ana – Ana Ruiz", "@ – Ana Ruiz"),
        ("Jan de Vries", [], "de Vries, Jan: de facto", "@: de facto"),
        ("井山裕太", [], "井山裕太さんは受付へ", "@さんは受付へ"),
        ("A. (Al) [B]", [], "x A. (Al) [B] y", "x @ y"),
    ],
)
def test_a_name_is_found_as_people_type_it(name, others, typed, left):
    people = [Person(n, each) for n, each in enumerate([name, *others], 1)]
    assert Anonymous(1, people).in_prose(typed) == left.replace("@", "Anonymous 1")


@pytest.mark.parametrize("name", ["Dutch", "chess", "Win", "draft", "FIDE"])
def test_a_name_that_is_also_a_key_leaves_the_rules_and_the_results_alone(name):
    played = Journal(club_event(4)).play(1)
    after = Anonymous(99, [Person(99, name)]).in_journal(played.changes)
    assert [each.facts for each in after] == [each.facts for each in played.changes]
