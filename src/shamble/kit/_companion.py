"""A kit game at a real table."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.core.actions import Action, Choice, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_KIT_RANGE
from shamble.core.names import counted
from shamble.core.odds import previewed
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.engine.companion.groups import grouped
from shamble.engine.companion.guide import KILL, MISS, WOUND, Gait, Guide
from shamble.engine.companion.space import RealTable, Stated
from shamble.engine.state import P
from shamble.kit._foe_odds import foe_preview
from shamble.kit._grid import KitGrid
from shamble.kit._spaces import KitWorld
from shamble.kit._state import Figure
from shamble.kit._tabletop import KitTabletop


class _RealKit(RealTable[Figure, P], KitWorld[P]):
    def move_offers(self, figure: Figure) -> Iterator[Offer]:
        return iter(())

    def prey_of(self, figure: Figure) -> Sequence[Figure]:
        """A game works out odds for each target that it offers, which is slow for a horde."""
        prey = super().prey_of(figure)
        if self.stated and self.stated.is_offer:
            return [group[0] for group in grouped(self, prey)]
        return prey


class KitGuide(Guide[_RealKit[Any], Figure]):
    covers = "In the open", "In cover"

    def party_step(self, figures: Sequence[Figure]) -> str:
        world, first = self.world, figures[0]
        if first.moved:
            return "Take an action, or say that you are done."
        joint = "and then" if world.design.move_and_act else "or"
        return f"Move {self.span(world.speed(first) / world.steps_a_unit)}, {joint} take an action."

    def has_begun(self, figure: Figure) -> bool:
        return figure.moved

    def gaits(self, figure: Figure) -> list[Gait]:
        world = self.world
        if figure.moved or world.is_held(figure):
            return []
        distance, spend = world.speed(figure) / world.steps_a_unit, partial(self._go, figure)
        return [Gait("move", distance, spend, then_attacks=world.design.move_and_act)]

    def _go(self, figure: Figure, referee: Referee) -> None:
        figure.moved = True
        self.world.walk(figure, [self.world.place_of(figure)], referee)

    def is_attack(self, figure: Figure, action: Action) -> bool:
        """Any deed of the game's own that is done to one enemy."""
        if len(action.figures) != 1 or self.world.game.is_usual(action.verb):
            return False
        return any(each.id == action.figures[0] for each in self.world.prey_of(figure))

    def bands(self, figure: Figure, action: Action) -> Sequence[float]:
        """If the game names none, each distance that its rules allow is one."""
        if declared := self.world.design.bands:
            edges = sorted({*declared(self.world.public.rules, figure, action)})
            return [each for each in edges if each >= 1] if edges and edges[-1] > 1 else ()

        def is_too_far(distance: int) -> bool:
            with self.world.stating(Stated(figure.id, distance)):
                try:
                    return bool(self.world.game.plan_for(self.world, figure, action).objections)
                except IllegalMoveError:
                    return True

        distances = range(1, LONGEST_KIT_RANGE + 1)
        # One that is refused at the longest may be so at the shortest too, and not in between.
        furthest = next((each for each in reversed(distances) if not is_too_far(each)), 0)
        return distances[:furthest] if furthest > 1 else ()

    def results(self, figure: Figure, action: Action) -> Sequence[Choice]:
        """The engine has no say in the dice of a game that rolls attacks in its own way."""
        return (MISS, WOUND, KILL) if self.world.design.manners else ()

    def wounds(self, zombie: Figure) -> Iterator[str]:
        if zombie.wounds:
            yield counted(zombie.wounds, "wound")
        yield from (f"{label} {count}" for label, count in zombie.counts.items() if count)

    def due(self) -> Sequence[Figure]:
        world = self.world
        waiting = [world.figures[each] for each in world.state.agenda]
        if world.state.replying:
            waiting = world.game.next_foes(world)
        if not waiting or waiting[0].living:
            return waiting[:1]
        return [each for each in waiting if not each.living]

    def at_once(self, zombies: Sequence[Figure]) -> int:
        return 1 if self.world.state.replying else len(zombies)

    def prey(self) -> Sequence[Figure]:
        return [each for each in self.world.living if not each.is_foe]

    def reach(self, zombie: Figure) -> Sequence[float]:
        if (reach := self.world.kind_of(zombie).reach) <= 1:
            return ()
        if not self.world.design.bands:
            return range(1, reach + 1)
        edges = self.bands(zombie, Action(zombie.id, "attack"))
        return [*(each for each in edges if each < reach), reach]

    def horde_step(self, zombies: Sequence[Figure]) -> str:
        world, foe = self.world, self.world.game.words.foe

        def pace(zombie: Figure) -> str:
            speed = world.speed(zombie) / world.steps_a_unit
            return f"moves {self.span(speed)} and reaches {world.kind_of(zombie).reach}"

        who = f"One {foe} that has yet to act" if world.state.replying else f"Each {foe}"
        then = ", and then attacks if it can" if world.design.move_and_act else ""
        return (
            f"{who} attacks the nearest enemy in its reach, or else moves toward the nearest"
            f"{then}: {self.paces(zombies, pace)}."
        )

    def strike(self, zombie: Figure, prey: Figure, verb: str) -> Plan:
        world = self.world

        def preview() -> Preview:
            spare = world.copier()()
            with spare.stating(world.stated):
                return foe_preview(spare, zombie, prey)

        plan = world.game.plan_for(world, zombie, Action(zombie.id, verb, "", (prey.id,)))
        return replace(plan, preview=partial(previewed, preview))


class RealKitGrid(_RealKit[int], KitGrid):
    guide_type = KitGuide


class RealKitTabletop(_RealKit[Point], KitTabletop):
    guide_type = KitGuide
