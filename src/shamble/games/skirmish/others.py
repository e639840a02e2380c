"""Friends, hostiles and bystanders move and fire by the soldiers' rules."""

from itertools import islice
from math import dist

from shamble.games.skirmish import combat
from shamble.games.skirmish.attacks import worth
from shamble.games.skirmish.bot.errands import make_for
from shamble.games.skirmish.footing import Footing
from shamble.games.skirmish.noise import listen
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.verbs.moves import walk
from shamble.games.skirmish.world import World
from shamble.kit.showing import Point
from shamble.kit.tabletop import BASE, CONTACT, INCH, TabletopNpc, Way

_TARGETS_WEIGHED = 4


class SkirmishNpc(TabletopNpc[World, Figure]):
    falling_in = "{who} tags along with the squad."

    def attack(self) -> bool:
        """Every shot that is left, each at the likeliest kill in range, and none out of a grip."""
        world, figure = self.world, self.figure
        if figure.held or figure.spent or not figure.weapon:
            return False
        within = world.weapon(figure).range * INCH + BASE
        while world.shots_left(figure) > 0 and not _is_stopped(world, figure):
            nearest = islice(combat.targets(world, figure), _TARGETS_WEIGHED)
            shots = [pair for pair in nearest if dist(figure.at, pair[0].at) <= within]
            if not shots:
                break
            target, _ = max(shots, key=lambda pair: worth(pair[1]))
            combat.shoot(world, figure, target, self.referee)
        return figure.shots > 0

    def end_turn(self) -> None:
        if self.figure.shots and not self.world.rules.noise_per_shot:
            listen(self.world, self.figure, self.referee)
        super().end_turn()

    def quarry(self) -> Point | None:
        prey = self.world.nearest_in_sight(self.figure, self.world.party())
        return prey.at if prey else self.world.state.gunfire.place

    def is_beside(self, other: Figure) -> bool:
        return dist(self.figure.at, other.at) <= BASE + INCH and self.sees(other)

    def alarm(self) -> int:
        return self.world.rules.zombie_move * INCH + CONTACT

    def pace(self) -> int:
        return 0 if self.figure.held else self.world.strides(self.figure)[1]

    def along(self, way: Way) -> Way:
        return Footing(self.world, self.figure).along(way, self.pace())

    def go(self, way: Way) -> None:
        walk(self.world, self.figure, way).resolve(self.referee)

    def make_for(self, place: Point) -> bool:
        action = make_for(self.world, self.figure, place, lambda world, at: 0)
        return action is not None and self.do(action)

    def fight_back(self) -> bool:
        """Anyone armed strikes in melee as a soldier does."""
        armed = self.figure.weapon and self.world.can_attack(self.figure)
        zombies = self.world.zombies_touching(self.figure.at) if armed else []
        if zombies:
            combat.strike(self.world, self.figure, zombies[0], self.referee)
        return bool(zombies)


def _is_stopped(world: World, figure: Figure) -> bool:
    barred = world.book.bar_to_attacking(figure, figure.weapon)
    return bool(barred or world.zombies_touching(figure.at))
