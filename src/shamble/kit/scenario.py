"""A kit game's scenario, which has no use for some of the keys that every game shares."""

from collections.abc import Iterator
from typing import Any, ClassVar, Generic

from shamble.board.board import Board, board_for
from shamble.board.grids import SquareGrid
from shamble.core.scenario import IdleKey, R, Scenario
from shamble.engine.scenario import PrizeAtScenario


class KitScenario(PrizeAtScenario[R], Generic[R], frozen=True, kw_only=True):
    has_locks: ClassVar[bool] = True

    def board(self) -> Board:
        return board_of(self)

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        for keys, band in self.bands_and_waves():
            if band.still:
                yield (*keys, "still"), "in this game, where no band waits"
        for number, wave in enumerate(self.waves):
            if wave.gunfire:
                yield ("waves", number), "in this game, where gunfire draws no wave"
        for number, door in enumerate(self.map.doors):
            if door.state == "locked":
                yield ("map", "doors", number, "state"), "in this game, where doors stand open"


def board_of(scenario: Scenario[Any]) -> Board:
    return board_for(scenario.map, SquareGrid)
