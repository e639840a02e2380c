from functools import partial

from icepool import d

from tests.conformance.duel import Duel
from tests.western.boards import corridor, play


def duel(weapon, dice, sides, kills_on=6, **rules):
    game = play(corridor(3), A=weapon, rules=rules)
    action = game.action("A", "shoot", "z", number=dice)
    if weapon == "dynamite":
        action = game.action("A", "throw", to=game.place("z"))
    kills = dice @ (d(sides) >= kills_on) >= 1
    return Duel({"weapon": weapon, "dice": dice}, kills, game.world, action, game["z"].id)


DUELS = {
    "pistol": partial(duel, "pistol", dice=2, sides=6),
    "shotgun": partial(duel, "shotgun", dice=2, sides=8),
    "dynamite": partial(duel, "dynamite", dice=10, sides=6),
    "house rule": partial(duel, "rifle", dice=2, sides=6, kills_on=5, head_from=5),
}
