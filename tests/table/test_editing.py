"""Changing the goal, the waves and the loot of a game that is under way."""

import msgspec
import pytest

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.ruleset import NOBODY
from shamble.table.commands import Act, Remap, Tool, Undo
from shamble.table.scenario_changes import could_move_to
from shamble.table.table import Table
from tests.corral import corral
from tests.table.playing import CY, do, game_night, texts
from tests.yard import yard

LAST = {"kind": "last", "text": "Last a round", "rounds": 1}


def remap(table, goal=None, waves=None, **parts):
    do(table, Remap, msgspec.to_builtins(table.scenario.map) | parts, goal, waves)


def end_round(table):
    round = table.view.round
    while table.view.round == round and not table.over():
        if pause := table.snapshot.pause:
            table.answer(pause.question.default)
        elif table.due():
            table.advance()
        else:
            figure = table.waiting()[0]
            able = [each.action for each in table.now.offers(figure) if not each.objection]
            do(table, Act, next((a for a in able if a.verb == "wait"), able[-1]))


def foes(table):
    sides = [each.counter.side for each in table.now.view_for("gm").figures]
    return len(sides) - sides.count("party")


@pytest.fixture(params=["z3e", "skirmish", "western", "czft"])
def quiet(request, store):
    """One of the party, alone, with five rounds to last."""
    scenario = catalogue.adjust(catalogue.shipped(f"{request.param}/reference"), {"foes": 0}, 1)
    goal = msgspec.convert(LAST | {"rounds": 5}, type(scenario.goal))
    return game_night(store, msgspec.structs.replace(scenario, goal=goal))


def test_a_new_goal_is_told_and_decides_the_game(quiet):
    remap(quiet, LAST)
    assert texts(quiet, CY)[-1] == "The goal is changed: Last a round."
    end_round(quiet)
    assert quiet.over().result == "won"


def test_a_new_wave_comes_at_its_own_size_and_is_kept_from_the_party(quiet):
    band = quiet.scenario.bands[0]
    remap(quiet, waves=[{"area": band.area, "kind": band.kind, "count": 3, "round": 1}])
    assert texts(quiet, CY)[-1] == "The scenario is changed."
    end_round(quiet)
    assert foes(quiet) == 3


def test_a_prize_or_a_wave_with_no_time_is_refused(quiet):
    area, before = quiet.scenario.start, quiet.scenario
    with pytest.raises(IllegalMoveError, match="prize"):
        remap(quiet, {"kind": "bring", "text": "Fetch it", "area": area, "prize": "cure"})
    with pytest.raises(InputError, match="a wave needs"):
        remap(quiet, waves=[{"area": area, "kind": before.bands[0].kind, "count": 1}])
    assert quiet.scenario == before


def test_waves_that_come_back_as_they_were_shown_still_scale(store):
    table = Table.start(store, catalogue.adjust(catalogue.shipped("z3e/farmhouse"), {}, 2))
    before = table.scenario.waves
    remap(table, waves=msgspec.to_builtins(table.scenario.waves_as_they_come()))
    assert before
    assert table.scenario.waves == before


def test_a_searched_building_stays_so_when_another_is_rubbed_out(store):
    table = Table.start(store, catalogue.shipped("skirmish/village"))
    world = table.world
    world.state.searched.append(world.sites[1].zone)
    table = Table.start(store, table.scenario, state=world.state)
    searched = [each for each in table.view.markers if each.kind == "searched"]
    _, *rest = msgspec.to_builtins(table.scenario.map.buildings)
    remap(table, buildings=[each | {"walled": False} for each in rest], doors=[], windows=[])
    assert len(searched) == 1
    assert [each for each in table.view.markers if each.kind == "searched"] == searched


@pytest.mark.parametrize(("scenario", "verb"), [(yard, "search"), (corral, "take")])
def test_loot_that_the_gm_leaves_is_picked_up(store, scenario, verb):
    table = game_night(store, scenario())
    figure = table.waiting()[0]
    at = next(each.counter.at for each in table.view.figures if each.counter.id == figure)
    before = table.view.markers
    do(table, Tool, Action(NOBODY, "leave", "pistol", spot=at))
    assert texts(table, CY)[-1] == "The GM leaves loot on the map: Pistol."
    assert [each.at for each in table.view.markers if each not in before] == [at]
    *_, offer = (each for each in table.now.offers(figure) if each.action.verb == verb)
    do(table, Act, offer.action)
    assert "pistol" in texts(table, CY)[-1]
    do(table, Undo)
    do(table, Undo)
    assert table.view.markers == before


def test_another_scenarios_map_is_offered_only_if_the_game_could_go_on_there():
    own = catalogue.find_scenario("czft/firefight")
    maps = ("raid", "firefight", "serum", "barrow")
    offered = [could_move_to(own, catalogue.find_scenario(f"czft/{each}").map) for each in maps]
    # The others are the same map, one of another size, and one whose door needs a key.
    assert offered == [True, False, False, False]
