"""What the lab counts in a finished game."""

from shamble.core.ruleset import Measures
from shamble.games.skirmish.outcome import kills
from shamble.games.skirmish.world import World


def measure(world: World) -> Measures:
    state = world.state
    own = {
        "Zombies put down": (kills(world), 1),
        "Zombies drawn by gunfire": (state.drawn_count, 1),
        "Zombies drawn for each kill": (state.drawn_count, state.shot_down),
        "Kills for each shot": (state.shot_down, state.shots_fired),
        "Headshots for each kill": (state.headshots, state.shot_down),
    }
    graves = tuple(each.figure.at for each in state.fallen)
    return Measures(state.round, state.shots_fired, graves, own)
