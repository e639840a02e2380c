"""Figures on a board, and the questions that every rule asks of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, Protocol, TypeVar

from shamble.board.board import Board
from shamble.board.paths import reach
from shamble.core.actions import PlaceSlot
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

    __slots__ = (
        "_guarded",
        "_known",
        "_party",
        "_sights",
        "_trails",
        "at",
        "board",
        "figures",
        "goal_cells",
        "grounds",
        "living",
        "shut",
    )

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
        # What each side sees is asked far more often than it changes.
        self._sights: dict[str, int] = {}
        self._known: dict[str, dict[int, F]] = {}
        self._trails: list[tuple[F, Sequence[int]]] = []
        self.grounds: dict[int, tuple[object, PlaceSlot]] = {}
        """Where each figure was last offered to move, after all that it was worked out from."""
        self._call_the_roll()

    @abstractmethod
    def allowance(self, figure: F) -> int:
        """The furthest that a living figure could move now."""

    def enter(self, figure: F) -> F:
        self.figures[figure.id] = self.at[figure.cell] = figure
        self._known.clear()
        if figure.side != "zombie":
            self.living.append(figure)
            self._call_the_roll()
        return figure

    def move(self, figure: F, cell: int) -> None:
        del self.at[figure.cell]
        figure.cell = cell
        self.at[cell] = figure
        if self._known:
            self._known.clear()
        if figure.side != "zombie":
            self._trails = []
            self._look_round()

    def remove(self, figure: F) -> None:
        del self.figures[figure.id], self.at[figure.cell]
        for known in self._known.values():
            known.pop(figure.cell, None)
        if figure.side != "zombie":
            self.living.remove(figure)
            self._call_the_roll()

    def set_shut(self, door: int, shut: bool) -> None:
        self.shut = self.shut & ~(1 << door) | shut << door
        self._look_round()

    def _call_the_roll(self) -> None:
        party = [figure for figure in self.living if figure.side == "party"]
        self._party = sorted(party, key=lambda figure: figure.seat or 0)
        self._trails = []
        self._look_round()

    def _look_round(self) -> None:
        self._sights = {"party": self._sight_of(self._party)}
        self._known.clear()

    def _sight_of(self, figures: Iterable[F]) -> int:
        mask, view, shut = 0, self.board.view, self.shut
        for figure in figures:
            mask |= view(figure.cell, shut)
        return mask

    def party(self) -> Sequence[F]:
        """In seat order."""
        return self._party

    def trails(self) -> Sequence[tuple[F, Sequence[int]]]:
        """Each of the living, with every cell's steps to them."""
        if not self._trails:
            self._trails = [(figure, self.board.field(figure.cell)) for figure in self.living]
        return self._trails

    def sight(self, side: str) -> int:
        """The cells that any of a living side can see, as a mask."""
        if side not in self._sights:
            self._sights[side] = self._sight_of(each for each in self.living if each.side == side)
        return self._sights[side]

    def board_mask(self) -> int:
        """Every cell, as `sight` would give it."""
        return (1 << len(self.board.room)) - 1

    def seen(self, figure: F) -> bool:
        """Whether the party can see a figure."""
        return figure.side == "party" or self._sights["party"] >> figure.cell & 1 == 1

    def hiding_place(self, cell: int) -> int | None:
        """The nearest free cell that the party can't see."""
        sight, cells = self.sight("party"), self.board.outward(cell)
        return next((c for c in cells if c not in self.at and not sight >> c & 1), None)

    def watching(self, figure: F, referee: Referee) -> Referee:
        """The referee for dice that the party sees only if it sees this figure."""
        return referee if self.seen(figure) else Unseen(referee)

    def known_to(self, side: str) -> Mapping[int, F]:
        """The figures that a living side can see, by cell, in order of their entering play."""
        if side not in self._known:
            sight, figures = self.sight(side), self.figures.values()
            self._known[side] = {each.cell: each for each in figures if sight >> each.cell & 1}
        return self._known[side]

    def target(self, figure: F, target_id: int) -> F:
        """The figure that an action names. A hidden one is refused just as a missing one is."""
        target = self.figures.get(target_id)
        if target is None or not (
            self.sight(figure.side) >> target.cell & 1 or self.sees(figure, target)
        ):
            raise IllegalMoveError("There is no such figure in sight.")
        return target

    def sees(self, figure: F, other: F) -> bool:
        return self.board.view(figure.cell, self.shut) >> other.cell & 1 == 1

    def adjacent(self, figure: F, other: F) -> bool:
        return self.board.adjacent(figure.cell, other.cell, self.shut)

    def neighbours(self, figure: F) -> list[F]:
        beside = (self.at[cell] for cell in self.board.links[figure.cell] if cell in self.at)
        return [other for other in beside if self.adjacent(figure, other)]

    def paths(self, figure: F) -> dict[int, tuple[int, ...]]:
        """Where a living figure can move, as far as its side knows."""
        known = self.known_to(figure.side)
        return reach(self.board, figure.cell, self.allowance(figure), known, self.shut)

    def can_step(self, figure: F) -> bool:
        """Whether `paths` has any."""
        board, cell, known = self.board, figure.cell, self.known_to(figure.side)
        if self.allowance(figure):
            for other in board.ways(self.shut)[cell] + board.climbs[cell]:
                if other not in known:
                    return True
        return False

    def any_foes(self) -> bool:
        """Whether any zombie or hostile is in play."""
        return len(self.figures) > len(self.living) or any(f.side == "hostile" for f in self.living)

    def arrived(self, figure: F) -> bool:
        return figure.cell in self.goal_cells

    def intruders(self) -> list[F]:
        """The zombies inside the place that must not be overrun."""
        if not self._guarded:
            return []
        cells = self.board.cells_in(self._guarded.area)
        return [self.at[c] for c in cells if c in self.at and self.at[c].side == "zombie"]

    def defended(self) -> bool:
        cells = self.board.cells_in(self._guarded.surroundings) if self._guarded else ()
        return bool(cells) and any(figure.cell in cells for figure in self._party)

    def note_distances(self, objective: tuple[int, ...], momentum: Momentum, round: int) -> None:
        """Record how near each of the party has come to the cells that it is heading for."""
        if not objective:
            return
        for figure in self._party:
            # From the figure, whose field is cached: an objective of zombies is new every round.
            steps = self.board.field(figure.cell)
            nearest = min(steps[cell] for cell in objective)
            momentum.note_distance(figure.id, nearest, round)
