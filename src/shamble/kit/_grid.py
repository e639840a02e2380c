"""A kit game on hexes or squares."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from shamble.board.board import Board
from shamble.board.geometry import edges_of
from shamble.board.paths import approach, door_ahead
from shamble.board.props import footprint
from shamble.board.tabletop.segments import Segments
from shamble.core.actions import Action, Offer
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.checks.locks import way_through
from shamble.engine.grid.errands import head_for
from shamble.engine.grid.moves import ground_in_reach, move_preview, route, unobstructed
from shamble.engine.grid.npcs import GridNpc
from shamble.engine.grid.world import GridWorld
from shamble.kit._npcs import KitNpc
from shamble.kit._spaces import KitWorld
from shamble.kit._state import Figure


class KitGrid(GridWorld[Figure], KitWorld[int]):
    def __init__(self, game: Any, scenario: Any, state: Any) -> None:
        super().__init__(game, scenario, state, scenario.board())

    def allowance(self, figure: Figure) -> int:
        return self.speed(figure)

    def known_to(self, side: str) -> Mapping[int, Figure]:
        return self.at if side == "zombie" else super().known_to(side)

    def cover(self, attacker: Figure, target: Figure) -> int:
        return int(_cover_on(self.board).cross(self.point(attacker.cell), self.point(target.cell)))

    def move_offers(self, figure: Figure) -> Iterator[Offer]:
        if (ground := ground_in_reach(self, figure, self.speed(figure))).near:
            yield Offer(Action(figure.id, "move"), "Move", "move", slots=(ground,))

    def plan_move(self, figure: Figure, action: Action) -> Plan:
        path = route(self, figure, action, f"{figure.label} can't move.", "move")

        def resolve(referee: Referee) -> None:
            self.walk(figure, unobstructed(self, path), referee)

        return Plan(resolve, [], partial(move_preview, self, figure, path, self.speed(figure), ""))

    def step_toward(self, figure: Figure, places: Sequence[int]) -> Action | None:
        board, field, known = self.board, self.board.field(*places), self.known_to(figure.side)
        if path := approach(board, field, figure.cell, self.speed(figure), known, self.shut):
            return Action(figure.id, "move", place=path[-1])
        door = door_ahead(board, field, figure.cell, self.shut)
        return None if door is None else way_through(self, figure, door)


class KitGridNpc(KitNpc[KitGrid, int], GridNpc[KitGrid, Figure]):
    def go(self, path: Sequence[int]) -> None:
        self.figure.moved = True
        super().go(path)

    def make_for(self, place: int) -> bool:
        """A foe spends its whole move on edging round a crowd, however near its prey is."""
        world, figure = self.world, self.figure
        if figure.living:
            return super().make_for(place)
        field = world.board.field(place)
        if path := head_for(world, figure, field, self.pace()):
            self.go(path)
        elif (door := door_ahead(world.board, field, figure.cell, world.shut)) is not None:
            world.doors.batter(figure, door, self.referee)
        return True


@lru_cache(8)
def _cover_on(board: Board) -> Segments:
    """The low walls, and the edges of the props."""
    low = [(wall.a, wall.b) for wall in board.walls if not wall.blocks_sight]
    props = filter(None, (footprint(prop, board.grid) for prop in board.layout.props))
    return Segments([*low, *(edge for c in props for edge in edges_of(c))], margin=0)
