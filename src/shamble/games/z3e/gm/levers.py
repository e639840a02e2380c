"""The game's side of the GM's tools."""

from collections.abc import Iterator, Sequence

from shamble.core.actions import Action, Choice, Offer
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.gm.forms import Field
from shamble.engine.gm.levers import Levers
from shamble.games.z3e.characters import attribute_check, skill_check
from shamble.games.z3e.gm import forms, orders
from shamble.games.z3e.rolls import roll_open
from shamble.games.z3e.rules import ATTRIBUTES, BARE_HANDS, SURVIVOR, ZOMBIE
from shamble.games.z3e.scenario import CURE, DRUG, SUPPLIES
from shamble.games.z3e.state import Cache, Carried, Figure, Gear
from shamble.games.z3e.upkeep import pass_hours
from shamble.games.z3e.verbs.care import cure
from shamble.games.z3e.verbs.kit import SPARE
from shamble.games.z3e.world import World

DIFFICULT = "difficult task"


class Z3eLevers(Levers[World, Figure, int]):
    keeps_time = True

    def foe_kinds(self) -> list[Choice]:
        names = sorted(self.world.rules.kinds, key=lambda name: (name != ZOMBIE, name == SURVIVOR))
        return [Choice(n, "Hostile survivor" if n == SURVIVOR else n.capitalize()) for n in names]

    def people(self) -> list[Choice]:
        """A hostile is one of the game's own kinds."""
        return [each for each in super().people() if each.value != "hostile"]

    def fields(self, figure: Figure) -> Sequence[Field]:
        return forms.figure_fields(self.world, figure)

    def gear(self, figure: Figure) -> list[Choice]:
        return [] if figure.side == "zombie" else self.loot()

    def loot(self) -> list[Choice]:
        weapons = self.world.rules.weapons.items()
        arms = [name for name, each in weapons if name != BARE_HANDS and not each.infects]
        return [Choice(each, each.capitalize()) for each in (*arms, SPARE, SUPPLIES, DRUG, CURE)]

    def give(self, figure: Figure, thing: str) -> None:
        self._stow(figure.gear, thing)

    def leave(self, thing: str, place: int) -> None:
        world = self.world
        number = len(world.scenario.stashes) + world.new_id(place)
        world.state.caches.append(cache := Cache(number, place, f"the {thing}", Gear()))
        self._stow(cache.gear, thing)

    def _stow(self, gear: Gear, thing: str) -> None:
        if weapon := self.world.rules.weapons.get(thing):
            gear.weapons.append(Carried(thing, weapon.rounds))
        elif thing == SPARE:
            gear.spares += 1
        else:
            gear.items.append(thing)

    def checks(self, figure: Figure) -> list[Choice]:
        attributes = [Choice(each, each.upper()) for each in ATTRIBUTES]
        return [*attributes, Choice(DIFFICULT, "A difficult task")]

    def check(self, figure: Figure, check: str, modifier: int, referee: Referee) -> bool:
        rules = self.world.rules
        if check == DIFFICULT:
            roll = skill_check(rules, figure, "task", rules.difficult_task)
        else:
            roll = attribute_check(rules, figure, check)
        return bool(roll_open(self.world.watching(figure, referee), roll.eased(modifier), figure))

    def pass_hours(self, hours: int, referee: Referee) -> None:
        pass_hours(self.world, hours, "", referee)

    def curable(self, figure: Figure) -> bool:
        return figure.side != "zombie"

    def cure(self, figure: Figure) -> None:
        cure(self.world, figure)

    def foes_turn(self) -> bool:
        return orders.foes_turn(self.world)

    def foes_due(self) -> list[Figure]:
        return orders.foes_due(self.world)

    def orders(self, foe: Figure) -> Iterator[Offer]:
        return orders.offers(self.world, foe)

    def order(self, foe: Figure, action: Action) -> Plan:
        return orders.plan(self.world, foe, action)
