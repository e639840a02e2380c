from functools import partial

from icepool import d6

from tests.conformance.duel import Duel
from tests.z3e.boards import corridor, play


def duel(weapon, distance, attacks, hits_on, kills_on, **rules):
    game = play(corridor(distance), A=weapon, rules=rules)
    kills = attacks @ ((d6 <= hits_on) & (d6 >= kills_on)) >= 1
    action = game.action("A", "attack", *"z" * attacks)
    return Duel({"weapon": weapon, "range": distance}, kills, game.world, action, game["z"].id)


DUELS = {
    "rifle": partial(duel, "rifle", 13, attacks=1, hits_on=2, kills_on=6),
    "machine gun": partial(duel, "machine gun", 7, attacks=6, hits_on=2, kills_on=5),
    "house rule": partial(duel, "epee", 1, attacks=2, hits_on=3, kills_on=4, kill_from=4),
}
