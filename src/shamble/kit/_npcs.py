"""How a kit game's foes, friends and bystanders take their turns."""

from functools import partial
from typing import Any, TypeVar

from shamble.core.referee import Referee
from shamble.engine.npcs import Npc
from shamble.engine.state import P
from shamble.kit._spaces import KitWorld
from shamble.kit._state import Figure

W = TypeVar("W", bound=KitWorld[Any])

# How far off a `still` foe hears gunfire, in the map's units.
_EARSHOT = 12


class KitNpc(Npc[W, Figure, P]):
    def __init__(self, world: W, figure: Figure, referee: Referee) -> None:
        super().__init__(world, figure, referee)
        self._shut_at_first = world.shut

    def fight(self) -> bool:
        world, figure = self.world, self.figure
        figure.still = figure.still and not self._is_disturbed()
        if figure.still:
            return False
        # The GM may have made its move by hand.
        return self.attack() if world.has_moved(figure) else super().fight()

    def attack(self) -> bool:
        world, figure = self.world, self.figure
        opened_a_door = world.shut != self._shut_at_first
        if opened_a_door or (figure.moved and not world.design.move_and_act):
            return False
        if not figure.is_foe:
            return self._do_a_deed()
        prey = self.nearest(list(filter(partial(world.in_reach, figure), world.prey_of(figure))))
        if prey:
            world.game.attack(world, figure, prey, self.referee)
        return prey is not None

    def quarry(self) -> P | None:
        prey = self.nearest(self.world.prey_of(self.figure))
        return None if prey is None else self.world.place_of(prey)

    def _do_a_deed(self) -> bool:
        """A friend does what the bot would, unless that is to move or to wait."""
        world, figure = self.world, self.figure
        action = world.game.decide(world, figure.id)
        if world.game.is_usual(action.verb):
            return False
        plan = world.game.plan_for(world, figure, action)
        if not plan.objections:
            targets = (world.figures[each] for each in action.figures)
            world.play_out(plan.resolve, self.referee, figure, *targets)
        return not plan.objections

    def _is_disturbed(self) -> bool:
        world, figure, shot = self.world, self.figure, self.world.state.gunfire.place
        if figure.wounds or any(map(self.sees, world.prey_of(figure))):
            return True
        return shot is not None and world.distance_to(figure, shot) <= _EARSHOT
