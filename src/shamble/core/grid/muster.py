"""Bringing figures on to a grid: the party, bands and waves."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, TypeAlias

from shamble.core.grid.witness import Appeared, WaveCame
from shamble.core.grid.world import F, GridWorld
from shamble.core.referee import Referee
from shamble.core.scenario import Band, Scenario
from shamble.core.siting import scatter
from shamble.core.waves import announcement, waves_due

Recruit: TypeAlias = Callable[[Band, int], F]
"""Puts one of a band into play on a cell."""


def starting_cells(world: GridWorld[F], scenario: Scenario[Any]) -> Iterator[int]:
    """A cell for each seat."""
    return islice(world.board.outward(*world.board.cells_in(scenario.start)), scenario.players)


def place_bands(
    world: GridWorld[F], scenario: Scenario[Any], recruit: Recruit[F], referee: Referee
) -> None:
    for band, size in zip(scenario.bands, scenario.band_sizes(), strict=True):
        for cell in islice(scatter(world.board, band.area, world.at, referee), size):
            recruit(band, cell)


def bring_waves(
    world: GridWorld[F],
    scenario: Scenario[Any],
    round: int,
    gunfire: int | None,
    recruit: Recruit[F],
    referee: Referee,
) -> None:
    for wave, size in waves_due(scenario, round, gunfire, world.at):
        # Cells are drawn as if no figure were hidden, or those seen to arrive would tell of it.
        cells = [*islice(scatter(world.board, wave.area, world.known_to("party"), referee), size)]
        if cells:
            referee.tell(WaveCame(announcement(wave), cells[0]))
        places = (world.hiding_place(cell) if cell in world.at else cell for cell in cells)
        for figure in [recruit(wave, cell) for cell in places if cell is not None]:
            referee.tell(Appeared(figure))
