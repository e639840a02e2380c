"""What a skirmish scenario adds to every game's: soldiers, places to search, and hints."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal, Self, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.games.skirmish.rules import FAMAS, Rules
from shamble.kit import look_up
from shamble.kit.engine import Person, Stranger
from shamble.kit.reading import (
    MOST_LISTED,
    MOST_PLAYERS,
    Area,
    GameScenario,
    IdleKey,
    InputError,
    Keys,
    Layout,
    Name,
    Prose,
    Rounds,
    Spot,
)
from shamble.kit.showing import Point
from shamble.kit.tabletop import Tabletop, Zone, spots_of, tabletop_for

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
    "good shot",
    "zombie near",
    "seeking",
    "always",
]
_PRIZE_MOMENTS = ("dropped", "carrying", "found", "can search", "seeking")


class Soldier(Person, frozen=True):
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


class SkirmishScenario(GameScenario[Rules], frozen=True, kw_only=True):
    party: Annotated[tuple[Soldier, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    hiding_places: Annotated[tuple[HidingPlace, ...], Meta(max_length=MOST_LISTED)] = ()
    hints: Annotated[tuple[Tip, ...], Meta(max_length=MOST_LISTED)] = ()

    def board(self) -> Tabletop:
        return tabletop_for(self.map)

    def loot_names(self) -> list[str]:
        return list(self.rules.weapons)

    def party_weapons(self) -> list[str]:
        return [each.weapon for each in self.party[: self.players]]

    def weapons_to_hand_out(self) -> list[str]:
        return self.loot_names()

    def handing_out(self, weapon: str) -> Self:
        return replace(self, party=tuple(replace(each, weapon=weapon) for each in self.party))

    def checked(self) -> Self:
        scenario, party = super().checked(), []
        self._check_sites()
        for number, other in enumerate(self.others):
            weapon_of(other, self.rules, ("others", number, "weapons"))
        for number, each in enumerate(self.party):
            weapon = look_up(each.weapon, self.rules.weapons, "weapon", ("party", number, "weapon"))
            party.append(replace(each, weapon=weapon))
        return replace(scenario, party=tuple(party))

    def _check_sites(self) -> None:
        siting = self.siting()
        for number, place in enumerate(self.hiding_places):
            siting.check_way_to(place.area, ("hiding_places", number, "area"))
        if self.goal.kind != "bring" or self.prize_is_in_a_thing():
            return
        if not sites_of(self.map, self.hiding_places):
            problem = "there is no building or hiding place to find it in"
            raise InputError(problem, ("goal", "prize"))
        for number, building in enumerate(self.map.buildings):
            if siting.places_in(building.area):
                siting.check_way_to(building.area, ("map", "buildings", number))

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        for keys, band in self.bands_and_waves():
            if band.still:
                yield (*keys, "still"), "in this game, where every band waits"
        for keys, other in self.others_by_keys():
            if len(other.weapons) > 1 and other.side != "bystander":
                yield (*keys, "weapons", 1), "in this game, where each carries one"
        if not self.seeks_a_prize():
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


@lru_cache(8)
def sites_of(layout: Layout, hiding_places: tuple[HidingPlace, ...]) -> tuple[Site, ...]:
    """What can be searched. A building that nobody could stand in is only scenery."""
    table = tabletop_for(layout)
    places = [(each.name or "building", each.area) for each in layout.buildings]
    places += [(each.name, each.area) for each in hiding_places]
    sites = (Site(name, table.zone(area), spots_of(table, area)) for name, area in places)
    return tuple(site for site in sites if site.spots)


def weapon_of(person: Stranger, rules: Rules, keys: Keys) -> str:
    """Nobody in this game carries more than one."""
    if person.side == "bystander":
        return ""
    return look_up(next(iter(person.weapons), FAMAS), rules.weapons, "weapon", keys)
