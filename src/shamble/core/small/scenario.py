"""A small game's scenario, which has no use for some of the keys that every game shares."""

from collections.abc import Iterator
from typing import Generic

from shamble.core.scenario import IdleKey, R, Scenario


class SmallScenario(Scenario[R], Generic[R], frozen=True, kw_only=True):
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
