"""Seating figures from someone's collection in a party."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.core.scenario import Scenario
from shamble.encounters.arms import kit_for
from shamble.encounters.collection import Entry


def with_miniatures(scenario: Scenario[Any], seated: Mapping[int, Entry]) -> Scenario[Any]:
    """Each seat gets its miniature's photo, and the game's nearest weapons to those it holds."""
    if not seated:
        return scenario
    # Each game has its own types for its party and its world.
    written: Any = scenario
    cast = catalogue.game(scenario.game).setup(scenario, SeededReferee(0)).cast
    party = list(written.party)
    for seat, entry in seated.items():
        weapons = kit_for(entry, scenario.game, cast.armoury(), cast.stats()).weapons
        arms = {"weapons": weapons, "weapon": weapons[0]} if weapons else {}
        carried = {key: value for key, value in arms.items() if hasattr(party[seat], key)}
        party[seat] = replace(party[seat], photo=entry.photo, **carried)
    seated_scenario: Scenario[Any] = replace(written, party=tuple(party))
    return seated_scenario
