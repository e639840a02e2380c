import pytest

from tests.z3e.boards import play

DRAWN = {"lure": 0}


def door(game):
    return game.view().doors[0]


def test_opening_and_shutting_a_door_are_each_an_action():
    game = play("A+B")
    game.act("A", "open", choice=0)
    assert (door(game), game.waiting_for()) == ("open", ["B"])
    game.act("B", "shut", choice=0)
    assert (door(game), game.waiting_for()) == ("shut", [])


def test_a_shut_door_stops_movement_and_an_open_one_does_not():
    assert "Doors take an action" in play("A+. .").refusal("A", "move", to=(2, 0))
    game = play("A/. .")
    game.act("A", "move", to=(2, 0))
    assert game.place("A") == (2, 0)


def test_a_door_is_worked_only_from_beside_it():
    assert "isn't at that door" in play("A .+.").refusal("A", "open", choice=0)


def test_a_shut_door_gives_way_to_a_zombies_strength_of_two():
    game = play("A .+z", z=DRAWN, dice=[3, 2])
    game.zombies_act()
    assert door(game) == "shut"
    game.zombies_act()
    assert (door(game), game.place("z")) == ("broken", (2, 0))
    game.act("A", "move", to=(1, 0))
    assert "Shut door" not in game.offers("A")


def test_an_injured_zombie_is_weaker():
    game = play("A .+z", z=DRAWN | {"injuries": 1}, dice=[2])
    game.zombies_act()
    assert door(game) == "shut"


def test_a_barred_door_takes_three_successes():
    game = play("A+z", z=DRAWN, dice=[1, 6, 2, 3, 1])
    game.act("A", "bar", choice=0)
    game.zombies_act(rounds=4)
    assert door(game) == "barred"
    game.zombies_act()
    assert door(game) == "broken"


def test_a_barred_door_opens_only_from_its_barred_side():
    game = play("A+B")
    game.act("A", "bar", choice=0)
    assert "other side" in game.refusal("B", "open", choice=0)
    assert "Force door" in game.offers("B")
    game.zombies_act()
    game.act("A", "open", choice=0)
    assert door(game) == "open"


@pytest.mark.parametrize("verb", ["open", "bar"])
def test_a_locked_door_is_not_simply_opened_or_barred(verb):
    assert "locked" in play("A$.").refusal("A", verb, choice=0)


def test_lockpicking_opens_a_locked_door_without_a_roll():
    game = play("A$.", A={"points": 1})
    assert "lockpicking" in game.refusal("A", "pick lock", choice=0)
    game.act("A", "buy", choice="lockpicking")
    game.act("A", "pick lock", choice=0)
    assert door(game) == "open"


@pytest.mark.parametrize(("face", "state"), [(3, "broken"), (4, "locked")])
def test_a_strength_check_forces_a_locked_door(face, state):
    game = play("A$.", dice=[face])
    game.act("A", "force", choice=0)
    assert door(game) == state


def test_a_door_that_no_step_passes_can_be_fought_through():
    picture = """
        A . . .
         . . . .
        . . z .
    """
    wall = {"walls": [{"line": [(2, -1), (2, 4)]}]}
    narrow = {"doors": [{"at": (2, 1.2), "width": 0.2, "state": "open"}]}
    game = play(picture, map=wall | narrow, z=DRAWN, seed=1)
    game.zombies_act(rounds=6)
    assert "to hit" in dict(game.referee.rolls)
