"""Free movement: the rounds in which the party knows of no alert enemy, and acts in any order."""

from collections.abc import Callable
from functools import partial

from shamble.games.czft import senses
from shamble.games.czft.initiative import in_combat, note_sightings, roll_initiative
from shamble.games.czft.state import Activation, Figure, Roaming
from shamble.games.czft.verbs.journeys import next_leg
from shamble.games.czft.world import World
from shamble.kit import Action, IllegalMoveError, Plan, Referee
from shamble.kit.engine import Clock, Did, Order, is_outdated, strangers_in_sight, tell_all
from shamble.kit.showing import Report

# A door takes a move, or it could be opened and shut again before anyone behind it had looked.
_MOVES = frozenset({"move", "climb", "door", "open", "shut"})
_TAKING_NO_TIME = frozenset({"stance", "face"})
# These depend on nothing that another figure has done since, so rounds in hand can go on them.
_CATCHING_UP = _MOVES | _TAKING_NO_TIME | {"wait", "aim", "reload", "treat"}


# Going into and out of it


def open_round(world: World, referee: Referee) -> None:
    state = world.state
    if not state.free:
        state.agenda, state.moved_early = list(state.figures), []
        begin(world, referee)
    assert state.free
    state.agenda = [each.id for each in state.figures.values() if each.side != "party"]
    state.free.open(world.party(), state.round, world.rules.catching_up)
    state.free.forget_looks(state.round - world.rules.catching_up)
    for figure in world.party():
        figure.gait = ""
    # Exploring is no stand-off.
    state.stalemate.last_round = min(state.round, state.stalemate.last_round + 1)


def begin(world: World, referee: Referee) -> None:
    """Those who have yet to act in this round still may."""
    state = world.state
    fought = any(each.initiative for each in world.party())
    clocks = {
        each.id: Clock(state.round, each.id in state.moved_early)
        if world.yet_to_act(each)
        else Clock(state.round + 1)
        for each in world.party()
    }
    state.free, state.now = Roaming(clocks), Activation()
    state.agenda = [number for number in state.agenda if number not in clocks]
    state.sighted, state.moved_early = {}, []
    for figure in state.figures.values():
        figure.initiative = 0
        if clocks.get(figure.id) == Clock(state.round):
            figure.gait = ""
    if fought:
        tell_all(referee, Report("The fight is over, and the party moves freely.", "good"))


def end(world: World, referee: Referee) -> None:
    """Any order is dropped, and so are the rounds in hand."""
    assert world.state.free
    if order := world.state.free.order:
        _abandon(world, order, referee)
    world.state.free = None
    note_sightings(world)
    tell_all(referee, Report("The fight is on. Roll for initiative!", "bad"))


def _break_into_combat(world: World, referee: Referee, firing: Figure | None = None) -> None:
    """The rest of the round goes by initiative, once one who is `firing` has finished."""
    state, now = world.state, world.state.now
    due = [each for each in state.figures.values() if world.yet_to_act(each) and each is not firing]
    state.moved_early = [each.id for each in due if world.has_spent_move(each)]
    end(world, referee)
    roll_initiative(world, due, referee)
    if firing:
        state.agenda.insert(0, firing.id)
        state.now, now.looked = now, True
    else:
        world.begin_activation()


# The party's part of a round


def may_act(world: World, free: Roaming) -> tuple[int, ...]:
    """All of the party, while any has a turn left. Whoever is furthest behind comes first."""
    able = [each for each in world.party() if world.is_up(each)]
    if not any(map(world.yet_to_act, able)) or in_combat(world):
        return ()
    able.sort(key=lambda each: free.clock(each, world.state.round).round)
    return tuple(each.id for each in able)


def is_early(world: World, free: Roaming, figure: Figure, action: Action) -> bool:
    """A bot keeps pace with the players, so it acts in no round that none of them has begun."""
    round = world.state.round
    due = _round_for(world, free, figure, action)
    begun = any(clock > Clock(round) for clock in free.clocks.values())
    return due < round or (due == round and begun)


def apply(
    world: World,
    action: Action,
    plan: Plan,
    referee: Referee,
    carry_out: Callable[[Referee], None],
) -> None:
    """Take one of the party's actions now or, if its round is still to come, leave an order."""
    state, figure = world.state, world.figures[action.figure]
    free = state.free
    assert free
    due = _round_for(world, free, figure, action)
    # What the GM has waived can't be put off, since it would then be refused.
    if due > state.round and not (_takes_no_time(figure, action) or plan.objections):
        figure.fresh = False
        free.order = Order(action, strangers_in_sight(world))
        return
    before = free.clock(figure, state.round)
    carry_out(referee)
    if state.over:
        return
    now, state.now = state.now, Activation()
    excused = before.round <= state.round < free.clock(figure, state.round).round
    if moved := now.moved or now.worked_door:
        due = max(due, before.round_for(move=True))
        free.clocks[figure.id] = Clock(due, moved=True)
    if excused or now.shots:
        free.clocks[figure.id] = Clock(due + 1)
    if moved and due < state.round:
        senses.keep_watch(world, due, referee, figure)
    if in_combat(world) and not free.closed:
        firing = now.shots and not excused and figure.id in state.figures
        state.now = now
        _break_into_combat(world, referee, figure if firing else None)


def _takes_no_time(figure: Figure, action: Action) -> bool:
    """Waiting out the round needs none to pass first, and nor does a move that goes nowhere."""
    if action.verb == "move":
        return set(action.path) == {figure.at}
    return action.verb in _TAKING_NO_TIME or (action.verb, action.choice) == ("wait", "round")


def _round_for(world: World, free: Roaming, figure: Figure, action: Action) -> int:
    round = world.state.round
    due = free.clock(figure, round).round_for(action.verb in _MOVES)
    return due if action.verb in _CATCHING_UP else max(due, round)


def advance(world: World, free: Roaming, referee: Referee) -> None:
    """Carry out the order if its round has come, or else hand the round over to the others."""
    state, order = world.state, free.order
    if in_combat(world):
        _break_into_combat(world, referee)
    elif order and (order.action.figure not in state.figures or is_outdated(world, order)):
        _abandon(world, order, referee)
    elif order and _is_due(world, free, order):
        _obey(world, free, order, referee)
    else:
        world.close_free_round()


def _is_due(world: World, free: Roaming, order: Order) -> bool:
    figure = world.figures[order.action.figure]
    return _round_for(world, free, figure, order.action) <= world.state.round


def _obey(world: World, free: Roaming, order: Order, referee: Referee) -> None:
    """It is planned afresh, since the others have had a turn."""
    figure, action = world.figures[order.action.figure], order.action
    free.order = None
    planner = partial(world.game.plan, world, action)
    try:
        plan = planner() if order.moves_left is None else next_leg(world, figure, order)
    except IllegalMoveError:
        plan = None
    if plan is None or plan.objections or not world.is_up(figure):
        _abandon(world, order, referee)
    else:
        world.game.apply(world, action, plan, referee)


def _abandon(world: World, order: Order, referee: Referee) -> None:
    assert world.state.free
    world.state.free.order = None
    if figure := world.figures.get(order.action.figure):
        words = "{who} stops short." if order.action.path else "{who} holds off."
        referee.tell(Did(figure, words))
