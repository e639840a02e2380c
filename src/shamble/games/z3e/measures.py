"""What the lab counts in a finished game."""

from shamble.core.ruleset import Measures
from shamble.games.z3e.outcome import party_kills
from shamble.games.z3e.world import World

INFECTED = "Survivors who are infected"


def measure(world: World) -> Measures:
    state, kills, survivors = world.state, party_kills(world), world.party()
    dead = [each.figure for each in state.departed if not each.alive]
    fallen = [each for each in dead if each.side == "party"]
    own = {
        "Foes put down": (kills, 1),
        "Rounds of fire for each kill": (state.ammunition, kills),
        "Infections": (state.infections, 1),
        INFECTED: (
            sum(each.dies_at is not None for each in survivors),
            len(survivors),
        ),
    }
    graves = tuple(world.board.grid.centres[figure.cell] for figure in fallen)
    return Measures(state.round, state.ammunition, graves, own)
