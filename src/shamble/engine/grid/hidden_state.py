"""Where the figures that the party can't see might be, judged only by what it knows."""

from collections.abc import Callable, Iterator
from operator import itemgetter

from shamble.board.paths import approach
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.engine.encounters import resample_deck
from shamble.engine.grid.world import F, GridWorld
from shamble.engine.others import Side


def resample_strangers(world: GridWorld[F], referee: Referee) -> None:
    """Forget who has left play unseen, and which cards are still to come.

    Whoever a card brought, and has slipped out of sight, is taken to be near their marker.
    """
    state, contacts = world.state, world.state.contacts
    state.departed = [each for each in state.departed if each.seen or each.figure.following]
    resample_deck(world, referee)
    strays = [
        (figure, each.place)
        for each in (contacts.drawn if contacts else ())
        if (figure := world.figures.get(each.figure))
        and not (each.side == "bystander" or figure.following or world.seen(figure))
    ]
    for figure, _ in strays:
        world.remove(figure)
    for figure, near in strays:
        if (cell := world.hiding_place(near)) is not None:
            figure.cell = cell
            world.enter(figure)


def drawn_ids(world: GridWorld[F], *sides: Side) -> list[int]:
    """Those whom cards have brought: of these sides, or of any."""
    return world.state.contacts.ids(*sides) if world.state.contacts else []


def restore_foes(
    world: GridWorld[F], met: int, pace: Callable[[str], int], referee: Referee
) -> None:
    """Hide on the map each foe that the scenario has sent, less the `met` that the party knows of.

    `pace` is how far a kind of foe comes in a round.
    """
    board, quiet = world.board, not world.state.gunfire.rounds
    course = board.field(*(each.cell for each in world.party()))
    sight, guesses = world.sight("party"), []
    for band, size, abroad in _sent(world):
        cells = board.cells_in(band.area)
        distance = 0 if band.still and quiet else abroad * pace(band.kind)
        for _ in range(size):
            cell = cells[referee.roll(len(cells), "placing", 0) - 1]
            to_go = course[cell] - distance
            for step in approach(board, course, cell, distance, (), world.shut):
                cell = cell if sight >> step & 1 else step
            guesses.append((to_go, band, cell))
    # The party has met those with the least way to come.
    for _, band, cell in sorted(guesses, key=itemgetter(0))[max(0, met) :]:
        if (place := world.hiding_place(cell)) is not None:
            world.cast.add_foes(band.kind, [place], referee, band.still and quiet)


def _sent(world: GridWorld[F]) -> Iterator[tuple[Band, int, int]]:
    """Each band and wave so far, its size, and for how many rounds it has been on the map."""
    scenario, played = world.scenario, world.state.round - 1
    gunfire = world.state.gunfire.rounds - world.heard_gunfire()
    for band, size in zip(scenario.bands, scenario.band_sizes(), strict=True):
        yield band, size, played
    for wave in scenario.waves:
        now = played if wave.round else gunfire
        came = (then for then in range(1, now + 1) if wave.due(then, then))
        yield from ((wave, scenario.wave_size(wave), now - then) for then in came)
