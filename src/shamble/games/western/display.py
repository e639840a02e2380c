"""How the western looks, and what is counted at its end."""

from collections.abc import Iterator

from shamble.board.geometry import Point
from shamble.core.views import Marker, Sheet
from shamble.engine.display import Display
from shamble.engine.grid.moves import span
from shamble.games.western.bodies import legless, stamina
from shamble.games.western.horde import prey_of
from shamble.games.western.rules import DYNAMITE
from shamble.games.western.sheets import character_sheet, zombie_sheet
from shamble.games.western.state import Figure
from shamble.games.western.world import World

RACES_LOST = "Races lost"

_MOST_INJURIES = 3


class WesternDisplay(Display[World, Figure]):
    party_look = "cowboy"
    counts_rescues = True

    def weapon_icon(self, figure: Figure) -> str:
        return self.world.gun(figure.guns[0]).icon if figure.guns else ""

    def marks(self, figure: Figure) -> list[str]:
        world, body = self.world, figure.body
        stopped = not world.can_move(figure) if figure.living else legless(world.rules, body)
        states = {
            "crawling" if stopped else "limping": body.legs,
            "maimed": body.arms,
            "prone": figure.prone,
            "empty": figure.guns and not figure.guns[0].loaded,
        }
        quarters = body.damage * (_MOST_INJURIES + 1) // stamina(world.rules)
        injuries = min(_MOST_INJURIES, max(1, quarters)) if body.damage and figure.living else 0
        return ["injured"] * injuries + [mark for mark in states if states[mark]]

    def sheet(self, figure: Figure, for_gm: bool) -> Sheet:
        if not figure.living:
            return zombie_sheet(self.world, figure)
        return character_sheet(self.world.rules, figure, *self.world.speeds(figure))

    def intent(self, figure: Figure, for_gm: bool) -> tuple[str, Point | None]:
        """A zombie is said to be after the nearest of those who are shown."""
        world = self.world
        if figure.living:
            return super().intent(figure, for_gm)
        if legless(world.rules, figure.body):
            return "It can't move or lunge, but claws anyone who comes next to it.", None
        shown = world.living if for_gm or world.state.over else [*filter(world.seen, world.living)]
        if not (found := prey_of(world, figure, shown)):
            return "It can't get at anyone.", None
        steps, prey = found
        words = f"After {prey.name}: the nearest survivor, {span(world, steps)} away on foot."
        return words, world.point(prey.cell)

    def markers(self, for_gm: bool) -> Iterator[Marker]:
        world = self.world
        for loot in world.state.loot:
            weapon, at = loot.weapon, world.point(loot.cell)
            if weapon.name == DYNAMITE:
                yield Marker("loot", at, "A stick of dynamite", DYNAMITE)
            else:
                gun = world.gun(weapon)
                label = f"{weapon.name.capitalize()}: range {gun.range}, {weapon.loaded} loaded"
                yield Marker("loot", at, label, gun.icon)
        if world.scenario.goal.kind == "defeat" and not (for_gm or world.state.over):
            for zombie in world.known_foes():
                if not world.seen(zombie):
                    yield Marker("goal", world.point(zombie.cell), "A legless zombie was left here")

    def tallies(self) -> dict[str, object]:
        won, lost = self.world.state.races_won, self.world.state.races_lost
        return {
            "Foes put down": self.world.party_kills(),
            "Reload races won": f"{won} of {won + lost}",
        }

    def measures(self) -> dict[str, tuple[int, int]]:
        state, kills = self.world.state, self.world.party_kills()
        races = state.races_won + state.races_lost
        return {
            "Zombies put down": (kills, 1),
            "Bullets for each kill": (state.ammunition, kills),
            "Races run": (races, 1),
            RACES_LOST: (state.races_lost, races),
        }
