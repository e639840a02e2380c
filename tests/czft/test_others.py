"""Bystanders, friends, and sentries who hear one another."""

from shamble.engine.goals import objective
from tests.czft.boards import MISS, away, foe, person, play, point, soldier

EXIT = {"goal": {"kind": "reach", "text": "Leave", "area": [100, 2, 6, 6]}}


def civilian(at):
    return person("bystander", "civilian", at)


def test_a_bystander_who_is_already_beside_one_of_the_party_follows():
    game = play(c=civilian(away(0.5)), A=soldier())
    game.foes_act()
    assert game["c"].leader == game["A"].id


def test_a_follower_whose_leader_falls_follows_the_nearest_of_the_party():
    game = play(c=civilian((20, 5)), A=soldier((5, 5)), B=soldier((30, 5)), C=soldier((21, 5)))
    game["c"].leader, game["c"].following = game["C"].id, True
    game.world.remove(game["C"])
    game.foes_act()
    assert game["c"].leader == game["B"].id
    assert game["c"].at[0] > point((27, 5))[0]


def test_followers_do_not_crowd_their_leader():
    game = play(c=civilian((7, 5)), f=person("friend", "ally", (5, 7)), A=soldier((5, 5)))
    game["c"].leader, game["c"].following = game["A"].id, True
    game.foes_act()
    assert (game["c"].at, game["f"].at) == (point((7, 5)), point((5, 7)))


def test_a_follower_who_stood_still_is_told_of_as_it_makes_way():
    game = play(A=soldier((5, 5)), f=person("friend", "ally", (6, 5)), scenario=EXIT)
    game.world.make_way([objective(game.world, game["A"])], game)
    assert game.log.startswith("f walks")


def test_a_sentry_hears_a_distant_comrade_fire_but_notices_nobody():
    game = play(b=foe((15, 5), "pistol"), c=foe((60, 25)), A=soldier())
    game["c"].alert, game["b"].seat = False, 1
    game.act("b", "single", "A", dice=[MISS])
    assert (game["c"].lure, game["c"].alert) == (game["b"].at, False)
