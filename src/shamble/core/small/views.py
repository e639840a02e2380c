"""What people and the lab are told of a small game."""

from typing import Any

from shamble.core.endings import heading, party_fates
from shamble.core.grid.witness import Witness
from shamble.core.names import capital
from shamble.core.referee import Event
from shamble.core.ruleset import Measures
from shamble.core.small.world import Figure, Told, World
from shamble.core.verdicts import headway, progress
from shamble.core.views import Counter, Epilogue, Fate, FigureView, Report, Sheet, View

_KILLS = "Zombies put down"


class Narrator(Witness[Figure]):
    world: World[Any]

    def counter(self, figure: Figure) -> Counter:
        return self.world.counter(figure)

    def report(self, event: Event) -> Report | None:
        return event.report if isinstance(event, Told) else super().report(event)


def sheet(figure: Figure) -> Sheet:
    counts = {"Wounds": figure.wounds, **figure.counts}
    facts = [(label, str(count)) for label, count in counts.items()]
    return Sheet(
        figure.name or capital(figure.kind), "Wounded" if figure.wounds else "Unhurt", facts
    )


def view(world: World[Any]) -> View:
    state, goal = world.state, world.scenario.goal
    so_far = headway(goal, state, list(map(world.arrived, world.party())), state.kills)
    return View(
        round=f"Round {state.round}",
        clock="",
        goal=goal.text,
        progress=progress(goal, state, so_far, len(world.intruders())),
        figures=[FigureView(world.counter(each), sheet(each)) for each in state.figures.values()],
        markers=[],
        doors=["open"] * len(world.board.doors),
        goal_cells=world.goal_cells,
        sight=f"{world.board_mask():x}",
    )


def epilogue(world: World[Any]) -> Epilogue:
    state = world.state
    living = party_fates(world.scenario.goal, state.over, world.party(), world.arrived, "Survived")
    roll = [Fate(world.counter(each), fate, True) for each, fate in living]
    roll += [Fate(world.counter(each), f"Killed in round {n}", False) for each, n in state.fallen]
    tallies = [("Rounds", str(state.round)), (_KILLS, str(state.kills))]
    return Epilogue(heading(state.over, state.figures.values()), roll, tallies)


def measure(world: World[Any]) -> Measures:
    state = world.state
    graves = tuple(world.counter(figure).at for figure, _ in state.fallen)
    return Measures(state.round, 0, graves, {_KILLS: (state.kills, 1)})
