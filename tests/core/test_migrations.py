"""tests/table/test_stored_games.py opens real games. These are the cases that it lacks."""

import json
from pathlib import Path
from zipfile import ZipFile

import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.actions import Action, NumberSlot, Offer
from shamble.core.migrations import current_tool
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


@pytest.mark.parametrize(("usual", "left"), [(3, 1), (3, 0), (0, 2)])
def test_a_western_zombie_shrugs_off_as_many_head_hits_as_it_was_saved_with(usual, left):
    with ZipFile(Path(__file__).parents[1] / "samples/1/games/western-finished.shamble") as export:
        state = json.loads(export.read("game.json"))["game"]["revisions"][0]["snapshot"]["state"]
    zombie = next(each for each in state["figures"].values() if each["side"] == "zombie")
    zombie["body"] = {"toughness": left}
    scenario = catalogue.adjust(
        catalogue.shipped("western/dawn"), {"kinds.zombie.toughness": usual}
    )
    world = loaded(catalogue.game("western"), scenario, json.dumps(state).encode())
    assert world.book.spare_lives(world.figures[zombie["id"]]) == left


@pytest.mark.parametrize(
    ("stored", "offered", "current"),
    [
        (Action(7, "walk", place=3), "move", Action(7, "foe move", place=3)),
        (Action(7, "attack", figures=(1,)), "attack", Action(7, "foe attack", figures=(1,))),
        (Action(7, "attack", figures=(1,)), "fire", Action(7, "foe fire", figures=(1,))),
        (Action(7, "attack"), "shoot", Action(7, "foe shoot", number=2)),
        (Action(7, "attack", number=5), "shoot", Action(7, "foe shoot", number=5)),
        (Action(7, "attack", "reload"), "reload", Action(7, "foe reload", number=2)),
        (Action(7, "attack", "ready"), "wait", Action(7, "foe wait")),
        (Action(7, "attack", "lunge"), "lunge", Action(7, "foe lunge")),
        (Action(7, "attack", "4"), "batter", Action(7, "foe batter", "4")),
        (Action(7, "attack", "4", values={"verb": "door"}), "door", Action(7, "foe door", "4")),
        (Action(7, "pass"), "move", Action(7, "pass")),
    ],
)
def test_a_stored_step_of_a_foe_gets_the_verb_that_was_meant(stored, offered, current):
    slots = (NumberSlot("Bullets", 6, 2, 6),) if offered in ("shoot", "reload") else ()
    own = Offer(Action(7, f"foe {offered}"), "", "", slots=slots)
    assert current_tool(stored, [Offer(Action(8, "foe shoot"), "", ""), own]) == current
