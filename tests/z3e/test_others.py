from shamble.engine.attacks import Attacked
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import play


def test_a_hostile_survivor_shoots_as_a_player_does():
    game = play("A . . . H", dice=[4, 3, 6])
    game.zombies_act()
    assert not game["A"].down
    game.zombies_act()
    assert game.dead("A")
    assert game["H"].gear.weapons[0].loaded == 4


def test_a_hostile_who_is_hit_loses_this_rounds_activation():
    game = play("A . . . H", dice=[1, 1])
    game.act("A", "attack", "H")
    game.zombies_act()
    assert [each.engagement.attacker for each in game.events(Attacked)] == [game["A"]]


def test_a_friend_shoots_zombies_before_they_act():
    game = play("A P . . z", dice=[3, 6])
    game.zombies_act()
    assert game.dead("z")


def test_raiders_can_come_as_a_wave_with_guns_and_points():
    wave = {"area": [3, 0, 1, 1], "count": 4, "round": 1, "kind": "raider"}
    game = play("A . . .", waves=[wave])
    game.zombies_act()
    raider = game.world.at[3]
    assert (raider.side, raider.points, raider.gear.weapons[0].name) == ("hostile", 3, "pistol")


def test_a_bystander_who_is_reached_while_staggered_still_follows():
    game = play("A . Y", Y={"down": "staggered"})
    for column in (1, 0):
        game.act("A", "move", to=(column, 0))
        game.zombies_act()
    assert game.place("Y") == (1, 0)


def test_a_bystander_flees_zombies():
    game = play("A|z . Y . . . . . . .")
    game.zombies_act()
    assert game.place("Y") == (9, 0)


def test_a_burning_bystander_puts_out_the_fire():
    game = play("A . Y", Y={"burning": True})
    game.zombies_act()
    assert not game["Y"].burning


def test_a_follower_is_rescued_by_living_to_the_end_and_a_stranger_is_not():
    game = play("Y A . . Y", goal={"kind": "last", "rounds": 1})
    game.zombies_act()
    roll = RULESET.epilogue(game.world).roll
    assert [(each.counter.name, each.fate) for each in roll[1:]] == [
        ("Y", "Rescued"),
        ("Y2", "Never reached"),
    ]
