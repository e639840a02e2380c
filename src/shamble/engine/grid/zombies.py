"""Moving a zombie on a grid by hand. Whoever does so sees every figure."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from shamble.board.paths import reach
from shamble.core.actions import Action, Offer, PlaceSlot
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.grid.moves import move_preview, place_of
from shamble.engine.grid.world import F, GridWorld
from shamble.engine.zombies import ZombieVerbs

W = TypeVar("W", bound=GridWorld[Any])


class GridZombieVerbs(ZombieVerbs[W, F]):
    @abstractmethod
    def speeds(self) -> tuple[int, int]:
        """How far it can walk now, and how far it can run."""

    def go(self, path: Sequence[int], referee: Referee) -> None:
        """Follow a free path."""
        self.world.walk(self.zombie, path, referee)

    def move_offers(self) -> Iterator[Offer]:
        slot, (walk, _) = PlaceSlot([], []), self.speeds()
        for cell, path in self._paths().items():
            far = self.world.board.grid.length(self.zombie.cell, path) > walk
            (slot.far if far else slot.near).append(cell)
        if slot.near or slot.far:
            yield Offer(Action(self.zombie.id, "move"), "Move", "move", slots=(slot,))

    def move(self, action: Action) -> Plan:
        if not (path := self._paths().get(place_of(self.world, action))):
            raise IllegalMoveError("It can't get there in one move.")
        preview = partial(move_preview, self.world, self.zombie, path, self.speeds()[0], "")
        return Plan(partial(self.go, path), [], preview)

    def _paths(self) -> dict[int, tuple[int, ...]]:
        world = self.world
        return reach(world.board, self.zombie.cell, self.speeds()[1], world.at, world.shut)
