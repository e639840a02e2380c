import pytest

from tests.z3e.boards import play

STUCK = {"burning": True}


def fire(game, rounds, attacks=1):
    for _ in range(rounds):
        game.roll(*[6] * attacks)
        game.act("A", "attack", *"z" * attacks)
        game.zombies_act()


def reload(game):
    game.act("A", "reload")
    game.zombies_act()


@pytest.mark.parametrize(
    ("gun", "attacks", "rounds", "reloading"),
    [
        ("pistol", 1, 6, 1),
        ("rifle", 1, 6, 1),
        ("sniper rifle", 1, 6, 1),
        ("automatic rifle", 3, 6, 1),
        ("automatic rifle", 1, 6, 1),
        ("machine gun", 6, 6, 3),
        ("rocket launcher", 1, 1, 1),
    ],
)
def test_a_gun_fires_for_its_rounds_and_then_takes_time_to_reload(gun, attacks, rounds, reloading):
    game = play("A . z", A={"weapons": [gun], "spares": 1}, z=STUCK)
    fire(game, rounds, attacks)
    for _ in range(reloading):
        assert "empty" in game.refusal("A", "attack", "z")
        reload(game)
    fire(game, rounds, attacks)
    assert "empty" in game.refusal("A", "attack", "z")
    assert "no spare" in game.refusal("A", "reload")


def test_a_machine_guns_reload_starts_again_if_it_is_broken_off():
    game = play("A . z", A={"weapons": ["machine gun"], "spares": 1}, z=STUCK)
    fire(game, 1)
    reload(game)
    assert game.offers("A")["Reload"].hint == "Round 2 of 3"
    game.zombies_act()
    assert game.offers("A")["Reload"].hint == "Round 1 of 3"
    reload(game)
    reload(game)
    assert (game["A"].gear.weapons[0].loaded, game["A"].gear.spares) == (5, 1)


def test_a_full_gun_is_not_reloaded():
    assert "fully loaded" in play("A", A={"spares": 1}).refusal("A", "reload")


def test_a_chainsaw_needs_no_ammunition():
    game = play("A z", A="chainsaw", z={"injuries": 3})
    fire(game, 8)
    assert "isn't holding a gun" in game.refusal("A", "reload")


def test_a_grenade_is_followed_by_the_next():
    game = play("A . z", A={"weapons": ["pistol", "grenade", "axe", "grenade"]}, z=STUCK)
    game.act("A", "draw", choice="grenade")
    game.zombies_act()
    fire(game, 2)
    assert [each.name for each in game["A"].gear.weapons] == ["pistol", "axe"]


def test_one_of_two_like_guns_can_be_handed_over():
    game = play("A B . z", A={"weapons": ["pistol", "pistol"]}, B={"weapons": []}, dice=[6])
    game.act("A", "give", "B", choice="pistol")
    game.act("B", "attack", "z")
    assert [gun.loaded for each in "AB" for gun in game[each].gear.weapons] == [6, 5]


def test_spares_and_items_are_handed_to_a_neighbour_one_at_a_time():
    game = play("A B C", A={"spares": 2}, B={"items": ["map"]})
    assert "next to" in game.refusal("A", "give", "C", choice="spare reload")
    game.act("A", "give", "B", choice="spare reload")
    game.act("B", "give", "C", choice="map")
    assert [game[each].gear.spares for each in "AB"] == [1, 1]
    assert [game[each].gear.items for each in "BC"] == [[], ["map"]]


def test_hands_and_teeth_never_run_out_even_if_a_house_rule_counts_their_rounds():
    rules = {"weapons": {"bare hands": {"rounds": 1}, "teeth": {"rounds": 1}}}
    game = play("A z", A={"weapons": []}, rules=rules, dice=[6] * 4)
    for _ in range(2):
        game.act("A", "attack", "z")
        game.zombies_act()
    assert not game.referee.dice
