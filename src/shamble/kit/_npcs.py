"""How a kit game's foes, friends and bystanders take their turns."""

from collections.abc import Sequence
from typing import Any, TypeVar

from shamble.engine.npcs import Npc
from shamble.engine.state import P
from shamble.kit._spaces import KitWorld
from shamble.kit._state import Figure

W = TypeVar("W", bound=KitWorld[Any])

# How far off a `still` foe hears gunfire, in the map's units.
_EARSHOT = 12


class KitNpc(Npc[W, Figure, P]):
    def take_turn(self) -> bool:
        return self._hunt() if self.figure.is_foe else super().take_turn()

    def attack(self) -> bool:
        """A friend does what the bot would, unless that is to move or to wait."""
        world, figure = self.world, self.figure
        if figure.moved and not world.design.move_and_act:
            return False
        action = world.game.decide(world, figure.id)
        if world.game.is_usual(action.verb) or world.game.is_for_a_lock(world, action):
            return False
        plan = world.game.plan_for(world, figure, action)
        if not plan.objections:
            targets = (world.figures[each] for each in action.figures)
            world.play_out(plan.resolve, self.referee, figure, *targets)
        return not plan.objections

    def _hunt(self) -> bool:
        world, figure = self.world, self.figure
        figure.still = figure.still and not self._is_disturbed()
        if figure.still or not (prey := world.prey_of(figure)):
            return False
        if self._strike(prey):
            return True
        # The GM may have made its move by hand.
        if figure.moved or world.is_held(figure) or (quarry := self.nearest(prey)) is None:
            return False
        shut, acted = world.shut, self.make_for(world.place_of(quarry))
        # Opening a door is its action.
        return (world.design.move_and_act and world.shut == shut and self._strike(prey)) or acted

    def _strike(self, prey: Sequence[Figure]) -> bool:
        world, figure = self.world, self.figure
        if (in_reach := world.in_reach(figure, prey)) and (victim := self.nearest(in_reach)):
            world.game.attack(world, figure, victim, self.referee)
        return bool(in_reach)

    def _is_disturbed(self) -> bool:
        world, figure, shot = self.world, self.figure, self.world.state.gunfire.place
        if figure.wounds or any(map(self.sees, world.prey_of(figure))):
            return True
        return shot is not None and world.distance_to(figure, shot) <= _EARSHOT
