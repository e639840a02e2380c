"""One drive: where it goes, whom it rams, and what it risks."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, dist
from typing import Generic

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import heading, length_of, towards
from shamble.core.names import counted, listed
from shamble.core.odds import percent, previewed
from shamble.core.plans import Preview
from shamble.core.referee import Referee
from shamble.core.views import Cue, Report
from shamble.engine import harm
from shamble.engine.attacks import Engagement
from shamble.engine.events import tell_all
from shamble.engine.naming import names_of
from shamble.engine.state import F, P
from shamble.engine.vehicles import damage, riding
from shamble.engine.vehicles.kinds import D6
from shamble.engine.vehicles.model import Vehicle
from shamble.engine.vehicles.odds import KillOdds, wreck_chance
from shamble.engine.vehicles.showing import counter_of
from shamble.engine.world import World

# A vehicle ends up facing along this much of the end of its way, since one on a grid zigzags.
_LAST_STRETCH = 200
_MOST_NAMED = 3


class Drive(Generic[F, P]):
    """One of the party, the `figure`, drives along a way or tells a follower to."""

    def __init__(
        self, world: World[F, P], figure: F, vehicle: Vehicle[P], way: Sequence[P]
    ) -> None:
        self.world, self.figure, self.vehicle = world, figure, vehicle
        self.kind, self.roads = world.garage.kind(vehicle), world.garage.roads
        self.way = self.roads.first_part(way, self.kind.speed)
        self.aim = way[-1]

    def rammed(self, foes: Sequence[F]) -> list[tuple[F, float]]:
        """Those of them that it would hit, in order, each with how far along the way it is met."""
        at = {self.world.place_of(each): each for each in foes}
        swept = self.roads.swept(self.way, self.kind.sweep, at, self.world.shut)
        return sorted(((at[place], along) for place, along in swept), key=lambda each: each[1])

    def known_victims(self) -> list[F]:
        in_sight = list(filter(self.world.seen, self.world.foes()))
        return [victim for victim, _ in self.rammed(in_sight)]

    def _hit_on(self, victim: F, driver: F) -> Engagement[F]:
        """Whoever is run over needs no shot in the head."""
        hit = harm.mishap(self.world, victim, driver)
        hit = replace(hit, house=replace(hit.house, headshots=False))
        return harm.with_force(hit, self.vehicle.kind, self.kind.damage)

    def _driver(self) -> F:
        return self.world.garage.driver_for(self.figure, self.vehicle) or self.figure

    # What is shown beforehand

    def preview(self) -> Preview:
        victims = self.known_victims()
        return previewed(lambda: self._preview(victims), questions=len(self.vehicle.riders) + 1)

    def _preview(self, victims: Sequence[F]) -> Preview:
        world, points = self.world, list(map(self.world.point, self.way))
        span = world.book.house.vocabulary.span(ceil(self.roads.length(self.way)))
        title = f"Ram {self._named(victims)}" if victims else f"Drive {span}"
        lines = list(self._odds(victims))
        if (driver := self._driver()) is not self.figure:
            lines.append(f"{driver.name} drives")
        if left := [each for each in world.party() if not world.garage.carrying(each)]:
            lines.append(f"Not aboard: {names_of(left)}")
        if any(map(world.hides, self.way)):
            lines.append("Part of the way is out of sight, and any foe there is rammed too")
        beyond = () if self.aim == self.way[-1] else (points[-1], world.point(self.aim))
        caught = list(map(world.display.at, victims))
        return Preview(title, lines, self._risk(len(victims)), points, beyond=beyond, caught=caught)

    def _odds(self, victims: Sequence[F]) -> Iterator[str]:
        odds, driver = KillOdds(self.world, self.kind.hits), self._driver()
        chances = {each: odds.of(self._hit_on(each, driver)) for each in victims}
        ranked = sorted(victims, key=chances.__getitem__, reverse=True)
        for chance, alike in groupby(ranked, lambda each: percent(chances[each])):
            group = list(alike)
            is_all = len(group) == len(victims) > 1
            yield f"Kill {chance} each" if is_all else f"Kill {chance}: {self._named(group)}"
        if victims:
            left = counted(self.kind.hull - self.vehicle.dents, "more dent")
            yield f"Each is a {self.kind.dented_on} in {D6} chance of a dent. Wrecked by {left}"

    def _named(self, foes: Sequence[F]) -> str:
        is_long = sum(bool(each.name) for each in foes) > _MOST_NAMED
        return counted(len(foes), "foe") if is_long else names_of(foes)

    def _risk(self, victims: int) -> str:
        if not (wreck := wreck_chance(self.kind, self.vehicle.dents, victims)):
            return ""
        world, odds = self.world, KillOdds(self.world, self.kind.crash)
        riders = world.garage.riders(self.vehicle)
        deaths = [percent(odds.of(damage.crash_hit(world, self.vehicle, each))) for each in riders]
        fates = listed(f"{each.name} {death}" for each, death in zip(riders, deaths, strict=True))
        if len(riders) > 1 and len(set(deaths)) == 1:
            fates = f"each rider {deaths[0]}"
        return f"Wreck {percent(wreck)}. A wreck kills {fates}."

    # What happens

    def resolve(self, referee: Referee) -> None:
        world, vehicle, driver = self.world, self.vehicle, self._driver()
        if driver.id not in vehicle.riders:
            riding.board(world, vehicle, [driver], referee)
        vehicle.riders.sort(key=lambda number: number != driver.id)
        vehicle.driven_in, dents = world.state.round, vehicle.dents
        self._plough(driver, referee)
        for rider in world.garage.riders(vehicle):
            world.note_way(rider, self.way)
        riding.seat(world, vehicle, referee)
        world.note("move", driver)
        if self.kind.loud:
            tell_all(referee, Report(cue=Cue("noise", [world.point(vehicle.place)])))
            world.game.make_noise(world, self.figure, referee)
        if vehicle.dents > dents:
            damage.tell_of_dents(world, vehicle, referee)

    def _plough(self, driver: F, referee: Referee) -> None:
        """It gets to the end of its way however much it is dented, and only then can it crash."""
        world, vehicle = self.world, self.vehicle
        points, rammed = list(map(world.point, self.way)), self.rammed(world.foes())
        deed = "ploughs" if rammed else "drives"
        words, gone = f"{driver.name} {deed} {vehicle.title}{' into them!' if rammed else '.'}", 0.0
        tell_all(referee, Report(words, "news" if rammed else "plain"))
        for victim, along in rammed:
            self._show(_stretch(points, gone, along), referee)
            gone = along
            self._come_in_sight_of(victim)
            damage.roll_for_dent(world, vehicle, driver, referee)
            hit = self._hit_on(victim, driver)
            is_summed_up = len(rammed) > 1 and not victim.living
            told: harm.Telling = "on the map" if is_summed_up else "in a line"
            harm.batter(world, hit, self.kind.hits, referee, told=told, means="ramming")
        whole = length_of(points)
        vehicle.place = self.way[-1]
        vehicle.angle = heading(_stretch(points, whole - _LAST_STRETCH, whole)[0], points[-1])
        self._show(_stretch(points, gone, whole), referee)
        if len(rammed) > 1:
            dead = sum(victim.id not in world.figures for victim, _ in rammed)
            text = f"{vehicle.subject} hits {len(rammed)}, and kills {dead or 'none'}."
            tell_all(referee, Report(text, "good" if dead else "bad"))

    def _come_in_sight_of(self, victim: F) -> None:
        """The party sees whatever it rams, so the rider goes ahead to a foe that is hidden."""
        world = self.world
        if not world.seen(victim):
            near = self.roads.around(place := world.place_of(victim), 0, world.shut)
            in_sight = (each for each in near if world.line_of_sight(each, place))
            if (free := next(filter(world.is_free, in_sight), None)) is not None:
                world.move(self.figure, free)

    def _show(self, points: list[Point], referee: Referee) -> None:
        if points[0] != points[-1]:
            cue = Cue("drive", points, counter_of(self.world, self.vehicle))
            tell_all(referee, Report(cue=cue))


def _stretch(points: Sequence[Point], start: float, end: float) -> list[Point]:
    """The part of a line that is between two distances along it."""
    part, gone = [], 0.0
    for a, b in pairwise(points):
        length = dist(a, b)
        if gone + length >= start and gone <= end:
            part += [towards(a, b, max(0, start - gone)), towards(a, b, min(length, end - gone))]
        gone += length
    return [point for point, _ in groupby(part)] or [points[-1]]
