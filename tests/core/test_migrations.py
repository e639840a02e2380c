"""tests/table/test_stored_games.py opens real games. These are the cases that it lacks."""

import json
from pathlib import Path
from zipfile import ZipFile

import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.saves import loaded


@pytest.mark.parametrize("game", ["z3e", "western", "skirmish", "czft"])
@pytest.mark.parametrize("state", [{}, {"format": 1, "doors": 3}, {"format": 99}, []], ids=str)
def test_a_state_of_no_known_shape_is_refused_as_any_damage_is(game, state):
    scenario = catalogue.shipped(f"{game}/reference")
    with pytest.raises(msgspec.DecodeError):
        loaded(catalogue.game(game), scenario, json.dumps(state).encode())


def test_a_limb_that_was_saved_below_nothing_opens_at_nothing():
    with ZipFile(Path(__file__).parents[1] / "samples/1/games/czft-finished.shamble") as export:
        state = json.loads(export.read("game.json"))["game"]["revisions"][0]["snapshot"]["state"]
    state["figures"]["1"]["body"]["left leg"][0] = -101
    czft = catalogue.game("czft")
    world = loaded(czft, catalogue.shipped("czft/raid"), json.dumps(state).encode())
    parts = czft.view(world).figures[0].sheet.body.parts
    assert [part.location for part in parts if part.left < part.full] == ["left leg"]
    assert min(part.left for part in parts) == 0
