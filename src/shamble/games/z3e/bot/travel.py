"""Getting to a place or a prize, all together."""

from collections.abc import Sequence

from shamble.games.z3e.bot.chores import DETOUR, errand, search
from shamble.games.z3e.bot.fighting import attack
from shamble.games.z3e.bot.footwork import (
    STRUNG_OUT,
    close_with,
    engage,
    go_round,
    step_aside,
    toward,
)
from shamble.games.z3e.bot.situation import ELBOW_ROOM, Situation
from shamble.games.z3e.prize import bearer
from shamble.games.z3e.state import Figure
from shamble.kit import Action
from shamble.kit.engine import objective
from shamble.kit.grid import approach

# This near the way out, getting there matters more than fighting or keeping together.
HOME_STRAIGHT = 12
# The steps a round that can be counted on, with fights and doors along the way.
STEADY_PACE = 1.5
# A move that gains fewer steps than this is worth less than an attack.
REAL_GROUND = 2


def finish_the_goal(now: Situation) -> Action | None:
    """With the way out a move away, or the prize at hand, never mind the fight."""
    world, me = now.world, now.me
    kind = world.scenario.goal.kind
    if not world.goal_cells or me.side != "party" or kind == "rescue":
        return None
    holder = bearer(world) if kind == "bring" else None
    if world.state.contacts and kind == "reach" and objective(world, now.me) != world.goal_cells:
        return None
    if kind == "reach" or holder is me:
        field, (_, run) = world.board.field(*world.goal_cells), world.speeds(me)
        if 0 < field[me.cell] <= run:
            path = approach(world.board, field, me.cell, run, now.taken, world.shut)
            if path and not field[path[-1]]:
                return now.move_to(path[-1])
    elif holder is None:
        wanted = objective(world, now.me)
        for cache in world.state.caches:
            if now.steps[cache.cell] <= 1 and cache.cell in wanted:
                task = f"search{cache.id}"
                taken = any(each.chore == task and each.progress for each in now.comrades())
                if not taken and (action := search(now, cache, vital=True)):
                    return action
    return None


def travel(now: Situation, cells: Sequence[int]) -> Action | None:
    """Clear the way ahead, leave nobody behind, and outrun the rest."""
    world, me = now.world, now.me
    field = world.board.field(*cells)
    here, leaving = field[me.cell], cells == world.goal_cells
    if leaving and not here:
        return _make_room(now, field)
    late, in_the_way = _short_of_time(now, cells), _in_the_way(now, field)
    nearly_out = leaving and here <= HOME_STRAIGHT and now.threats
    # Zombies can be outrun, but bullets can't.
    racing = late and all(each.side == "zombie" for each in in_the_way)
    if (nearly_out or racing) and (action := _push_on(now, field)):
        return action
    action = _break_out(now, field) or engage(now, in_the_way) or errand(now, 1 if late else DETOUR)
    if action:
        return action
    # Whoever has the prize need wait for nobody.
    behind = [] if leaving and bearer(world) is me else now.comrades()
    behind = [each for each in behind if field[each.cell] > here]
    if action := _go_back_for(now, behind):
        return action
    if not leaving and any(world.board.adjacent(me.cell, cell, world.shut) for cell in cells):
        # At the prize, but not the one to get it.
        return engage(now, now.threats) or step_aside(now)
    rear = max((field[each.cell] for each in behind), default=here)
    clear_ahead = all(field[each.cell] > here for each in now.threats)
    return toward(now, field, max(0, rear - STRUNG_OUT), hurry=clear_ahead)


def _short_of_time(now: Situation, cells: Sequence[int]) -> bool:
    """Whether a steady pace, by way of these cells, would miss the deadline."""
    world = now.world
    if (deadline := world.scenario.goal.deadline) is None:
        return False
    onward = world.board.field(*world.goal_cells)
    steps = min(now.steps[cell] + onward[cell] for cell in cells)
    return steps > (deadline - world.state.round) * STEADY_PACE


def _push_on(now: Situation, field: Sequence[int]) -> Action | None:
    """Take a move that gains real ground, whatever there is to shoot at."""
    if action := go_round(now, field, now.world.speeds(now.me)[1], REAL_GROUND):
        return action
    # Then only a door is worth the round.
    action = toward(now, field, hurry=True)
    return action if action and action.place is None else None


def _break_out(now: Situation, field: Sequence[int]) -> Action | None:
    """When hemmed in, hack at the weakest of those in front, harmless or not."""
    blockers = [each for each in now.beside(now.foes) if field[each.cell] < field[now.me.cell]]
    if not blockers or toward(now, field):
        return None
    weakest = max(blockers, key=lambda each: each.injuries)
    return now.act("finish", "", weakest) if now.world.helpless(weakest) else attack(now, [weakest])


def _in_the_way(now: Situation, field: Sequence[int]) -> list[Figure]:
    """Anyone near enough to shoot back, and the zombies that are close ahead."""
    rules, here = now.world.rules, field[now.me.cell]
    return [
        each
        for each in now.within(rules.medium_range, now.threats)
        if each.side != "zombie"
        or (field[each.cell] < here and now.steps[each.cell] <= rules.short_range)
    ]


def _go_back_for(now: Situation, stragglers: list[Figure]) -> Action | None:
    """One who is only slow is waited for. One who has been caught needs help."""
    for straggler in stragglers:
        steps = now.world.board.field(straggler.cell)
        captors = [each for each in now.foes if steps[each.cell] == 1]
        if len(captors) > 1 and (action := attack(now, captors) or close_with(now, captors[0])):
            return action
    return None


def _make_room(now: Situation, field: Sequence[int]) -> Action | None:
    """In the goal's area, move to the back of it when someone is waiting to get in."""
    world, me = now.world, now.me
    waiting = [each for each in now.allies if field[each.cell]]
    for other in now.within(world.speeds(me)[1], waiting):
        steps = world.board.field(other.cell)
        in_the_way = steps[me.cell] == field[other.cell] <= ELBOW_ROOM
        if in_the_way and (free := [cell for cell in world.paths(me) if not field[cell]]):
            deepest = max(free, key=steps.__getitem__)
            if steps[deepest] > steps[me.cell]:
                return now.move_to(deepest)
    return None
