from math import dist
from random import Random

import pytest

from shamble.core.actions import Action
from shamble.games.skirmish import RULESET
from tests.skirmish.boards import QUIET, play, wall

ACROSS = (10, 0), (10, 40)
DOOR = {"walls": [wall(*ACROSS)], "doors": [{"at": [10, 5]}]}


@pytest.mark.parametrize(
    ("x", "title"),
    [(10.3, 'Move 5.3"'), (11, 'Move 6"'), (11.01, 'Sprint 6.1"'), (17, 'Sprint 12"')],
)
def test_a_move_is_six_inches_and_a_sprint_twelve(x, title):
    preview = play(A=(5, 5)).preview("A", "move", (x, 5))
    assert (preview.title, preview.tape, preview.instead) == (title, title.split()[1], None)


def test_too_long_a_way_is_refused_and_the_furthest_point_of_it_suggested():
    game = play(A=(5, 5))
    assert game.refusal("A", "move", (17.01, 5)) == 'Too far: that is 12.1", and A can sprint 12".'
    preview = game.preview("A", "move", (25, 5))
    assert preview.instead == game.action("A", "move", (17, 5))
    assert preview.beyond == ((1700, 500), (2500, 500))


def test_the_tape_goes_through_every_point_and_round_corners():
    game = play(A=(9, 2), map={"walls": [wall((10, 0), (10, 9))]})
    assert game.refusal("A", "move", (11, 2)).startswith("Too far")
    assert game.refusal("A", "move", (2, 2), (9, 2)).startswith('Too far: that is 14"')
    assert len(game.preview("A", "move", (11, 9)).path) > 2


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ((10.2, 5), "There is no room to stand there."),
        ((5, 8.5), "Someone is standing there."),
        ((0.2, 5), "That is off the edge of the table."),
        ((10**30, -(10**30)), "That is off the edge of the table."),
        ((12, 5), "The way is blocked."),
    ],
)
def test_an_impossible_place_is_refused_with_the_reason_and_a_legal_move(place, reason):
    game = play(A=(5, 5), B=(5, 8), map={"walls": [wall(*ACROSS)]})
    assert game.refusal("A", "move", place) == reason
    assert not RULESET.plan(game.world, game.preview("A", "move", place).instead).objections


def test_a_move_needs_somewhere_to_go():
    assert play(A=(5, 5)).refusal("A", "move") == "A move goes through 1 to 64 points."


@pytest.mark.parametrize("seed", range(3))
def test_the_suggested_move_is_legal_for_any_point_in_any_crowd(seed):
    random = Random(seed)
    spots = [(x, y) for x in (2, 3.1, 4.2, 7.5, 8.6, 11, 12.1) for y in (2, 3.1, 4.2, 7, 8.1, 9.2)]
    crowd = {f"z{n}": spot for n, spot in enumerate(random.sample(spots, 25))}
    game = play(A=(5.8, 5.6), map=DOOR, **crowd)
    for _ in range(60):
        action = Action(
            game["A"].id, "move", path=((random.randrange(1600), random.randrange(1400)),)
        )
        preview = RULESET.plan(game.world, action).preview()
        assert not RULESET.plan(game.world, preview.instead or action).objections
        assert all(dist(preview.path[-1], zombie.at) >= 100 for zombie in game.world.zombies())


def test_a_snap_shot_follows_a_move_but_not_a_sprint():
    game = play(A=(5, 5), B=(5, 9), z=(20, 5))
    game.act("A", "move", (11, 5))
    game.act("B", "move", (12, 9))
    assert game.waiting() == "A"
    assert game.preview("A", "fire", "z").title.startswith("4 or less")
    assert game.refusal("A", "move", (12, 5)) == "A has already moved."


def test_who_has_fired_does_not_move():
    game = play(A=(5, 5), z=(20, 5), dice=[QUIET])
    game.act("A", "fire", "z")
    assert game.refusal("A", "move", (6, 5)) == "A has fired, and can't move this round."


def test_a_charge_is_one_move_and_leaves_no_shot():
    game = play(A=(5, 5), z=(12, 5), y=(5, 12.2))
    assert game.refusal("A", "charge", "y") == "A can't get to that zombie in 6\"."
    assert game.refusal("A", "move", (5, 11.18)).startswith("A sprint can't end in contact")
    assert game.preview("A", "charge", "z").title == "Charge into contact"
    game.act("A", "charge", "z")
    assert game.world.touching(game["A"].at, game.world.zombies()) == [game["z"]]
    assert not game.waiting()


@pytest.mark.parametrize(("kind", "may_fire"), [("barricade", False), ("fence", True)])
def test_a_tall_climb_takes_the_turn_and_a_low_one_the_move(kind, may_fire):
    game = play(A=(9, 5), z=(20, 5), map={"walls": [wall(*ACROSS, kind=kind)]})
    assert game.preview("A", "move", (11, 5)).title == f"Climb the {kind}"
    game.act("A", "climb", 0)
    assert game["A"].at[0] > 1000
    assert bool(game.waiting()) == may_fire


def test_a_window_is_climbed_and_a_wall_is_not():
    walls = {"walls": [wall(*ACROSS)], "windows": [{"at": [10, 5]}]}
    game = play(A=(9, 5), B=(9, 15), map=walls)
    assert "Climb" in game.offers("A")
    assert "isn't next to anything" in game.refusal("B", "climb", 0)


@pytest.mark.parametrize(("choice", "left"), [("", "open"), ("shut", "shut")])
def test_a_door_is_opened_and_can_be_shut_again_as_part_of_a_move(choice, left):
    game = play(A=(7, 5), map=DOOR)
    RULESET.plan(game.world, Action(game["A"].id, "move", choice, path=((1300, 500),))).resolve(
        game
    )
    assert (game["A"].at, [door.state for door in game.state.doors]) == ((1300, 500), [left])


def test_working_a_door_leaves_the_move_but_makes_any_shot_a_snap_shot():
    game = play(A=(9, 5), z=(15, 5), map=DOOR)
    game.act("A", "door", 0)
    assert game.preview("A", "fire", "z").title.startswith("4 or less")
    assert not game.refusal("A", "move", (5, 5))


def test_who_has_worked_a_door_has_no_whole_turn_left_for_a_tall_climb():
    walls = [wall(*ACROSS), wall((5, 6), (9.9, 6), kind="barricade")]
    game = play(A=(9, 5.2), map=DOOR | {"walls": walls})
    assert not game.refusal("A", "climb", 0)
    game.act("A", "door", 0)
    assert "a tall climb takes a whole turn" in game.refusal("A", "climb", 0)


def test_a_door_cannot_be_shut_on_someone():
    game = play(A=(10, 5), map=DOOR | {"doors": [{"at": [10, 5], "state": "open"}]})
    assert game.refusal("A", "door", 0) == "Someone is in the doorway."
