"""Friends, hostiles and bystanders, who run themselves by the survivors' rules."""

from collections.abc import Sequence

from shamble.board.paths import door_ahead
from shamble.core.actions import Action
from shamble.core.referee import Referee
from shamble.engine.grid.errands import flight, head_for, nearest_of
from shamble.games.western import moves, previews, verbs
from shamble.games.western.events import Did
from shamble.games.western.state import Figure
from shamble.games.western.world import World

# A threat this many steps away frightens one who is alone. A follower flees only from its reach.
_ALARM = 6
# How near a friend keeps to the party.
_AT_HEEL = 2


def recruit(world: World, referee: Referee) -> None:
    """A bystander follows once one of the party is next to them, and a friend once in sight."""
    for figure in world.others():
        if figure.following or figure.side == "hostile":
            continue
        meets = world.adjacent if figure.side == "bystander" else world.sees
        if any(meets(figure, each) for each in world.party()):
            figure.following = True
            referee.tell(Did(figure, "follow"))


def activate(world: World, figure: Figure, referee: Referee) -> bool:
    """The rest of one person's turn, and whether they did anything with it."""
    if figure.prone:
        _do(world, Action(figure.id, "stand"), referee)
    if figure.side == "bystander":
        _scurry(world, figure, referee)
    else:
        _fight(world, figure, referee)
    return figure.moved or figure.acted


def _scurry(world: World, figure: Figure, referee: Referee) -> None:
    steps, alarm = world.board.field(figure.cell), 1 if figure.following else _ALARM
    threats = [each for each in _enemies_seen(world, figure) if steps[each.cell] <= alarm]
    way_out = world.board.field(*world.goal_cells) if world.goal_cells else None
    if path := flight(world, figure, threats):
        _walk(world, figure, path, referee)
    elif figure.following and way_out and way_out[figure.cell] <= world.allowance(figure):
        _travel(world, figure, way_out, 0, referee)
    elif figure.following:
        _make_for(world, figure, world.party(), 1, referee)
    if figure.following and world.arrived(figure):
        referee.tell(Did(figure, "rescued"))
        world.depart(figure, "rescued")


def _fight(world: World, figure: Figure, referee: Referee) -> None:
    if _shoot(world, figure, referee):
        return
    if figure.guns and not figure.guns[0].loaded:
        bullets = previews.bullets_to_load(world, world.gun(figure.guns[0]).holds)
        _do(world, Action(figure.id, "reload", number=bullets), referee)
        if figure.free_shot:
            _shoot(world, figure, referee)
        return
    if figure.side == "hostile":
        figure.still = figure.still and not _enemies_seen(world, figure)
        if not figure.still:
            _make_for(world, figure, world.party(), 1, referee)
    elif figure.following:
        _make_for(world, figure, world.party(), _AT_HEEL, referee)
    _shoot(world, figure, referee)


def _shoot(world: World, figure: Figure, referee: Referee) -> bool:
    if not figure.guns:
        return False
    gun = figure.guns[0]
    if (target := nearest_of(world, figure, verbs.targets(world, figure, gun))) is None:
        return False
    bullets = previews.bullets_to_fire(world, figure, gun)
    return _do(world, Action(figure.id, "shoot", figures=(target.id,), number=bullets), referee)


def _make_for(
    world: World, figure: Figure, people: Sequence[Figure], near_enough: int, referee: Referee
) -> None:
    if nearest := nearest_of(world, figure, people):
        _travel(world, figure, world.board.field(nearest.cell), near_enough, referee)


def _travel(
    world: World, figure: Figure, field: Sequence[int], near_enough: int, referee: Referee
) -> None:
    """Someone with a gun and an enemy in sight walks, so as to have an action left."""
    if (to_go := field[figure.cell] - near_enough) <= 0:
        return
    if (door := door_ahead(world.board, field, figure.cell, world.shut)) is not None:
        _do(world, Action(figure.id, "open", str(door)), referee)
    steps = min(to_go, world.allowance(figure))
    if figure.guns and _enemies_seen(world, figure):
        steps = min(steps, world.speeds(figure)[0])
    _walk(world, figure, head_for(world, figure, field, steps), referee)


def _walk(world: World, figure: Figure, path: Sequence[int], referee: Referee) -> None:
    if path:
        moves.walk(world, figure, path, referee)


def _enemies_seen(world: World, figure: Figure) -> list[Figure]:
    return [each for each in world.enemies(figure.side) if world.sees(figure, each)]


def _do(world: World, action: Action, referee: Referee) -> bool:
    """Take an action, if the rules allow it."""
    plan = verbs.plan_for(world, world.figures[action.figure], action)
    if not plan.objections:
        plan.resolve(referee)
    return not plan.objections
