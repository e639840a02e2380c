"""Times the odds at the extremes that house rules and flags allow, with nothing cached.

uv run python -m benchmarks.odds

Each case runs in a fresh process, and is timed in CPU seconds once its game is set up. The lab
has 5 s for an answer and its chart. A table has 0.3 s for a preview, or for a figure's offers.
"""

import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from time import process_time

from shamble import kit, lab
from shamble.core import catalogue
from shamble.core.odds import answered
from shamble.games.czft.setting import usual_rules
from shamble.lab.explorer import explore
from tests.core.avalanche import AVALANCHE, AvalancheQuery, avalanche_world
from tests.czft import boards as czft
from tests.western import boards as western
from tests.z3e import boards as z3e

LAB, TABLE = 5, 0.3

TOUGH = {"hit_points": "high", "high_points": [10, 10, 10]}
BOSS = TOUGH | {
    "buckshot_spread": True,
    "spread_locations": 3,
    "spread_damage": ["10D20", "10D20"],
    "weapons.auto shotgun.rate": 6,
    "weapons.auto shotgun.magazine": 60,
}
AT_THE_BOSS = {"weapon": "auto shotgun", "mode": "auto", "rounds": 60, "range": 20, "con": 40}
ARMOURED = {"armour": "helmet,light vest"}
EVERY_GUN = BOSS | {"critical_damage": "10D20", "range_damage": "add"}
EVERY_GUN |= {"range_dice": ["10D20", "10D19"], "blast_locations": 6, "scatter": "10D20"}
for name, weapon in usual_rules().weapons.items():
    if "auto" in weapon.modes:
        EVERY_GUN |= {f"weapons.{name}.rate": 6, f"weapons.{name}.magazine": 200}
EVERY_GUN["calibres.grenade.damage"] = ["10D20", "9D20", "8D20"]
# Sixty rounds of three small wounds each make the longest numbers, and the longest fights.
PINPRICKS = BOSS | {"spread_damage": ["1D2", "1D2"]}
GATLING = {"weapons.pistol.holds": 20, "weapons.pistol.sides": 12, "weapons.pistol.range": 30}
GATLING |= {"head_from": 12, "legs_to": 4, "arms_to": 6, "legs_to_stop": 6, "fatal_wounds": 20}
BY_POINTS = GATLING | {"survivor_damage": "points", "hit_points": 100}
MINIGUN = {"weapons.pistol.attacks": 20, "weapons.pistol.infects": True, "armour": True}
MINIGUN |= {"weapons.pistol.rounds": 99, "short_range": 2, "medium_range": 4, "long_range": 6}
SNIPER = {"weapons.sniper.shots": 10, "headshot": "margin", "headshot_margin": 1}


def command(game, rules, **flags):
    return partial(lab.odds, game, rules, **flags)


def page(game, rules, **flags):
    return partial(explore, game, rules, flags)


