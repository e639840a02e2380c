"""The careful bot. It spreads out to search, keeps out of reach, and shoots what comes close.

It keeps no memory and rolls no dice, so the same position always gets the same action.
"""

from itertools import islice, pairwise
from math import dist, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import BASE, CONTACT, INCH, bearing, length_of
from shamble.board.tabletop.routes import Way, base_met, shortest_way
from shamble.board.tabletop.sliding import climb_ahead
from shamble.core.actions import Action
from shamble.games.skirmish import combat
from shamble.games.skirmish.attacks import kill_chance
from shamble.games.skirmish.footing import Footing
from shamble.games.skirmish.mission import open_sites, site_at
from shamble.games.skirmish.outcome import arrived
from shamble.games.skirmish.scenario import spots_of
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, bar_to_moving, yet_to_fire
from shamble.games.skirmish.world import World

_TARGETS_WEIGHED = 4
_WAYS_TO_FLEE = 8
# The ground that it will give up to be out of one zombie's reach.
_PRICE_OF_A_ZOMBIE = 3 * INCH


def careful(world: World, figure_id: int) -> Action:
    """This soldier's action, unless it would end a friend's fire: then that friend's shot.

    So it is to be asked only when it plays every soldier who may act.
    """
    soldier = world.state.figures[figure_id]
    action = _decide(world, soldier)
    if action.verb not in ("fire", "wait"):
        for friend in yet_to_fire(world):
            shot = None if friend is soldier else _shoot(world, friend)
            if shot and shot == _decide(world, friend):
                return shot
    return action


def _decide(world: World, soldier: Figure) -> Action:
    if world.state.phase is Phase.MELEE:
        zombies = world.touching(soldier.at, world.zombies)
        return _on(soldier, "strike", zombies[0]) if zombies else Action(soldier.id, "wait")
    if world.state.phase is Phase.FIRE and not soldier.shots:
        action = _shoot(world, soldier) if _errand(world, soldier) is None else None
    elif bar_to_moving(world, soldier):
        action = _shoot(world, soldier)
    else:
        action = _take_turn(world, soldier)
    return action or Action(soldier.id, "wait")


def _take_turn(world: World, soldier: Figure) -> Action | None:
    if site_at(world, soldier.at) is not None and not soldier.busy:
        return Action(soldier.id, "search")
    if errand := _errand(world, soldier):
        return _make_for(world, soldier, errand) or _shoot(world, soldier)
    if world.scenario.goal.kind == "last":
        return _flee(world, soldier) or _shoot(world, soldier)
    if shot := _shoot(world, soldier):
        return shot
    post = _post(world, soldier)
    return _make_for(world, soldier, post) if post else None


def _on(soldier: Figure, verb: str, zombie: Figure) -> Action:
    return Action(soldier.id, verb, figures=(zombie.id,))


def _shoot(world: World, soldier: Figure) -> Action | None:
    """The likeliest kill among the nearest, if it is worth the noise."""
    if bar_to_firing(world, soldier):
        return None
    noise_is_paid = soldier.shots and not world.rules.noise_per_shot
    nearest = islice(combat.targets(world, soldier), _TARGETS_WEIGHED)
    odds = [(kill_chance(attack), zombie) for zombie, attack in nearest]
    if not odds:
        return None
    chance, zombie = max(odds, key=lambda pair: pair[0])
    worth_it = chance * world.shots_left(soldier) > _zombies_drawn(world)
    threatens = dist(soldier.at, zombie.at) <= _reach(world)
    return _on(soldier, "fire", zombie) if noise_is_paid or worth_it or threatens else None


def _zombies_drawn(world: World) -> float:
    most = world.rules.horde_spawn_on if world.horde_mode else world.rules.spawn_on
    return most * (most + 1) / 20


def _reach(world: World) -> int:
    return world.rules.zombie_move * INCH + CONTACT


