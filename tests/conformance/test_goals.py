"""Every goal can be won, and every game replaces its dead, whichever game it is."""

import pytest

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import InputError
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, Waiting, play
from shamble.lab.trials import play_out
from tests.removing import remove
from tests.tenpin.registering import tenpin_registered

GAMES = ("z3e", "western", "skirmish", "czft", "tenpin")
HOME, FAR_END = [0, 0, 4, 12], [14, 0, 4, 12]
FETCH = {"kind": "bring", "prize": "map", "area": HOME}
GOALS = {
    "last": {"kind": "last", "rounds": 3},
    "defeat": {"kind": "defeat"},
    "reach": {"kind": "reach", "area": FAR_END},
    "bring": FETCH,
}
PARTIES = {
    "z3e": {"party": [{"weapons": ["pistol"]}]},
    "skirmish": {"party": [{"weapon": "famas"}]},
}
LYING = {"prize_at": [15.5, 5.5]}
# Each game's way of putting the prize on the map.
PRIZES = {
    "western": LYING,
    "czft": LYING,
    "tenpin": LYING,
    "z3e": {"stashes": [{"name": "the desk", "at": [15, 5], "items": ["map"]}]},
    "skirmish": {"hiding_places": [{"name": "desk", "area": [14, 4, 3, 3]}]},
}


@pytest.fixture(params=GAMES)
def game(request):
    with tenpin_registered():
        yield request.param


def start(game, goal, **more):
    tables = {
        "game": game,
        "title": "Field",
        "players": 2,
        "start": HOME,
        "map": {"size": [18, 12]},
    }
    tables |= PARTIES.get(game, {})
    scenario = catalogue.scenario_from(tables | {"goal": goal | {"text": "Win"}} | more)
    return catalogue.game(game).setup(scenario, SeededReferee(1))


def rule(world, action):
    world.game.info.master.plan(world, action).resolve(SeededReferee(2))


def counters(world):
    return [each.counter for each in world.game.view(world).figures]


def wait_out_the_round(world):
    game, round = world.game, world.game.view(world).round
    while game.view(world).round == round:
        match game.turn(world):
            case Waiting(figures):
                play(game, world, Action(figures[0], "wait"), SeededReferee(3))
            case Automatic():
                game.advance(world, SeededReferee(3))
            case over:
                pytest.fail(over.reason)


@pytest.mark.parametrize("kind", GOALS)
def test_the_bot_wins_each_kind_of_goal_with_nobody_in_its_way(game, kind):
    if game == "tenpin" and kind in ("reach", "bring"):
        pytest.skip("Tenpin's bot stands still")
    world = start(game, GOALS[kind], **(PRIZES[game] if kind == "bring" else {}))
    assert play_out(world.game, world, "careful", "", SeededReferee(1))[0] == "won"


@pytest.mark.parametrize("game", ["western", "czft", "tenpin"], indirect=True)
def test_a_prize_is_picked_up_dropped_and_brought_home(game):
    world = start(game, FETCH, **PRIZES[game])
    first, second = counters(world)

    def progress():
        return world.game.view(world).progress

    def prize_markers():
        return [each for each in world.game.view(world).markers if each.kind == "goal"]

    def fetch(counter):
        [marker] = prize_markers()
        rule(world, Action(counter.id, "move", spot=marker.at))

    assert progress() == "Nobody has the map"
    fetch(first)
    assert (progress(), prize_markers()) == (f"{first.name} has the map", [])
    assert "carrying" in counters(world)[0].marks
    remove(world, first.id)
    assert progress() == "Nobody has the map"
    fetch(second)
    rule(world, Action(second.id, "move", spot=second.at))
    assert world.game.turn(world).reason == f"{second.name} has brought out the map."


@pytest.mark.parametrize("game", ["western", "czft", "tenpin"], indirect=True)
def test_a_prize_that_lies_nowhere_is_refused(game):
    with pytest.raises(InputError, match="prize_at"):
        start(game, FETCH)


def test_one_whom_the_gm_kills_is_replaced_for_nothing_and_one_who_is_removed_is_not(game):
    world = start(game, GOALS["last"], replacements=1)
    first, second = counters(world)
    rule(world, Action(first.id, "remove", "kill"))
    remove(world, second.id)
    wait_out_the_round(world)
    [successor] = counters(world)
    assert (successor.seat, successor.name != first.name) == (first.seat, True)
    assert world.game.view(world).progress.endswith("1 replacement")
