from functools import partial

from icepool import Die, Vector, d, d6, d8, d10, d100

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
    flags["target"] = "militia"
    action = game.action("A", mode, "b", choice=at, number=int(mode == "auto"))
    return Duel(flags, odds(), game.world, action, game["b"].id)


def ten_rounds():
    """With no armour, only the sums at the head and the torso matter, which is quicker."""
    damage = d8 + 6

    def fatal(count, critical):
        def after(first):
            def split(heads, torsos):
                extra = d8 if critical else Die([0])
                head = (heads + (first == 10)) @ damage + (extra if first == 10 else 0)
                chest = 3 <= first <= 7
                torso = (torsos + chest) @ damage + (extra if chest else 0)
                return (head >= 13) | (torso >= 33)

            place = d10.map(lambda face: Vector([int(face == 10), int(3 <= face <= 7)]))
            later = (count - 1) @ place if count > 1 else Die([Vector([0, 0])])
            return later.map(split, star=True)

        return Die([1, 1, 1, 1, 5, 5, 5, 5, 5, 10]).map(after)

    plain, critical = (d10.map(lambda count, c=c: fatal(count, c)) for c in (False, True))
    return d100.map(lambda face: face <= 45 and (critical if face <= 5 else plain))


ONE = Die([1])
DUELS = {
    "heavy pistol": partial(duel, "heavy pistol", "single", 8, partial(kills, 50, d10 + d6, ONE)),
    "burst at medium range": partial(
        duel, "assault rifle 2", "burst", 30, partial(kills, 45, d10 + 8, d(3))
    ),
    "ten rounds of full auto": partial(duel, "smg", "auto", 10, ten_rounds),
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
