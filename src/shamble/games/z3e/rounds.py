"""The order of play: the party, the other living, the zombies, and then the upkeep."""

from shamble.games.z3e import horde
from shamble.games.z3e.checks import key_bearers
from shamble.games.z3e.infection import pass_hours
from shamble.games.z3e.prize import bearer
from shamble.games.z3e.state import OTHERS, PARTY, ZOMBIES, Figure
from shamble.games.z3e.world import World
from shamble.kit import Action, Plan, Referee
from shamble.kit.engine import Did, encounters, end_round, judge, turn_order, work_on
from shamble.kit.grid import GridNpc


def open_round(world: World, referee: Referee) -> None:
    state = world.state
    state.excused.clear()
    state.phase = PARTY
    state.agenda = [figure.id for figure in world.party()]
    encounters.open_round(world, referee)


def may_act(world: World) -> tuple[int, ...]:
    """Who may take the next action. Nobody, if the next to act must first lose an activation."""
    state = world.state
    if state.phase is not PARTY or not state.agenda:
        return ()
    if world.rules.free_order:
        return tuple([each for each in state.agenda if state.figures[each].able])
    first = state.figures[state.agenda[0]]
    return () if first.down or first.task else (first.id,)


def begin_action(world: World, action: Action, plan: Plan) -> None:
    figure = world.figures[action.figure]
    if not plan.free:
        # With a GM's leave, a figure acts out of turn.
        if world.yet_to_act(figure):
            world.excuse(figure)
        if (chore := action.verb + action.choice) != figure.chore:
            figure.chore, figure.progress = chore, 0


def advance(world: World, referee: Referee) -> bool:
    if not (agenda := world.state.agenda):
        _next_phase(world, referee)
        return False
    figure = world.figures[agenda[0]]
    if figure.down or figure.task:
        del agenda[0]
        return _held_up(world, figure, referee)
    if figure.side == "zombie":
        del agenda[0]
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
    action = world.game.best_bot(world, figure.id)
    plan = world.game.plan_for(world, figure, action)
    assert not plan.objections, plan.objections
    world.game.apply(world, action, plan, referee)
    return not plan.free


def _next_phase(world: World, referee: Referee) -> None:
    state = world.state
    if state.phase is PARTY:
        state.phase = OTHERS
        if others := world.others():
            # Even one who is about to lose a turn falls in.
            for person in (*world.side("bystander"), *key_bearers(world)):
                world.npc(person, referee).fall_in()
            state.agenda = turn_order(others)
    elif state.phase is OTHERS:
        state.phase = ZOMBIES
        state.agenda = horde.rouse(world)
    else:
        end_round(world, referee)
    if state.excused:
        state.agenda = [each for each in state.agenda if each not in state.excused]


def upkeep(world: World, referee: Referee) -> None:
    """The clock moves on, and what is in sight is noted."""
    state = world.state
    for lull in world.scenario.lulls:
        if lull.round == state.round:
            pass_hours(world, lull.hours, lull.text, referee)
    if not all(cache.known for cache in state.caches):
        sight = world.sight("party")
        for cache in state.caches:
            cache.known |= bool(sight >> cache.cell & 1)
    state.pressed.clear()


class Bystander(GridNpc[World, Figure]):
    """The bot plays the rest of the living who have no player."""

    opens_doors = False

    def take_turn(self) -> bool:
        if not self.figure.burning:
            return super().take_turn()
        self.figure.burning = False
        self.referee.tell(Did(self.figure, "{who} beats out the flames."))
        return True

    def is_safe(self) -> bool:
        """One who is the prize stays on the map, and wins the game."""
        return super().is_safe() and self.figure is not bearer(self.world)
