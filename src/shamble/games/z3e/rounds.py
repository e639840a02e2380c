"""The order of play: the party, the other living, the zombies, and then the upkeep."""

from shamble.core.actions import Action
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine import encounters
from shamble.engine.events import Did
from shamble.engine.goals import judge
from shamble.engine.rounds import end_round, turn_order
from shamble.engine.tasks import work_on
from shamble.games.z3e import horde, verbs
from shamble.games.z3e.state import Figure, Phase
from shamble.games.z3e.world import World


def open_round(world: World, referee: Referee) -> None:
    state = world.state
    state.excused.clear()
    state.phase = Phase.PARTY
    state.agenda = [figure.id for figure in world.party()]
    encounters.open_round(world, referee)


def may_act(world: World) -> tuple[int, ...]:
    return verbs.may_act(world) if world.state.phase is Phase.PARTY else ()


def begin_action(world: World, action: Action, plan: Plan) -> None:
    figure = world.figures[action.figure]
    if not plan.free:
        # With a GM's leave, a figure acts out of turn.
        if world.yet_to_act(figure):
            world.excuse(figure)
        if (chore := action.verb + action.choice) != figure.chore:
            figure.chore, figure.progress = chore, 0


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


def _held_up(world: World, figure: Figure, referee: Referee) -> bool:
    """An activation that is lost, or goes into a long action. Only the second is an action."""
    if figure.down:
        words = "{who} is {thing}, and loses a turn."
        referee.tell(Did(figure, words, thing=figure.down, crowd=("reels", "reel")))
        figure.down = ""
        return False
    assert figure.task
    figure.task = work_on(figure.task, figure.name, world.seen(figure), referee)
    return True


def _act_for(world: World, figure: Figure, referee: Referee) -> bool:
    """A step for one of the living who has no player."""
    if figure.side == "bystander":
        del world.state.agenda[0]
        acted = world.npc(figure, referee).take_turn()
        judge(world)
        return acted
    action = world.game.info.bots["careful"](world, figure.id)
    plan = world.game.plan_for(world, figure, action)
    assert not plan.objections, plan.objections
    world.game.apply(world, action, plan, referee)
    return not plan.free


def _next_phase(world: World, referee: Referee) -> None:
    state = world.state
    if state.phase is Phase.PARTY:
        state.phase = Phase.OTHERS
        if others := world.others():
            # Even one who is about to lose a turn falls in.
            for bystander in world.side("bystander"):
                world.npc(bystander, referee).fall_in()
            state.agenda = turn_order(others)
    elif state.phase is Phase.OTHERS:
        state.phase = Phase.ZOMBIES
        state.agenda = horde.rouse(world)
    else:
        end_round(world, referee)
    if state.excused:
        state.agenda = [each for each in state.agenda if each not in state.excused]
