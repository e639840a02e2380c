import pytest

from shamble.engine.attacks import Attacked
from tests.z3e.boards import corridor, play

SURROUNDED = """
     z z
    z A z
     z z
"""
FOUR = """
     z z
    z A z
"""


def closing(game, rounds, zombie="z"):
    """The zombie's distance from A after each round."""
    distances = []
    for _ in range(rounds):
        game.zombies_act()
        distances.append(game.distance("A", zombie))
    return distances


def bitten(game):
    attacks = (event.engagement for event in game.events(Attacked))
    return [each.target.name for each in attacks if each.attacker.side == "zombie"]


def test_a_zombie_hits_only_on_a_one():
    game = play("A z", dice=[2, 1, 6])
    game.zombies_act()
    assert not game["A"].down
    game.zombies_act()
    assert game.dead("A")


def test_zombies_run_to_within_four_hexes_get_ready_and_shuffle_the_rest():
    game = play(corridor(12), dice=[2])
    assert closing(game, 7) == [9, 6, 4, 4, 3, 2, 1]
    assert bitten(game) == []
    game.zombies_act()
    assert bitten(game) == ["A"]


def test_a_zombie_that_has_not_run_need_not_get_ready():
    assert closing(play(corridor(5)), 4) == [4, 3, 2, 1]


def test_a_staggered_zombie_must_still_get_ready():
    game = play("A z", z={"winded": True, "down": "staggered"})
    game.zombies_act(rounds=2)
    assert bitten(game) == []


def test_a_fast_zombie_runs_eight_and_moves_four():
    assert closing(play(corridor(21, "f")), 4, "f") == [13, 5, 4, 4]
    assert closing(play(corridor(8, "f")), 2, "f") == [4, 1]


def test_injuries_slow_zombies_only_by_the_option():
    assert closing(play(corridor(12), z={"injuries": 2}), 1) == [9]
    slowed = play(corridor(12), z={"injuries": 2}, rules={"injuries_slow_zombies": True})
    assert closing(slowed, 1) == [11]


def test_a_zombie_too_slowed_to_shuffle_still_comes_on():
    game = play(corridor(3), z={"injuries": 1}, rules={"injuries_slow_zombies": True})
    assert closing(game, 3) == [2, 2, 1]


@pytest.mark.parametrize(("option", "down"), [(False, ""), (True, "staggered")])
def test_an_injured_zombie_cannot_hit_alone_except_by_the_option(option, down):
    game = play("A z", z={"injuries": 1}, rules={"zombies_always_hit_on_1": option}, dice=[1, 1])
    game.zombies_act()
    assert game["A"].down == down


def test_an_injured_zombie_can_hit_in_a_pressing_horde():
    game = play(FOUR, z4={"injuries": 1}, dice=[2, 2, 2, 1, 1])
    game.zombies_act()
    assert game["A"].down == "staggered"


def test_the_fourth_zombie_hits_on_a_two():
    game = play(FOUR, dice=[2, 2, 2, 2, 6])
    game.zombies_act()
    assert game.dead("A")


def test_later_zombies_have_the_same_bonus_and_no_more():
    game = play(SURROUNDED, dice=[2, 2, 2, 3, 3, 2, 6])
    game.zombies_act()
    assert game.dead("A")


def test_the_horde_is_counted_afresh_each_round():
    game = play(FOUR, dice=[2, 2, 2, 3, 2, 2, 2, 3])
    game.zombies_act(rounds=2)
    assert (game["A"].down, game.referee.dice) == ("", [])


@pytest.mark.parametrize("idle", [{"down": "staggered"}, {"winded": True}, {"injuries": 3}])
def test_only_zombies_that_really_attack_press(idle):
    game = play(FOUR, z=idle, dice=[2, 2, 2])
    game.zombies_act()
    assert (game["A"].down, game.referee.dice) == ("", [])


def test_the_horde_is_counted_for_each_character():
    picture = """
         z . . z
        z A . B z
    """
    game = play(picture, dice=[2, 2, 2, 2])
    game.zombies_act()
    assert bitten(game) == ["A", "B", "A", "B"]


def test_a_tank_has_two_more_damage():
    game = play("A t", dice=[1, 4])
    game.zombies_act()
    assert game.dead("A")


@pytest.mark.parametrize(("damage", "bites"), [(3, ["A"]), (4, [])])
def test_a_tank_ignores_staggering_but_not_an_injury(damage, bites):
    game = play("A t", dice=[1, damage, 2])
    game.act("A", "attack", "t")
    game.zombies_act()
    assert bitten(game) == bites


