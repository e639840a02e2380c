import pytest

from shamble.core import catalogue
from shamble.core.referee import SeededReferee
from shamble.games.czft import RULESET
from tests.czft.boards import scenario_of


def counters(scenario):
    world = RULESET.setup(scenario, SeededReferee(1))
    return [each.counter for each in RULESET.view(world).figures]


@pytest.mark.parametrize(
    ("theme", "names", "looks"),
    [
        ("modern", ["Reyes", "Okafor"], {"trooper", "militia"}),
        ("fantasy", ["Saelith", "Brokk"], {"elf", "dwarf", "knight", "wizard", "orc"}),
        ("pulp", ["Rex Calloway", "Vivian Marsh"], {"adventurer", "gangster"}),
        ("western", ["Cole Hatcher", "Etta Crow"], {"cowboy", "outlaw"}),
        ("science fiction", ["Vega", "ADA-7"], {"marine", "robot", "alien"}),
    ],
)
def test_a_scenario_takes_its_names_and_looks_from_the_theme_and_the_race(theme, names, looks):
    shown = counters(catalogue.adjust(catalogue.shipped("czft/firefight"), {"theme": theme}))
    assert [each.name for each in shown[:2]] == names
    assert {each.look for each in shown} == looks


def test_a_name_that_the_scenario_gives_is_kept_and_a_civilian_suits_the_theme():
    others = [{"side": "bystander", "at": [9, 9]}]
    scenario = scenario_of({"theme": "fantasy"}, party=[{"name": "Reyes"}], others=others)
    elf, civilian = counters(scenario)
    assert (elf.name, elf.look, civilian.look) == ("Reyes", "elf", "villager")


def test_rules_with_no_names_fall_back_on_the_usual_ones():
    [soldier] = counters(scenario_of({"themes": {"modern": {"names": []}}}))
    assert soldier.name == "Reyes"
