"""A small game's round: the party in any order, then each zombie, then the waves and the goal."""

from functools import partial
from typing import Any

from shamble.core.events import RoundBegan
from shamble.core.goals import Momentum
from shamble.core.grid.muster import bring_waves, place_bands, starting_cells
from shamble.core.referee import Referee
from shamble.core.ruleset import AUTOMATIC, Turn, Waiting
from shamble.core.scenario import Band
from shamble.core.small.world import Figure, World
from shamble.core.verdicts import round_verdict, verdict
from shamble.core.waves import wave_to_come

NAMES = ("Ada", "Bram", "Cleo", "Dev", "Edie", "Fitz")


def begin(world: World[Any], referee: Referee) -> None:
    for seat, cell in enumerate(starting_cells(world, world.scenario)):
        world.add("survivor", cell, NAMES[seat], seat)
    place_bands(world, world.scenario, partial(_recruit, world), referee)
    _next_round(world, referee)


def turn(world: World[Any]) -> Turn:
    state = world.state
    ready = tuple(each.id for each in world.party() if each.id in state.to_act)
    return state.over or (Waiting(ready) if ready else AUTOMATIC)


def judge(world: World[Any]) -> None:
    def any_foes() -> bool:
        return bool(world.zombies()) or wave_to_come(world.scenario, world.state.round)

    goal, state = world.scenario.goal, world.state
    state.over = state.over or verdict(goal, world.party(), any_foes, world.arrived, lambda _: True)


def end_round(world: World[Any], referee: Referee) -> None:
    scenario, state, intruders = world.scenario, world.state, len(world.intruders())
    # Only the round limit ends a stand-off.
    never = scenario.round_limit + 1
    state.over = round_verdict(
        scenario, state.round, intruders, world.defended(), Momentum(), never
    )
    if not state.over:
        bring_waves(world, scenario, state.round, None, partial(_recruit, world), referee)
        _next_round(world, referee)


def _next_round(world: World[Any], referee: Referee) -> None:
    world.state.round += 1
    world.state.to_act = list(world.figures)
    referee.tell(RoundBegan(world.state.round))


def _recruit(world: World[Any], band: Band, cell: int) -> Figure:
    return world.add(band.kind, cell)
