"""What the lab counts in a finished game."""

from shamble.core.ruleset import Measures
from shamble.games.western.outcome import party_kills
from shamble.games.western.world import World

RACES_LOST = "Races lost"


def measure(world: World) -> Measures:
    state, kills = world.state, party_kills(world)
    races = state.races_won + state.races_lost
    own = {
        "Zombies put down": (kills, 1),
        "Bullets for each kill": (state.bullets_fired, kills),
        "Races run": (races, 1),
        RACES_LOST: (state.races_lost, races),
    }
    graves = tuple(world.grid.centres[figure.cell] for figure, _ in state.fallen)
    return Measures(state.round, state.bullets_fired, graves, own)
