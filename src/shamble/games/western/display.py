"""How the western looks, and what is counted at its end."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from shamble.core.views import Counter, FigureView, Marker
from shamble.engine.display import Display, intent_of
from shamble.engine.grid.moves import span
from shamble.engine.others import LOOKS
from shamble.games.western.bodies import legless, stamina
from shamble.games.western.horde import prey_of
from shamble.games.western.rules import DYNAMITE
from shamble.games.western.sheets import character_sheet, zombie_sheet
from shamble.games.western.state import Figure
from shamble.games.western.world import World

RACES_LOST = "Races lost"

_MOST_INJURIES = 3


class WesternDisplay(Display[World, Figure]):
    counts_rescues = True

    def counter(self, figure: Figure) -> Counter:
        world = self.world
        look = LOOKS.get(figure.side, "cowboy") if figure.living else world.kind(figure).look
        icon = world.gun(figure.guns[0]).icon if figure.guns else ""
        return self.counter_with(figure, look, icon, _marks(world, figure))

    def portraits(self, figures: Sequence[Figure], for_gm: bool) -> list[FigureView]:
        people = [each for each in figures if each.living]
        return [_portrait(self.world, figure, people) for figure in figures]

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


def _marks(world: World, figure: Figure) -> list[str]:
    body = figure.body
    stopped = not any(world.speeds(figure)) if figure.living else legless(world.rules, body)
    conditions = (
        ("crawling" if stopped else "limping", body.legs),
        ("maimed", body.arms),
        ("prone", figure.prone),
        ("empty", figure.guns and not figure.guns[0].loaded),
        ("carrying", figure.id == world.state.carrier),
    )
    quarters = body.damage * (_MOST_INJURIES + 1) // stamina(world.rules)
    injuries = min(_MOST_INJURIES, max(1, quarters)) if body.damage else 0
    return ["injured"] * injuries + [mark for mark, applies in conditions if applies]


def _portrait(world: World, figure: Figure, known: Sequence[Figure]) -> FigureView:
    """A zombie is said to be after the nearest of the `known`, so as to point at nobody hidden."""
    drawn = world.display.counter(figure)
    if figure.living:
        sheet = character_sheet(world.rules, figure, *world.speeds(figure))
        return FigureView(
            drawn, sheet if figure.side == "party" else replace(sheet, note=intent_of(figure))
        )
    heading_for, intent = None, "It can't get at anyone."
    if legless(world.rules, figure.body):
        intent = "It can't move or lunge, but claws anyone who comes next to it."
    elif found := prey_of(world, figure, known):
        steps, prey = found
        heading_for = world.grid.centres[prey.cell]
        intent = f"After {prey.name}: the nearest survivor, {span(world, steps)} away on foot."
    return FigureView(drawn, zombie_sheet(world, figure, intent), heading_for)
