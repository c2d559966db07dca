"""The traits are kept apart from the engines, and must agree with them."""

import pytest

from roundwise.model.errors import InvalidInput
from roundwise.model.rules import Rules
from roundwise.model.systems import TRAITS
from roundwise.pairing.knockout.system import Knockout
from roundwise.pairing.registry import SYSTEMS, system_for
from roundwise.pairing.system import System
from tests.support.sentences import refused


def test_every_system_has_traits():
    assert list(TRAITS) == list(SYSTEMS)


@pytest.mark.parametrize("key", SYSTEMS)
def test_an_engine_does_what_its_traits_say(key):
    engine, traits = type(system_for(key)), Rules(key).traits
    assert traits.elimination == issubclass(engine, Knockout)
    assert traits.overview == (engine.overview is not System.overview)
    assert traits.chosen_rounds == (engine.round_count is System.round_count)


@pytest.mark.parametrize("ask", [system_for, lambda key: Rules(key).traits])
def test_an_unknown_system_is_refused_with_the_known_ones(ask):
    with refused("unknown-system", InvalidInput) as caught:
        ask("monrad")
    caught.match("monrad.*dutch.*mexicano")
