"""Characters who are kept from one game for the next."""

from shamble.core.gm import records
from shamble.core.names import counted
from shamble.core.ruleset import Character
from shamble.games.z3e.characters import pick_name
from shamble.games.z3e.sheets import inventory
from shamble.games.z3e.state import Asking, Carried, Figure, Gear, Grant
from shamble.games.z3e.world import World

VERSION = 1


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


def keep(world: World) -> dict[int, Character]:
    return {figure.id: _kept(figure, world.state.hour) for figure in world.party()}


def _kept(figure: Figure, hour: int) -> Character:
    hours = None if figure.dies_at is None else figure.dies_at - hour
    sheet = {name: getattr(figure, name) for name in _AS_THEY_ARE}
    notes = [*map(pick_name, (*figure.picks, *figure.granted)), *inventory(figure.gear)]
    if figure.injuries:
        notes.append(counted(figure.injuries, "injury", "injuries"))
    record = Veteran(VERSION, **sheet, hours_to_live=hours)
    return records.kept(figure.name, ", ".join(notes), record)


def enlist(world: World, seat: int, character: Character) -> None:
    """Weapons that this table's rules lack stay behind, and so does any copy of the prize."""
    figure, veteran = (
        records.in_seat(world.party(), seat),
        records.read(character, Veteran, VERSION),
    )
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
