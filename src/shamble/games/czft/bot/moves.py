"""Where a bot goes."""

from functools import partial
from math import dist

from shamble.games.czft.movement import at_heel, away, furthest, lock_toward, stride
from shamble.games.czft.state import Figure
from shamble.games.czft.verbs.journeys import RUN
from shamble.games.czft.world import World
from shamble.kit import Action
from shamble.kit.engine import detour, errands, objective, way_through
from shamble.kit.showing import Point
from shamble.kit.tabletop import base_met, step_back


def may_move(world: World, figure: Figure) -> bool:
    if world.state.now.moved or figure.held_by is not None or world.has_spent_move(figure):
        return False
    return not figure.statuses or furthest(world, figure) > 0


def destination(world: World, figure: Figure) -> Point | None:
    """The party knows its goal. The others know only what they have seen and heard."""
    if figure.side == "party":
        if place := detour(world, figure):
            return place
        done = world.arrived(figure) and not (world.state.prize or errands(world))
        places = () if done else objective(world, figure)
        return min(places, key=partial(dist, figure.at), default=None)
    if figure.side == "friend" and world.party():
        return None if at_heel(world, figure, world.party()[0]) else world.party()[0].at
    return figure.lure if figure.lure and dist(figure.at, figure.lure) > world.reach else None


def head_for(world: World, figure: Figure, goal: Point, run: bool) -> Action | None:
    if (door := lock_toward(world, figure, goal)) is not None:
        return way_through(world, figure, door)
    way, climb = stride(world, figure, goal, furthest(world, figure, run))
    if climb:
        return Action(figure.id, "climb", spot=way[-1])
    if len(way) == 1:
        way = step_back(world, figure, furthest(world, figure, run=False)) or way
    gait = RUN if run and world.roaming() else ""
    return Action(figure.id, "move", gait, path=way[1:]) if len(way) > 1 else None


def back_off(world: World, figure: Figure, threat: Figure) -> Action | None:
    way = away(world, figure, threat.at, furthest(world, figure, run=False))
    return Action(figure.id, "move", path=way[1:]) if len(way) > 1 else None


def take_cover(world: World, figure: Figure, threat: Figure) -> Action | None:
    """A walk to where it can still see the threat, from behind more than light cover."""
    for post in world.terrain.shelters(figure.at, threat.at, world.paces(figure).walk):
        if world.line_of_sight(post, threat.at):
            length = furthest(world, figure, run=False)
            bases = world.bases_near(figure, 2 * length)
            is_barred = base_met(figure.at, post, bases) or world.lock_on((figure.at, post))
            if dist(figure.at, post) < length and not is_barred:
                return Action(figure.id, "move", path=(post,))
    return None