def _errand(world: World, soldier: Figure) -> Point | None:
    """Where the goal needs this soldier, in particular, to go."""
    state, kind = world.state, world.scenario.goal.kind
    if thing := state.dropped:
        nearest = min(world.soldiers, key=lambda each: dist(each.at, thing))
        return thing if soldier is nearest else None
    if state.carrier == soldier.id or (kind == "reach" and not arrived(world, soldier)):
        return _way_out(world, soldier)
    # Each place goes to the nearest soldier who has none nearer.
    pairs = sorted(
        (dist(each.at, world.sites[site].spots[0]), site, each.id)
        for site in open_sites(world)
        for each in world.soldiers
        if not each.held
    )
    taken: dict[int, int] = {}
    for _, site, number in pairs:
        if site not in taken and number not in taken.values():
            taken[site] = number
            if number == soldier.id:
                return _free(world, soldier, world.sites[site].spots)
    return None


def _post(world: World, soldier: Figure) -> Point | None:
    """Where a soldier with no errand and no shot should go."""
    if world.scenario.goal.kind == "defeat":
        return min((z.at for z in world.zombies), key=lambda at: dist(soldier.at, at), default=None)
    # One who idles next to a friend may be in that friend's way.
    crowding = sum(dist(soldier.at, each.at) < 2 * BASE for each in world.soldiers) > 1
    if (world.state.found or crowding) and not arrived(world, soldier):
        return _way_out(world, soldier)
    return None


def _way_out(world: World, soldier: Figure) -> Point | None:
    area = world.scenario.goal.area
    spots = spots_of(world.scenario.map, area) if area else ()
    return _free(world, soldier, tuple(sorted(spots, key=lambda spot: dist(soldier.at, spot))))


def _free(world: World, soldier: Figure, spots: tuple[Point, ...]) -> Point | None:
    bases = [base for base in world.bases() if base != soldier.at]
    free = (spot for spot in spots if not base_met(spot, spot, bases, BASE + 10))
    return next(free, spots[0] if spots else None)


def _make_for(world: World, soldier: Figure, goal: Point) -> Action | None:
    footing = Footing(world, soldier)
    way = shortest_way(world.board, soldier.at, goal, footing.sprint)
    if way is None:
        return None
    if climb := climb_ahead(world.board, way, footing.bases):
        return Action(soldier.id, "climb", str(footing.climbs().index(climb)))
    climbs = (n for n, (a, b) in enumerate(pairwise(way), 1) if world.board.climbs.get(a) == b)
    way = footing.round_bases(way[: next(climbs, None)])
    furthest = footing.along(way, footing.sprint)
    if dist(furthest[-1], goal) > BASE or goal in world.bases():
        # Stopping short may leave it out of reach, or with a snap shot.
        lengths = (footing.sprint * 3 // 4, footing.move)
        moves = [furthest, *(footing.along(way, length) for length in lengths)]
        furthest = max(moves, key=lambda move: length_of(move) - _danger(world, move[-1]))
    return _move(soldier, furthest) if length_of(furthest) >= BASE // 4 else None


def _flee(world: World, soldier: Figure) -> Action | None:
    """Run, if there is somewhere that is safer by more than a round of fire would make this."""
    if (here := _danger(world, soldier.at)) <= _PRICE_OF_A_ZOMBIE:
        return None
    footing = Footing(world, soldier)
    aims = (
        bearing(soldier.at, tau * number / _WAYS_TO_FLEE, footing.sprint)
        for number in range(_WAYS_TO_FLEE)
    )
    moves = [footing.along((soldier.at, aim), footing.sprint) for aim in aims]
    best = min(moves, key=lambda move: _danger(world, move[-1]))
    return _move(soldier, best) if _danger(world, best[-1]) < here - _PRICE_OF_A_ZOMBIE else None


def _danger(world: World, at: Point) -> int:
    reach = _reach(world)
    return _PRICE_OF_A_ZOMBIE * sum(dist(at, zombie.at) <= reach for zombie in world.zombies)


def _move(soldier: Figure, way: Way) -> Action:
    return Action(soldier.id, "move", path=way[1:])
