"""Friends, hostiles and bystanders move and shoot by the survivors' rules."""

from collections.abc import Sequence

from shamble.games.western import odds, race, verbs
from shamble.games.western.state import Figure
from shamble.games.western.world import World
from shamble.kit import Action
from shamble.kit.grid import GridNpc


class WesternNpc(GridNpc[World, Figure]):
    def take_turn(self) -> bool:
        stood = self.figure.prone and self.do(Action(self.figure.id, "stand"))
        return super().take_turn() or stood

    def attack(self) -> bool:
        """With an empty gun it reloads instead, and takes any free shot that it wins."""
        figure = self.figure
        if not figure.guns or figure.guns[0].loaded:
            return self._shoot()
        bullets = race.bullets_to_load(self.world.rules, self.world.gun(figure.guns[0]).holds)
        reloaded = self.do(Action(figure.id, "reload", number=bullets))
        return self._shoot() or reloaded

    def quarry(self) -> int | None:
        self.figure.still = self.figure.still and not self._sees_an_enemy()
        return None if self.figure.still else super().quarry()

    def pace(self) -> int:
        """Someone with a gun and an enemy in sight walks, so as to have an action left."""
        if self.figure.guns and self._sees_an_enemy():
            return min(super().pace(), self.world.speeds(self.figure)[0])
        return super().pace()

    def go(self, path: Sequence[int]) -> None:
        verbs.walk(self.world, self.figure, path, self.referee)

    def _shoot(self) -> bool:
        world, figure = self.world, self.figure
        if figure.guns and (target := self.nearest(verbs.targets(world, figure, figure.guns[0]))):
            bullets = odds.bullets_to_fire(world, figure, figure.guns[0])
            if not world.book.plain:
                shot = world.engage(figure, target, figure.guns[0].name)
                bullets, _ = odds.best_volley(world, shot, figure.guns[0].loaded)
            return self.do(Action(figure.id, "shoot", figures=(target.id,), number=bullets))
        return False

    def _sees_an_enemy(self) -> bool:
        return any(map(self.sees, self.world.enemies(self.figure.side)))
