"""Getting somewhere, and getting away."""

from collections.abc import Container, Sequence
from itertools import takewhile

from shamble.games.z3e.bot.fighting import attack
from shamble.games.z3e.bot.points import buy
from shamble.games.z3e.bot.situation import ELBOW_ROOM, Situation
from shamble.games.z3e.characters import LOCKPICKING
from shamble.games.z3e.state import Figure
from shamble.kit import Action
from shamble.kit.engine import way_through
from shamble.kit.grid import approach, descend, door_ahead, reach

# One more than this and the horde presses.
CROWD = 3
# From this far, a zombie needs two rounds to come within reach: one is free to use.
SAFE_GAP = 3
# Running costs a round of getting ready, which there isn't time for with a threat this near.
TOO_NEAR_TO_RUN = 8
# How far to go to bring a hand weapon to bear.
CHARGE = 4
# Nobody gets more than this many steps from the rest.
STRUNG_OUT = 7


def back_away(now: Situation) -> Action | None:
    """Give ground when crowded or caught with an empty gun, but only if it buys something."""
    if now.danger > 1:
        return None
    world, me = now.world, now.me
    biting = [each for each in now.biting() if each.side == "zombie"]
    # A weapon with an attack for each of them does better to use them.
    crowded = len(biting) >= CROWD and len(biting) > now.weapon.attacks
    empty = now.weapon.rounds and not now.held.loaded and me.gear.spares
    if not (crowded or (empty and biting)):
        return None

    move, _ = world.speeds(me)
    fields = [world.board.field(each.cell) for each in now.within(move + SAFE_GAP, now.threats)]
    company = [world.board.field(each.cell) for each in now.comrades()]
    refuges = []
    for cell in reach(world.board, me.cell, move, now.taken, world.shut):
        gaps = [steps[cell] for steps in fields]
        gap = min(SAFE_GAP, *gaps)
        if gap == SAFE_GAP or (crowded and gaps.count(1) <= 1):
            apart = min((steps[cell] for steps in company), default=0)
            refuges.append((-gap, apart, cell))
    return now.move_to(min(refuges)[2]) if refuges else None


def toward(
    now: Situation,
    field: Sequence[int],
    stop_at: int = 0,
    hurry: bool = False,
    bounds: Container[int] | None = None,
) -> Action | None:
    """A move down a distance field, or the door that is in the way. It stays within `bounds`."""
    world, me = now.world, now.me
    left = field[me.cell] - stop_at
    if left <= 0:
        return None
    move, run = world.speeds(me)
    pace = run if hurry or now.danger > TOO_NEAR_TO_RUN or not move else move
    # One hex more than a walk isn't worth being winded for.
    if left == move + 1 and move and not (hurry or me.winded):
        pace = move
    path = approach(world.board, field, me.cell, min(pace, left), now.taken, world.shut)
    if bounds is not None:
        path = list(takewhile(bounds.__contains__, path))
        return now.move_to(path[-1]) if path else _inner_door(now, field, bounds)
    if path:
        return now.move_to(path[-1])
    if (door := door_ahead(world.board, field, me.cell, world.shut)) is not None:
        return _get_through(now, door)
    return go_round(now, field, pace)


def _inner_door(now: Situation, field: Sequence[int], bounds: Container[int]) -> Action | None:
    world, cell = now.world, now.me.cell
    door = door_ahead(world.board, field, cell, world.shut)
    beyond = [other for other, crossing in world.board.links[cell].items() if crossing == door]
    if door is None or not all(other in bounds for other in beyond):
        return None
    return _get_through(now, door)


def _get_through(now: Situation, door: int) -> Action | None:
    world, me = now.world, now.me
    if not world.doors.is_stuck(me, door):
        return now.act("open", str(door))
    force = now.act("force", str(door))
    if world.locked >> door & 1 and (way := way_through(world, me, door)) != force:
        return way or step_aside(now)
    too_weak = not world.doors.forcing(me, door).chance
    if world.locked >> door & 1 and (lesson := buy(now, LOCKPICKING, vital=too_weak)):
        return lesson
    return step_aside(now) if too_weak else force


def go_round(now: Situation, field: Sequence[int], pace: int, gain: int = 1) -> Action | None:
    """The best hex in reach, by however crooked a way, if it is so many steps nearer."""
    world, here = now.world, now.me.cell
    straight = descend(world.board.ways(world.shut), field, here, pace, now.taken)
    cells = (
        straight if len(straight) == pace else reach(world.board, here, pace, now.taken, world.shut)
    )
    best = min(cells, key=field.__getitem__, default=here)
    return now.move_to(best) if field[best] + gain <= field[here] else None


def step_aside(now: Situation) -> Action | None:
    """Let someone else have this hex."""
    world, me = now.world, now.me
    cells = reach(world.board, me.cell, min(2, world.speeds(me)[1]), now.taken, world.shut)
    return now.move_to(list(cells)[-1]) if cells and now.within(2, now.allies) else None


def close_with(now: Situation, foe: Figure, bounds: Container[int] | None = None) -> Action | None:
    """Go for a foe. One that is about to step up is left to: whoever steps up strikes second."""
    coming = foe.prey == now.me.id and not (foe.burning or foe.down or now.world.helpless(foe))
    if coming and now.steps[foe.cell] == 2 and foe.side == "zombie":
        return attack(now, now.foes) or now.act("wait")
    stop_at = 0 if now.steps[foe.cell] == 1 and not now.world.adjacent(now.me, foe) else 1
    return toward(now, now.world.board.field(foe.cell), stop_at, bounds=bounds)


def engage(
    now: Situation, foes: list[Figure], bounds: Container[int] | None = None
) -> Action | None:
    """Attack these, or step up to them with a hand weapon."""
    if action := attack(now, foes):
        return action
    if foes and now.weapon.reach == 1 and 1 < now.steps[foes[0].cell] <= CHARGE:
        return close_with(now, foes[0], bounds)
    return None


def rally(now: Situation) -> Action | None:
    """Rejoin the nearest comrade, if even that one is far off."""
    nearest = min(now.comrades(), key=lambda each: now.steps[each.cell], default=now.me)
    if now.steps[nearest.cell] <= STRUNG_OUT:
        return None
    return toward(now, now.world.board.field(nearest.cell), ELBOW_ROOM)
