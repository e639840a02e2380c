"""A guess at what the party can't see, for a forecast that must give nothing away."""

from shamble.core.grid.guesswork import unmet
from shamble.core.others import name_for
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.core.siting import check_spot
from shamble.encounters.contacts import drawn_ids
from shamble.games.western.contacts import WesternScene
from shamble.games.western.others import admit
from shamble.games.western.outcome import quarry
from shamble.games.western.world import World


def reimagine(world: World, referee: Referee) -> None:
    """Swap the hidden figures for those that the scenario promised and nobody has accounted for."""
    state, known = world.state, quarry(world)
    drawn = drawn_ids(state.contacts)
    for figure in list(state.figures.values()):
        if not (figure in known or figure.id in drawn or world.seen(figure)):
            world.remove(figure)
    WesternScene(world).reimagine(referee)
    state.excused = [each for each in state.excused if each in state.figures]
    if not world.party():
        return
    _restore_strangers(world, referee)
    quiet = not (state.gunfire or state.gunfire_rounds)

    def pace(band: Band) -> int:
        return 0 if band.still and quiet else world.rules.zombie_move

    met = state.seen_to_fall + len(world.zombies()) - len(drawn_ids(state.contacts, "zombie"))
    rounds = state.round - 1, state.gunfire_rounds
    for band, cell in unmet(world, world.scenario, rounds, max(0, met), pace, referee):
        world.raise_zombie(cell, band.kind, band.still and quiet)


def _restore_strangers(world: World, referee: Referee) -> None:
    """Anyone in the scenario whose fate is unknown is taken to be where they started."""
    state = world.state
    met = {each.name for each in (*world.living, *state.rescued, *(f for f, _ in state.lost))}
    for other in world.scenario.others:
        cell = world.hiding_place(check_spot(world.board, other.at, ()))
        if name_for(other, ()) not in met and cell is not None:
            admit(world, other, world.grid.centres[cell], referee)
