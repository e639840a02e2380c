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
        _muster(world, band, size, recruit, referee)


def bring_waves(
    world: GridWorld[F],
    scenario: Scenario[Any],
    round: int,
    gunfire: int | None,
    recruit: Recruit[F],
    referee: Referee,
) -> None:
    for wave, size in waves_due(scenario, round, gunfire, world.at):
        if arrivals := _muster(world, wave, size, recruit, referee):
            referee.tell(WaveCame(announcement(wave), arrivals[0].cell))
        for figure in arrivals:
            referee.tell(Appeared(figure))


def _muster(
    world: GridWorld[F], band: Band, size: int, recruit: Recruit[F], referee: Referee
) -> list[F]:
    cells = islice(scatter(world.board, band.area, world.at, referee), size)
    return [recruit(band, cell) for cell in cells]
