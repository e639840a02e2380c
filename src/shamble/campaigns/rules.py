"""A campaign's numbers, as house rules. All of them are our rulings."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Self

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.documents import packaged
from shamble.core.errors import InputError, Keys
from shamble.core.limits import LONGEST_CAMPAIGN, MOST_PLAYERS, MOST_ROADS
from shamble.core.names import look_up
from shamble.core.options import Word, amend, option
from shamble.core.scenario import Foes
from shamble.maps.towns import SMALLEST_SIDE
from shamble.maps.towns.styles import STYLES

_JOURNEY, _SUPPLIES, _DANGER, _RETREAT = "The journey", "Supplies and healing", "Danger", "Retreat"


def _ruling(label: str, least: int | None = None, most: int | None = None, group: str = "") -> Meta:
    return option(label, "ruling", least, most, group)


class AreaRow(Struct, frozen=True, kw_only=True):
    days: Annotated[int, _ruling("Days on the road to it", 1, 30)]
    supplies: Annotated[int, _ruling("Days of supplies to scavenge", 0, 100)]
    maps: Annotated[tuple[Word, ...], _ruling("Styles of map")]
    rulings: tuple[Word, ...] = ()


class OutingRow(Struct, frozen=True, kw_only=True):
    foes: Annotated[int, _ruling("Foes, as a percentage", 0, 1000)]
    contacts: Annotated[int, _ruling("Contacts", 1, 12)]
    rounds: Annotated[int, _ruling("Rounds to do it in, or to last", 1, 100)]
    finds: Annotated[int, _ruling("Locked things with gear in them", 0, 4)]
    width: Annotated[int, _ruling("The map's width, in squares", SMALLEST_SIDE, 60)]
    rulings: tuple[Word, ...] = ()


def _areas() -> dict[str, AreaRow]:
    return {
        "rural": AreaRow(days=5, supplies=6, maps=("farm", "mountain")),
        "suburban": AreaRow(days=4, supplies=8, maps=("suburb",)),
        "urban": AreaRow(days=3, supplies=10, maps=("city",)),
    }


def _outings() -> dict[str, OutingRow]:
    return {
        "scavenge": OutingRow(foes=90, contacts=3, rounds=24, finds=2, width=24),
        "rescue": OutingRow(foes=90, contacts=2, rounds=24, finds=0, width=20),
        "hold": OutingRow(foes=180, contacts=2, rounds=10, finds=0, width=20),
        "push": OutingRow(foes=100, contacts=3, rounds=24, finds=1, width=28),
    }


class Rules(Struct, frozen=True, kw_only=True):
    """A day of supplies feeds a party of the size that set out."""

    last_day: Annotated[
        int, _ruling("The last day to reach safety on", 2, LONGEST_CAMPAIGN, _JOURNEY)
    ] = 31
    roads: Annotated[int, _ruling("Roads from the start to safety", 2, MOST_ROADS, _JOURNEY)] = 6
    stay_days: Annotated[int, _ruling("Days that any other choice takes", 1, 30, _JOURNEY)] = 2
    dash_days: Annotated[int, _ruling("Days that a dash can save on a road", 0, 30, _JOURNEY)] = 2
    vehicle: Annotated[Word, _ruling("The kind of vehicle to be had", group=_JOURNEY)] = "car"
    vehicle_roads: Annotated[int, _ruling("Roads that a vehicle lasts for", 0, 10, _JOURNEY)] = 3
    vehicle_days: Annotated[int, _ruling("Days that it saves on each", 0, 30, _JOURNEY)] = 1

    supplies: Annotated[int, _ruling("Days of supplies at the start", 0, 1000, _SUPPLIES)] = 8
    shelter_supplies: Annotated[
        int, _ruling("Days of supplies for holding a shelter", 0, 100, _SUPPLIES)
    ] = 5
    civilian_supplies: Annotated[
        int, _ruling("Days of supplies for each civilian rescued", 0, 100, _SUPPLIES)
    ] = 1
    starve_days: Annotated[int, _ruling("Hungry days for each death", 1, 100, _SUPPLIES)] = 3
    mend_days: Annotated[
        int, _ruling("Days for an injury to mend, out of shelter", 1, 100, _SUPPLIES)
    ] = 2

    usual_foes: Annotated[
        tuple[Foes, ...], _ruling("A usual game's foes, for each size of party", group=_DANGER)
    ] = ()
    foes: Annotated[
        int, _ruling("Foes on day 1, as a percentage of a usual game's", 0, 1000, _DANGER)
    ] = 50
    growth: Annotated[int, _ruling("Percentage more for each day", 0, 100, _DANGER)] = 3
    per_modifier: Annotated[
        int, _ruling("Percentage more for each +1 of the deck's modifier", 0, 100, _DANGER)
    ] = 12
    per_day_saved: Annotated[
        int, _ruling("Percentage more for each day that a dash saves", 0, 100, _DANGER)
    ] = 20
    hostile_days: Annotated[
        int, _ruling("Days for each person that a hostile card can bring", 1, 1000, _DANGER)
    ] = 11
    friends: Annotated[int, _ruling("People that a friendly card can bring", 0, 12, _DANGER)] = 2
    joining: Annotated[
        int, _ruling("Percentage of friends met by chance who would join", 0, 100, _DANGER)
    ] = 40
    late_kinds: Annotated[
        tuple[Word, ...], _ruling("Kinds of foe that come later", group=_DANGER)
    ] = ()
    late_from: Annotated[int, _ruling("The day that they begin", 1, LONGEST_CAMPAIGN, _DANGER)] = 16

    retreat_within: Annotated[
        int, _ruling("How near a foe must be to cut someone off", 0, 50, _RETREAT)
    ] = 3
    retreat_die: Annotated[int, _ruling("The die for getting away", 2, 20, _RETREAT)] = 6
    retreat_loss: Annotated[int, _ruling("Percentage of supplies dropped", 0, 100, _RETREAT)] = 25

    areas: Annotated[dict[str, AreaRow], _ruling("Places")] = field(default_factory=_areas)
    outings: Annotated[dict[str, OutingRow], _ruling("Outings")] = field(default_factory=_outings)

    def settled(self, keys: Keys) -> Self:
        if self.outings.keys() != _outings().keys():
            raise InputError(f"has just these rows: {', '.join(_outings())}", (*keys, "outings"))
        if len(self.usual_foes) not in (0, MOST_PLAYERS):
            raise InputError(f"needs {MOST_PLAYERS} numbers, or none", (*keys, "usual_foes"))
        if not self.areas:
            raise InputError("needs a row", (*keys, "areas"))
        areas = {}
        for name, area in self.areas.items():
            where = (*keys, "areas", name, "maps")
            if not area.maps:
                raise InputError(f"needs one of: {', '.join(STYLES)}", where)
            styles = tuple(look_up(each, STYLES, "style", where) for each in area.maps)
            areas[name] = replace(area, maps=styles)
        return replace(self, areas=areas)


def usual_rules(game: str) -> Rules:
    """The defaults, with any changes in the game's own `campaign.toml`."""
    return _usual_rules(catalogue.game(game, ("game",)).info.id)


def amended(game: str, changes: Mapping[str, Any]) -> Rules:
    return amend(usual_rules(game), changes)


@cache
def _usual_rules(game: str) -> Rules:
    file = catalogue.game(game).info.campaign
    if not (file and file.is_file()):
        return Rules()
    with packaged(file) as changes:
        return amend(Rules(), changes)
