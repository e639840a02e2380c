from functools import partial

from icepool import d10

from tests.conformance.duel import Duel
from tests.skirmish.boards import play, wall


def one_shot(hits_on, headshot_on=1):
    return d10.map(lambda face: face <= headshot_on or (face <= hits_on and d10 <= 4))


def sniper_shot(hits_on):
    """A miss is rolled again, and otherwise a failed damage die is."""
    two_tries = 2 @ (d10 <= 4) >= 1
    return d10.map(lambda face: face == 1 or (two_tries if face <= hits_on else one_shot(hits_on)))


def duel(weapon, inches, kills, moved=False, obscured=False, shots=1, **rules):
    hedge = {"walls": [wall((8, 0), (8, 10), kind="hedge")]} if obscured else {}
    game = play(A=(5, 5), z=(6 + inches, 5), guns={"A": weapon}, rules=rules, map=hedge)
    game["A"].moved = moved
    flags = {"weapon": weapon, "range": inches, "moved": moved, "obscured": obscured}
    return Duel(flags, kills, game.world, game.action("A", "fire", "z"), game["z"].id, shots)


DUELS = {
    "three shots": partial(duel, "saw", 3, 3 @ one_shot(6) >= 1, shots=3),
    "two shots": partial(duel, "famas", 11, 2 @ one_shot(6) >= 1, shots=2),
    "sniper": partial(duel, "sniper", 12, sniper_shot(6)),
    "sniper, far and obscured": partial(duel, "sniper", 20, sniper_shot(2), obscured=True),
    "snap shot": partial(duel, "famas", 6, one_shot(4), moved=True),
    "headshot=two": partial(duel, "famas", 6, one_shot(4, 2), moved=True, headshot="two"),
}
