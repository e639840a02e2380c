"""What the GM's tools do to a skirmish."""

from collections.abc import Iterator
from functools import partial

from shamble.board.geometry import Point
from shamble.core.actions import Action, Choice, Offer
from shamble.core.limits import LONGEST_NAME
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.gm import stock
from shamble.engine.gm.forms import Field, attribute, field
from shamble.engine.gm.levers import Levers
from shamble.games.skirmish import rounds
from shamble.games.skirmish.attacks import or_less
from shamble.games.skirmish.gm import orders
from shamble.games.skirmish.rules import D10
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World

_CHECKS = {"usual": 6, "easy": 8, "hard": 4, "desperate": 2}
# House rules name their weapons in lower case, so this is none of them.
_PRIZE = "PRIZE"


class SkirmishLevers(Levers[World, Figure, Point]):
    def fields(self, figure: Figure) -> list[Field]:
        rules, zombie = self.world.rules, figure.side == "zombie"
        fields = [
            attribute(figure, "name", "Name", least=int(not zombie), most=LONGEST_NAME),
            attribute(figure, "slowed", "Pinned, so the next move is halved"),
        ]
        if zombie:
            fields.append(attribute(figure, "kind", "Kind", choices=rules.kinds))
        if figure.weapon:
            fields.append(attribute(figure, "weapon", "Weapon", choices=rules.weapons))
        if figure.side in ("friend", "bystander"):
            fields.append(attribute(figure, "following", "Follows the squad"))
        if figure.task:
            fields.append(stock.busy_field(figure))
        return fields

    def game_fields(self) -> list[Field]:
        world = self.world
        set_horde = partial(setattr, world.state, "horde_mode")
        return [field("horde_mode", "Horde mode", world.horde_mode, set_horde)]

    def gear(self, figure: Figure) -> list[Choice]:
        rules, prize = self.world.rules, self.world.scenario.goal.prize
        gear = [Choice(name, rules.title_of(name)) for name in rules.weapons if figure.weapon]
        if prize and figure.seat is not None:
            gear.append(Choice(_PRIZE, f"The {prize}"))
        return gear

    def give(self, figure: Figure, thing: str) -> None:
        if thing == _PRIZE:
            self.world.prize.hand_to(figure)
        else:
            figure.weapon = thing

    def checks(self, figure: Figure) -> list[Choice]:
        return [Choice(name, name.capitalize(), or_less(need)) for name, need in _CHECKS.items()]

    def check(self, figure: Figure, check: str, modifier: int, referee: Referee) -> bool:
        need = max(0, _CHECKS[check] + modifier)
        return stock.roll_check(figure.id, D10, range(need + 1), or_less(need), True, referee)

    def settle(self, referee: Referee) -> None:
        world = self.world
        world.state.ranked = False
        for person in world.living:
            person.held = person.held and bool(world.zombies_touching(person.at))
            world.prize.pick_up(person, referee)
        rounds.work(world, referee)

    def orders(self, foe: Figure) -> Iterator[Offer]:
        return orders.offers(self.world, foe)

    def foes_due(self) -> list[Figure]:
        return orders.foes_due(self.world)

    def order(self, foe: Figure, action: Action) -> Plan:
        return orders.plan(self.world, foe, action)
