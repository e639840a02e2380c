"""The order of play: the party, the other living, the zombies, and then the upkeep."""

from shamble.core.actions import Action
from shamble.core.events import RoundBegan
from shamble.core.gm.tasks import work_on
from shamble.core.others import turn_order
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.ruleset import AUTOMATIC, Turn, Waiting
from shamble.games.z3e import bystanders, horde, tactics, verbs
from shamble.games.z3e.contacts import Z3eScene
from shamble.games.z3e.deaths import drop_gear
from shamble.games.z3e.events import Did
from shamble.games.z3e.outcome import judge, judge_round, note_distances, objective
from shamble.games.z3e.scenario import Z3eScenario
from shamble.games.z3e.setup import lay_out
from shamble.games.z3e.state import Figure, Phase
from shamble.games.z3e.upkeep import upkeep
from shamble.games.z3e.world import World

_PHASES = {"party": Phase.PARTY, "zombie": Phase.ZOMBIES}


def setup(scenario: Z3eScenario, referee: Referee) -> World:
    world = lay_out(scenario, referee)
    Z3eScene(world).lay_out(referee)
    note_distances(world)
    _begin_round(world, referee)
    judge(world)
    return world


def turn(world: World) -> Turn:
    if world.state.over:
        return world.state.over
    if world.state.phase is Phase.PARTY and (figures := verbs.may_act(world)):
        return Waiting(figures)
    return AUTOMATIC


def apply(world: World, action: Action, plan: Plan, referee: Referee) -> None:
    figure = world.state.figures[action.figure]
    if not plan.free:
        # With a GM's leave, a figure acts out of turn.
        if yet_to_act(world, figure):
            excuse(world, figure)
        if (task := action.verb + action.choice) != figure.task:
            figure.task, figure.progress = task, 0
    plan.resolve(referee)
    if world.state.contacts:
        Z3eScene(world).look(referee)
    judge(world)


def advance(world: World, referee: Referee) -> bool:
    state = world.state
    if not state.agenda:
        _next_phase(world, referee)
        return False
    figure = state.figures[state.agenda[0]]
    if not verbs.able(figure):
        del state.agenda[0]
        return _held_up(world, figure, referee)
    if figure.side == "zombie":
        del state.agenda[0]
        return horde.activate(world, figure, referee)
    return _act_for(world, figure, referee)


def remove(world: World, figure_id: int) -> None:
    figure = world.state.figures[figure_id]
    world.remove(figure)
    drop_gear(world, figure)
    judge(world)


def yet_to_act(world: World, figure: Figure) -> bool:
    state = world.state
    phase = _PHASES.get(figure.side, Phase.OTHERS)
    return figure.id not in state.excused if phase > state.phase else figure.id in state.agenda


def excuse(world: World, figure: Figure) -> None:
    """Use up the activation of a figure that has yet to act."""
    state = world.state
    figure.down = ""
    if figure.id in state.agenda:
        state.agenda.remove(figure.id)
    else:
        state.excused.append(figure.id)


def _held_up(world: World, figure: Figure, referee: Referee) -> bool:
    """An activation that is lost, or goes into a long action. Only the second is an action."""
    if figure.down:
        referee.tell(Did(figure, "lose turn", thing=figure.down))
        figure.down = ""
        return False
    assert figure.long_action
    figure.long_action = work_on(figure.long_action, figure.name, world.seen(figure), referee)
    return True


def _act_for(world: World, figure: Figure, referee: Referee) -> bool:
    """A step for one of the living who has no player."""
    if figure.side == "bystander":
        del world.state.agenda[0]
        acted = bystanders.activate(world, figure, referee)
        judge(world)
        return acted
    action = tactics.careful(world, figure.id)
    plan = verbs.plan(world, action)
    assert not plan.objections, plan.objections
    apply(world, action, plan, referee)
    return not plan.free


def _next_phase(world: World, referee: Referee) -> None:
    state = world.state
    if state.phase is Phase.PARTY:
        state.phase = Phase.OTHERS
        if others := [figure for figure in world.living if figure.side != "party"]:
            bystanders.recruit(world, referee)
            state.agenda = turn_order(others)
    elif state.phase is Phase.OTHERS:
        state.phase = Phase.ZOMBIES
        state.agenda = horde.rouse(world)
    else:
        if state.contacts and state.gunfire:
            Z3eScene(world).drift(referee)
        upkeep(world, referee)
        judge_round(world)
        if not state.over:
            _begin_round(world, referee)
    if state.excused:
        state.agenda = [each for each in state.agenda if each not in state.excused]


def _begin_round(world: World, referee: Referee) -> None:
    state = world.state
    state.round += 1
    state.excused.clear()
    state.phase = Phase.PARTY
    state.agenda = [figure.id for figure in world.party()]
    referee.tell(RoundBegan(state.round))
    if state.contacts:
        Z3eScene(world).look(referee)
        Z3eScene(world).make_way(objective(world), referee)
