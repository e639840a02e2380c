"""The special thing: searching for it, carrying it, and dropping it."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import CONTACT, foot_on
from shamble.core.others import ENEMIES
from shamble.core.referee import Referee
from shamble.games.skirmish.arrivals import draw, walk_in
from shamble.games.skirmish.events import Did, Searched
from shamble.games.skirmish.rules import D10
from shamble.games.skirmish.state import Fallen, Figure
from shamble.games.skirmish.world import World


def open_sites(world: World) -> list[int]:
    """The places that can still be searched."""
    if world.state.found:
        return []
    searched = () if world.rules.search_again else world.state.searched
    return [number for number, site in enumerate(world.sites) if site.zone not in searched]


def site_at(world: World, point: Point) -> int | None:
    return next((site for site in open_sites(world) if point in world.sites[site].zone), None)


def find_on(world: World) -> int:
    """The least face that finds the thing. The last place always holds it."""
    if not world.rules.search_again and len(open_sites(world)) == 1:
        return 1
    return world.rules.horde_find_on if world.horde_mode else world.rules.find_on


def search(world: World, soldier: Figure, site: int, referee: Referee, ruling: int = 0) -> None:
    state, face = world.state, referee.roll(D10, "search", soldier.id)
    need = 1 if find_on(world) == 1 else max(1, find_on(world) - ruling)
    found, arrivals = face >= need, draw(world, soldier, face, referee)
    referee.tell(Searched(soldier, world.sites[site].name, face, need, found, arrivals))
    walk_in(arrivals, soldier.at, referee)
    if (zone := world.sites[site].zone) not in state.searched:
        state.searched.append(zone)
    if found:
        state.carrier = soldier.id
    state.momentum.note_find(state.round)


def pick_up(world: World, soldier: Figure, way: Sequence[Point], referee: Referee | None) -> None:
    """A soldier who touches the dropped thing, anywhere along this way, takes it."""
    state = world.state
    if (thing := state.dropped) is None or soldier.seat is None:
        return
    for passing in (foot_on(thing, a, b) for a, b in pairwise(way)):
        if dist(passing, thing) <= CONTACT and not world.board.parted(passing, thing, world.shut):
            state.carrier, state.dropped = soldier.id, None
            state.momentum.note_find(state.round)
            if referee:
                referee.tell(Did(soldier, "take"))
            return


def lose(world: World, figure: Figure, referee: Referee | None) -> None:
    """Count a figure among the fallen, and take it away."""
    if figure.side not in ENEMIES["party"]:
        roll = world.state.lost if figure.allegiance else world.state.fallen
        roll.append(Fallen(figure, world.state.round))
    take_away(world, figure, referee)


def dismiss(world: World, figure: Figure) -> None:
    """Take a figure off the table alive."""
    if figure.side not in ENEMIES["party"]:
        world.state.dismissed.append((figure, world.state.round))
    take_away(world, figure, None)


def take_away(world: World, figure: Figure, referee: Referee | None) -> None:
    """Take a figure off the table. With no referee, nobody is told."""
    state = world.state
    world.remove(figure)
    if state.carrier == figure.id:
        state.carrier, state.dropped = None, figure.at
        state.momentum.note_find(state.round)
        if referee:
            referee.tell(Did(figure, "drop"))
        for soldier in world.soldiers:
            pick_up(world, soldier, (soldier.at, soldier.at), referee)
