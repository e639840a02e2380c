"""What is left of a soldier's turn."""

from shamble.games.skirmish.noise import listen
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.world import World
from shamble.kit import Referee
from shamble.kit.showing import listed


def may_act(world: World) -> tuple[int, ...]:
    """When the sides alternate, a zombie may be owed a move, and a begun move is finished first."""
    state = world.state
    if world.rules.alternate_figures and state.phase is Phase.MOVE:
        # In fog the game pauses even with no zombie left to move, or the pause would tell of one.
        if state.owed and (state.horde or world.has_fog):
            return ()
        if begun := [number for number in state.agenda if state.figures[number].moved]:
            return tuple(begun)
    return tuple(state.agenda)


def bar_to_moving(world: World, soldier: Figure) -> str:
    if world.state.phase is Phase.FIRE:
        return "Everyone fires, or holds fire, before anyone moves."
    if world.state.phase is not Phase.MOVE or soldier.held:
        return f"A zombie has hold of {soldier.name}, who can only fight."
    if soldier.statuses and not world.strides(soldier)[1]:
        return world.book.bar_to_moving(soldier)
    return _turn_begun(soldier)


def bar_to_acting(world: World, soldier: Figure) -> str:
    """What takes the place of a move is barred as a move is, unless the soldier is in a vehicle."""
    if soldier.statuses and world.state.phase is Phase.MOVE and world.garage.carrying(soldier):
        return _turn_begun(soldier)
    return bar_to_moving(world, soldier)


def _turn_begun(soldier: Figure) -> str:
    if soldier.shots:
        return f"{soldier.name} has fired, and can't move this round."
    return f"{soldier.name} has already moved." if soldier.moved else ""


def bar_to_firing(world: World, soldier: Figure) -> str:
    fighting = world.state.phase in (Phase.MELEE, Phase.GRAB)
    if fighting or soldier.held or world.zombies_touching(soldier.at):
        return f"A zombie has hold of {soldier.name}, who can only fight."
    if not soldier.weapon:
        return f"{soldier.name} has no gun."
    if not world.book.plain and (bar := world.book.bar_to_attacking(soldier, soldier.weapon)):
        return bar
    if soldier.spent:
        return f"{soldier.name} has used the whole turn."
    if world.shots_left(soldier) > 0:
        return ""
    if soldier.shots:
        return f"{soldier.name} has no shots left this round."
    if soldier.moved or soldier.busy:
        return f"The {world.rules.weapon_titles()[soldier.weapon]} can't move and fire."
    return f"Too late for this round: {soldier.name} has to fire before anyone moves."


def yet_to_fire(world: World) -> list[Figure]:
    """The soldiers with a target, whose full-rate fire the round's first move would end."""
    state = world.state
    if not world.rules.fire_first or state.phase is not Phase.MOVE or world.fire_is_over:
        return []
    soldiers = (state.figures[number] for number in state.agenda)
    return [soldier for soldier in soldiers if _has_a_shot(world, soldier)]


def cost_to_friends(world: World, mover: Figure) -> str:
    """The warning for whoever would move first, if others still have fire to lose."""
    friends = [soldier for soldier in yet_to_fire(world) if soldier is not mover]
    slowed = [each.name for each in friends if world.weapon(each).snap_shots and not each.shots]
    stopped = [each.name for each in friends if each.shots or not world.weapon(each).snap_shots]
    costs = [f"{listed(stopped)} can't fire this round"] if stopped else []
    if slowed:
        costs.append(f"{listed(slowed)} can only take a snap shot")
    return f"Once anyone moves, {', and '.join(costs)}." if costs else ""


def can_decide(world: World, soldier: Figure) -> bool:
    """Whether a soldier has any choice to make in this phase."""
    if world.state.phase is Phase.GRAB:
        return False
    if world.state.phase is Phase.MELEE:
        return bool(world.zombies_touching(soldier.at)) and world.can_attack(soldier)
    return not bar_to_acting(world, soldier) or _has_a_shot(world, soldier)


def finish(world: World, soldier: Figure, referee: Referee) -> None:
    """A soldier is done for this phase. The end of a firing is when its noise is rolled for."""
    state = world.state
    if soldier.id not in state.agenda:
        return
    state.agenda.remove(soldier.id)
    if state.phase is Phase.MELEE:
        return
    if soldier.shots and not world.rules.noise_per_shot:
        listen(world, soldier, referee)
    if state.phase is Phase.MOVE and world.rules.alternate_figures:
        state.owed, state.ranked = state.owed + 1, False


def _has_a_shot(world: World, soldier: Figure) -> bool:
    if bar_to_firing(world, soldier):
        return False
    return any(world.sees(soldier, foe) for foe in world.foes())
