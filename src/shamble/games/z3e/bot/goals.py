"""What to do about the goal: travel to it, hold a house, hunt, or stand guard."""

from functools import lru_cache

from shamble.games.z3e.bot.chores import DETOUR, STROLL, errand, search
from shamble.games.z3e.bot.fighting import attack
from shamble.games.z3e.bot.footwork import CHARGE, close_with, engage, rally, step_aside, toward
from shamble.games.z3e.bot.holding import hold, house_at, repel
from shamble.games.z3e.bot.situation import BREATHING_SPACE, ELBOW_ROOM, Situation
from shamble.games.z3e.bot.travel import travel
from shamble.games.z3e.prize import bearer
from shamble.kit import Action
from shamble.kit.engine import detour, objective
from shamble.kit.grid import Board
from shamble.kit.reading import MOST_ROUNDS, Area

# A guard leaves its post only for a noise within this many steps.
EARSHOT = 10
# A search allows a round for every so many steps, and some more at each stop for doors.
SEARCH_PACE = 6
ROUNDS_AT_A_STOP = 2


def pursue(now: Situation) -> Action | None:
    world, me = now.world, now.me
    kind = world.scenario.goal.kind
    if me.side == "hostile":
        return _guard(now)
    if me.side == "friend":
        leaves = kind == "bring" and bearer(world) is me
        return travel(now, world.goal_cells) if leaves else _escort(now)
    if (cell := detour(world, me)) is not None:
        return _go_first_to(now, cell)
    if kind == "last":
        return hold(now, house_at(world.board, world.scenario.start))
    if action := repel(now):
        return action
    if not (kind == "defeat" and now.foes) and (cells := objective(world, now.me)):
        return travel(now, cells)
    return _hunt(now)


def _go_first_to(now: Situation, cell: int) -> Action | None:
    """For a key, a thing or a way round a locked door. Foes that are close come first."""
    world = now.world
    if action := engage(now, now.within(ELBOW_ROOM, now.threats)):
        return action
    for cache in world.state.caches:
        if cache.cell == cell and cache.known and (action := search(now, cache, vital=True)):
            return action
    return toward(now, world.board.field(cell))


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
    if now.me.following and (action := _catch_up(now)):
        return action
    if action := engage(now, now.within(BREATHING_SPACE, now.threats)) or errand(now, DETOUR):
        return action
    party = [each for each in now.allies if each.side == "party"]
    if not party:
        return attack(now, now.threats) or _investigate(now)
    leader = min(party, key=lambda each: now.steps[each.cell])
    if now.steps[leader.cell] == 1 and now.world.board.doors_at(now.me.cell):
        return step_aside(now)
    return toward(now, now.world.board.field(leader.cell), ELBOW_ROOM)


def _catch_up(now: Situation) -> Action | None:
    """One who has fallen in, as a driver does, runs after the party rather than stop to fight."""
    leader = min(now.world.party(), key=lambda each: now.steps[each.cell], default=None)
    if leader is None or now.steps[leader.cell] <= BREATHING_SPACE:
        return None
    return toward(now, now.world.board.field(leader.cell), ELBOW_ROOM, hurry=True)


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


@lru_cache(MOST_ROUNDS)
def search_stop(board: Board, start: Area, round: int) -> int:
    """Where to be heading in a round so as to see every hex in time, with the doors shut or not."""
    stop = first = board.cells_in(start)[0]
    seen = 0
    while round > 0:
        stop, rounds, seen = _next_stop(board, first, stop, 0 if stop == first else seen)
        round -= rounds
    return stop


@lru_cache(MOST_ROUNDS)
def _next_stop(board: Board, first: int, stop: int, seen: int) -> tuple[int, int, int]:
    """The nearest hex not yet seen, the rounds allowed for it, and what has been seen so far."""
    seen |= board.view(stop, (1 << len(board.doors)) - 1) | 1 << stop
    onward = next((cell for cell in board.outward(stop) if not seen >> cell & 1), first)
    return onward, board.field(stop)[onward] // SEARCH_PACE + ROUNDS_AT_A_STOP, seen
