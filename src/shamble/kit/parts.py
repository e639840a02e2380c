"""The parts of the engine that a kit game needn't write: its cast, its looks and its GM."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count
from typing import Any

from shamble.core.actions import Action, Candidate, Choice, FiguresSlot, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.names import capital
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.views import Counter, FigureView, Sheet
from shamble.engine.cast import Cast
from shamble.engine.display import Display
from shamble.engine.gm.levers import Levers
from shamble.engine.grid.orders import walk_offer, walk_plan
from shamble.kit.world import Figure, World, say

NAMES = ("Ada", "Bram", "Cleo", "Dev", "Edie", "Fitz")

_KILLS = "Zombies put down"


class KitCast(Cast[World[Any], Figure, int]):
    def add_foes(
        self, kind: str, places: Iterable[int], referee: Referee, still: bool = False
    ) -> list[Figure]:
        return [self.world.add(kind, cell) for cell in places]

    def add_player(self, seat: int, place: int, referee: Referee) -> Figure:
        world = self.world
        taken = {each.name for each in world.state.everyone()}.union(world.scenario.taken_names)
        names = chain(NAMES[seat:], NAMES, map("Survivor {}".format, count(1)))
        return world.add("survivor", place, next(n for n in names if n not in taken), seat)

    def add_successor(self, fallen: Figure, referee: Referee) -> bool:
        world = self.world
        start = world.board.cells_in(world.scenario.start)[0]
        if (cell := next(world.room(start), None)) is None:
            return False
        self.arrive(newcomer := self.add_player(fallen.seat or 0, cell, referee), None, referee)
        say(referee, f"{newcomer.name} joins the party.", "news")
        return True


class KitDisplay(Display[World[Any], Figure]):
    def counter(self, figure: Figure) -> Counter:
        marks = ["injured"] * min(figure.wounds, 3)
        marks += ["carrying"] if figure.id == self.world.state.carrier else []
        return self.counter_with(figure, "survivor" if figure.living else "zombie", "", marks)

    def portraits(self, figures: Sequence[Figure], for_gm: bool) -> list[FigureView]:
        return [FigureView(self.counter(each), sheet(each)) for each in figures]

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

    def orders(self, foe: Figure) -> Iterator[Offer]:
        world, speed = self.world, self.world.rules.zombie_speed
        yield from walk_offer(world, foe, speed, speed)
        if prey := [Candidate(each.id) for each in world.neighbours(foe) if each.living]:
            yield Offer(Action(foe.id, "attack"), "Attack", "claw", slots=(FiguresSlot(prey),))

    def order(self, foe: Figure, action: Action) -> Plan:
        world, speed = self.world, self.world.rules.zombie_speed
        if action.verb == "walk":
            return walk_plan(world, foe, action, speed, speed, partial(world.walk, foe))
        for prey in world.neighbours(foe):
            if prey.living and action.figures == (prey.id,):
                return Plan(partial(world.game.attack, world, foe, prey), [])
        raise IllegalMoveError("Choose one of the party who is next to it.")
