"""Moving, sprinting, charging and climbing."""

from msgspec.structs import replace

from shamble.games.skirmish.attacks import label
from shamble.games.skirmish.combat import swing
from shamble.games.skirmish.footing import Footing
from shamble.games.skirmish.mission import pick_up
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.turns import bar_to_moving, cost_to_friends, finish
from shamble.games.skirmish.verbs.fight import target_of
from shamble.games.skirmish.world import World
from shamble.kit import Action, IllegalMoveError, Plan, Preview, Referee
from shamble.kit.engine import number, refused
from shamble.kit.reading import MOST_STOPS
from shamble.kit.showing import Point
from shamble.kit.tabletop import Wall, Way, base_met, inches, length_of

SHUTTING = "shut"
"""The choice for a move that shuts the doors that it passes through."""


def move(world: World, soldier: Figure, action: Action) -> Plan:
    if not 0 < len(action.path) <= MOST_STOPS:
        raise IllegalMoveError(f"A move goes through 1 to {MOST_STOPS} points.")
    footing = Footing(world, soldier, action.modifier)
    way, problem = footing.through(action.path)
    if not problem:
        return walk(world, soldier, way, action)
    if len(action.path) == 1 and (over := footing.climb_to(action.path[0])):
        return _climb(world, soldier, *over)
    # A GM can allow any distance and any wall, but not two bases in one place.
    end = action.path[-1]
    bases = world.known_bases(soldier, world.other_bases(soldier))
    forced = walk(world, soldier, way if way[-1] == end else (soldier.at, end), action)
    forced.waivable = (
        end in world.board.centres and world.board.fits(end) and not base_met(end, end, bases)
    )
    if forced.objections:
        return forced

    def preview() -> Preview:
        nearest, beyond = footing.nearest_to(action.path[-1])
        instead = replace(action, path=nearest[1:] or nearest)
        shown = _preview(world, soldier, nearest, action.modifier)
        return replace(shown, beyond=beyond, instead=instead)

    return replace(forced, objections=[problem], preview=preview)


def charge(world: World, soldier: Figure, action: Action) -> Plan:
    zombie = target_of(world, action)
    if zombie.side != "zombie":
        raise IllegalMoveError("Only a zombie can be charged.")
    footing = Footing(world, soldier, action.modifier)
    if way := footing.charge(zombie):
        plan = walk(world, soldier, way, action)
        plan.label = lambda: label(swing(world, soldier, zombie))
        return plan
    too_far = f"{soldier.name} can't get to that zombie in {inches(footing.move)}."
    return refused(bar_to_moving(world, soldier) or too_far)


def climb(world: World, soldier: Figure, action: Action) -> Plan:
    which, climbs = number(action, "wall"), Footing(world, soldier).climbs()
    if which >= len(climbs) and (bar := bar_to_moving(world, soldier)):
        return refused(bar)
    if which >= len(climbs) and soldier.busy:
        return refused(f"{soldier.name} has worked a door, and a tall climb takes a whole turn.")
    if which >= len(climbs):
        return refused(f"{soldier.name} isn't next to anything that there is room to climb over.")
    return _climb(world, soldier, *climbs[which])


def _barred(world: World, soldier: Figure) -> list[str]:
    bar = bar_to_moving(world, soldier)
    return [bar] if bar else []


def _gait(world: World, soldier: Figure, way: Way, extra: int) -> str:
    if length_of(way) > world.strides(soldier, extra)[0]:
        return "sprint"
    met = (each for each in world.zombies_touching(way[-1]) if world.knows(soldier, each))
    return "charge" if any(met) else "move"


def walk(world: World, soldier: Figure, way: Way, action: Action | None = None) -> Plan:
    shutting, extra = (action.choice == SHUTTING, action.modifier) if action else (False, 0)

    def resolve(referee: Referee) -> None:
        free = world.unobstructed(soldier, way, referee)
        gait = _gait(world, soldier, free, extra)
        _arrive(world, soldier, free, gait, referee)
        for door in world.doors_on(free) if shutting else ():
            if world.state.doors[door].state == "open" and not world.in_doorway(door):
                world.doors.shut(soldier, door, referee)
        if gait == "sprint":
            soldier.spent = True
            finish(world, soldier, referee)

    return Plan(
        resolve,
        _barred(world, soldier),
        lambda: _preview(world, soldier, way, extra),
        waivable=True,
    )


def _climb(world: World, soldier: Figure, wall: Wall, landing: Point) -> Plan:
    """What is taller than a person takes the whole turn, and anything lower the whole move."""
    way, tall = (soldier.at, landing), wall.blocks_sight

    def resolve(referee: Referee) -> None:
        soldier.climbed = True
        _arrive(world, soldier, way, "climb", referee)
        if tall:
            soldier.spent = True
            finish(world, soldier, referee)

    def preview() -> Preview:
        cost = "It takes the whole turn" if tall else "It takes the whole move"
        return Preview(f"Climb the {wall.kind}", [cost], cost_to_friends(world, soldier), way)

    return Plan(resolve, _barred(world, soldier), preview, waivable=True)


def _arrive(world: World, soldier: Figure, way: Way, gait: str, referee: Referee) -> None:
    soldier.moved = True
    world.state.moving, world.state.ranked = True, False
    world.walk(soldier, way, referee, gait)
    pick_up(world, soldier, way, referee)


def _preview(world: World, soldier: Figure, way: Way, extra: int) -> Preview:
    gait, tape = _gait(world, soldier, way, extra), inches(length_of(way))
    if gait == "charge":
        title, line = "Charge into contact", f"{soldier.name} will strike first"
    elif gait == "sprint":
        title, line = f"Sprint {tape}", "No shooting after a sprint"
    elif soldier.weapon and world.weapon(soldier).snap_shots:
        title, line = f"Move {tape}", f"Then a snap shot, at {world.rules.snap_shot:+}"
    else:
        title, line = f"Move {tape}", "This gun can't fire after a move"
    lines = [line]
    if world.doors_on(way, world.shut):
        lines.append("Opens the door on the way")
    return Preview(title, lines, cost_to_friends(world, soldier), way, tape=tape)
