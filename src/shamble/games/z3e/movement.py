"""Moving along a path, and forcing a door: the same for the living and the dead."""

from collections.abc import Sequence

from shamble.core.referee import Referee
from shamble.engine.state import Door
from shamble.games.z3e.characters import attribute_check
from shamble.games.z3e.rolls import roll_open
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World


def walk(world: World, figure: Figure, path: Sequence[int], move: int, referee: Referee) -> None:
    """Follow a free path. Anything longer than `move`, the combat move, is full speed."""
    ran = len(path) > move
    figure.winded |= ran
    world.walk(figure, path, referee, ran)


def force(world: World, figure: Figure, number: int, referee: Referee, modifier: int = 0) -> bool:
    """One STR check against a door, and whether it breaks."""
    door = world.state.doors[number]
    strength = attribute_check(world.rules, figure, "str").eased(modifier)
    if not roll_open(world.watching(figure, referee), strength, figure):
        return False
    door.battered += 1
    world.note_progress()
    if door.state == "barred" and door.battered < world.rules.barred_door:
        return False
    world.replace_door(number, Door("broken"))
    return True
