"""A kept character under other house rules, and the cases that the stored samples lack."""

import json

import msgspec
import pytest
from msgspec import Raw

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import InputError
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Character, play
from shamble.core.saves import saved


def start(game, **rules):
    scenario = catalogue.adjust(catalogue.shipped(f"{game}/reference"), {"foes": 1, **rules})
    return catalogue.game(game).setup(scenario, SeededReferee(0))


def enlist(world, record):
    character = Character("Lee", "", Raw(json.dumps(record).encode()))
    world.game.info.master.enlist(world, 0, character)
    return world.party()[0]


def record_of(world):
    return json.loads(bytes(world.game.info.master.keep(world)[world.party()[0].id].record))


def test_an_infection_of_version_1_has_as_many_hours_left():
    world = start("z3e")
    veteran = enlist(world, {"version": 1, "injuries": 2, "hours_to_live": 5})
    assert (veteran.name, veteran.injuries, veteran.dies_at) == ("Lee", 2, world.state.hour + 5)


def test_hit_points_of_version_1_become_wounds_and_a_missing_gun_the_usual_one():
    guns = [{"name": "gatling", "loaded": 50}]
    record = {"version": 1, "guns": guns, "body": {"damage": 10}, "in_points": True}
    veteran = enlist(start("western", hit_points=20, fatal_wounds=4), record)
    assert (veteran.body.damage, msgspec.to_builtins(veteran.guns)) == (
        2,
        [{"name": "pistol", "loaded": 6}],
    )


@pytest.mark.parametrize("version", [1, 2])
def test_a_built_weapon_comes_with_whoever_carries_it_and_no_other_does(version):
    first, later = start("czft"), start("czft")
    for figure, name in zip(first.party(), ("Mine", "Theirs"), strict=False):
        build = Action(figure.id, "build", values={"name": name, "class": "smg"})
        play(first.game, first, build, SeededReferee(0))
    record = record_of(first)
    if version == 1:
        record = {"version": 1, **record["sheet"], "built": record["state"]["arsenal"]}
    assert "Mine" in [arm.name for arm in enlist(later, record).arms]
    assert list(later.state.arsenal) == ["Mine"]


def test_a_soldier_whose_gun_these_rules_lack_takes_the_seats():
    world = start("skirmish")
    world.party()[0].weapon = "sniper"
    assert enlist(world, {"version": 1, "weapon": "ray gun"}).weapon == "sniper"
    assert enlist(world, {"version": 1, "weapon": "saw"}).weapon == "saw"


def test_a_days_checks_last_into_the_next_scenario_but_not_in_the_roster():
    first, carried, enlisted = (start("z3e") for _ in range(3))
    first.party()[0].checks_today, enlisted.party()[0].checks_today = 2, 1
    carried.game.info.master.carry_over(carried, first, SeededReferee(0))
    assert carried.party()[0].checks_today == 2
    assert enlist(enlisted, record_of(first)).checks_today == 0


@pytest.mark.parametrize("game", ["z3e", "western", "czft"])
@pytest.mark.parametrize(
    "record",
    [{}, {"version": 1, "weapon": "uzi"}, {"version": 2, "sheet": {"id": 9}, "state": {}}],
    ids=str,
)
def test_a_record_of_another_shape_is_refused_and_changes_nothing(game, record):
    before = saved(world := start(game))
    with pytest.raises(InputError, match="Lee isn't a character of this game"):
        enlist(world, record)
    assert saved(world) == before
