import pytest

from shamble.games.z3e.events import Struck
from shamble.games.z3e.rolls import Wound
from shamble.games.z3e.rules import default_rules
from tests.z3e.boards import corridor, play
from tests.z3e.rulebook import WEAPONS

WOUNDING = [name for name, weapon in WEAPONS.items() if weapon.damage is not None]


def wound(weapon, dice, distance=1, picks=()):
    game = play(corridor(distance), A={"weapons": [weapon], "picks": picks}, dice=dice, seed=0)
    game.act("A", "attack", "z")
    return game.events(Struck)[0].wound


def highest_hit(weapon, **details):
    return sum(wound(weapon, [face], **details) != Wound.MISSED for face in range(1, 7))


def killing_faces(weapon, **details):
    return sum(wound(weapon, [1, face], **details) == Wound.KILLED for face in range(1, 7))


def test_the_armoury_is_the_rulebooks_with_hands_and_teeth():
    assert set(default_rules().weapons) == {*WEAPONS, "teeth"}
    assert len(set(WEAPONS) - {"bare hands"}) == 13


@pytest.mark.parametrize("name", WEAPONS)
def test_a_weapon_and_its_specialisation_modify_to_hit(name):
    weapon = WEAPONS[name]
    others = sorted({each.kind for each in WEAPONS.values()} - {weapon.kind})
    assert highest_hit(name, picks=others) == 3 + weapon.to_hit
    assert highest_hit(name, picks=[weapon.kind]) == 4 + weapon.to_hit


@pytest.mark.parametrize("name", WOUNDING)
def test_a_weapon_and_its_specialisation_modify_damage(name):
    weapon = WEAPONS[name]
    assert killing_faces(name) == 1 + weapon.damage
    assert killing_faces(name, picks=[weapon.kind]) == 2 + weapon.damage


@pytest.mark.parametrize("name", WEAPONS)
def test_a_weapon_has_so_many_attacks(name):
    attacks = WEAPONS[name].attacks
    game = play("A z", A=name, dice=[6] * attacks)
    assert "a round" in game.refusal("A", "attack", *"z" * (attacks + 1))
    game.act("A", "attack", *"z" * attacks)
    assert len(game.referee.rolls) == attacks


@pytest.mark.parametrize("name", WEAPONS)
def test_a_weapon_reaches_so_far(name):
    reach = WEAPONS[name].reach
    assert wound(name, [6], distance=reach or 30) == Wound.MISSED
    if reach:
        assert "hex" in play(corridor(reach + 1), A=name).refusal("A", "attack", "z")


def test_a_sniper_rifle_has_no_range_penalty():
    assert [highest_hit("sniper rifle", distance=each) for each in (7, 13, 19)] == [3, 3, 3]


def test_a_rocket_loses_one_more_beyond_six_hexes():
    assert [highest_hit("rocket launcher", distance=each) for each in (6, 7, 13)] == [3, 1, 0]


def test_a_grenade_has_one_roll_to_hit_and_damage_for_everyone_caught():
    game = play(
        """
        . . . x .
         A . z B y
        """,
        A="grenade",
        dice=[2, 3, 1, 2],
    )
    assert game.preview("A", "attack", "z").warning == "This can hit B!"
    game.act("A", "attack", "z")
    assert [purpose for purpose, _ in game.referee.rolls] == ["to hit", *["damage"] * 3]
    assert game.dead("z")
    assert [game[each].injuries for each in "xBy"] == [1, 1, 0]


def test_a_grenade_that_misses_does_nothing_and_is_gone():
    game = play("A . z y", A="grenade", dice=[3])
    game.act("A", "attack", "z")
    assert (game["z"].down, game["y"].down, game["A"].gear.weapons) == ("", "", [])


def test_a_wall_shields_from_a_blast():
    game = play("A . z|y", A="grenade", dice=[1, 6])
    game.act("A", "attack", "z")
    assert [each.target for each in game.events(Struck)] == [game["z"]]


def test_a_thrower_caught_in_the_blast_is_hurt_last():
    game = play("B . A z y", A="grenade", dice=[1, 3, 3, 3])
    game.act("A", "attack", "z")
    assert [each.target for each in game.events(Struck)] == [game[each] for each in "zyA"]


def test_friends_killed_are_not_counted_as_kills():
    game = play("A . z B", A="grenade", dice=[1, 6, 6])
    game.act("A", "attack", "z")
    assert game["A"].kills == 1


def test_a_molotov_does_no_damage_and_a_zombie_never_puts_it_out():
    game = play("A . z", A="molotov", dice=[3])
    game.act("A", "attack", "z")
    game.zombies_act(rounds=5)
    assert (game.place("z"), game["z"].injuries, game["z"].burning) == ((2, 0), 0, True)
    assert game["A"].gear.weapons == []


def test_the_burning_can_still_attack():
    game = play("A z", A={"burning": True}, z={"burning": True}, dice=[4, 1, 6])
    game.act("A", "attack", "z")
    game.zombies_act()
    assert game.dead("A")


@pytest.mark.parametrize("helper", "AB")
def test_the_living_put_out_themselves_or_a_neighbour(helper):
    game = play("B A .", A={"burning": True}, rules={"free_order": True})
    assert "fire" in game.refusal("A", "move", to=(2, 0))
    game.act(helper, "put out", "A")
    assert helper not in game.waiting_for()
    game.zombies_act()
    game.act("A", "move", to=(2, 0))
    assert game.place("A") == (2, 0)


def test_a_shield_staggers_without_a_damage_roll_except_a_tank():
    game = play("z A B t", A="shield", B="shield", dice=[3, 3])
    game.act("A", "attack", "z")
    game.act("B", "attack", "t")
    assert (game["z"].down, game["t"].down) == ("staggered", "")


@pytest.mark.parametrize("weapons", [[], ["pistol"]])
def test_bare_hands_are_always_to_hand(weapons):
    game = play("A z", A={"weapons": weapons}, dice=[3, 6])
    game.act("A", "attack", "z", choice=game.offers("A")["Strike"].action.choice)
    assert game["z"].injuries == 1


def test_a_weapon_must_be_got_out_first():
    game = play("A . . . z", A={"weapons": ["axe", "rifle"]}, dice=[4, 6])
    assert "isn't holding" in game.refusal("A", "attack", "z", choice="rifle")
    game.act("A", "draw", choice="rifle")
    game.zombies_act()
    game.act("A", "attack", "z")
    assert game.dead("z")


def test_a_new_weapon_can_be_made_like_an_old_one():
    shotgun = {"weapons.shotgun": {"like": "pistol", "damage": 2, "kind": "none"}}
    gunner = {"weapons": ["shotgun"], "picks": ["none"]}
    game = play("A . z", A=gunner, rules=shotgun, dice=[3, 3])
    game.act("A", "attack", "z")
    assert (game.dead("z"), game["z"].injuries) == (False, 1)
