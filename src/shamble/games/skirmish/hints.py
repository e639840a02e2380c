"""Choosing one of a scenario's hints, by the state of play."""

from collections.abc import Iterator
from math import dist

from shamble.games.skirmish.mission import open_sites, site_at
from shamble.games.skirmish.scenario import Moment
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, bar_to_moving, may_act
from shamble.games.skirmish.world import World
from shamble.kit.engine import objective
from shamble.kit.showing import Hint, Point
from shamble.kit.tabletop import BASE, INCH


def hint(world: World) -> Hint | None:
    """The first hint whose moment it is, for any soldier who may act."""
    state = world.state
    if state.over or not world.scenario.hints:
        return None
    now: dict[Moment, tuple[Figure, Point | None]] = {}
    for soldier in (state.figures[number] for number in may_act(world)):
        for moment, place in _moments(world, soldier):
            now.setdefault(moment, (soldier, place))
    for tip in world.scenario.hints:
        if tip.when in now and state.round <= (tip.until or state.round):
            soldier, place = now[tip.when]
            at = world.board.point(*tip.at) if tip.at else place
            return Hint(tip.text.replace("{name}", soldier.name), at, soldier.id)
    return None


def _moments(world: World, soldier: Figure) -> Iterator[tuple[Moment, Point | None]]:
    """What is true of a soldier now, each with the place that a hint would point at."""
    state = world.state
    yield "always", None
    zombie = next(world.in_sight(soldier, world.zombies()), None)
    if zombie and state.phase is Phase.MELEE:
        yield "melee", zombie.at
    if zombie and not bar_to_firing(world, soldier):
        if state.gunfire.place is None and not soldier.moved:
            yield "first shot", zombie.at
        if soldier.shots:
            yield "more shots", zombie.at
        elif soldier.moved:
            yield "moved", zombie.at
        if dist(soldier.at, zombie.at) <= world.rules.zombie_move * INCH + BASE:
            yield "zombie near", zombie.at
    if state.drawn_in == state.round:
        yield "noise", None if state.drawn and world.hides(state.drawn) else state.drawn
    if bar_to_moving(world, soldier):
        return
    goal = min(objective(world, soldier), key=lambda at: dist(soldier.at, at), default=None)
    if site_at(world, soldier.at) is not None and not soldier.busy:
        yield "can search", soldier.at
    if state.prize:
        yield "dropped", goal
    elif state.carrier is not None:
        yield ("carrying", goal) if state.carrier == soldier.id else ("found", None)
    elif open_sites(world):
        yield "seeking", goal
