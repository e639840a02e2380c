"""What to do about the goal: travel to it, hold a house, hunt, or stand guard."""

from shamble.core.actions import Action
from shamble.engine.goals import objective
from shamble.games.z3e.prize import bearer
from shamble.games.z3e.tactics.chores import DETOUR, STROLL, errand
from shamble.games.z3e.tactics.fighting import attack
from shamble.games.z3e.tactics.footwork import CHARGE, close_with, engage, rally, step_aside, toward
from shamble.games.z3e.tactics.holding import hold, repel
from shamble.games.z3e.tactics.places import house_at, search_stop
from shamble.games.z3e.tactics.situation import BREATHING_SPACE, ELBOW_ROOM, Situation
from shamble.games.z3e.tactics.travel import travel

# A guard leaves its post only for a noise within this many steps.
EARSHOT = 10


def pursue(now: Situation) -> Action | None:
    world, me = now.world, now.me
    kind = world.scenario.goal.kind
    if me.side == "hostile":
        return _guard(now)
    if me.side == "friend":
        leaves = kind == "bring" and bearer(world) is me
        return travel(now, world.goal_cells) if leaves else _escort(now)
    if kind == "last":
        return hold(now, house_at(world.board, world.scenario.start))
    if action := repel(now):
        return action
    if not (kind == "defeat" and now.foes) and (cells := objective(world, now.me)):
        return travel(now, cells)
    return _hunt(now)


def _hunt(now: Situation) -> Action | None:
    """Let them come while they will. Then go after the rest, and search for any in hiding."""
    world = now.world
    if action := engage(now, now.foes) or errand(now, STROLL):
        return action
    if not now.foes:
        stop = search_stop(world.board, world.scenario.start, world.state.round)
        return toward(now, world.board.field(stop))
    foe = now.foes[0]
    coming = foe.prey is not None and not (foe.burning or world.helpless(foe))
    if coming and now.steps[foe.cell] > CHARGE:
        return rally(now)
    return close_with(now, foe)


def _escort(now: Situation) -> Action | None:
    """A friend stays where it is until it sees or hears the party, and then keeps up."""
    if action := engage(now, now.within(BREATHING_SPACE, now.threats)) or errand(now, DETOUR):
        return action
    party = [each for each in now.allies if each.side == "party"]
    if not party:
        return attack(now, now.threats) or _investigate(now)
    leader = min(party, key=lambda each: now.steps[each.cell])
    if now.steps[leader.cell] == 1 and now.world.board.doors_at(now.me.cell):
        return step_aside(now)
    return toward(now, now.world.board.field(leader.cell), ELBOW_ROOM)


def _guard(now: Situation) -> Action | None:
    """A hostile goes for the living on sight, and shoots zombies only when they come close."""
    living = [each for each in now.foes if each.side != "zombie"]
    if living:
        return attack(now, living) or close_with(now, living[0])
    return engage(now, now.within(CHARGE, now.threats)) or _investigate(now)


def _investigate(now: Situation) -> Action | None:
    """Go and look where a noise came from, or where the party was last known to be."""
    heard = [
        noise.cell
        for noise in now.world.state.noises
        if now.steps[noise.cell] <= min(noise.carries, EARSHOT)
    ]
    place = min(heard, key=now.steps.__getitem__, default=now.me.lure)
    return None if place is None else toward(now, now.world.board.field(place), 1)
