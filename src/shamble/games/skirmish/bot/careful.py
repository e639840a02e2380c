"""The careful bot. It spreads out to search, keeps out of reach, and shoots what comes close."""

from itertools import islice
from math import dist

from shamble.games.skirmish import combat
from shamble.games.skirmish.attacks import worth
from shamble.games.skirmish.bot.errands import errand_of, make_for, move_along, post_of
from shamble.games.skirmish.footing import Footing
from shamble.games.skirmish.mission import site_at
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, bar_to_moving, yet_to_fire
from shamble.games.skirmish.world import World
from shamble.kit import Action
from shamble.kit.showing import Point
from shamble.kit.tabletop import CONTACT, INCH, circle

_TARGETS_WEIGHED = 4
_WAYS_TO_FLEE = 8
# The ground that it will give up to be out of one zombie's reach.
_PRICE_OF_A_ZOMBIE = 3 * INCH


def careful(world: World, figure_id: int) -> Action:
    """This soldier's action, unless it would end a friend's fire: then that friend's shot.

    So it is to be asked only when it plays every soldier who may act.
    """
    soldier = world.figures[figure_id]
    action = decide(world, soldier)
    if action.verb not in ("fire", "wait"):
        for friend in yet_to_fire(world):
            shot = None if friend is soldier else _shoot(world, friend)
            if shot and shot == decide(world, friend):
                return shot
    return action


def decide(world: World, soldier: Figure) -> Action:
    """What this soldier would do, with no thought for a friend's fire."""
    if world.state.phase is Phase.MELEE:
        zombies = world.zombies_touching(soldier.at)
        return _on(soldier, "strike", zombies[0]) if zombies else Action(soldier.id, "wait")
    if world.state.phase is Phase.FIRE and not soldier.shots:
        action = _shoot(world, soldier) if errand_of(world, soldier) is None else None
    elif bar_to_moving(world, soldier):
        action = _shoot(world, soldier)
    else:
        action = _take_turn(world, soldier)
    return action or Action(soldier.id, "wait")


def _take_turn(world: World, soldier: Figure) -> Action | None:
    # A shot at full rate that is worth its noise comes before any errand but carrying the thing.
    standing = world.scenario.goal.kind == "bring" and world.state.carrier != soldier.id
    if standing and not world.snapping(soldier) and (shot := _shoot(world, soldier)):
        return shot
    if site_at(world, soldier.at) is not None and not soldier.busy:
        return Action(soldier.id, "search")
    if errand := errand_of(world, soldier):
        return make_for(world, soldier, errand, danger_at) or _shoot(world, soldier)
    if world.scenario.goal.kind == "last":
        return _flee(world, soldier) or _shoot(world, soldier)
    if shot := _shoot(world, soldier):
        return shot
    post = post_of(world, soldier)
    return make_for(world, soldier, post, danger_at) if post else None


def _on(soldier: Figure, verb: str, zombie: Figure) -> Action:
    return Action(soldier.id, verb, figures=(zombie.id,))


def _shoot(world: World, soldier: Figure) -> Action | None:
    """The likeliest kill among the nearest, if it is worth the noise."""
    if bar_to_firing(world, soldier):
        return None
    noise_is_paid = soldier.shots and not world.rules.noise_per_shot
    chance, zombie, silent = 0.0, None, False
    for target, attack in islice(combat.targets(world, soldier), _TARGETS_WEIGHED):
        if (odds := worth(attack)) > chance or zombie is None:
            chance, zombie, silent = odds, target, attack.silent
        # Nothing further off is likelier than a shot that nothing hinders.
        if not attack.modifiers and len(world.rules.kinds) == 1 and world.book.plain:
            break
    if zombie is None:
        return None
    worth_it = silent or chance * world.shots_left(soldier) > _zombies_drawn(world)
    threatens = dist(soldier.at, zombie.at) <= _reach(world)
    return _on(soldier, "fire", zombie) if noise_is_paid or worth_it or threatens else None


def _zombies_drawn(world: World) -> float:
    most = world.rules.horde_spawn_on if world.horde_mode else world.rules.spawn_on
    return most * (most + 1) / 20


def _reach(world: World) -> int:
    return world.rules.zombie_move * INCH + CONTACT


def _flee(world: World, soldier: Figure) -> Action | None:
    """Run, if there is somewhere that is safer by more than a round of fire would make this."""
    if (here := danger_at(world, soldier.at)) <= _PRICE_OF_A_ZOMBIE:
        return None
    footing = Footing(world, soldier)
    best, least = None, here - _PRICE_OF_A_ZOMBIE
    for aim in circle(soldier.at, footing.sprint, _WAYS_TO_FLEE):
        move = footing.along((soldier.at, aim), footing.sprint)
        if len(move) > 1 and (danger := danger_at(world, move[-1])) < least:
            best, least = move, danger
            if not danger:
                break
    return move_along(soldier, best) if best else None


def danger_at(world: World, at: Point) -> int:
    reach = _reach(world)
    close = [zombie for zombie in world.zombies() if dist(at, zombie.at) <= reach]
    return _PRICE_OF_A_ZOMBIE * (sum(map(world.seen, close)) if world.has_fog else len(close))