def test_a_new_kind_of_zombie_can_be_invented():
    rules = {
        "weapons.claws": {"like": "teeth", "attacks": 2},
        "kinds.ghoul": {"like": "zombie", "to_hit": 2, "weapon": "claws"},
    }
    game = play("A z", z={"kind": "ghoul"}, rules=rules, dice=[3, 2, 6])
    game.zombies_act()
    assert game.dead("A")


def test_a_zombie_heads_for_the_nearest_that_it_sees():
    game = play("A . . . z . . B")
    game.zombies_act()
    assert game.place("z") == (5, 0)


def test_a_zombie_goes_for_one_that_it_sees_and_not_a_nearer_one_hidden():
    game = play("A+z . . . B")
    game.zombies_act()
    assert game.place("z") == (2, 0)


def test_a_zombie_goes_for_a_nearer_one_that_it_hears():
    game = play("y A+z . . . B", dice=[1, 6, 6])
    game.act("A", "attack", "y")
    game.zombies_act()
    assert game.referee.rolls[-1] == ("STR check", 6)


def test_a_blast_does_not_draw_a_zombie_from_one_that_it_sees():
    picture = """
        A . . y . .
         . . . . . .
        . . . . z .
         . . . . . .
        . . . . . .
         . . . B . .
    """
    game = play(picture, A="grenade", dice=[1, 6])
    game.act("A", "attack", "y")
    game.zombies_act()
    assert game.distance("B", "z") == 2


@pytest.mark.parametrize("picture", ["A z B", "B z A"])
def test_in_a_tie_a_zombie_takes_whoever_entered_play_first(picture):
    game = play(picture, dice=[2])
    game.zombies_act()
    assert bitten(game) == ["A"]


def test_in_a_tie_sight_beats_sound():
    game = play("y A .+z . B", dice=[1, 6])
    game.act("A", "attack", "y")
    game.zombies_act()
    assert game.place("z") == (4, 0)


def test_the_nearest_zombies_move_first_so_that_a_file_keeps_up():
    game = play("x y z . . A")
    game.zombies_act()
    assert [game.distance("A", each) for each in "xyz"] == [4, 3, 2]


def test_a_zombie_whose_prey_has_just_fallen_turns_on_the_next():
    game = play("y A z B", dice=[1, 6, 2])
    game.zombies_act()
    assert bitten(game) == ["A", "B"]


def test_a_zombie_goes_to_where_it_last_saw_someone():
    game = play("A/. . . . z", dice=[6])
    game.zombies_act()
    game.act("A", "shut", choice=0)
    game.zombies_act(rounds=4)
    assert (game.place("z"), game.referee.rolls) == ((1, 0), [("unseen", 6)])


def test_a_band_lies_still_until_it_sees_or_hears_someone():
    game = play("A+. . z")
    game.zombies_act(rounds=3)
    assert game.place("z") == (3, 0)
    game.act("A", "open", choice=0)
    game.zombies_act()
    assert game.place("z") == (2, 0)


def stirs(weapon, distance, **settings):
    """Whether a zombie behind a door comes when A kills another."""
    game = play("y A+" + ". " * (distance - 1) + "z", A=weapon, dice=[1, 6], **settings)
    game.act("A", "attack", "y")
    game.zombies_act()
    return game.distance("A", "z") < distance


def test_gunfire_is_heard_over_the_whole_map_unless_the_table_says_less():
    assert stirs("pistol", 60)
    assert [stirs("pistol", each, rules={"gunfire_heard": 10}) for each in (10, 11)] == [
        True,
        False,
    ]


def test_melee_is_heard_within_one_full_move():
    assert [stirs("club", each) for each in (6, 7)] == [True, False]


@pytest.mark.parametrize(("distance", "after"), [(6, 4), (7, 7)])
def test_a_zombies_attack_is_heard_as_melee(distance, after):
    game = play("y A+" + ". " * (distance - 1) + "z", dice=[2, 2])
    assert closing(game, 2) == [distance, after]


def test_who_hears_knows_the_place_and_not_the_figure():
    game = play(". . . y A+. . . . . . . . . . z", dice=[1, 6])
    game.act("A", "attack", "y")
    game.zombies_act()
    game.act("A", "move", to=(0, 0))
    game.zombies_act()
    assert (game["z"].lure, game["z"].prey) == (4, None)


@pytest.mark.parametrize("other", "PHY")
def test_zombies_go_for_any_of_the_living(other):
    game = play(f"A|z {other}", dice=[1, 6], **{other: {"down": "staggered"}})
    game.zombies_act()
    assert game.dead(other)
