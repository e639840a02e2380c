from itertools import combinations
from math import cos, dist, sin
from random import Random

import pytest

from shamble.core.ruleset import Over, Waiting
from shamble.core.ruleset import play as play_action
from shamble.games.skirmish import RULESET, horde
from tests.skirmish.boards import QUIET, play, wall

SCREEN = {"walls": [wall((10, 0), (10, 12))]}
ROOM = {"buildings": [{"area": [17, 17, 6, 6]}]}


def note(game, name):
    [shown] = [f for f in RULESET.view(game.world).figures if f.counter.id == game[name].id]
    return shown.sheet.note


def ring(count, radius):
    return {
        f"z{n}": (20 + radius * cos(n / count * 6.28), 20 + radius * sin(n / count * 6.28))
        for n in range(count)
    }


def horde_moves(game):
    """The zombies' moves alone, with no melee to disturb them. Says how many acted."""
    game.state.horde, game.state.ranked = [zombie.id for zombie in game.world.zombies()], False
    turns = range(len(game.state.horde))
    return sum(horde.activate(game.world, horde.next_zombie(game.world), game) for _ in turns)


def test_a_zombie_goes_for_a_seen_soldier_at_eight_inches_not_an_unseen_one_at_three():
    game = play(A=(8, 5), B=(21, 5), z=(12, 5), map=SCREEN)
    assert note(game, "z") == "After B: the nearest soldier that it can see."
    game.zombies_move()
    assert game["z"].at == (1800, 500)


def test_of_two_soldiers_as_near_it_takes_the_first_to_have_entered_play():
    game = play(A=(30, 5), B=(10, 5), z=(20, 5))
    game.zombies_move()
    assert game["z"].at == (2600, 500)


def test_the_nearest_zombies_move_first():
    game = play(A=(5, 5), z=(30, 5), y=(5, 15), x=(20, 20))
    game.zombies_move()
    order = [report.cue.counter.id for report in game.reports if report.crowd]
    assert order == [game[name].id for name in "yxz"]


def test_one_that_sees_nobody_stays_until_there_is_gunfire_and_then_goes_round_to_it():
    game = play(A=(5, 5), z=(15, 5), map=SCREEN, dice=[1, QUIET])
    game.zombies_move()
    assert game["z"].at == (1500, 500)
    assert "stays put" in note(game, "z")
    game.named["y"] = game.world.add((500, 1500), "zombie")
    game.act("A", "fire", "y")
    assert "last gunfire" in note(game, "z")
    game.zombies_move()
    assert dist(game["z"].at, (1000, 1250)) == pytest.approx(
        dist((1500, 500), (1000, 1250)) - 600, abs=25
    )


def test_a_zombie_spends_an_activation_on_a_door_and_breaks_it_one_time_in_three():
    door = {"walls": [wall((10, 0), (10, 40))], "doors": [{"at": [10, 5]}]}
    game = play(A=(2, 5), z=(13, 5), map=door, dice=[2, 3, 1])
    game.state.gunfire.place = game["A"].at
    for state in ("shut", "shut", "shut", "broken"):
        game.zombies_move()
        assert ([door.state for door in game.state.doors], game["z"].at[0] > 1000) == (
            [state],
            True,
        )
    game.zombies_move()
    assert game["z"].at[0] < 500


def test_a_zombie_spends_a_turn_climbing():
    game = play(A=(2, 5), z=(13, 5), map={"walls": [wall((10, 0), (10, 40), kind="fence")]})
    game.zombies_move()
    assert 1050 <= game["z"].at[0] < 1100
    game.zombies_move()
    assert 900 < game["z"].at[0] <= 950


def test_a_file_of_zombies_spreads_round_its_prey():
    game = play(A=(20, 20), **{f"z{n}": (22 + n * 1.1, 20) for n in range(8)})
    horde_moves(game)
    horde_moves(game)
    assert len(game.world.touching(game["A"].at, game.world.zombies())) >= 5


@pytest.mark.parametrize("seed", range(4))
def test_a_crowd_never_overlaps_or_overruns_its_move_and_comes_to_rest(seed):
    random = Random(seed)
    spots = [(x, y) for x in range(2, 39, 2) for y in range(2, 39, 2) if dist((x, y), (20, 20)) > 8]
    clutter = {
        "walls": [wall((17, 17), (17, 23), (21, 23), kind="hedge")],
        "props": [{"kind": "car", "at": [23, 18], "angle": random.randint(0, 180)}],
    }
    crowd = {f"z{n}": spot for n, spot in enumerate(random.sample(spots, 50))}
    game = play(A=(20, 20), B=(21.5, 21), map=clutter, **crowd)
    for _ in range(25):
        before = [zombie.at for zombie in game.world.zombies()]
        moved = horde_moves(game)
        for start, zombie in zip(before, game.world.zombies(), strict=True):
            assert dist(start, zombie.at) <= 601
            assert game.world.board.fits(zombie.at)
        assert all(dist(a, b) >= 100 for a, b in combinations(game.world.bases(), 2))
        if not moved:
            break
    assert not moved


def test_a_soldier_sealed_in_a_room_with_fifty_zombies_outside_ends_as_a_stand_off():
    goal = {"kind": "defeat", "text": "Win"}
    game = play(A=(20, 20), map=ROOM, keys={"goal": goal}, seed=1, **ring(50, 12))
    game.state.gunfire.place = game["A"].at
    while not isinstance(turn := RULESET.turn(game.world), Over):
        if isinstance(turn, Waiting):
            action = RULESET.info.bots["careful"](game.world, game["A"].id)
            play_action(RULESET, game.world, action, game)
        game.go_on()
    assert turn == Over("unfinished", "A stand-off: nothing has changed for 20 rounds.")
