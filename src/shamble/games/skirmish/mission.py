"""The special thing: searching for it, carrying it, and dropping it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist

from shamble.games.skirmish.events import Searched
from shamble.games.skirmish.noise import draw, walk_in
from shamble.games.skirmish.rules import D10
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World
from shamble.kit import Referee
from shamble.kit.engine import Prize
from shamble.kit.showing import Marker, Point, capital, counted
from shamble.kit.tabletop import CONTACT, RADIUS, foot_on

_BELOW_THE_NAME = 130


def open_sites(world: World) -> list[int]:
    """The places that can still be searched."""
    if world.state.found:
        return []
    searched = () if world.rules.search_again else world.state.searched
    return [number for number, site in enumerate(world.sites) if site.zone not in searched]


def site_at(world: World, point: Point) -> int | None:
    inside = (site for site in open_sites(world) if world.is_inside(world.sites[site], point))
    return next(inside, None)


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
    world.note_find()


def pick_up(world: World, soldier: Figure, way: Sequence[Point], referee: Referee) -> None:
    """A soldier who touches the dropped thing, anywhere along this way, takes it."""
    if (thing := world.state.prize) is None or soldier.side != "party":
        return
    for passing in (foot_on(thing, a, b) for a, b in pairwise(way)):
        if dist(passing, thing) <= CONTACT and not world.board.parted(passing, thing, world.shut):
            world.prize.take(soldier, referee)
            return


class SkirmishPrize(Prize[World, Figure, Point]):
    def pick_up(self, figure: Figure, referee: Referee) -> None:
        pick_up(self.world, figure, (figure.at, figure.at), referee)

    def places(self) -> Sequence[Point] | None:
        sites = [self.world.sites[site].spots[0] for site in open_sites(self.world)]
        return sites or super().places()

    def triumph(self, bearer: Figure) -> str:
        return f"{bearer.name} is out, with the {self.name}!"

    def headway(self) -> str:
        if self.bearer() or not (self.world.sites or self.world.state.prize):
            return super().headway()
        if self.world.state.prize:
            return f"The {self.name} is on the ground"
        return f"{counted(len(open_sites(self.world)), 'place')} to search"

    def markers(self) -> Iterator[Marker]:
        world, unsearched = self.world, open_sites(self.world)
        for number, site in enumerate(world.sites):
            # A building's name is painted across its middle.
            x, y = site.zone.middle
            at = site.zone.nearest((x, y + _BELOW_THE_NAME), RADIUS)
            if number in unsearched:
                yield Marker("search", at, f"{capital(site.name)}: go in, then search")
            elif site.zone in world.state.searched:
                yield Marker("searched", at, f"{capital(site.name)}: searched")
        if world.state.prize:
            yield Marker("goal", world.state.prize, f"The {self.name}: touch it")
