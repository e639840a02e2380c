"""How a firefight looks, and what is counted at its end."""

from collections.abc import Iterator

from shamble.core.names import counted
from shamble.core.views import Counter, Sheet
from shamble.engine.display import Display
from shamble.engine.endings import RESCUED, rescues
from shamble.games.czft.characters import lame
from shamble.games.czft.movement import overloaded
from shamble.games.czft.sheets import sheet
from shamble.games.czft.state import Figure
from shamble.games.czft.world import World

HITS, CRITICALS = "Attacks that hit", "Hits that were critical"

_VISIBILITY = {"clear": "", "poor": "Rain", "medium": "Twilight", "heavy": "Dark"}


class CzftDisplay(Display[World, Figure]):
    survived = "Came through"

    def counter(self, figure: Figure) -> Counter:
        counter = super().counter(figure)
        counter.facing = figure.facing
        return counter

    def look(self, figure: Figure) -> str:
        return self.world.rules.roles[figure.profile.role].look

    def weapon_icon(self, figure: Figure) -> str:
        armed = figure.arms and not figure.undead
        return self.world.weapons[figure.arms[0].name].icon if armed else ""

    def marks(self, figure: Figure) -> list[str]:
        gun = figure.arms[0] if figure.arms and not figure.undead else None
        states = {
            figure.stance: figure.stance != "standing",
            "still": not figure.alert,
            "aiming": figure.aim_at is not None,
            "pinned": figure.held_by is not None,
            "injured": any(part.left < part.full for part in figure.body.values()),
            "empty": gun and gun.calibre and not gun.loaded,
        }
        return [mark for mark in states if states[mark]]

    def sheet(self, figure: Figure, for_gm: bool) -> Sheet:
        return sheet(self.world.rules, self.world.weapons, figure)

    def intent(self, figure: Figure, for_gm: bool) -> tuple[str, None]:
        return " ".join(_notes(self.world, figure, for_gm)), None

    def clock(self) -> str:
        return ". ".join(filter(None, [_VISIBILITY[self.world.rules.visibility], super().clock()]))

    def fight_so_far(self) -> str:
        world = self.world
        return super().fight_so_far() if world.has_fog else f"{len(world.foes())} still up"

    def score(self, figure: Figure) -> str:
        return f", with {counted(figure.kills, 'kill')}" if figure.side == "party" else ""

    def tallies(self) -> dict[str, object]:
        state = self.world.state
        tallies: dict[str, object] = {
            "Rounds fired": state.ammunition,
            HITS: f"{state.hits} of {state.attacks}",
            "Kills": self.world.party_kills(),
        }
        if rescued := rescues(self.world):
            tallies[RESCUED] = rescued
        return tallies

    def measures(self) -> dict[str, tuple[int, int]]:
        state = self.world.state
        return {
            HITS: (state.hits, state.attacks),
            CRITICALS: (state.criticals, state.hits),
            "Kills": (self.world.party_kills(), 1),
        }


def _notes(world: World, figure: Figure, for_gm: bool) -> Iterator[str]:
    figures = world.figures
    if not figure.alert:
        yield "Has noticed nobody."
    if world.only_head_kills(figure):
        yield "Only a head wound stops it."
    if figure.gait:
        yield f"Last {figure.gait}{', stealthily' if figure.sneaking else ''}."
    if (mark := figures.get(figure.aim_at or 0)) and (for_gm or world.seen(mark)):
        yield f"Has aimed at {mark.name} for {counted(figure.aimed, 'round')}."
    if (holder := figures.get(figure.held_by or 0)) and (for_gm or world.seen(holder)):
        yield f"Held by {holder.name}."
    if figure.task:
        yield f"Busy: {figure.task}."
    if figure.reloading:
        yield f"Partway through loading the {figure.reloading[0]}."
    if lame(figure):
        yield "Can only crawl."
    elif overloaded(world, figure):
        yield "Carries too much to run."
