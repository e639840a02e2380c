import tomllib

import pytest

from shamble.core import catalogue
from shamble.maps.converting import converted
from shamble.maps.drafts import draft_of, toml_of
from shamble.maps.review import review


def pen(**more):
    """A field with a sealed hut in it."""
    draft = {"game": "western", "title": "Pen", "start": [0, 0, 2, 2]}
    draft |= {"goal": {"kind": "defeat", "text": "Win"}}
    return draft | {"map": {"size": [12, 12], "buildings": [{"area": [6, 6, 4, 4]}], **more}}


@pytest.mark.parametrize("name", catalogue.shelf())
def test_a_scenario_survives_being_written(name):
    scenario = catalogue.shelf()[name]
    assert catalogue.conformed(tomllib.loads(toml_of(draft_of(scenario)))) == scenario


def test_awkward_text_stays_text():
    draft = pen() | {"title": 'The "Ünder\\pass" = [x] #1'}
    assert tomllib.loads(toml_of(draft)) == draft


@pytest.mark.parametrize("game", catalogue.games())
@pytest.mark.parametrize("name", ["z3e/cure", "skirmish/camp", "western/dawn"])
def test_a_scenario_can_be_played_in_another_game(name, game):
    scenario = catalogue.scenario_from(converted(draft_of(catalogue.shelf()[name]), game).draft)
    assert (scenario.game, scenario.title) == (game, catalogue.shelf()[name].title)


def test_a_square_is_an_inch_and_a_half():
    layout = converted(pen(doors=[{"at": [6, 7.5]}]), "skirmish").draft["map"]
    assert layout["size"] == [18, 18]
    assert layout["doors"] == [{"at": [9, 11.25], "width": 1.5}]


@pytest.mark.parametrize(("game", "middle"), [("western", (800, 800)), ("skirmish", (1200, 1200))])
def test_a_sealed_room_is_pointed_out_until_it_has_a_door(game, middle):
    [warning] = review(converted(pen(), game).draft).warnings
    assert (warning.keys, warning.at) == (("map", "buildings", 0), middle)
    assert review(converted(pen(doors=[{"at": [6, 7.5]}]), game).draft).warnings == []


def test_a_goal_that_cannot_hold_a_party_of_six_is_pointed_out():
    def reviewed(*area):
        return review(pen(buildings=[]) | {"goal": {"kind": "reach", "text": "Go", "area": area}})

    assert "has room for 4" in reviewed(10, 0, 2, 2).warnings[0].text
    assert reviewed(9, 0, 3, 2).warnings == []


def test_a_door_in_no_wall_is_pointed_out_and_the_rest_is_drawn():
    found = review(pen(doors=[{"at": [3, 3]}]))
    [mistake] = found.mistakes
    assert (mistake.keys, mistake.at) == (("map", "doors", 0), (300, 300))
    assert len(found.scenery.walls) == 4
