"""The order of play: initiative, then one activation each, from the highest down."""

from shamble.core.actions import Action
from shamble.core.events import RoundBegan
from shamble.core.gm.tasks import work_on
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.ruleset import AUTOMATIC, Turn, Waiting
from shamble.games.czft import arrivals, checks, herds, senses, tactics, verbs
from shamble.games.czft.contacts import CzftScene
from shamble.games.czft.dice import D100, dice
from shamble.games.czft.events import Ordered
from shamble.games.czft.outcome import judge, judge_round
from shamble.games.czft.refitting import set_hit_points
from shamble.games.czft.scenario import CzftScenario, around
from shamble.games.czft.state import DEX, Door, State
from shamble.games.czft.world import World


def setup(scenario: CzftScenario, referee: Referee) -> World:
    doors: list[Door] = ["open" if each.state == "open" else "shut" for each in scenario.map.doors]
    world = World(scenario, State(doors, scenario.replacements, scenario.rules.hit_points))
    world.state.ruled_hit_points = scenario.rules.hit_points
    if scenario.goal.kind == "bring" and scenario.prize_at:
        world.state.prize = world.terrain.spots(around(scenario.prize_at))[0]
    for seat in range(scenario.players):
        arrivals.enlist(world, seat, referee)
    for band, size in zip(scenario.bands, scenario.band_sizes(), strict=True):
        arrivals.muster(world, band, size, referee)
    for other in scenario.others:
        arrivals.place(world, other, referee)
    CzftScene(world).lay_out(referee)
    begin_round(world, referee)
    judge(world)
    return world


def resume(scenario: CzftScenario, state: State) -> World:
    """The house rules may have changed since the last step. A save may hold a limb below 0."""
    for figure in state.figures.values():
        for part in figure.body.values():
            part.left = max(0, part.left)
    world, setting = World(scenario, state), scenario.rules.hit_points
    if state.ruled_hit_points not in (None, setting):
        state.ruled_hit_points = setting
        set_hit_points(world, setting)
    return world


def turn(world: World) -> Turn:
    state = world.state
    if state.over:
        return state.over
    if state.order and (up := state.figures[state.order[0]]).seat is not None and not up.task:
        return Waiting((up.id,))
    return AUTOMATIC


def apply(world: World, action: Action, plan: Plan, referee: Referee) -> None:
    if not plan.free:
        world.state.figures[action.figure].fresh = False
    plan.resolve(referee)
    if world.state.contacts:
        CzftScene(world).look(referee)
    judge(world)


def advance(world: World, referee: Referee) -> bool:
    state = world.state
    if not state.order:
        _end_round(world, referee)
        return False
    figure = state.figures[state.order[0]]
    if figure.task:
        figure.task = work_on(figure.task, figure.name, True, referee)
        world.next_up()
        return True
    if not state.now.looked:
        state.now.looked = True
        senses.look_out(world, figure, referee)
    if figure.side in ("zombie", "bystander") or not figure.alert:
        acted = herds.activate(world, figure, referee)
        world.excuse(figure)
    else:
        plan = verbs.plan_for(world, figure, action := tactics.careful(world, figure.id))
        assert not plan.objections, plan.objections
        plan.resolve(referee)
        acted = action.verb != "wait"
    judge(world)
    return acted


def remove(world: World, figure_id: int) -> None:
    world.remove(world.state.figures[figure_id])
    judge(world)


def begin_round(world: World, referee: Referee) -> None:
    """Ties go to the higher DEX, and then to a die."""
    state, die = world.state, dice(world.rules.initiative)
    state.round += 1
    referee.tell(RoundBegan(state.round))
    if state.contacts:
        CzftScene(world).look(referee)
        CzftScene(world).make_way(referee)
    ranks = {}
    shared: dict[tuple[int, int], int] = {}
    for number, figure in state.figures.items():
        figure.initiative = die.roll(referee, "initiative", number) + figure.scores[DEX]
        ranks[number] = rank = figure.initiative, figure.scores[DEX]
        shared[rank] = shared.get(rank, 0) + 1
    keys = {
        number: (*rank, referee.roll(D100, "tie", number) if shared[rank] > 1 else 0)
        for number, rank in ranks.items()
    }
    state.order = sorted(keys, key=keys.__getitem__, reverse=True)
    world.begin_activation()
    referee.tell(Ordered())


def _end_round(world: World, referee: Referee) -> None:
    for figure in world.state.figures.values():
        if figure.conditions:
            checks.recover(figure, world.state.round, referee)
    if world.state.contacts and world.state.fired_in == world.state.round:
        CzftScene(world).drift(referee)
    arrivals.reinforce(world, referee)
    judge_round(world)
    if not world.state.over:
        begin_round(world, referee)
