"""An outing's game: a fresh map, its goal and its foes, and the party in its seats."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from math import atan2, degrees, dist
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from shamble.board.layout import Area, Layout, Spot
from shamble.campaigns.camp import World, framed, model_of, names_by_seat, seat_all
from shamble.campaigns.choices import row_of
from shamble.campaigns.phrases import Writer, table
from shamble.campaigns.state import Campaign, Choice
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.referee import Referee, SeededReferee
from shamble.core.scenario import Scenario, Wave
from shamble.encounters.collection import Entry
from shamble.engine.companion.ruleset import ruleset_for
from shamble.engine.companion.scenarios import at_real_table
from shamble.engine.encounters import bring_person
from shamble.maps.drafts import Draft, plain_data, without_idle_keys
from shamble.maps.scaling import stretched
from shamble.maps.scenario_profile import ScenarioProfile, profile_of
from shamble.maps.sites import Site
from shamble.maps.towns import SMALLEST_SIDE, drawn

PRIZE = "supplies"
CIVILIANS = 3
"""How many wait to be rescued."""

_ATTEMPTS = 8
_ENOUGH_RESCUED = 2
_OVERRUN = 6
_EXIT_MARGIN = 1
# For each band, how far off it starts. For each wave, its round. Each has an equal share of foes.
_BANDS = {
    "push": (0.3, 0.6, 1),
    "scavenge": (0.3, 0.9),
    "rescue": (0.2, 0.5),
    "hold": (0.2, 0.5, 0.8),
}
_WAVES = {"push": (3,), "scavenge": (4, 7), "rescue": (4, 7), "hold": (2, 4)}
_PLACES_TRIED = 60
_CONTACT_GAP = 5


def outing_of(campaign: Campaign) -> Choice:
    if campaign.outing is None:
        raise IllegalMoveError("No outing is waiting to be played.")
    return campaign.outing


def stage(campaign: Campaign, referee: Referee | None = None, companion: bool = False) -> World:
    """The outing's game as it begins: on the same map each time, or else at a real table."""
    scenario, referee = scenario_for(campaign), referee or campaign.referee("setting up")
    scenario = at_real_table(_with_directions(scenario)) if companion else scenario
    world: World = ruleset_for(scenario).setup(scenario, referee)
    seat_all(world, campaign.party)
    if card := _card_to_rescue(campaign):
        near = world.locate(world.scenario.others[0].at)
        if friend := bring_person(world, replace(card, count=1), 0, "friend", near, referee):
            world.give_turn(friend)
    return world


def part_of_plan(scenario: Scenario[Any], area: Area) -> str:
    """As in "the top left", for players who have laid their table only roughly like the plan."""
    (left, top, width, height), (across, down) = area, scenario.map.size
    row = ("top", "", "bottom")[int(3 * (top + height / 2) / down)]
    column = ("left", "", "right")[int(3 * (left + width / 2) / across)]
    return f"the {f'{row} {column}'.strip() or 'middle'}"


def _with_directions(scenario: Scenario[Any]) -> Scenario[Any]:
    """Each wave says where it comes on, since the companion has no map to show that."""

    def directed(wave: Wave) -> Wave:
        where = part_of_plan(scenario, wave.area)
        return replace(wave, text=f"{wave.text} They come on at {where} of the plan.")

    return replace(scenario, waves=tuple(map(directed, scenario.waves)))


def scenario_for(campaign: Campaign) -> Scenario[Any]:
    outing_of(campaign)
    return _scenario_for(msgspec.json.encode(campaign))


@lru_cache(4)
def _scenario_for(encoded: bytes) -> Scenario[Any]:
    """Now and then a map has no room for the outing, and another is drawn."""
    campaign = msgspec.json.decode(encoded, type=Campaign)
    for attempt in range(_ATTEMPTS - 1):
        with suppress(InputError):
            return _OutingBuilder(campaign, attempt).scenario()
    return _OutingBuilder(campaign, _ATTEMPTS).scenario()


