"""What a skirmish scenario adds to every game's: soldiers, places to search, and hints."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.board.layout import Area, Layout, Name, Spot
from shamble.board.tabletop.measures import INCH
from shamble.board.tabletop.routes import shortest_way
from shamble.board.tabletop.spots import room_in, spots_in
from shamble.board.tabletop.table import Zone, tabletop_for
from shamble.core.errors import InputError, Keys
from shamble.core.goals import Rounds
from shamble.core.limits import MOST_LISTED, MOST_PLAYERS
from shamble.core.names import look_up
from shamble.core.scenario import IdleKey, Prose
from shamble.encounters.deck_settings import DeckScenario
from shamble.engine.others import Others, Person
from shamble.engine.siting import check_areas
from shamble.engine.waves import with_known_kinds
from shamble.games.skirmish.rules import FAMAS, Rules

Moment: TypeAlias = Literal[
    "melee",
    "first shot",
    "more shots",
    "moved",
    "dropped",
    "carrying",
    "found",
    "can search",
    "noise",
    "zombie near",
    "seeking",
    "always",
]
_PRIZE_MOMENTS = ("dropped", "carrying", "found", "can search", "seeking")


class Soldier(Struct, frozen=True):
    name: Name = ""
    weapon: Name = FAMAS


class HidingPlace(Struct, frozen=True):
    """Somewhere to search that isn't a building."""

    name: Name
    area: Area


class Tip(Struct, frozen=True):
    """A hint, for as long as its moment lasts. The first that applies is the one shown."""

    when: Moment
    text: Prose
    until: Rounds | None = None
    at: Spot | None = None


class SkirmishScenario(DeckScenario[Rules], frozen=True, kw_only=True):
    party: Annotated[tuple[Soldier, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    others: Others = ()
    hiding_places: Annotated[tuple[HidingPlace, ...], Meta(max_length=MOST_LISTED)] = ()
    hints: Annotated[tuple[Tip, ...], Meta(max_length=MOST_LISTED)] = ()

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        for keys, band in self.bands_and_waves():
            if band.still:
                yield (*keys, "still"), "in this game, where every band waits"
        for number, other in enumerate(self.others):
            if other.weapons and other.side == "bystander":
                yield ("others", number, "weapons"), "for a bystander"
            elif len(other.weapons) > 1:
                yield ("others", number, "weapons", 1), "in this game, where each carries one"
        if self.goal.kind != "bring":
            no_prize = "unless the goal is to bring a prize"
            if self.hiding_places:
                yield ("hiding_places",), no_prize
            for number, tip in enumerate(self.hints):
                if tip.when in _PRIZE_MOMENTS:
                    yield ("hints", number), no_prize


class Site(Struct, frozen=True):
    """A building or a hiding place."""

    name: str
    zone: Zone
    spots: tuple[Point, ...]
    """Places to stand in it, from the middle outwards."""


@lru_cache(256)
def spots_of(layout: Layout, area: Area) -> tuple[Point, ...]:
    """Places to stand in an area, from its middle outwards."""
    table = tabletop_for(layout)
    return tuple(spots_in(table, table.zone(area)))


@lru_cache(8)
def sites_of(layout: Layout, hiding_places: tuple[HidingPlace, ...]) -> tuple[Site, ...]:
    """What can be searched. A building that nobody could stand in is only scenery."""
    table = tabletop_for(layout)
    places = [(each.name or "building", each.area) for each in layout.buildings]
    places += [(each.name, each.area) for each in hiding_places]
    sites = (Site(name, table.zone(area), spots_of(layout, area)) for name, area in places)
    return tuple(site for site in sites if site.spots)


def weapon_of(person: Person, rules: Rules, keys: Keys) -> str:
    """Nobody in this game carries more than one."""
    if person.side == "bystander":
        return ""
    return look_up(next(iter(person.weapons), FAMAS), rules.weapons, "weapon", keys)


def check(scenario: SkirmishScenario) -> SkirmishScenario:
    layout = scenario.map
    for number, door in enumerate(layout.doors):
        if door.state == "locked":
            keys = ("map", "doors", number, "state")
            raise InputError("this game has no locks, so a door is 'open' or 'shut'", keys)
    table, needed = tabletop_for(layout), scenario.foes_for(scenario.players) + scenario.players
    room = len(list(islice(room_in(table, table.surface), needed)))
    check_areas(scenario, lambda area: spots_of(layout, area), room)
    if area := scenario.goal.area:
        _check_way_to(scenario, area, ("goal", "area"))
    for number, place in enumerate(scenario.hiding_places):
        _check_way_to(scenario, place.area, ("hiding_places", number, "area"))
    if scenario.goal.kind == "bring":
        if not sites_of(layout, scenario.hiding_places):
            raise InputError(
                "there is no building or hiding place to find it in", ("goal", "prize")
            )
        for number, building in enumerate(layout.buildings):
            if spots_of(layout, building.area):
                _check_way_to(scenario, building.area, ("map", "buildings", number))
    weapons = scenario.rules.weapons
    for number, other in enumerate(scenario.others):
        weapon_of(other, scenario.rules, ("others", number, "weapons"))
        if table.point(*other.at) not in table.surface:
            raise InputError("is off the table", ("others", number, "at"))
    party = tuple(
        replace(each, weapon=look_up(each.weapon, weapons, "weapon", ("party", number, "weapon")))
        for number, each in enumerate(scenario.party)
    )
    return with_known_kinds(replace(scenario, party=party), scenario.rules.kinds)


def _check_way_to(scenario: SkirmishScenario, area: Area, keys: Keys) -> None:
    table, start = tabletop_for(scenario.map), spots_of(scenario.map, scenario.start)[0]
    spots = spots_of(scenario.map, area)
    # With the start as the goal, one search serves for every place.
    if not (spots and shortest_way(table, spots[0], start, INCH)):
        raise InputError("can't be reached from the start", keys)
