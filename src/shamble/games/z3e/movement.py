"""Moving along a path, and forcing a door: the same for the living and the dead."""

from collections.abc import Sequence

from shamble.core.grid.witness import Moved
from shamble.core.referee import Referee
from shamble.encounters.grid_scene import glimpse_from
from shamble.games.z3e.characters import attribute_check
from shamble.games.z3e.rolls import roll_open
from shamble.games.z3e.state import Door, Figure
from shamble.games.z3e.world import World


def walk(world: World, figure: Figure, path: Sequence[int], move: int, referee: Referee) -> None:
    """Follow a free path. Anything longer than `move`, the combat move, is full speed."""
    start, ran = figure.cell, len(path) > move
    world.move(figure, path[-1])
    if ran:
        figure.winded = True
    if world.state.contacts and figure.side == "party":
        glimpse_from(world, world.state.contacts, path)
    referee.tell(Moved(figure, start, path, ran))


def force(world: World, figure: Figure, number: int, referee: Referee, modifier: int = 0) -> bool:
    """One STR check against a door, and whether it breaks."""
    door = world.state.doors[number]
    strength = attribute_check(world.rules, figure, "str").eased(modifier)
    if not roll_open(world.watching(figure, referee), strength, figure):
        return False
    door.battered += 1
    world.state.momentum.last_round = world.state.round
    if door.state == "barred" and door.battered < world.rules.barred_door:
        return False
    world.set_door(number, Door("broken"))
    return True
