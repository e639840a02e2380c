"""A guess at what the party can't see, for a forecast that must give nothing away."""

from collections.abc import Iterator

from shamble.board.paths import approach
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
    if not (party := world.party()):
        return
    sight, steps = world.sight("party"), world.board.field(*(each.cell for each in party))
    _restore_strangers(world, sight, referee)
    quiet = not (state.gunfire or state.gunfire_rounds)
    guesses = []
    for band, rounds in _promised(world):
        cells, still = world.board.cells_in(band.area), band.still and quiet
        start = cells[referee.roll(len(cells), "placing", 0) - 1]
        walked = 0 if still else rounds * world.rules.zombie_move
        trail = [start, *approach(world.board, steps, start, walked, (), world.shut)]
        cell = next((cell for cell in reversed(trail) if not sight >> cell & 1), start)
        guesses.append((steps[start] - walked, cell, band.kind, still))
    # Those with the least ground to cover are the ones that the party has already met.
    met = state.seen_to_fall + len(world.zombies()) - len(drawn_ids(state.contacts, "zombie"))
    for _, cell, kind, still in sorted(guesses)[max(0, met) :]:
        if (free := _dark_near(world, cell, sight)) is not None:
            world.raise_zombie(free, kind, still)


def _restore_strangers(world: World, sight: int, referee: Referee) -> None:
    """Anyone in the scenario whose fate is unknown is taken to be where they started."""
    state = world.state
    met = {each.name for each in (*world.living, *state.rescued, *(f for f, _ in state.lost))}
    for other in world.scenario.others:
        cell = _dark_near(world, check_spot(world.board, other.at, ()), sight)
        if name_for(other, ()) not in met and cell is not None:
            admit(world, other, world.grid.centres[cell], referee)


def _dark_near(world: World, cell: int, sight: int) -> int | None:
    around = world.board.outward(cell)
    return next((each for each in around if each not in world.at and not sight >> each & 1), None)


def _promised(world: World) -> Iterator[tuple[Band, int]]:
    """Each zombie of the bands and of the waves so far, with the rounds that it has had to walk."""
    scenario, state = world.scenario, world.state
    played = state.round - 1
    for band, size in zip(scenario.bands, scenario.band_sizes(), strict=True):
        yield from [(band, played)] * size
    for wave in scenario.waves:
        so_far = played if wave.round else state.gunfire_rounds
        for round in range(1, so_far + 1):
            if wave.due(round, round):
                yield from [(wave, so_far - round)] * scenario.wave_size(wave)
