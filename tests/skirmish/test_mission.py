from math import dist

import pytest

from shamble.core.ruleset import Over
from shamble.games.skirmish import RULESET
from tests.skirmish.boards import BRING, QUIET, play

HOUSES = {
    "buildings": [{"area": [17, 17, 6, 6], "name": "shop"}, {"area": [30, 30, 6, 6]}],
    "doors": [{"at": [17, 20], "state": "open"}, {"at": [30, 33], "state": "open"}],
}
NORTH, EAST, WEST = 12, 3, 9


def mission(**more):
    return play(map=HOUSES, keys={"goal": BRING}, **more)


def markers(game):
    return [marker.kind for marker in RULESET.view(game.world).markers]


@pytest.mark.parametrize("horde", [False, True])
@pytest.mark.parametrize("face", range(1, 11))
def test_what_each_face_of_a_search_brings_and_finds(face, horde):
    game = mission(A=(20, 20), dice=[face, NORTH], rules={"horde_from_turn": int(horde)})
    game.act("A", "search")
    assert len(game.world.zombies()) == (face if face <= (3 if horde else 2) else 0)
    assert game.state.found == (face >= (9 if horde else 10))
    assert not game.waiting()


def test_a_search_takes_a_whole_turn_inside_the_building():
    game = mission(A=(15, 20), B=(21, 20), z=(5, 20), dice=[QUIET] * 2)
    assert game.refusal("A", "search") == "A isn't in a place that is left to search."
    game.act("B", "fire", "z")
    assert "has fired" in game.refusal("B", "search")
    game.act("A", "move", (18, 20))
    assert game.refusal("A", "search") == "A has already moved."


def test_a_building_is_searched_once_and_the_last_always_holds_the_thing():
    game = mission(A=(20, 20), B=(33, 33), C=(21, 21), dice=[5, 5])
    game.act("A", "search")
    assert game.refusal("C", "search")
    assert markers(game) == ["searched", "search"]
    game.act("B", "search")
    assert game.state.carrier == game["B"].id


def test_with_search_again_no_building_is_sure_and_none_is_used_up():
    game = mission(
        A=(20, 20), B=(33, 33), C=(21, 21), dice=[5, 5, 10], rules={"search_again": True}
    )
    for name in "ABC":
        assert not game.state.found
        game.act(name, "search")
    assert game.state.carrier == game["C"].id


def test_a_map_with_no_buildings_has_hiding_places():
    keys = {"goal": BRING, "hiding_places": [{"name": "wreck", "area": [9, 9, 2, 2]}]}
    game = play(A=(10, 10), keys=keys, dice=[5])
    game.act("A", "search")
    assert "A searches the wreck, and finds the cure!" in game.story()


def test_the_party_wins_when_the_thing_leaves_and_not_when_anyone_else_does():
    game = mission(A=(9, 5), B=(9, 9))
    game.state.carrier = game["A"].id
    game.act("B", "move", (1, 9))
    assert not game.state.over
    game.act("A", "move", (1, 5))
    assert game.state.over == Over("won", "A is out, with the cure!")


def test_the_carrier_drops_it_on_dying_and_whoever_touches_it_picks_it_up():
    game = mission(A=(9, 5), z=(10, 5), B=(8.5, 12), dice=[7, 6, 4])
    game.state.carrier = game["A"].id
    game.zombies_move()
    game.act("A", "strike", "z")
    game.go_on()
    assert (game.state.prize, markers(game)) == ((900, 500), ["goal"])
    game.act("B", "move", (8.5, 2))
    assert game.state.carrier == game["B"].id


@pytest.mark.parametrize(
    ("replacements", "result"), [(0, Over("lost", "Nobody is left.")), (1, None)]
)
def test_the_party_loses_when_all_are_dead_and_no_replacement_remains(replacements, result):
    game = play(A=(9, 5), z=(10, 5), dice=[7, 6, 4], keys={"replacements": replacements})
    game.go_on()
    game.act("A", "strike", "z")
    game.go_on()
    assert (game.state.over, len(game.world.party())) == (result, replacements)


@pytest.mark.parametrize(
    ("hour", "at"), [(NORTH, (1000, 700)), (EAST, (2300, 2000)), (WEST, (50, 2000))]
)
def test_gunfire_brings_zombies_twelve_inches_away_or_at_the_edge_if_that_is_nearer(hour, at):
    game = play(A=(10, 20), z=(10, 25), dice=[1, 2, hour])
    game.act("A", "fire", "z")
    first, second = game.world.zombies()
    assert first.at == at
    assert 100 <= dist(first.at, second.at) < 150


def test_newcomers_are_announced_and_walk_in_from_where_the_noise_drew_them():
    game = play(A=(10, 20), z=(10, 25), dice=[1, 1, EAST])
    game.act("A", "fire", "z")
    noise, arrival = game.reports[-2:]
    assert noise.text == "A's gunfire is loud! It brings 1 more zombie, from the east."
    assert (noise.cue.kind, noise.cue.points) == ("noise", [(1000, 2000)])
    assert (arrival.cue.kind, arrival.cue.points) == ("arrive", [(2600, 2000), (2300, 2000)])


def test_a_newcomer_never_appears_in_contact():
    game = play(A=(0.5, 20), z=(10, 25), dice=[1, 2, WEST])
    game.act("A", "fire", "z")
    assert not game.world.touching(game["A"].at, game.world.zombies())


@pytest.mark.parametrize(("per_shot", "rolls"), [(False, 1), (True, 3)])
def test_noise_is_rolled_once_a_firing_or_by_option_once_a_shot(per_shot, rolls):
    rules = {"noise_per_shot": per_shot}
    game = play(A=(5, 5), z=(15, 5), guns={"A": "saw"}, dice=[QUIET] * 6, rules=rules)
    for _ in range(3):
        game.act("A", "fire", "z")
    assert game.rolls.count("noise") == rolls


def test_stopping_after_one_shot_is_still_a_firing():
    game = play(A=(5, 5), z=(15, 5), dice=[QUIET, QUIET])
    game.act("A", "fire", "z")
    game.act("A", "wait")
    assert game.rolls == ["to hit", "noise"]


def test_horde_mode_starts_in_its_round():
    game = play(A=(5, 5), rules={"horde_from_turn": 2})
    assert not game.world.horde_mode
    game.zombies_move()
    assert "Horde mode!" in game.story()
    assert "Horde mode!" in RULESET.view(game.world).progress
