"""Where the goal needs each soldier, and the next move on the way there."""

from collections.abc import Callable
from itertools import pairwise
from math import dist

from shamble.games.skirmish.footing import Footing
from shamble.games.skirmish.mission import open_sites
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World
from shamble.kit import Action
from shamble.kit.engine import detour, errands, objective, way_through
from shamble.kit.showing import Point
from shamble.kit.tabletop import (
    BASE,
    Way,
    base_met,
    climb_ahead,
    length_of,
    shortest_way,
    spots_touching,
)


def errand_of(world: World, soldier: Figure) -> Point | None:
    """Where the goal needs this soldier, in particular, to go."""
    state, leads_out = world.state, world.scenario.goal.leads_out
    if place := detour(world, soldier):
        is_taken = base_met(place, place, [each.at for each in world.living if world.seen(each)])
        return _beside(world, soldier, place) if is_taken else place
    if thing := state.prize:
        nearest = min(world.party(), key=lambda each: dist(each.at, thing))
        return thing if soldier is nearest else None
    if (places := errands(world)) and (leads_out or not world.known_foes()):
        place = min(places, key=lambda place: dist(soldier.at, place))
        return _beside(world, soldier, place) if world.scenario.goal.kind == "rescue" else place
    if state.carrier == soldier.id or (leads_out and not world.arrived(soldier)):
        return _way_out(world, soldier)
    # Each place goes to the nearest soldier who has none nearer.
    pairs = sorted(
        (dist(each.at, world.sites[site].spots[0]), site, each.id)
        for site in open_sites(world)
        for each in world.party()
        if not each.held
    )
    taken: dict[int, int] = {}
    for _, site, number in pairs:
        if site not in taken and number not in taken.values():
            taken[site] = number
            if number == soldier.id:
                return _free(world, soldier, world.sites[site].spots)
    return None


def post_of(world: World, soldier: Figure) -> Point | None:
    """Where a soldier with no errand and no shot should go."""
    if world.scenario.goal.kind == "defeat":
        return min(objective(world, soldier), key=lambda at: dist(soldier.at, at), default=None)
    # One who idles next to a friend may be in that friend's way.
    crowding = sum(dist(soldier.at, each.at) < 2 * BASE for each in world.party()) > 1
    if (world.state.found or crowding) and not world.arrived(soldier):
        return _way_out(world, soldier)
    return None


def _beside(world: World, soldier: Figure, place: Point) -> Point:
    """No way round other bases can be found to a place that has a base on it."""
    bases = Footing(world, soldier).bases
    return next(spots_touching(world.board, place, soldier.at, bases, world.shut), place)


def _way_out(world: World, soldier: Figure) -> Point | None:
    area = world.scenario.goal.area
    spots = world.spots(area) if area else ()
    return _free(world, soldier, tuple(sorted(spots, key=lambda spot: dist(soldier.at, spot))))


def _free(world: World, soldier: Figure, spots: tuple[Point, ...]) -> Point | None:
    bases = world.known_bases(soldier, world.other_bases(soldier))
    free = (spot for spot in spots if not base_met(spot, spot, bases, BASE + 10))
    return next(free, spots[0] if spots else None)


def make_for(
    world: World, soldier: Figure, goal: Point, danger: Callable[[World, Point], int]
) -> Action | None:
    """`danger` is the ground that it would give up not to end its move at a point."""
    footing = Footing(world, soldier)
    way = shortest_way(world.board, soldier.at, goal, footing.sprint)
    if way is None:
        return None
    if world.locked and (door := world.lock_ahead(soldier, way)) is not None:
        return way_through(world, soldier, door)
    if climb := climb_ahead(world.board, way, footing.bases):
        return Action(soldier.id, "climb", str(footing.climbs().index(climb)))
    climbs = (n for n, (a, b) in enumerate(pairwise(way), 1) if world.board.climbs.get(a) == b)
    way = footing.round_bases(way[: next(climbs, None)])
    furthest = footing.along(way, footing.sprint)
    if dist(furthest[-1], goal) > BASE or goal in footing.bases:
        # Stopping short may leave it out of reach, or with a snap shot.
        lengths = (footing.sprint * 3 // 4, footing.move)
        moves = [furthest, *(footing.along(way, length) for length in lengths)]
        furthest = max(moves, key=lambda move: length_of(move) - danger(world, move[-1]))
    return move_along(soldier, furthest) if length_of(furthest) >= BASE // 4 else None


def move_along(soldier: Figure, way: Way) -> Action:
    return Action(soldier.id, "move", path=way[1:])
