"""Finding places on a map for a scenario's start, goal, foes and loot."""

from math import dist
from random import Random

from shamble.board.layout import Area, Building, Layout, Spot
from shamble.core.errors import InputError
from shamble.core.limits import MOST_PLAYERS
from shamble.maps.drafts import Draft
from shamble.maps.regions import Regions
from shamble.maps.scenario_profile import ScenarioProfile

# However big the map, the action keeps within so many squares of the start.
_SPAN = 32
_CANDIDATES = 600
# A way out holds the largest party, and a follower or two.
_LEAST_ROOM = MOST_PLAYERS + 2


class Site:
    """Finds places for things, all in the one region so that each can be reached from the rest."""

    def __init__(self, layout: Layout, profile: ScenarioProfile, random: Random) -> None:
        self._layout, self._profile, self._random = layout, profile, random
        self._regions = Regions(layout, profile)
        self._main_region = self._regions.main_region()
        self.places = [spot for spot, n in self._regions.places.items() if n == self._main_region]
        if len(self.places) < _LEAST_ROOM:
            raise InputError("The map has too little room to play in. Give it a larger scale.")
        self.rooms = [each for each in layout.buildings if self._is_reached(each.area)]
        self.span = min(max(layout.size), _SPAN * profile.square)
        self._used: list[Spot] = []

    def choose_start(self, central: bool, indoors: bool) -> None:
        columns, rows = self._layout.size
        middle = columns / 2, rows / 2
        self._gather(middle)
        sheltered = [spot for spot in self._open if indoors and self._room_at(spot)]
        inmost = sorted(sheltered or self._open, key=lambda spot: dist(spot, middle))
        share = len(inmost) // 8 + 1
        self._start = self._random.choice(inmost[:share] if central else inmost[-share:])
        self.start_area = self._area(self._start, 1)
        self._gather(self._start)
        self._open.sort(key=lambda spot: dist(spot, self._start))
        self._used.append(self._start)
        self._indoors = [spot for spot in self._near if self._room_at(spot)]

    def way_out(self) -> Area:
        """An area far from the start, and outdoors if it can be."""
        far = self._open[len(self._open) * 2 // 3 :]
        return self._exit(([spot for spot in far if not self._room_at(spot)] or far)[-1])

    def home(self) -> Area:
        return self._exit(self._start)

    def shelter(self) -> Building | None:
        return self._room_at(self._start)

    def ambush(self, remoteness: float) -> list[float]:
        """An area for foes: at 0 about a third of the way out from the start, at 1 the furthest."""
        first = int(len(self._open) * (0.2 + 0.55 * remoteness))
        return list(
            self._area(self._apart(self._open[first : first + len(self._open) // 4 + 1]), 1.5)
        )

    def hideaway(self) -> Spot:
        """Somewhere far from the start, and indoors if it can be."""
        spots = [spot for spot in self._open if self._room_at(spot)] or self._open
        return self._apart(spots[len(spots) * 2 // 3 :])

    def things(self, models: list[Draft], key: str) -> list[Draft]:
        things = []
        for model in models:
            if self._profile.kinds.things[key].place == "area":
                things.append(model | {"area": self.ambush(self._random.random())})
                continue
            spot = self._apart(self._indoors or self._near)
            things.append(model | {"at": list(spot)})
            # "The police car" belongs to the model's map; a person's name does for any.
            if model.get("name", "").startswith("the "):
                room = held.name if (held := self._room_at(spot)) else ""
                things[-1]["name"] = f"the cache in the {room.lower()}"[:60] if room else "a cache"
        return things

    def buildings(self, drafts: list[Draft]) -> list[Draft]:
        """All but the rooms that nobody could get into, which no game should send anyone to."""
        pairs = zip(drafts, self._layout.buildings, strict=True)
        rooms = set(self.rooms)
        return [draft for draft, building in pairs if building.walled or building in rooms]

    def _gather(self, centre: Spot) -> None:
        """Sample the places within reach of the action, and note those with space round them."""
        span = _SPAN * self._profile.square
        near = sorted(self.places, key=lambda spot: dist(spot, centre))
        near = [spot for spot in near if dist(spot, centre) <= span] or near[:_CANDIDATES]
        self._near = self._random.sample(near, min(len(near), _CANDIDATES))
        for reach in (1.5, 1, 0.5):
            self._open = [s for s in self._near if self._regions.is_open(self._box(s, reach))]
            if len(self._open) >= len(self._near) / 5:
                return
        self._open = list(self._near)

    def _apart(self, spots: list[Spot]) -> Spot:
        """Picks one of these spots, well away from those chosen before."""
        some = self._random.sample(spots, min(len(spots), 6))
        spot = max(some, key=lambda spot: min(dist(spot, used) for used in self._used))
        self._used.append(spot)
        return spot

    def _area(self, spot: Spot, most: float) -> Area:
        """The largest area round a spot, to so many squares each way, that is all in the region."""
        for reach in (2, 1.5, 1):
            area = self._box(spot, reach)
            is_open = reach <= most and self._regions.is_open(area)
            if is_open and set(self._regions.within(area)) == {self._main_region}:
                return area
        return self._box(spot, 0.45)

    def _exit(self, spot: Spot) -> Area:
        """An area round a spot with room for everyone, even if it has to cross a wall for that."""
        area, (columns, rows), reach = self._area(spot, 2), self._layout.size, 1.0
        while self._room_in(area) < _LEAST_ROOM and reach < _SPAN:
            x, y, side, _ = self._box(spot, reach := reach + 0.5)
            left, top = max(0, x), max(0, y)
            right, bottom = min(columns, x + side), min(rows, y + side)
            area = left, top, round(right - left, 2), round(bottom - top, 2)
        return area

    def _box(self, spot: Spot, reach: float) -> Area:
        half = reach * self._profile.square
        return round(spot[0] - half, 2), round(spot[1] - half, 2), 2 * half, 2 * half

    def _room_in(self, area: Area) -> int:
        return sum(region == self._main_region for region in self._regions.within(area))

    def _is_reached(self, area: Area) -> bool:
        return next(self._regions.within(area), None) == self._main_region

    def _room_at(self, spot: Spot) -> Building | None:
        for room in self.rooms:
            x, y, width, height = room.area
            if x < spot[0] < x + width and y < spot[1] < y + height:
                return room
        return None
