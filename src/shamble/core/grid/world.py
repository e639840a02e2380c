"""Figures on a board, and the questions that every rule asks of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar

from shamble.board.board import Board
from shamble.board.layout import Area
from shamble.board.paths import reach
from shamble.core.errors import IllegalMoveError
from shamble.core.goals import Goal, Momentum
from shamble.core.referee import Referee
from shamble.core.unseen import Unseen


class Piece(Protocol):
    id: int
    kind: str
    cell: int
    name: str
    seat: int | None

    @property
    def side(self) -> str:
        """Any side but "zombie" is living. The players' is "party"."""


F = TypeVar("F", bound=Piece)


class GridWorld(ABC, Generic[F]):
    """Figures and doors change through its methods, which keep its indexes true."""

    __slots__ = ("_guarded", "at", "board", "figures", "goal_cells", "living", "shut")

    def __init__(
        self, board: Board, goal: Goal, figures: dict[int, F], shut: Iterable[bool]
    ) -> None:
        self.board = board
        self.goal_cells = board.cells_in(goal.area) if goal.area else ()
        self.at = {figure.cell: figure for figure in figures.values()}
        self.living = [figure for figure in figures.values() if figure.side != "zombie"]
        self.shut = sum(is_shut << number for number, is_shut in enumerate(shut))
        self.figures = figures
        self._guarded = goal.overrun

    @abstractmethod
    def allowance(self, figure: F) -> int:
        """The furthest that a living figure could move now."""

    def enter(self, figure: F) -> F:
        self.figures[figure.id] = self.at[figure.cell] = figure
        if figure.side != "zombie":
            self.living.append(figure)
        return figure

    def move(self, figure: F, cell: int) -> None:
        del self.at[figure.cell]
        figure.cell = cell
        self.at[cell] = figure

    def remove(self, figure: F) -> None:
        del self.figures[figure.id], self.at[figure.cell]
        if figure.side != "zombie":
            self.living.remove(figure)

    def set_shut(self, door: int, shut: bool) -> None:
        self.shut = self.shut & ~(1 << door) | shut << door

    def party(self) -> list[F]:
        """In seat order."""
        party = [figure for figure in self.living if figure.side == "party"]
        party.sort(key=lambda figure: figure.seat or 0)
        return party

    def sight(self, side: str) -> int:
        """The cells that any of a living side can see, as a mask."""
        mask = 0
        for figure in self.living:
            if figure.side == side:
                mask |= self.board.view(figure.cell, self.shut)
        return mask

    def board_mask(self) -> int:
        """Every cell, as `sight` would give it."""
        return (1 << len(self.board.room)) - 1

    def seen(self, figure: F) -> bool:
        """Whether the party can see a figure."""
        return figure.side == "party" or bool(self.sight("party") >> figure.cell & 1)

    def hiding_place(self, cell: int) -> int | None:
        """The nearest free cell that the party can't see."""
        sight, cells = self.sight("party"), self.board.outward(cell)
        return next((c for c in cells if c not in self.at and not sight >> c & 1), None)

    def watching(self, figure: F, referee: Referee) -> Referee:
        """The referee for dice that the party sees only if it sees this figure."""
        return referee if self.seen(figure) else Unseen(referee)

    def known_to(self, side: str) -> dict[int, F]:
        """The figures that a living side can see, by cell, in order of their entering play."""
        sight = self.sight(side)
        return {each.cell: each for each in self.figures.values() if sight >> each.cell & 1}

    def target(self, figure: F, target_id: int) -> F:
        """The figure that an action names. A hidden one is refused just as a missing one is."""
        target = self.figures.get(target_id)
        if target is None or not (
            self.sees(figure, target) or self.sight(figure.side) >> target.cell & 1
        ):
            raise IllegalMoveError("There is no such figure in sight.")
        return target

    def sees(self, figure: F, other: F) -> bool:
        return self.board.sees(figure.cell, other.cell, self.shut)

    def adjacent(self, figure: F, other: F) -> bool:
        return self.board.adjacent(figure.cell, other.cell, self.shut)

    def neighbours(self, figure: F) -> list[F]:
        beside = (self.at[cell] for cell in self.board.links[figure.cell] if cell in self.at)
        return [other for other in beside if self.adjacent(figure, other)]

    def paths(self, figure: F, goal: int | None = None) -> dict[int, tuple[int, ...]]:
        """Where a living figure can move, as far as its side knows."""
        known = self.known_to(figure.side)
        return reach(self.board, figure.cell, self.allowance(figure), known, self.shut, goal)

    def arrived(self, figure: F) -> bool:
        return figure.cell in self.goal_cells

    def intruders(self) -> list[F]:
        """The zombies inside the place that must not be overrun."""
        return self._within(self._guarded.area, "zombie") if self._guarded else []

    def defended(self) -> bool:
        return bool(self._guarded and self._within(self._guarded.surroundings, "party"))

    def _within(self, area: Area, side: str) -> list[F]:
        inside = (self.at[cell] for cell in self.board.cells_in(area) if cell in self.at)
        return [each for each in inside if each.side == side]

    def note_distances(self, objective: tuple[int, ...], momentum: Momentum, round: int) -> None:
        """Record how near each of the party has come to the cells that it is heading for."""
        for figure in self.party() if objective else ():
            # From the figure, whose field is cached: an objective of zombies is new every round.
            steps = self.board.field(figure.cell)
            momentum.note_distance(figure.id, min([steps[cell] for cell in objective]), round)
