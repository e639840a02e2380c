"""A game's state as JSON, and back."""

from typing import Any

import msgspec
from msgspec import Raw

from shamble.core.migrations import up_to_date
from shamble.core.ruleset import Ruleset, W, World
from shamble.core.scenario import Scenario


def saved(world: World) -> Raw:
    return Raw(msgspec.json.encode(world.state))


def loaded(ruleset: Ruleset[W], scenario: Scenario[Any], state: Raw | bytes) -> W:
    """Any release's state. Raises `msgspec.DecodeError` if it is damaged."""
    current = up_to_date(state, scenario)
    return ruleset.resume(scenario, msgspec.json.decode(current, type=ruleset.info.state_type))
