import pytest

from shamble.games.western.state import Body
from tests.western.boards import corridor, play


@pytest.mark.parametrize(
    ("legs", "move", "marks"), [(0, 2, []), (1, 1, ["limping"]), (2, 0, ["crawling"])]
)
def test_a_zombie_moves_two_one_or_none_by_its_leg_hits(legs, move, marks):
    game = play(corridor(9), z={"legs": legs})
    game.zombies_act()
    assert game.place("z") == (9 - move, 0)
    assert game.shown("z").counter.marks == marks


def test_it_moves_two_and_claws_with_two_dice():
    game = play(corridor(3), dice=[4, 6])
    game.zombies_act()
    assert (game.place("z"), game["A"].body, game["A"].prone) == ((1, 0), Body(damage=3), False)
    assert game.shown("A").counter.marks == ["injured"] * 3


def test_it_lunges_only_when_it_cannot_get_close_enough_to_claw():
    game = play(corridor(4), dice=[5])
    game.zombies_act()
    assert (game.place("z"), game["A"].body.damage, game["A"].prone) == ((1, 0), 1, True)


def test_a_lunge_needs_a_free_square_next_to_its_target():
    game = play("A y z", y={"legs": 2}, dice=[3, 3])
    game.zombies_act()
    assert not game["A"].prone


def test_a_legless_zombie_claws_but_cannot_lunge():
    game = play("z A . y", z={"legs": 2}, y={"legs": 2}, dice=[4, 4])
    game.zombies_act()
    assert (game["A"].body.damage, game["A"].prone) == (2, False)


@pytest.mark.parametrize(("distance", "dice", "prone"), [(3, 1, False), (4, 0, True)])
def test_an_arm_hit_takes_a_die_off_its_attacks(distance, dice, prone):
    game = play(corridor(distance), z={"arms": True}, dice=[4, 4])
    game.zombies_act()
    assert (len(game.dice_shown), game["A"].prone) == (dice, prone)


def test_more_arm_hits_take_no_more():
    game = play(corridor(1), dice=[3, 3, 3, 4])
    game.act("A", "shoot", "z", number=3)
    game.zombies_act()
    assert game["A"].body.damage == 1


def test_it_goes_for_the_nearest_survivor_and_says_so():
    game = play("A . . . . . . z . . . . . B")
    assert game.shown("z").sheet.note.startswith("After B: the nearest")
    game.zombies_act()
    assert game.place("z") == (9, 0)


def test_a_still_zombie_waits_until_it_sees_someone_or_hears_a_gun():
    game = play("y A|. . . . . z", z={"still": True}, y={"legs": 2}, dice=[3, 3, 6])
    game.zombies_act()
    assert not any(each.cue and each.cue.kind == "walk" for each in game.referee.reports)
    assert game["z"].still
    game.act("A", "shoot", "y", number=1)
    assert not game["z"].still


@pytest.mark.parametrize(("picture", "hears"), [("y A|. z", True), ("y A|. . z", False)])
def test_a_still_zombie_hears_claws_within_one_move(picture, hears):
    game = play(picture, z={"still": True}, dice=[3, 3])
    game.zombies_act()
    assert game["z"].still != hears


def test_a_door_holds_for_a_turn_and_then_breaks_on_five_or_six():
    game = play("A . . . . .+z", dice=[4, 5])
    for door in ("shut", "shut", "broken"):
        game.zombies_act()
        assert game.view().doors == [door]
    assert [die.face for die in game.dice_shown] == [4, 5]


def test_each_zombie_at_a_door_rolls():
    wide_door = {
        "size": [7, 2],
        "walls": [{"line": [[6, 0], [6, 2]]}],
        "doors": [{"at": [6, 1], "width": 2}],
    }
    game = play("A . . . . . z\n. . . . . . y", map=wide_door, dice=[1, 6])
    game.zombies_act(2)
    assert (len(game.dice_shown), game.view().doors) == (2, ["broken"])


@pytest.mark.parametrize(("faces", "dead"), [([6, 5], False), ([6, 6], True)])
def test_four_wounds_kill_and_a_head_hit_is_two(faces, dead):
    game = play("B . . A z", dice=faces)
    game.zombies_act()
    assert game.dead("A") == dead
    assert [each.icon for each in game.view().markers] == (["revolver"] if dead else [])


@pytest.mark.parametrize(("last", "dead"), [(1, False), (2, True)])
def test_with_points_the_dice_are_summed_against_twenty(last, dead):
    game = play(corridor(1), dice=[6, 6, 6, last], rules={"survivor_damage": "points"})
    game.zombies_act(2)
    assert (game.dead("A"), game["A"].body.legs) == (dead, 0)


@pytest.mark.parametrize(("diagonals", "steps"), [("equal", 4), ("alternating", 3), ("none", 2)])
def test_zombies_obey_the_rule_for_diagonals(diagonals, steps):
    picture = "A" + " ." * 7 + ("\n." + " ." * 7) * 6 + "\n" + ". " * 7 + "z"
    game = play(picture, rules={"diagonals": diagonals})
    game.zombies_act()
    assert 14 - sum(game.place("z")) == steps


def test_a_zombie_claws_across_a_window():
    game = play("A:z", dice=[4, 4])
    game.zombies_act()
    assert game["A"].body.damage == 2
