"""Dying, and rising."""

from shamble.core.referee import Referee
from shamble.engine.events import Appeared, Did
from shamble.games.z3e.characters import attribute_check
from shamble.games.z3e.rolls import roll_open
from shamble.games.z3e.rules import ZOMBIE
from shamble.games.z3e.state import Cache, Figure, Gear
from shamble.games.z3e.world import ALLIES, World

_RISEN = "Died of a bite, and rose,"


def aftermath(world: World, figure: Figure, cause: str, referee: Referee) -> None:
    """What follows the death of one of the living."""
    if cause == _RISEN:
        zombie = world.add("zombie", ZOMBIE, figure.cell)
        zombie.name = f"What was {figure.name}"
        referee.tell(Appeared(zombie))
    if world.rules.sanity:
        _shake_witnesses(world, figure, referee)


def turn(world: World, figure: Figure, referee: Referee) -> None:
    """An infection runs its course."""
    figure.dies_at = None
    words = "{who} was infected, and dies. Then {who} gets up again."
    referee.tell(Did(figure, words, tone="bad", cue="fall"))
    world.cast.die(figure, referee, _RISEN)


def drop_gear(world: World, figure: Figure) -> None:
    gear, state = figure.gear, world.state
    if gear.weapons or gear.spares or gear.items:
        # A count of the caches would tell of those dropped out of sight.
        number, name = len(world.scenario.stashes) + figure.id, f"{figure.name}'s gear"
        state.caches.append(Cache(number, figure.cell, name, gear, known=world.seen(figure)))
        figure.gear = Gear()


def _shake_witnesses(world: World, fallen: Figure, referee: Referee) -> None:
    for witness in world.living:
        if fallen.side in ALLIES[witness.side] and world.sees(witness, fallen):
            nerve = attribute_check(world.rules, witness, "wis")
            if not roll_open(world.watching(witness, referee), nerve, witness):
                if witness.down != "injured":
                    witness.down = "shaken"
                referee.tell(Did(witness, "{who} freezes in horror."))
