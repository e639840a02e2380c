"""A guess at what the party can't see, for a forecast that must give nothing away."""

from collections.abc import Iterator

from shamble.board.paths import approach
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.games.western.outcome import quarry
from shamble.games.western.world import World


def reimagine(world: World, referee: Referee) -> None:
    """Swap the hidden zombies for those that the scenario promised and nobody has accounted for."""
    state, known = world.state, quarry(world)
    for zombie in world.zombies():
        if zombie not in known:
            world.remove(zombie)
    if not (party := world.party()):
        return
    sight, steps = world.sight("party"), world.board.field(*(each.cell for each in party))
    quiet = not (state.gunfire or state.gunfire_rounds)
    guesses = []
    for band, rounds in _promised(world):
        cells, still = world.board.cells_in(band.area), band.still and quiet
        start = cells[referee.roll(len(cells), "placing", 0) - 1]
        walked = 0 if still else rounds * world.rules.zombie_move
        trail = [start, *approach(world.board, steps, start, walked, (), world.shut)]
        cell = next((cell for cell in reversed(trail) if not sight >> cell & 1), start)
        guesses.append((steps[start] - walked, cell, still))
    # Those with the least ground to cover are the ones that the party has already met.
    for _, cell, still in sorted(guesses)[state.seen_to_fall + len(known) :]:
        dark = (c for c in world.board.outward(cell) if c not in world.at and not sight >> c & 1)
        if (free := next(dark, None)) is not None:
            world.add(free).still = still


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
