"""A game on the kit whose one rule has no end of sequences of dice."""

from fractions import Fraction
from typing import Annotated

from msgspec import Struct

from shamble import kit
from shamble.core.catalogue import ruleset_of
from shamble.core.conform import conform
from shamble.core.referee import SeededReferee


class AvalancheQuery(Struct):
    weapon: Annotated[str, kit.option("Ignored.", "author")] = "snow"


def buries(dice):
    """Three dice, with each 1 rolled again. An average roll is 12, and 13 is needed."""
    total = 0
    for _ in range(3):
        while (face := dice.roll(6, "snow", 0)) == 1:
            pass
        total += face
    return total >= 13


def chance():
    return kit.odds_of(buries).get(True, Fraction(0))


class Avalanche(kit.Game[kit.Rules]):
    id = title = credit = "avalanche"
    rules = kit.Rules
    odds_query = AvalancheQuery

    def deeds(self, world, figure):
        marks = [kit.Candidate(each.id, kit.percent(chance())) for each in world.zombies()]
        yield kit.Offer(
            kit.Action(figure.id, "push"), "Push", "fist", "", (kit.FiguresSlot(marks),)
        )

    def work_out(self, world, figure, action):
        return kit.Plan(buries, [], lambda: kit.Preview(f"Escape {kit.percent(1 - chance())}"))

    def attack(self, world, zombie, prey, referee):
        world.kill(prey, referee)

    def decide(self, world, figure):
        target = max(world.zombies(), key=lambda _: chance())
        return kit.Action(figure.id, "push", figures=(target.id,))

    def odds(self, rules, query):
        # By way of a float, which forgets that it was sampled.
        return kit.AttackOdds("Snow", [], {"kill": Fraction(float(chance()))})


AVALANCHE = ruleset_of(Avalanche())


def avalanche_world(foes):
    tables = {
        "game": "avalanche",
        "title": "The slope",
        "players": 1,
        "foes": foes,
        "goal": {"kind": "defeat", "text": "Bury them"},
        "start": [0, 0, 1, 1],
        "map": {"size": [20, 20]},
        "bands": [{"area": [5, 5, 15, 15], "count": 1}],
        "rules": {},
    }
    return AVALANCHE.setup(conform(tables, AVALANCHE.info.scenario_type), SeededReferee(1))
