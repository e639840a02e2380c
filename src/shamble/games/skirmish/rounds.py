"""The order of play: fire, the moves of soldiers, other people and zombies, and then melee."""

from shamble.games.skirmish import combat, horde
from shamble.games.skirmish.events import HordeBegan
from shamble.games.skirmish.others import SkirmishNpc
from shamble.games.skirmish.rules import FAMAS, ZOMBIE
from shamble.games.skirmish.state import Phase
from shamble.games.skirmish.turns import can_decide, finish, may_act, yet_to_fire
from shamble.games.skirmish.world import World
from shamble.kit import Referee
from shamble.kit.engine import encounters, end_round, judge, put_to_work, turn_order


def refit(world: World) -> None:
    """The house rules may have changed since the last step, and taken a weapon or a kind away."""
    rules, state = world.rules, world.state
    for figure in state.everyone():
        if figure.weapon and figure.weapon not in rules.weapons:
            figure.weapon = FAMAS
        if figure.side == "zombie" and figure.kind not in rules.kinds:
            figure.kind = ZOMBIE
    if state.phase is Phase.FIRE and not rules.alternate_figures and state.agenda:
        _merge_the_steps(world)


def waiting_for(world: World) -> tuple[int, ...]:
    """Those who would lose their fire by anyone's move come first."""
    if len(figures := may_act(world)) < 2:
        return figures
    first = [soldier.id for soldier in yet_to_fire(world)]
    return *first, *(number for number in figures if number not in first)


def settle(world: World, referee: Referee) -> None:
    judge(world)
    if not world.state.over:
        _skip_the_idle(world, referee)
        judge(world)


def work(world: World, referee: Referee) -> None:
    """A long action takes the place of a round's fire and move, but not of its melee."""
    if world.state.phase in (Phase.FIRE, Phase.MOVE):
        put_to_work(world, referee)


def advance(world: World, referee: Referee) -> bool:
    state = world.state
    if state.others and not state.agenda:
        npc = SkirmishNpc(world, state.figures[state.others.pop(0)], referee)
        acted = npc.fight_back() if state.phase is Phase.MELEE else npc.take_turn()
        state.ranked = False
        judge(world)
        return acted
    if state.phase is Phase.MOVE and state.horde:
        acted = horde.activate(world, zombie := horde.next_zombie(world), referee)
        if state.owed and acted and world.seen(zombie):
            state.owed -= 1
        return acted
    if state.owed and state.agenda:
        state.owed = 0
        return False
    if state.phase is Phase.GRAB and state.horde:
        acted = combat.grab(world, horde.next_zombie(world), referee)
        judge(world)
        return acted
    if state.phase is Phase.GRAB:
        end_round(world, referee)
    else:
        _begin(world, _NEXT[state.phase])
    return False


def open_round(world: World, referee: Referee) -> None:
    state = world.state
    state.moving = False
    if state.round == world.rules.horde_from_turn and state.horde_mode is None:
        referee.tell(HordeBegan())
    for zombie in world.zombies():
        zombie.pushed = False
    for soldier in world.living:
        soldier.moved = soldier.busy = soldier.climbed = soldier.snapped = soldier.spent = False
        soldier.shots = soldier.hushed = 0
        soldier.held = bool(world.zombies_touching(soldier.at))
    _begin(world, Phase.FIRE if world.rules.alternate_figures else Phase.MOVE)
    encounters.open_round(world, referee)
    work(world, referee)
    if state.phase is Phase.FIRE and not state.agenda:
        _begin(world, Phase.MOVE)


_NEXT = {Phase.FIRE: Phase.MOVE, Phase.MOVE: Phase.MELEE, Phase.MELEE: Phase.GRAB}


def _begin(world: World, phase: Phase) -> None:
    state = world.state
    state.phase, state.owed, state.ranked = phase, 0, False
    soldiers = world.party()
    state.others = turn_order(world.others()) if phase in (Phase.MOVE, Phase.MELEE) else []
    if phase is Phase.MOVE:
        state.horde = [zombie.id for zombie in world.zombies()]
        soldiers = [soldier for soldier in soldiers if not soldier.shots]
    elif phase is Phase.GRAB:
        close = (world.zombies_touching(soldier.at) for soldier in (*soldiers, *world.others()))
        state.horde = list({zombie.id: None for zombies in close for zombie in zombies})
        if not world.book.plain:
            afar = (each.id for each in world.zombies() if world.prey_in_range(each))
            state.horde = list(dict.fromkeys([*state.horde, *afar]))
    state.agenda = [soldier.id for soldier in soldiers if can_decide(world, soldier)]
    while state.excused:
        if figure := state.figures.get(state.excused.pop()):
            world.dequeue(figure)


def _merge_the_steps(world: World) -> None:
    """The sides have stopped alternating during the first step. Nobody loses a shot by it."""
    firing = [number for number in world.state.agenda if world.figures[number].shots]
    _begin(world, Phase.MOVE)
    world.state.agenda[:0] = firing


def _skip_the_idle(world: World, referee: Referee) -> None:
    """Nobody is asked to pass: a soldier with no choice left is done."""
    for soldier in [world.figures[number] for number in world.state.agenda]:
        if not can_decide(world, soldier):
            finish(world, soldier, referee)
