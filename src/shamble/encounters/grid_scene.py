"""Contacts on a grid, where the party sees only part of the map."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar

from shamble.board.geometry import Point
from shamble.board.layout import Spot
from shamble.board.paths import approach, reach
from shamble.core.goals import Goal
from shamble.core.grid.witness import Moved
from shamble.core.grid.world import GridWorld
from shamble.core.referee import Referee
from shamble.core.siting import check_spot
from shamble.core.views import Marker
from shamble.encounters.contacts import Contact, Contacts
from shamble.encounters.scene import Scene

W = TypeVar("W", bound=GridWorld[Any])

# How many steps ahead of each of the party are kept clear.
_LANE = 4


class GridScene(Scene, Generic[W]):
    world: W

    def place(self, spot: Spot) -> Contact:
        return self._on(check_spot(self.world.board, spot, ()))

    def marker_at(self, at: Point) -> Contact:
        return self._on(self.world.board.grid.centres.index(at))

    def in_sight(self, contact: Contact) -> bool:
        return bool(self.world.sight("party") >> contact.cell & 1)

    def drifted(self, contact: Contact, distance: int) -> Contact:
        board, gunfire = self.world.board, self._contacts.gunfire
        course = board.field(contact.cell if gunfire is None else gunfire)
        # Hidden figures don't bar its way, or its course would tell of them.
        way = approach(board, course, contact.cell, distance, (), self.world.shut)
        return self._on(way[-1]) if way else contact

    def free_cell(self, contact: Contact) -> int | None:
        around = self.world.board.outward(contact.cell)
        return next((cell for cell in around if cell not in self.world.at), None)

    def make_way(self, objective: tuple[int, ...], referee: Referee) -> None:
        """Followers squeeze out of the party's path, or a crowd of them could wall it in."""
        world, board = self.world, self.world.board
        followers = [each for each in world.living if each.following or each.side == "friend"]
        if not (followers and objective):
            return
        course = board.field(*objective)
        ways = (approach(board, course, each.cell, _LANE, (), 0) for each in world.party())
        lanes = {cell for way in ways for cell in way}
        for figure in followers:
            gripped = any(each.side == "zombie" for each in world.neighbours(figure))
            if figure.cell in lanes and not gripped:
                paths = reach(board, figure.cell, _LANE, (), world.shut)
                free = (c for c in paths if not (c in lanes or c in world.at or board.doors_at(c)))
                if (cell := min(free, key=lambda c: len(paths[c]), default=None)) is not None:
                    start = figure.cell
                    world.move(figure, cell)
                    referee.tell(Moved(figure, start, paths[cell], ran=False))

    def reimagine(self, referee: Referee) -> None:
        """Whoever was drawn and has slipped out of sight is taken to be near where they were."""
        super().reimagine(referee)
        world, contacts = self.world, self._state.contacts
        strays = [
            (figure, each.place.cell)
            for each in (contacts.drawn if contacts else ())
            if (figure := world.figures.get(each.figure))
            and not (each.side == "bystander" or figure.following or world.seen(figure))
        ]
        for figure, _ in strays:
            world.remove(figure)
        for figure, near in strays:
            if (cell := world.hiding_place(near)) is not None:
                figure.cell = cell
                world.enter(figure)

    def _on(self, cell: int) -> Contact:
        return Contact(self.world.board.grid.centres[cell], cell)


def glimpse_from(world: GridWorld[Any], contacts: Contacts, path: Sequence[int]) -> None:
    """Note the markers that one of the party sees on the way."""
    views = [world.board.view(cell, world.shut) for cell in path[:-1] if contacts.unseen]
    contacts.glimpse(lambda contact: any(view >> contact.cell & 1 for view in views))


def errand_cells(world: GridWorld[Any], contacts: Contacts | None, goal: Goal) -> tuple[int, ...]:
    """Where the party must go before it can win."""
    if not contacts:
        return ()
    markers, civilians = contacts.errands(goal, world.figures)
    return tuple(sorted(each.cell for each in (*markers, *civilians)))


def contact_markers(world: GridWorld[Any], contacts: Contacts, sight: int) -> Iterator[Marker]:
    hidden = (each.cell for each in contacts.waiting(world.figures) if not sight >> each.cell & 1)
    return contacts.markers(world.board.grid.centres[cell] for cell in hidden)
