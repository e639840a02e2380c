"""Those who need no tactics: zombies, bystanders, and anyone who has noticed nothing."""

from math import dist

from shamble.games.czft import combat
from shamble.games.czft.characters import can_wield
from shamble.games.czft.movement import at_heel, furthest, go, lock_toward, stride
from shamble.games.czft.state import Figure
from shamble.games.czft.world import World
from shamble.kit import Referee
from shamble.kit.attacks import Engagement
from shamble.kit.showing import Point
from shamble.kit.tabletop import BASE, TabletopNpc, Way


class Bystander(TabletopNpc[World, Figure]):
    falling_in = "{who} follows {other}."

    def join(self, leader: Figure) -> None:
        self.figure.leader, self.figure.alert = leader.id, True
        super().join(leader)

    def leader(self) -> Figure | None:
        """Whoever it fell in with or, if that one has fallen, the nearest of the party."""
        if self.figure.leader not in self.world.figures and (nearest := super().leader()):
            self.join(nearest)
        return self.world.figures.get(self.figure.leader or 0)

    def threats(self) -> list[Figure]:
        """The nearest in sight, however far off, once it has noticed any."""
        afraid = self.figure.alert and not self.figure.following
        return self.world.enemies_in_sight(self.figure, 1) if afraid else []

    def is_at_heel(self, leader: Figure) -> bool:
        return at_heel(self.world, self.figure, leader)

    def pace(self) -> int:
        stuck = self.figure.held_by is not None or self.world.state.now.moved
        return 0 if stuck else furthest(self.world, self.figure)

    def go(self, way: Way) -> None:
        go(self.world, self.figure, way, self.referee)

    def make_for(self, place: Point) -> bool:
        return _approach(self.world, self.figure, place, self.pace(), self.referee)


def activate(world: World, figure: Figure, prey: Figure | None, referee: Referee) -> bool:
    """A whole activation, and whether it did anything. `prey` is the nearest enemy that it sees."""
    if figure.side == "bystander":
        return world.npc(figure, referee).take_turn()
    if prey is None:
        return _investigate(world, figure, referee)
    if not world.can_strike(figure, prey):
        acted = _approach(world, figure, prey.at, furthest(world, figure), referee)
        if not (world.state.now.moved and world.can_strike(figure, prey)):
            return acted
    if figure.statuses and world.book.bar_to_attacking(figure):
        return world.state.now.moved
    melee = close_in(world, figure, prey)
    combat.strike(world, melee, combat.blow_in(world, melee), referee)
    return True


def close_in(world: World, figure: Figure, prey: Figure) -> Engagement[Figure]:
    """With the first melee weapon that it can wield, or else with its hands."""
    usable = (arm for arm in figure.arms if can_wield(figure, world.weapons[arm.name]))
    return combat.close_in(world, figure, next((a for a in usable if not a.calibre), None), prey)


def _investigate(world: World, figure: Figure, referee: Referee) -> bool:
    if figure.lure and dist(figure.at, figure.lure) <= world.reach:
        figure.lure = None
    length = furthest(world, figure, run=False)
    return figure.lure is not None and _approach(world, figure, figure.lure, length, referee)


def _approach(world: World, figure: Figure, goal: Point, length: int, referee: Referee) -> bool:
    if not length or figure.held_by is not None or world.state.now.moved:
        return False
    shut = world.shut if figure.side == "zombie" else 0
    way, climb = stride(world, figure, goal, length, shut)
    if len(way) > 1:
        go(world, figure, way, referee, climb)
        return True
    doors = world.doors_on(stride(world, figure, goal, 2 * BASE)[0], shut) if shut else []
    if shut and (lock := lock_toward(world, figure, goal)) is not None:
        doors = [lock]
    if doors:
        world.doors.batter(figure, doors[0], referee)
    return bool(doors)
