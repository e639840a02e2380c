"""A guess at what the party can't see, for a forecast that must give nothing away."""

from shamble.core.referee import Referee
from shamble.engine import encounters
from shamble.engine.grid.hidden_state import drawn_ids, resample_strangers, restore_foes
from shamble.engine.others import name_for
from shamble.games.western.world import World


def resample_hidden(world: World, referee: Referee) -> None:
    """Swap the hidden figures for those that the scenario promised and nobody has accounted for."""
    state, known, drawn = world.state, world.known_foes(), drawn_ids(world)
    for figure in list(state.figures.values()):
        if not (figure in known or figure.id in drawn or world.seen(figure)):
            world.remove(figure)
    resample_strangers(world, referee)
    state.excused = [each for each in state.excused if each in state.figures]
    if world.party():
        _restore_strangers(world, referee)
        met = state.seen_to_fall + len(world.zombies()) - len(drawn_ids(world, "zombie"))
        restore_foes(world, met, lambda _: world.rules.zombie_move, referee)


def _restore_strangers(world: World, referee: Referee) -> None:
    """Anyone in the scenario whose fate is unknown is taken to be where they started."""
    met = {each.name for each in world.state.everyone()}
    for other in world.scenario.others:
        cell = world.hiding_place(world.locate(other.at))
        if name_for(other, ()) not in met and cell is not None:
            encounters.admit(world, other, cell, referee)
