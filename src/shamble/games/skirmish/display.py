"""How the skirmish looks, and what is counted at its end."""

from shamble.games.skirmish.hints import hints
from shamble.games.skirmish.horde import prey_of
from shamble.games.skirmish.sheets import bystander_sheet, soldier_sheet, zombie_sheet
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World
from shamble.kit.engine import Display
from shamble.kit.showing import Hint, Point, Sheet, counted


class SkirmishDisplay(Display[World, Figure]):
    party_look = "soldier"
    survived = "Still standing"
    killed = "Fell"
    counts_rescues = True

    def weapon_icon(self, figure: Figure) -> str:
        return self.world.weapon(figure).icon if figure.weapon else ""

    def marks(self, figure: Figure) -> list[str]:
        states = {"fired": figure.shots, "climbing": figure.climbed}
        return [mark for mark in states if states[mark]]

    def sheet(self, figure: Figure, for_gm: bool) -> Sheet:
        if not figure.living:
            return zombie_sheet(self.world, figure)
        return (soldier_sheet if figure.weapon else bystander_sheet)(self.world.rules, figure)

    def intent(self, figure: Figure, for_gm: bool) -> tuple[str, Point | None]:
        world = self.world
        if not figure.living:
            return _zombie_intent(world, figure, for_gm)
        if figure.side == "party" and world.zombies_touching(figure.at):
            return "In a zombie's grip, and can only fight.", None
        if figure.side == "party" and figure.id == world.state.carrier:
            return f"Carrying the {world.scenario.goal.prize}.", None
        return super().intent(figure, for_gm)

    def notes(self) -> list[str]:
        return ["Horde mode!"] if self.world.horde_mode else []

    def hints(self) -> list[Hint]:
        return hints(self.world)

    def score(self, figure: Figure) -> str:
        return f". {counted(figure.kills, 'foe')} down" if figure.side == "party" else ""

    def tallies(self) -> dict[str, object]:
        world = self.world
        return {"Foes down": world.party_kills(), "Drawn by gunfire": world.state.drawn_count}

    def measures(self) -> dict[str, tuple[int, int]]:
        state = self.world.state
        return {
            "Zombies put down": (self.world.party_kills(), 1),
            "Zombies drawn by gunfire": (state.drawn_count, 1),
            "Zombies drawn for each kill": (state.drawn_count, state.shot_down),
            "Kills for each shot": (state.shot_down, state.ammunition),
            "Headshots for each kill": (state.headshots, state.shot_down),
        }


def _zombie_intent(world: World, zombie: Figure, for_gm: bool) -> tuple[str, Point | None]:
    if prey := prey_of(world, zombie):
        if not (for_gm or world.seen(prey)):
            return "It is after someone who is out of the squad's sight.", None
        noun = "soldier" if prey.side == "party" else "person"
        return f"After {prey.name}: the nearest {noun} that it can see.", prey.at
    if world.state.gunfire.place is None:
        return "It sees nobody and has heard no gunfire, so it stays put.", None
    return "It sees nobody, so it heads for the last gunfire.", world.state.gunfire.place
