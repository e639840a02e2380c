from functools import partial

from icepool import Die, d, d6, d8, d10, d100

from tests.conformance.duel import Duel
from tests.czft.boards import away, foe, play, soldier


def kills(need, damage, landing, head=13, torso=33, helmet=0, called=False, zombie=False):
    """The rules written out again for icepool, which follows the whole body round by round."""

    def wound(state, place, rolled, critical):
        head, torso, helmet = state
        if place == 10:
            holds = helmet // 2 if critical else helmet
            if rolled > holds:
                head, helmet = head - rolled + holds, max(0, helmet - 1)
        elif 3 <= place <= 7 and not zombie:
            torso -= rolled
        return (head, torso, helmet) if head > 0 and torso > 0 else (0, 0, 0)

    def one_round(state, places=d10, rolled=damage, critical=False):
        return places.map(lambda p: rolled.map(lambda n: wound(state, p, n, critical)))

    def hit(critical):
        places, rolled = Die([10]) if called else d10, damage + d8 if critical else damage
        after = [one_round((head, torso, helmet), places, rolled, critical)]
        while len(after) < landing.max_outcome():
            after.append(after[-1].map(one_round, star=False))
        return landing.map(lambda count: after[count - 1].map(lambda s: s[0] == 0, star=False))

    plain, critical = hit(False), hit(True)
    return d100.map(lambda face: face <= need and (critical if face <= 5 else plain))


def duel(weapon, mode, metres, odds, rules=None, armour=(), at=""):
    shooter, target = soldier((5, 5), weapon, rifle=50, pistol=50), foe(away(metres), armour=armour)
    game = play(A=shooter, b=target, rules=rules)
    flags = {"weapon": weapon, "mode": mode, "range": metres, "armour": ",".join(armour), "at": at}
    action = game.action("A", mode, "b", choice=at, number=int(mode == "auto"))
    return Duel(flags, odds(), game.world, action, game["b"].id)


ONE = Die([1])
DUELS = {
    "heavy pistol": partial(duel, "heavy pistol", "single", 8, partial(kills, 50, d10 + d6, ONE)),
    "burst at medium range": partial(
        duel, "assault rifle 2", "burst", 30, partial(kills, 45, d10 + 8, d(3))
    ),
    "ten rounds of full auto": partial(duel, "smg", "auto", 10, partial(kills, 45, d8 + 6, d10)),
    "burst at a helmet, high hit points": partial(
        duel,
        "assault rifle 2",
        "burst",
        10,
        partial(kills, 40, d10 + 8, d(3), torso=39, helmet=10, called=True),
        {"hit_points": "high"},
        ["helmet"],
        "head",
    ),
}
