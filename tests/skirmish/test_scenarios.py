import pytest

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.referee import SeededReferee
from shamble.games.skirmish import RULESET
from shamble.lab.trials import play_game
from tests.skirmish.boards import BRING, play, scenario_with, wall

NAMES = [f"skirmish/{name}" for name in ("tutorial", "village", "camp", "reference")]


@pytest.mark.parametrize("players", range(1, 7))
@pytest.mark.parametrize("name", NAMES)
def test_the_first_soldier_starts_with_a_zombie_in_sight(name, players):
    scenario = catalogue.adjust(catalogue.find_scenario(name), {}, players)
    for seed in range(15):
        world = RULESET.setup(scenario, SeededReferee(seed))
        assert (len(world.party()), len(world.zombies())) == (players, scenario.foes_for(players))
        assert any(world.in_sight(world.party()[0], world.zombies()))


def test_the_reference_fight_has_forty_zombies():
    assert catalogue.find_scenario("skirmish/reference").foes_for(4) == 40


@pytest.mark.parametrize("name", NAMES)
def test_the_bot_wins_some_games_loses_some_and_finishes_them(name):
    scenario = catalogue.find_scenario(name)
    assert {play_game(scenario, "careful", str(seed))[0] for seed in range(16)} == {"won", "lost"}


def test_a_wave_arrives_after_its_round():
    game = play(
        A=(5, 5), keys={"waves": [{"round": 1, "area": [30, 30, 5, 5], "count": 8}]}, seed=1
    )
    game.zombies_move()
    assert len(game.world.zombies()) == 2
    assert "More are coming." in game.story()


def test_the_bot_climbs_to_reach_a_goal():
    goal = {"kind": "reach", "text": "Go", "area": [35, 0, 5, 5]}
    walls = {"walls": [wall((10, 0), (10, 40), kind="barricade")]}
    assert play_game(scenario_with(map=walls, goal=goal, players=6), "careful", "a")[0] == "won"


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"party": [{"weapon": "famaz"}]}, "Did you mean 'famas'"),
        ({"bands": [{"area": [9, 9, 3, 3], "count": 1, "kind": "tank"}]}, "no kind called 'tank'"),
        ({"start": [50, 50, 2, 2]}, "start: has nowhere on the map to stand"),
        ({"goal": BRING}, "no building or hiding place"),
        ({"goal": BRING, "map": {"buildings": [{"area": [9, 9, 5, 5]}]}}, "can't be reached"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused(keys, complaint):
    with pytest.raises(InputError, match=complaint):
        scenario_with(**keys)
