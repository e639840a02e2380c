"""The order of play: fire, the moves of soldiers, other people and zombies, and then melee."""

from shamble.core.actions import Action
from shamble.core.events import RoundBegan
from shamble.core.gm.tasks import work_on
from shamble.core.others import turn_order
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.core.ruleset import AUTOMATIC, Turn, Waiting
from shamble.games.skirmish import arrivals, combat, horde, others
from shamble.games.skirmish.contacts import SkirmishScene
from shamble.games.skirmish.events import HordeBegan
from shamble.games.skirmish.mission import lose
from shamble.games.skirmish.outcome import judge, judge_round, note_distances
from shamble.games.skirmish.rules import FAMAS, ZOMBIE
from shamble.games.skirmish.scenario import SkirmishScenario
from shamble.games.skirmish.state import Phase, State
from shamble.games.skirmish.turns import (
    can_decide,
    excuse,
    finish,
    may_act,
    yet_to_act,
    yet_to_fire,
)
from shamble.games.skirmish.world import World


def setup(scenario: SkirmishScenario, referee: Referee) -> World:
    state = State([], scenario.replacements)
    state.doors = ["open" if door.state == "open" else "shut" for door in scenario.map.doors]
    world = World(scenario, state)
    for seat in range(scenario.players):
        arrivals.enlist(world, seat)
    for other in scenario.others:
        others.admit(world, other, world.board.point(*other.at), referee)
    for band, size in zip(scenario.bands, scenario.band_sizes(), strict=True):
        arrivals.muster(world, band, size, referee)
    SkirmishScene(world).lay_out(referee)
    note_distances(world)
    begin_round(world, referee)
    judge(world)
    return world


def resume(scenario: SkirmishScenario, state: State) -> World:
    """The house rules may have changed since the last step, and taken a weapon or a kind away."""
    rules = scenario.rules
    gone = [*state.rescued, *(each.figure for each in (*state.fallen, *state.lost))]
    gone += [figure for figure, _ in state.dismissed]
    for figure in (*state.figures.values(), *gone):
        if figure.weapon and figure.weapon not in rules.weapons:
            figure.weapon = FAMAS
        if figure.side == "zombie" and figure.kind not in rules.kinds:
            figure.kind = ZOMBIE
    world = World(scenario, state)
    if state.phase is Phase.FIRE and not rules.alternate_figures and state.agenda:
        _merge_the_steps(world)
    return world


def turn(world: World) -> Turn:
    if world.state.over:
        return world.state.over
    if not (figures := may_act(world)):
        return AUTOMATIC
    if len(figures) == 1:
        return Waiting(figures)
    first = [soldier.id for soldier in yet_to_fire(world)]
    return Waiting((*first, *(number for number in figures if number not in first)))


def apply(world: World, action: Action, plan: Plan, referee: Referee) -> None:
    plan.resolve(referee)
    if world.state.contacts:
        SkirmishScene(world).look(referee)
    if not plan.free:
        take_stock(world, referee)


def take_stock(world: World, referee: Referee) -> None:
    judge(world)
    if not world.state.over:
        _skip_the_idle(world, referee)
        judge(world)


def put_to_work(world: World, referee: Referee) -> None:
    """A long action takes the place of a round's fire and move, but not of its melee."""
    if world.state.phase in (Phase.FIRE, Phase.MOVE):
        for person in world.living:
            if person.task and yet_to_act(world, person):
                excuse(world, person)
                person.task = work_on(person.task, person.name, True, referee)


def advance(world: World, referee: Referee) -> bool:
    state = world.state
    if state.others and not state.agenda:
        act = others.fight_back if state.phase is Phase.MELEE else others.activate
        acted = act(world, state.figures[state.others.pop(0)], referee)
        state.ranked = False
        judge(world)
        return acted
    if state.phase is Phase.MOVE and state.horde:
        acted = horde.activate(world, horde.next_zombie(world), referee)
        state.owed = max(0, state.owed - acted)
        return acted
    if state.phase is Phase.GRAB and state.horde:
        acted = combat.grab(world, horde.next_zombie(world), referee)
        judge(world)
        return acted
    if state.phase is Phase.GRAB:
        _end_round(world, referee)
    else:
        _begin(world, _NEXT[state.phase])
    return False


def remove(world: World, figure_id: int) -> None:
    lose(world, world.state.figures[figure_id], None)
    judge(world)


def begin_round(world: World, referee: Referee) -> None:
    state = world.state
    state.round, state.moving = state.round + 1, False
    referee.tell(RoundBegan(state.round))
    if state.round == world.rules.horde_from_turn and state.horde_mode is None:
        referee.tell(HordeBegan())
    for zombie in world.zombies:
        zombie.pushed = False
    for soldier in world.living:
        soldier.moved = soldier.busy = soldier.climbed = soldier.snapped = soldier.spent = False
        soldier.shots, soldier.held = 0, bool(world.zombies_touching(soldier.at))
    _begin(world, Phase.FIRE if world.rules.alternate_figures else Phase.MOVE)
    if state.contacts:
        SkirmishScene(world).look(referee)
        SkirmishScene(world).make_way(referee)
    put_to_work(world, referee)
    if state.phase is Phase.FIRE and not state.agenda:
        _begin(world, Phase.MOVE)


_NEXT = {Phase.FIRE: Phase.MOVE, Phase.MOVE: Phase.MELEE, Phase.MELEE: Phase.GRAB}


def _begin(world: World, phase: Phase) -> None:
    state = world.state
    state.phase, state.owed, state.ranked = phase, 0, False
    soldiers = sorted(world.soldiers, key=lambda soldier: soldier.seat or 0)
    state.others = turn_order(world.others) if phase in (Phase.MOVE, Phase.MELEE) else []
    if phase is Phase.MOVE:
        state.horde = [zombie.id for zombie in world.zombies]
        soldiers = [soldier for soldier in soldiers if not soldier.shots]
    elif phase is Phase.GRAB:
        close = (world.zombies_touching(soldier.at) for soldier in (*soldiers, *world.others))
        state.horde = list({zombie.id: None for zombies in close for zombie in zombies})
    state.agenda = [soldier.id for soldier in soldiers if can_decide(world, soldier)]
    while state.excused:
        if figure := state.figures.get(state.excused.pop()):
            world.dequeue(figure)


def _merge_the_steps(world: World) -> None:
    """The sides have stopped alternating during the first step. Nobody loses a shot by it."""
    firing = [number for number in world.state.agenda if world.state.figures[number].shots]
    _begin(world, Phase.MOVE)
    world.state.agenda[:0] = firing


def _skip_the_idle(world: World, referee: Referee) -> None:
    """Nobody is asked to pass: a soldier with no choice left is done."""
    for soldier in [world.state.figures[number] for number in world.state.agenda]:
        if not can_decide(world, soldier):
            finish(world, soldier, referee)


def _end_round(world: World, referee: Referee) -> None:
    if world.state.contacts and world.state.fired_in == world.state.round:
        SkirmishScene(world).drift(referee)
    arrivals.bring_waves(world, referee)
    arrivals.replace_the_fallen(world, referee)
    judge_round(world)
    if not world.state.over:
        begin_round(world, referee)
