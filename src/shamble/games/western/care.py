"""Days between games. Bullets never run out, so only wounds and dynamite are counted."""

from msgspec.structs import replace

from shamble.games.western.state import Figure, stamina
from shamble.games.western.world import World
from shamble.kit import Referee
from shamble.kit.engine import Care


class WesternCare(Care[World, Figure]):
    tallies = ("wounds",)
    ammunition = "dynamite"

    def injuries(self, figure: Figure) -> int:
        body = figure.body
        return body.legs + body.arms + -(-body.damage // self._one_wound())

    def wound(self, figure: Figure, referee: Referee) -> None:
        damage = min(figure.body.damage + self._one_wound(), stamina(self.world.rules) - 1)
        figure.body = replace(figure.body, damage=damage)

    def mend(self, figure: Figure) -> None:
        body = figure.body
        if body.damage >= max(1, body.legs * self._one_wound()):
            figure.body = replace(body, damage=max(0, body.damage - self._one_wound()))
        elif body.legs:
            figure.body = replace(body, legs=body.legs - 1)
        else:
            figure.body = replace(body, arms=False)

    def _one_wound(self) -> int:
        """As damage, which may be counted in hit points."""
        rules = self.world.rules
        return max(1, stamina(rules) // rules.fatal_wounds)

    def restock(self, figure: Figure) -> None:
        figure.dynamite = max(figure.dynamite, 1)

    def load(self, figure: Figure) -> None:
        for gun in figure.guns:
            gun.loaded = self.world.gun(gun).holds
