"""What decides the light and the period in which a map is painted."""

import pytest
from msgspec.structs import replace

from shamble.board.scenery import scenery_of
from shamble.core import catalogue
from shamble.core.options import amend


def painted(scenario):
    scenery = scenery_of(scenario.board(), "tactical", scenario.ambience())
    return scenery.time, scenery.period


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, ("night", "modern")),
        ({"visibility": "medium"}, ("evening", "modern")),
        ({"visibility": "clear", "theme": "fantasy"}, (None, "medieval")),
    ],
)
def test_the_raid_follows_its_visibility_and_its_theme(rules, expected):
    raid = catalogue.shipped("czft/raid")
    assert painted(replace(raid, rules=amend(raid.rules, rules))) == expected


@pytest.mark.parametrize("game", ["z3e", "skirmish", "western", "czft"])
def test_the_decks_time_lights_a_map_that_has_none_of_its_own(game):
    outbreak = catalogue.shipped(f"{game}/outbreak").with_settings({"time": "night"})
    assert painted(outbreak)[0] == "night"
    assert painted(replace(outbreak, map=replace(outbreak.map, time="day")))[0] == "day"


def test_a_scenario_with_no_contacts_has_its_games_own_light():
    assert painted(catalogue.shipped("z3e/farmhouse")) == (None, None)
