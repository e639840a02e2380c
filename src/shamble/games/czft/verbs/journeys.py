"""A move of any length, out of combat. It is made a round's worth at a time."""

from math import ceil, dist

from msgspec.structs import replace

from shamble.games.czft import movement, previews
from shamble.games.czft.senses import keep_watch
from shamble.games.czft.state import Figure
from shamble.games.czft.terrain import taped
from shamble.games.czft.verbs.common import target_of
from shamble.games.czft.world import World
from shamble.kit import Action, IllegalMoveError, Plan, Preview, Referee
from shamble.kit.engine import Clock, Did, Order, do_nothing, strangers_in_sight
from shamble.kit.showing import counted
from shamble.kit.tabletop import BASE, Way, follow, length_of

RUN = "run"
"""The `choice` of a move that is run. Any other is walked."""

_ANY_LENGTH = 10**6
# Others may get in the way, and make it longer than was planned.
_SPARE_MOVES = 2
_SPACING = 2 * BASE


def set_out(world: World, figure: Figure, action: Action, bars: list[str]) -> Plan:
    way, problem = movement.route(world, figure, action.path, _ANY_LENGTH)
    if len(way) == 1:
        return Plan(do_nothing, bars, lambda: _preview(world, figure, action, way))

    def resolve(referee: Referee) -> None:
        moves = _moves(world, figure, action, way)
        order = Order(action, strangers_in_sight(world), moves + _SPARE_MOVES)
        if moves > 1:
            verb = "run" if action.choice == RUN else "walk"
            words = f"{{who}} sets off to {verb} {taped(length_of(way))}."
            referee.tell(Did(figure, words))
        _go(world, figure, order, way, referee, told=moves == 1, first=True)

    def preview() -> Preview:
        if bars or not problem:
            return _preview(world, figure, action, way or (figure.at,))
        walked, beyond = movement.toward(world, figure, action.path[-1], _ANY_LENGTH)
        instead = replace(action, path=walked[-1:])
        return replace(_preview(world, figure, action, walked), beyond=beyond, instead=instead)

    return Plan(resolve, [*bars, problem] if problem else bars, preview)


def next_leg(world: World, figure: Figure, order: Order) -> Plan | None:
    """None if it can go no further."""
    way, problem = movement.route(world, figure, order.action.path, _ANY_LENGTH)
    if problem or not order.moves_left or not movement.furthest(world, figure):
        return None
    return Plan(lambda referee: _go(world, figure, order, way, referee), [])


def _go(
    world: World,
    figure: Figure,
    order: Order,
    way: Way,
    referee: Referee,
    told: bool = False,
    first: bool = False,
) -> None:
    """One Stealth roll serves for the whole of it."""
    action, free = order.action, world.state.free
    assert free
    assert order.moves_left
    leg, stride = way, _stride(world, figure, action)
    if length_of(way) > stride:
        bases = world.bases_near(figure, stride + 2 * BASE)
        leg = follow(world.board, way, stride - movement.ROUNDING, bases, 0)
    rest = tuple(stop for stop in action.path if stop not in leg)
    movement.go(world, figure, leg, referee, modifier=action.modifier, told=told, sneaks=first)
    _bring_followers(world, figure, action, referee, first)
    if rest and len(leg) > 1 and dist(figure.at, leg[-1]) < 1:
        left = order.moves_left - 1
        free.order = replace(order, action=replace(action, path=rest), moves_left=left)


def _bring_followers(
    world: World, figure: Figure, action: Action, referee: Referee, first: bool
) -> None:
    """Each makes a move of its own, at the leader's gait, if it has one left."""
    free, round, leaders = world.state.free, world.state.round, [figure]
    assert free
    for leader in leaders:
        for each in world.party():
            if each.leader != leader.id or each in leaders:
                continue
            leaders.append(each)
            due = free.clock(each, round).round_for(move=True)
            length = min(_stride(world, each, action), int(dist(each.at, leader.at)) - _SPACING)
            stuck = each.task or each.held_by is not None or world.garage.carrying(each)
            if stuck or due > round or length < BASE:
                continue
            way, climb = movement.stride(world, each, leader.at, length)
            movement.go(world, each, way, referee, climb, told=False, sneaks=first)
            free.clocks[each.id], each.fresh = Clock(due, moved=True), False
            if due < round:
                keep_watch(world, due, referee, each)


def tag_along(world: World, figure: Figure, action: Action) -> Plan:
    """Follow one of the party on their free moves or, with nobody chosen, stop doing so."""
    leader = target_of(world, action) if action.figures else None
    if leader and (leader is figure or leader.side != "party"):
        raise IllegalMoveError("Pick someone else in the party.")

    def resolve(referee: Referee) -> None:
        figure.leader = leader.id if leader else None
        words = "{who} will follow {other}." if leader else "{who} stops following."
        referee.tell(Did(figure, words, leader))

    return Plan(resolve, [], free=True)


def _stride(world: World, figure: Figure, action: Action) -> int:
    return movement.furthest(world, figure, run=action.choice == RUN)


def _moves(world: World, figure: Figure, action: Action, way: Way) -> int:
    length, stride = length_of(way), _stride(world, figure, action)
    if length <= stride or not stride:
        return 1
    return 1 + ceil((length - stride) / max(1, stride - movement.ROUNDING))


def _preview(world: World, figure: Figure, action: Action, way: Way) -> Preview:
    state, goal = world.state, world.scenario.goal
    assert state.free
    moves = _moves(world, figure, action, way)
    arrival = state.free.clock(figure, state.round).round_for(move=True) + moves - 1
    shown = previews.move(world, figure, way, _stride(world, figure, action))
    passing = arrival - state.round if len(way) > 1 else 0
    lines = [f"{counted(passing, 'round')} will pass" if passing > 0 else "No time passes"]
    if moves > 1:
        lines.append("Stops if anyone comes into sight, or notices")
    late = goal.deadline and state.round + passing > goal.deadline
    warning = "Time will run out on the way." if late else ""
    return replace(shown, lines=[*lines, *shown.lines], warning=warning)