def czft_table(rules, weapon):
    skill = usual_rules().weapons[weapon].skill
    gear = {"armour": ("helmet", "light vest"), "CON": 40}
    foes = {f"f{n}": czft.foe((22 + n % 3, 4 + n // 3), **gear) for n in range(40)}
    game = czft.play(A=czft.soldier((5, 5), weapon, **{skill: 70}), seed=1, rules=rules, **foes)
    for n, part in product(range(40), ("head", "torso")):
        game[f"f{n}"].body[part].left -= n
    return game


def czft_preview(rules):
    return partial(czft_table(rules, "auto shotgun").preview, "A", "auto", "f0", number=6)


def czft_blast(rules):
    return partial(czft_table(rules, "grenade launcher").preview, "A", "lob", spot=(23, 5))


def czft_offers(rules):
    return partial(czft_table(rules, "auto shotgun").offers, "A")


def western_table(rules):
    """A hundred living foes, each with wounds of their own."""
    picture = "\n".join(["A" + " ." * 20] + [". " + "z " * 19 + "z"] * 5)
    game = western.play(picture, rules=rules)
    for n, figure in enumerate(each for name, each in game.items() if name != "A"):
        damage = n if "hit_points" in rules else n // 6
        figure.side, figure.body = "hostile", western.Body(n % 3, n % 6 > 2, damage)
    game.world = western.RULESET.resume(game.world.scenario, game.state)
    return game


def western_preview(rules):
    return partial(western_table(rules).preview, "A", "shoot", "z", number=20)


def western_offers(rules):
    return partial(western_table(rules).offers, "A")


def western_race():
    game = western.play("A . z", A={"loaded": 0}, rules=GATLING | {"moan_jitter": 90})
    return partial(game.preview, "A", "reload", number=20)


def western_bot(rules):
    game = western_table(rules)
    return partial(next(iter(western.RULESET.info.bots.values())), game.world, game["A"].id)


def z3e_offers(rules):
    picture = "\n".join(" " * (row % 2) + "z " * 11 + "z" for row in range(8))
    game = z3e.play(picture.replace("z", "A", 1), seed=1, A="pistol", rules=rules)
    for n, figure in enumerate(game.world.state.figures.values()):
        figure.armour = n % 7
    return lambda: list(catalogue.game("z3e").offers(game.world, game["A"].id))


def kit_command():
    return partial(answered, lambda: AVALANCHE.odds(kit.Rules(), AvalancheQuery()))


def kit_table(ask):
    world = avalanche_world(foes=100)
    [figure] = world.party()
    return {
        "offers": lambda: list(AVALANCHE.offers(world, figure.id)),
        "preview": lambda: AVALANCHE.plan(world, kit.Action(figure.id, "push")).preview(),
        "bot": lambda: AVALANCHE.info.bots["careful"](world, figure.id),
    }[ask]


CASES = {
    "czft: a rifle": (LAB, partial(command, "czft", {}, weapon="assault rifle 1", mode="auto")),
    "czft: the boss": (LAB, partial(command, "czft", BOSS, **AT_THE_BOSS, **ARMOURED)),
    "czft: pinpricks": (LAB, partial(command, "czft", PINPRICKS, **AT_THE_BOSS)),
    "czft: a grenade": (
        LAB,
        partial(command, "czft", EVERY_GUN, weapon="grenade launcher", con=40, **ARMOURED),
    ),
    "czft: page, the boss": (LAB, partial(page, "czft", BOSS, **AT_THE_BOSS, **ARMOURED)),
    "czft: page, every gun": (LAB, partial(page, "czft", EVERY_GUN, **AT_THE_BOSS, **ARMOURED)),
    "czft: preview, the boss": (TABLE, partial(czft_preview, BOSS)),
    "czft: preview, every gun": (TABLE, partial(czft_preview, EVERY_GUN)),
    "czft: preview, pinpricks": (TABLE, partial(czft_preview, PINPRICKS)),
    "czft: preview, a blast": (TABLE, partial(czft_blast, EVERY_GUN)),
    "czft: offers": (TABLE, partial(czft_offers, EVERY_GUN)),
    "western: page": (LAB, partial(page, "western", GATLING, weapon="pistol")),
    "western: preview, wounds": (TABLE, partial(western_preview, GATLING)),
    "western: preview, points": (TABLE, partial(western_preview, BY_POINTS)),
    "western: offers, wounds": (TABLE, partial(western_offers, GATLING)),
    "western: offers, points": (TABLE, partial(western_offers, BY_POINTS)),
    "western: preview, a race": (TABLE, western_race),
    "western: a bot's move": (TABLE, partial(western_bot, BY_POINTS)),
    "z3e: page": (LAB, partial(page, "z3e", MINIGUN, weapon="pistol")),
    "z3e: offers": (TABLE, partial(z3e_offers, MINIGUN)),
    "skirmish: page": (LAB, partial(page, "skirmish", SNIPER, weapon="sniper")),
    "kit: endless dice": (LAB, kit_command),
    "kit: preview": (TABLE, partial(kit_table, "preview")),
    "kit: offers": (TABLE, partial(kit_table, "offers")),
    "kit: a bot's move": (TABLE, partial(kit_table, "bot")),
}


def measure(name):
    catalogue.games()
    ask = CASES[name][1]()
    began = process_time()
    answer = ask()
    seconds = process_time() - began
    return seconds, bool(re.search(r"Estimated|about \d", repr(answer)))


def main(word=""):
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name in filter(lambda name: word in name, CASES):
            (seconds, sampled), limit = pool.submit(measure, name).result(), CASES[name][0]
            remarks = " sampled" * sampled + " OVER" * (seconds > limit)
            print(f"{name:28}{seconds:6.2f} s of {limit:<4}{remarks}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
