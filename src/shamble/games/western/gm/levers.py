"""What the GM's tools do to a western."""

from collections.abc import Iterator

from shamble.core.actions import Action, Choice, Offer
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.gm import stock
from shamble.engine.gm.forms import Field
from shamble.engine.gm.levers import Levers
from shamble.engine.rounds import put_to_work
from shamble.games.western.gm import forms, orders
from shamble.games.western.rules import DYNAMITE
from shamble.games.western.state import Carried, Figure
from shamble.games.western.verbs import may_act
from shamble.games.western.world import World


class WesternLevers(Levers[World, Figure, int]):
    def put(self, figure: Figure, place: int) -> None:
        super().put(figure, place)
        figure.marked = figure.marked and self.world.seen(figure)

    def fields(self, figure: Figure) -> Iterator[Field]:
        return forms.fields(self.world, figure)

    def gear(self, figure: Figure) -> list[Choice]:
        armed = figure.living and figure.side != "bystander"
        return self.loot() if armed else []

    def loot(self) -> list[Choice]:
        return stock.named([*self.world.rules.weapons, DYNAMITE])

    def leave(self, thing: str, place: int) -> None:
        self.world.lay_down(thing, place)

    def give(self, figure: Figure, thing: str) -> None:
        """A gun comes loaded and in hand, however many the figure already carries."""
        if thing == DYNAMITE:
            figure.dynamite += 1
        else:
            figure.guns.insert(0, Carried(thing, self.world.rules.weapons[thing].holds))

    def settle(self, referee: Referee) -> None:
        put_to_work(self.world, referee)

    def foes_turn(self) -> bool:
        return not may_act(self.world)

    def foes_due(self) -> list[Figure]:
        state = self.world.state
        if state.horde:
            return [state.figures[each] for each in state.horde]
        return [] if state.agenda else list(filter(self.world.yet_to_act, self.world.foes()))

    def orders(self, foe: Figure) -> Iterator[Offer]:
        return orders.offers(self.world, foe)

    def order(self, foe: Figure, action: Action) -> Plan:
        return orders.plan(self.world, foe, action)
