"""How a figure that no player controls finds its way on a grid."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from shamble.board.paths import door_ahead
from shamble.core.actions import Action
from shamble.engine.grid.errands import head_for, nearest_of
from shamble.engine.grid.world import F, GridWorld
from shamble.engine.npcs import Npc

W = TypeVar("W", bound=GridWorld[Any])

_ALARM = 6
_FRIEND_AT_HEEL = 2


class GridNpc(Npc[W, F, int]):
    opens_doors: ClassVar[bool] = True

    def pace(self) -> int:
        """The steps that it will take, unless it is fleeing."""
        return self.world.allowance(self.figure)

    def go(self, path: Sequence[int]) -> None:
        """Follow a free path of at least one step."""
        self.world.walk(self.figure, path, self.referee)

    def alarm(self) -> float:
        return _ALARM

    def within(self, distance: float, others: Sequence[F]) -> list[F]:
        steps = self.world.board.field(self.figure.cell)
        return [each for each in others if steps[each.cell] <= distance]

    def nearest(self, others: Sequence[F]) -> F | None:
        return nearest_of(self.world, self.figure, others)

    def flee(self, threats: Sequence[F]) -> bool:
        world, figure = self.world, self.figure
        fields, taken = [world.board.field(each.cell) for each in threats], world.at.keys()
        clear = {cell: way for cell, way in world.paths(figure).items() if taken.isdisjoint(way)}
        paths = {figure.cell: ()} | clear
        return self._take(paths[max(paths, key=lambda cell: min([each[cell] for each in fields]))])

    def make_for(self, place: int) -> bool:
        return self._descend(self.world.board.field(place), 1)

    def follow(self, leader: F) -> bool:
        near_enough = _FRIEND_AT_HEEL if self.figure.side == "friend" else 1
        return self._descend(self.world.board.field(leader.cell), near_enough)

    def can_leave(self) -> bool:
        goal = self.world.goal_cells
        return bool(goal) and self.world.board.field(*goal)[self.figure.cell] <= self.pace()

    def leave(self) -> bool:
        return self._descend(self.world.board.field(*self.world.goal_cells), 0)

    def _descend(self, field: Sequence[int], near_enough: int) -> bool:
        """Move down a distance field. At a shut door, the living open it and zombies batter."""
        world, figure = self.world, self.figure
        if (to_go := field[figure.cell] - near_enough) < 0:
            return False
        # A rescue would never end if a door that the party had shut could strand a follower.
        opens = self.opens_doors or (figure.following and world.scenario.goal.kind == "rescue")
        door = door_ahead(world.board, field, figure.cell, world.shut) if opens else None
        if door is not None and not figure.living:
            world.doors.batter(figure, door, self.referee)
            return True
        opened = door is not None and to_go > 0 and self.do(Action(figure.id, "open", str(door)))
        return self._take(head_for(world, figure, field, min(to_go, self.pace()))) or opened

    def _take(self, path: Sequence[int]) -> bool:
        if path:
            self.go(path)
        return bool(path)
