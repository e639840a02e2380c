"""Dying, and rising."""

from shamble.core.referee import Referee
from shamble.engine.events import Appeared
from shamble.games.z3e.characters import attribute_check
from shamble.games.z3e.events import Did, Turned
from shamble.games.z3e.rolls import roll_open
from shamble.games.z3e.rules import ZOMBIE
from shamble.games.z3e.state import Cache, Figure, Gear
from shamble.games.z3e.world import ALLIES, World


def die(
    world: World,
    figure: Figure,
    cause: str,
    referee: Referee,
    rises: bool = False,
    free_replacement: bool = False,
) -> None:
    world.depart(figure, "killed", cause)
    if figure.side == "zombie":
        return
    if rises:
        zombie = world.add("zombie", ZOMBIE, figure.cell)
        zombie.name = f"What was {figure.name}"
        referee.tell(Appeared(zombie))
    if world.rules.sanity:
        _shake_witnesses(world, figure, referee)
    if not (figure.side == "party" and world.cast.replace(figure, referee, free_replacement)):
        drop_gear(world, figure)


def turn(world: World, figure: Figure, referee: Referee) -> None:
    """An infection runs its course."""
    figure.dies_at = None
    referee.tell(Turned(figure))
    die(world, figure, "Died of a bite, and rose,", referee, rises=True)


def drop_gear(world: World, figure: Figure) -> None:
    gear, state = figure.gear, world.state
    if gear.weapons or gear.spares or gear.items:
        # A count of the caches would tell of those dropped out of sight.
        number, name = len(world.scenario.stashes) + figure.id, f"{figure.name}'s gear"
        state.caches.append(Cache(number, figure.cell, name, gear, known=world.seen(figure)))
        figure.gear = Gear()


def names_used(world: World) -> set[str]:
    """Those that the party knows of, as a newcomer's name mustn't hint at a hidden stranger's."""
    fallen = [each.figure for each in world.state.departed if each.figure.side == "party"]
    known = {figure.name for figure in (*filter(world.seen, world.living), *fallen)}
    listed = {each.name for each in (*world.scenario.party, *world.scenario.others)}
    return known.union(listed, world.scenario.taken_names)


def _shake_witnesses(world: World, fallen: Figure, referee: Referee) -> None:
    for witness in world.living:
        if fallen.side in ALLIES[witness.side] and world.sees(witness, fallen):
            nerve = attribute_check(world.rules, witness, "wis")
            if not roll_open(world.watching(witness, referee), nerve, witness):
                if witness.down != "injured":
                    witness.down = "shaken"
                referee.tell(Did(witness, "lose nerve"))
