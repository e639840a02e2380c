"""The parts of the engine that a kit game needn't write: its cast, its looks and its GM."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from typing import Any

from shamble.core.actions import Choice
from shamble.core.names import capital
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.views import Sheet
from shamble.engine.cast import Cast
from shamble.engine.display import Display
from shamble.engine.gm.levers import Levers
from shamble.engine.grid.zombies import GridZombieVerbs
from shamble.kit.world import Figure, World

NAMES = ("Ada", "Bram", "Cleo", "Dev", "Edie", "Fitz")

_KILLS = "Zombies put down"


class KitCast(Cast[World[Any], Figure, int]):
    def add_foes(
        self, kind: str, places: Iterable[int], referee: Referee, still: bool = False
    ) -> list[Figure]:
        return [self.world.add(kind, cell) for cell in places]

    def add_player(self, seat: int, place: int, referee: Referee) -> Figure:
        name = self.unused_name("", chain(NAMES[seat:], NAMES), "Survivor")
        return self.world.add("survivor", place, name, seat)

    def populate(self, referee: Referee) -> None:
        for number in range(len(self.world.state.doors)):
            self.world.set_door(number, "open")
        super().populate(referee)


class KitDisplay(Display[World[Any], Figure]):
    def look(self, figure: Figure) -> str:
        return "survivor" if figure.living else "zombie"

    def marks(self, figure: Figure) -> list[str]:
        return ["injured"] * min(figure.wounds, 3)

    def sheet(self, figure: Figure, for_gm: bool) -> Sheet:
        return sheet(figure)

    def score(self, figure: Figure) -> str:
        return ""

    def tallies(self) -> dict[str, object]:
        return {_KILLS: self.world.state.kills}

    def measures(self) -> dict[str, tuple[int, int]]:
        return {_KILLS: (self.world.state.kills, 1)}


def sheet(figure: Figure) -> Sheet:
    counts = {"Wounds": figure.wounds, **figure.counts}
    facts = [(label, str(count)) for label, count in counts.items()]
    facts += [("Busy", str(figure.task))] if figure.task else []
    return Sheet(
        figure.name or capital(figure.kind), "Wounded" if figure.wounds else "Unhurt", facts
    )


class KitLevers(Levers[World[Any], Figure, int]):
    def people(self) -> list[Choice]:
        return []


class KitZombie(GridZombieVerbs[World[Any], Figure]):
    def speeds(self) -> tuple[int, int]:
        return self.world.rules.zombie_speed, self.world.rules.zombie_speed

    def attack(self, prey: Figure, verb: str, modifier: int) -> Plan:
        world, zombie = self.world, self.zombie
        reasons = [] if world.adjacent(zombie, prey) else [f"It isn't next to {prey.name}."]
        return Plan(partial(world.game.attack, world, zombie, prey), reasons)
