"""The chance of winning from the middle of a game."""

from typing import Any, Unpack

from shamble.core import catalogue
from shamble.core.discretion import discreetly
from shamble.core.errors import InputError
from shamble.core.names import shown
from shamble.core.scenario import Scenario
from shamble.lab.comparison import Comparison, played_out
from shamble.lab.pairing import Pairing
from shamble.lab.runs import Run, RunOptions
from shamble.lab.settings import Changes, differences
from shamble.lab.trials import Trial


def forecast(
    scenario: Scenario[Any],
    state: bytes,
    rules: Changes,
    sees_secrets: bool,
    **options: Unpack[RunOptions],
) -> Comparison:
    """Play on from a saved state, with and without some house rules.

    For one who may not see the secrets, each game first redraws them from what the party knows.
    """
    run = Run(scenario, **options)
    with discreetly():
        other = catalogue.adjust(scenario, rules).derived_from(scenario)
    if "foes" in differences(scenario, other):
        raise InputError(f"{shown('foes')} is the number at the start, and this game has begun")
    trial = Trial.of(scenario, run.player, state, not sees_secrets)
    return played_out(Pairing(run, scenario, other, trial))
