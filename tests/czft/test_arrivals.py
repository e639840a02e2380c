"""However a figure comes into the game, it can use the weapons that it is given."""

import pytest

from shamble.core.referee import SeededReferee
from shamble.engine.others import Stranger
from shamble.games.czft import RULESET
from tests.czft.boards import point, scenario_of


def world_of(**keys):
    return RULESET.setup(scenario_of(**keys), SeededReferee(1))


@pytest.mark.parametrize(("side", "level"), [("friend", 45), ("hostile", 40)])
@pytest.mark.parametrize(
    ("weapon", "skills"),
    [("pistol", ["pistol"]), ("assault rifle 2", ["rifle", "heavy weapons"])],
)
def test_one_placed_by_the_scenario_is_as_one_from_the_deck(side, level, weapon, skills):
    world = world_of(others=[{"name": "Kim", "side": side, "at": [9, 9], "weapons": [weapon]}])
    person = Stranger(name="Kim", side=side, weapons=(weapon,))
    world.cast.admit(person, point((20, 9)), SeededReferee(2))
    placed, drawn = world.side(side)
    assert [placed.profile.skills[skill] for skill in skills] == [level] * len(skills)
    assert (placed.profile.skills, placed.arms) == (drawn.profile.skills, drawn.arms)
    assert (placed.name, drawn.name) == ("Kim", "Kim 2")


def test_one_of_the_party_and_their_replacement_buy_the_skill_for_a_weapon_of_their_own():
    member = {"role": "rifleman", "weapons": ["machine gun"], "attributes": [13, 13, 13, 9]}
    world = world_of(party=[member])
    world.cast.add_player(0, world.cast.starting_place(), SeededReferee(2))
    for figure in world.party():
        skills = figure.profile.skills
        assert (skills["heavy weapons"], sum(skills.values())) == (60, 9 * 20 + 140)


def test_skills_that_are_typed_stand():
    world = world_of(party=[{"weapons": ["machine gun"], "skills": {"swim": 50}}])
    assert world.party()[0].profile.skills == {"swim": 50}
