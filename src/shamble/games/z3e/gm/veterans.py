"""Characters who are kept from one game for the next."""

from typing import Any

from shamble.core.limits import LAST_DAY
from shamble.core.names import counted
from shamble.core.ruleset import Character
from shamble.engine.gm import records
from shamble.engine.gm.veterans import Veterans
from shamble.games.z3e.characters import pick_name
from shamble.games.z3e.sheets import inventory
from shamble.games.z3e.state import Asking, Carried, Figure, Gear, Grant
from shamble.games.z3e.upkeep import DAY
from shamble.games.z3e.world import World

VERSION = 1
_DAYTIME, _EVENING = range(6, 17), range(17, 21)


class Veteran(records.Record):
    background: str
    gear: Gear
    armour: int
    points: int
    asking: Asking
    picks: list[str]
    granted: list[str]
    owed: list[Grant]
    rolled: dict[str, int]
    injuries: int
    hours_to_live: int | None
    """Secret. An infection comes along."""


_AS_THEY_ARE = Veteran.__struct_fields__[1:-1]


class Z3eVeterans(Veterans[World, Figure]):
    def keep(self, figure: Figure) -> Character:
        hours = None if figure.dies_at is None else figure.dies_at - self.world.state.hour
        sheet = {name: getattr(figure, name) for name in _AS_THEY_ARE}
        notes = [*map(pick_name, (*figure.picks, *figure.granted)), *inventory(figure.gear)]
        if figure.injuries:
            notes.append(counted(figure.injuries, "injury", "injuries"))
        record = Veteran(VERSION, **sheet, hours_to_live=hours)
        return records.kept(figure.name, ", ".join(notes), record)

    def restore(self, figure: Figure, character: Character) -> None:
        """Weapons that this table's rules lack stay behind, and so does any copy of the prize."""
        world, veteran = self.world, records.read(character, Veteran, VERSION)
        weapons, prize = world.rules.weapons, world.scenario.goal.prize
        veteran.gear.weapons = [
            Carried(each.name, min(each.loaded, weapons[each.name].rounds))
            for each in veteran.gear.weapons
            if each.name in weapons
        ]
        veteran.gear.items = [item for item in veteran.gear.items if item != prize]
        veteran.gear.items += [item for item in figure.gear.items if item == prize]
        for name in _AS_THEY_ARE:
            setattr(figure, name, getattr(veteran, name))
        hours = veteran.hours_to_live
        figure.name, figure.bites = character.name, []
        figure.dies_at = None if hours is None else world.state.hour + hours

    def has_joined(self, friend: Figure) -> bool:
        return friend.following or self.world.seen(friend)

    def calendar(self) -> dict[str, Any]:
        """A game with contacts shows its deck's day and time in place of the clock."""
        days, hour = divmod(self.world.state.hour, DAY)
        time = "day" if hour in _DAYTIME else "evening" if hour in _EVENING else "night"
        by_the_clock = {"day": min(days + 1, LAST_DAY), "time": time}
        return super().calendar() or by_the_clock

    def carry_world(self, earlier: World) -> None:
        day = Z3eVeterans(earlier).calendar()["day"]
        self.world.state.hour = (day - 1) * DAY + earlier.state.hour % DAY

    def carry_figure(self, figure: Figure, before: Figure, earlier: World) -> None:
        super().carry_figure(figure, before, earlier)
        figure.checks_today, figure.failed_today = before.checks_today, before.failed_today
        shift = self.world.state.hour - earlier.state.hour
        figure.bites = [hour + shift for hour in before.bites]
