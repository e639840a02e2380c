"""The order of play: the survivors in any order, other people, the zombies, and any waves."""

from shamble.core.actions import Action
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine import encounters
from shamble.engine.goals import gather_and_judge
from shamble.engine.rounds import end_round, put_to_work, turn_order
from shamble.games.western import horde, verbs
from shamble.games.western.world import World


def open_round(world: World, referee: Referee) -> None:
    state = world.state
    state.horde_has_gone, state.others, state.excused = False, None, []
    for person in world.living:
        person.moved = person.acted = person.free_shot = False
    state.agenda = [survivor.id for survivor in world.party()]
    encounters.open_round(world, referee)
    put_to_work(world, referee)


def begin_action(world: World, action: Action, plan: Plan) -> None:
    """Whoever is in the middle of a turn stays first in line."""
    if not plan.free:
        world.state.agenda.sort(key=lambda figure: figure != action.figure)


def advance(world: World, referee: Referee) -> bool:
    state = world.state
    if state.horde:
        acted = horde.activate(world, state.figures[state.horde.pop(0)], referee)
        encounters.look(world, referee)
        if not state.horde:
            settle(world, referee)
        return acted
    if state.others:
        acted = world.npc(state.figures[state.others.pop(0)], referee).take_turn()
        settle(world, referee)
        return acted
    if state.horde_has_gone:
        end_round(world, referee)
    elif state.others is None and (strangers := world.others()):
        for stranger in strangers:
            world.npc(stranger, referee).fall_in()
        state.others = [each for each in turn_order(strangers) if each not in state.excused]
    else:
        state.horde_has_gone = True
        horde.rouse(world)
    return False


def settle(world: World, referee: Referee) -> None:
    """End the game if it is decided, and any begun turn that has nothing useful left in it."""
    state = world.state
    gather_and_judge(world, referee)
    if not state.horde:
        state.agenda = [each for each in state.agenda if verbs.has_more(world, state.figures[each])]