def cards_for(campaign: Campaign) -> list[Entry]:
    """The outing's collection. Groups are cut down, since a gang of four would end most parties."""
    rules, rescued = campaign.rules, _card_to_rescue(campaign)
    hostiles = min(outing_of(campaign).day // rules.hostile_days, len(campaign.party))

    def cut_down(card: Entry) -> Entry:
        most = 0 if card is rescued else hostiles if card.side == "hostile" else rules.friends
        return replace(card, count=min(card.count, most)) if card.kind == "figures" else card

    return list(map(cut_down, campaign.collection))


def _card_to_rescue(campaign: Campaign) -> Entry | None:
    name = outing_of(campaign).card
    return next((each for each in campaign.cards() if each.name == name), None)


class _OutingBuilder:
    def __init__(self, campaign: Campaign, attempt: int) -> None:
        self.campaign, self.outing = campaign, outing_of(campaign)
        self.kind, self.place = row_of(self.outing.kind), campaign.places[self.outing.place]
        self.row = campaign.rules.outings[self.kind]
        self.profile: ScenarioProfile = profile_of(campaign.game)
        self.random: Random = campaign.random(f"map {campaign.turn} {attempt}")
        squares = drawn(
            self.place.style, self.random.getrandbits(32), (self.row.width, SMALLEST_SIDE)
        )
        self.layout = stretched(squares, (self.profile.square, self.profile.square))
        self.site = Site(conform(self.layout, Layout, ("map",)), self.profile, self.random)
        is_siege = self.kind == "hold"
        for _ in range(_ATTEMPTS):
            self.site.choose_start(central=is_siege, indoors=is_siege)
            if is_siege or not self.site.shelter():
                break
        self.target: Spot = _middle(self.site.start_area)
        """Where the party is heading."""

    def scenario(self) -> Scenario[Any]:
        campaign, rules, site = self.campaign, self.campaign.rules, self.site
        retreat: Draft = {"within": rules.retreat_within, "die": rules.retreat_die}
        if rules.retreat_loss:
            retreat["warning"] = f"The party will lose {rules.retreat_loss}% of its supplies."
        draft = framed(campaign, names_by_seat(campaign.party)) | {
            "title": self.outing.title[:60],
            "blurb": self.outing.text,
            "start": list(site.start_area),
            "retreat": retreat,
            "map": self.layout | {"buildings": site.buildings(self.layout.get("buildings", []))},
        }
        parts = {
            "push": self._push,
            "scavenge": self._scavenge,
            "rescue": self._rescue,
            "hold": self._hold,
        }
        draft |= parts[self.kind]()
        empty = catalogue.scenario_from(without_idle_keys(draft))
        world: World = catalogue.game(empty.game).setup(empty, SeededReferee(0))
        draft |= {"contacts": self._contacts(world), "deck": self._deck(), **self._foes()}
        draft["things"] = [*draft.get("things", ()), *self._finds(world)]
        return catalogue.scenario_from(without_idle_keys(draft))

    # The four kinds of outing

    def _push(self) -> Draft:
        way_out, vehicle = self.site.way_out(), self.campaign.vehicle
        self.target = _middle(way_out)
        text = f"Get through to {self.place.name}"
        draft: Draft = {"goal": self._goal("reach", text, area=self._roomy(way_out))}
        if vehicle:
            (x, y), (to_x, to_y) = _middle(self.site.start_area), self.target
            parked = {"at": [x, y], "angle": round(degrees(atan2(to_y - y, to_x - x)))}
            draft["vehicles"] = [
                parked | {"kind": vehicle.kind, "name": vehicle.name, "dents": vehicle.dents}
            ]
        return draft

    def _scavenge(self) -> Draft:
        self.target, home = self.site.hideaway(), self._roomy(self.site.home())
        goal = self._goal(
            "bring", f"Bring the {PRIZE} back from the stores", prize=PRIZE, area=home
        )
        stores = {"name": "the stores", "at": list(self.target), "items": [PRIZE]}
        return {"goal": goal, "things": [stores]}

    def _rescue(self) -> Draft:
        self.target = self.site.hideaway()
        near = sorted(self.site.places, key=lambda spot: dist(spot, self.target))[:CIVILIANS]
        others = [{"name": "Civilian", "side": "bystander", "at": list(spot)} for spot in near]
        text = f"Lead {_ENOUGH_RESCUED} of the {CIVILIANS} civilians back to where you came in"
        goal = self._goal(
            "rescue", text, area=self._roomy(self.site.home()), people=_ENOUGH_RESCUED
        )
        return {"goal": goal, "others": others}

    def _hold(self) -> Draft:
        goal: Draft = {"kind": "last", "text": "Hold the shelter", "rounds": self.row.rounds}
        if shelter := self.site.shelter():
            goal["overrun"] = {"area": list(shelter.area), "zombies": _OVERRUN}
        return {"goal": goal}

    def _goal(self, kind: str, text: str, **keys: object) -> Draft:
        return {"kind": kind, "text": text, "deadline": self.row.rounds, **keys}

    def _roomy(self, area: Area) -> list[float]:
        """A way out that the party can't fill, and so keep its followers from."""
        (x, y, width, height), (columns, rows) = area, self.layout["size"]
        more = _EXIT_MARGIN * self.profile.square
        left, top = max(0, x - more), max(0, y - more)
        right, bottom = min(columns, x + width + more), min(rows, y + height + more)
        return [round(each, 2) for each in (left, top, right - left, bottom - top)]

    def _finds(self, world: World) -> Iterator[Draft]:
        """Gear that is off the party's way, and takes a check to get at."""
        usable = {*world.cast.armoury(), *(each.value for each in world.levers.loot())}
        if loot := [each for each in world.scenario.loot_names() if each in usable]:
            for name in self.random.sample(table("games")["finds"], self.row.finds):
                at = list(_middle(self.site.ambush(self.random.uniform(0, 0.6))))
                yield {"name": name, "at": at, "check": "STR", "loot": [self.random.choice(loot)]}

    # The opposition

    def _foes(self) -> Draft:
        distances, rounds = _BANDS[self.kind], _WAVES[self.kind]
        groups, writer = len(distances) + len(rounds), Writer(self.campaign)
        counts = [(self.outing.foes + number) // groups for number in reversed(range(groups))]
        kinds = self._kinds(groups)
        bands: list[Draft] = [{"area": self.site.ambush(each)} for each in distances]
        waves: list[Draft] = [
            # On the road they come from behind.
            {"area": self.site.ambush(0 if self.kind == "push" else 1), "round": each}
            | {"fixed": True, "text": writer.say("games.wave")}
            for each in rounds
        ]
        for group, count, kind in zip([*bands, *waves], counts, kinds, strict=True):
            group.update(count=count, kind=kind)
        return {
            "foes": sum(counts[: len(bands)]),
            "bands": [each for each in bands if each["count"]],
            "waves": [each for each in waves if each["count"]],
        }

    def _kinds(self, groups: int) -> list[str]:
        rules, bands = self.campaign.rules, model_of(self.campaign.game).bands
        usual = [each.kind for each in bands for _ in range(each.count)]
        kinds = self.random.choices(usual or self.profile.kinds.foes[:1], k=groups)
        if rules.late_kinds and self.outing.day >= rules.late_from:
            kinds[0] = self.random.choice(rules.late_kinds)
        return kinds

    def _deck(self) -> Draft:
        campaign, outing, cards = self.campaign, self.outing, cards_for(self.campaign)
        deck = {"day": outing.day, "area": self.place.area, "time": outing.time}
        return deck | {"collection": plain_data(cards), "rules": deepcopy(campaign.deck_rules)}

    def _contacts(self, world: World) -> list[list[float]]:
        """Out of sight of the start, and if possible in sight of the party's way."""
        start, gap = _middle(self.site.start_area), _CONTACT_GAP * self.profile.square
        way = [world.locate(spot) for spot in self._way(start)]

        def unfitness(spot: Spot) -> tuple[bool, bool]:
            place = world.locate(spot)
            return world.party_sees(place), not any(world.line_of_sight(place, p) for p in way)

        far = [spot for spot in self.site.places if dist(spot, start) >= gap] or self.site.places
        chosen: list[Spot] = []
        for spot in sorted(self.random.sample(far, min(len(far), _PLACES_TRIED)), key=unfitness):
            if len(chosen) < self.row.contacts and all(dist(spot, at) >= gap for at in chosen):
                chosen.append(spot)
        return [list(spot) for spot in chosen]

    def _way(self, start: Spot) -> Iterator[Spot]:
        (x, y), (to_x, to_y) = start, self.target
        for share in (0.4, 0.7, 1):
            point = x + (to_x - x) * share, y + (to_y - y) * share
            yield min(self.site.places, key=lambda spot: dist(spot, point))


def _middle(area: Sequence[float]) -> Spot:
    x, y, width, height = area
    return round(x + width / 2, 2), round(y + height / 2, 2)
