"""Where the foes that the party can't see might be, judged only by what it knows."""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any

from shamble.board.paths import approach
from shamble.core.grid.world import F, GridWorld
from shamble.core.referee import Referee
from shamble.core.scenario import Band, Scenario


def unmet(
    world: GridWorld[F],
    scenario: Scenario[Any],
    rounds: tuple[int, int],
    met: int,
    pace: Callable[[Band], int],
    referee: Referee,
) -> Iterator[tuple[Band, int]]:
    """A band and a dark, free cell for each foe that the scenario has sent, less `met` of them.

    `rounds` are those played and those of gunfire. `pace` is how far a band's foes come in one.
    """
    board = world.board
    course = board.field(*(each.cell for each in world.party()))
    sight, guesses = world.sight("party"), []
    for band, size, abroad in _sent(scenario, *rounds):
        cells, distance = board.cells_in(band.area), abroad * pace(band)
        for _ in range(size):
            cell = cells[referee.roll(len(cells), "placing", 0) - 1]
            to_go = course[cell] - distance
            for step in approach(board, course, cell, distance, (), world.shut):
                cell = cell if sight >> step & 1 else step
            guesses.append((to_go, band, cell))
    # The party has met those with the least way to come.
    for _, band, cell in sorted(guesses, key=itemgetter(0))[met:]:
        if (place := world.hiding_place(cell)) is not None:
            yield band, place


def _sent(scenario: Scenario[Any], played: int, gunfire: int) -> Iterator[tuple[Band, int, int]]:
    """Each band and wave so far, its size, and for how many rounds it has been on the map."""
    for band, size in zip(scenario.bands, scenario.band_sizes(), strict=True):
        yield band, size, played
    for wave in scenario.waves:
        now = played if wave.round else gunfire
        came = (then for then in range(1, now + 1) if wave.due(then, then))
        yield from ((wave, scenario.wave_size(wave), now - then) for then in came)
