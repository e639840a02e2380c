import pytest

from tests.removing import remove
from tests.western.boards import corridor, play

OPEN = """
    A . . . .
    . . . . .
    . . . . .
    . . . . .
"""


def columns(game, letter="A"):
    [slot] = game.offers(letter)["Move"].slots
    return sorted(slot.near), sorted(slot.far)


@pytest.mark.parametrize(
    ("legs", "near", "far"), [(0, [1, 2], [3]), (1, [1], [2]), (2, [], [1]), (3, [], [])]
)
def test_a_survivor_moves_two_and_acts_or_three_less_one_for_each_leg_hit(legs, near, far):
    assert columns(play(corridor(9), A={"legs": legs})) == (near, far)


def test_moving_three_takes_the_whole_turn():
    game = play("A . . . . z B")
    assert "no action" in game.preview("A", "move", to=(3, 0)).warning
    game.act("A", "move", to=(3, 0))
    assert game.waiting_for() == ["B"]


def test_the_move_may_come_first():
    game = play(corridor(6), dice=[3])
    game.act("A", "move", to=(2, 0))
    assert game.refusal("A", "move", to=(1, 0)) == "A has already moved."
    game.act("A", "shoot", "z", number=1)
    assert game.waiting_for() == []


def test_or_the_action_may():
    game = play(". . . A z", dice=[3])
    game.act("A", "shoot", "z", number=1)
    assert game.refusal("A", "reload", number=1) == "A has used this turn's action."
    assert game.refusal("A", "move", to=(0, 0)) == "Too far: A can move 2 squares."
    game.act("A", "move", to=(1, 0))
    assert game.waiting_for() == []


@pytest.mark.parametrize(("loaded", "waiting"), [(6, []), (5, ["A"])])
def test_a_turn_ends_by_itself_when_nothing_useful_is_left(loaded, waiting):
    game = play(corridor(9), A={"loaded": loaded})
    game.act("A", "move", to=(1, 0))
    assert game.waiting_for() == waiting


@pytest.mark.parametrize(
    ("picture", "to", "reason"),
    [
        ("A . . . .", (4, 0), "Too far: A can run 3 squares."),
        ("A . B", (2, 0), "Someone is standing there."),
        ("A z .", (2, 0), "The way is blocked."),
        ("A+. .", (1, 0), "The way is blocked."),
        ("A . .", (0, 9), "off the map"),
    ],
)
def test_an_impossible_move_is_refused_with_the_reason(picture, to, reason):
    assert reason in play(picture).refusal("A", "move", to=to)


@pytest.mark.parametrize(
    ("diagonals", "near", "far", "beyond"),
    [
        ("equal", (2, 2), (3, 3), (4, 0)),
        ("alternating", (2, 1), (2, 2), (3, 2)),
        ("none", (1, 1), (2, 1), (2, 2)),
    ],
)
def test_diagonals_count_as_the_house_rule_says(diagonals, near, far, beyond):
    game = play(OPEN, rules={"diagonals": diagonals})
    assert game.preview("A", "move", to=near).title == "Move 2 squares"
    assert game.preview("A", "move", to=far).title == "Run 3 squares"
    assert "Too far" in game.refusal("A", "move", to=beyond)


def test_a_diagonal_step_cannot_cut_a_corner():
    assert play("A #\n. .").preview("A", "move", to=(1, 1)).title == "Move 2 squares"


def test_a_window_is_climbed_as_a_whole_move():
    assert columns(play("A:. .")) == ([1], [])


def test_the_prone_can_shoot_but_not_move():
    game = play(". A z", A={"prone": True}, dice=[3])
    assert "must stand up" in game.refusal("A", "move", to=(0, 0))
    game.act("A", "shoot", "z", number=1)
    game.act("A", "stand")
    assert game.waiting_for() == []


@pytest.mark.parametrize("legs", [0, 3])
def test_standing_costs_the_move_even_a_move_of_none(legs):
    game = play(". A z", A={"prone": True, "legs": legs})
    game.act("A", "stand")
    assert not game["A"].prone
    assert game.offers("A")["Move"].objection
    assert not game.offers("A")["Shoot"].objection


def test_opening_a_door_is_an_action_and_so_is_shutting_it():
    game = play("A+. .")
    game.act("A", "open", choice=0)
    assert "used this turn's action" in game.refusal("A", "shut", choice=0)
    game.act("A", "move", to=(1, 0))
    game.run_on()
    game.act("A", "shut", choice=0)
    assert game.view().doors == ["shut"]


def test_a_survivor_carries_two_guns_and_any_dynamite():
    weapons = ["rifle", "shotgun", "dynamite", "dynamite", "dynamite"]
    game = play("A . .", loot=[{"weapon": each, "at": [1.5, 0.5]} for each in weapons])
    for number in range(1, 6):
        game.act("A", "take", choice=number)
        game.zombies_act()
    assert [(gun.name, gun.loaded) for gun in game["A"].guns] == [("shotgun", 5), ("pistol", 6)]
    assert game["A"].dynamite == 3
    assert [(each.kind, each.icon) for each in game.view().markers] == [("loot", "lever-rifle")]


def test_a_weapon_out_of_reach_cannot_be_taken():
    game = play("A . .", loot=[{"weapon": "rifle", "at": [2.5, 0.5]}])
    assert "no such weapon next to A" in game.refusal("A", "take", choice=1)


def test_swapping_guns_is_free():
    game = play(corridor(6), A="pistol, rifle", dice=[6])
    game.act("A", "swap")
    game.act("A", "shoot", "z", number=1)
    assert game.dead("z")


def test_survivors_go_in_any_order_and_once_each():
    game = play("A B C")
    game.act("C", "wait")
    assert game.refusal("C", "wait") == "It isn't C's turn."
    assert game.waiting_for() == ["A", "B"]


def test_nobody_is_skipped_or_acts_twice_when_one_dies_one_joins_and_two_spawn():
    wave = {"round": 1, "area": [14, 0, 2, 1], "count": 2}
    game = play("z A . B" + " ." * 12, dice=[6, 6], replacements=1, waves=[wave])
    game.zombies_act()
    newcomer = game.world.party()[0]
    assert game.dead("A")
    assert game.waiting_for() == [newcomer.name, "B"]
    remove(game.world, game["z"].id)
    game.zombies_act()
    assert sorted(each.cell for each in game.world.zombies()) == [12, 13]
    assert game.log.count("B waits.") == 2
