"""Buildings, with their rooms, doors, windows and furniture."""

from collections.abc import Iterator
from typing import NamedTuple

from shamble.board.layout import Ground, PropKind
from shamble.maps.towns.sketch import Lot, Sketch

_SMALLEST_ROOM = 3


class Use(NamedTuple):
    floor: Ground
    furniture: tuple[PropKind, ...]
    """The last piece also stands in the middle of a big room."""


_HOME = Use("boards", ("bed", "sofa", "table", "shelf", "bed"))
_SHOP = Use("tiles", ("shelf", "crate", "shelf", "counter"))
_STORE = Use("concrete", ("crate", "barrel", "shelf", "crate"))
_OFFICE = Use("carpet", ("counter", "shelf", "sofa", "table"))
_STABLE = Use("dirt", ("hay", "hay", "barrel", "trough"))
_USES = {
    **dict.fromkeys(("Pharmacy", "Grocer", "Gun shop", "Bank", "Petrol station"), _SHOP),
    **dict.fromkeys(("Garage", "Warehouse", "Armoury", "Stores", "Mine office"), _STORE),
    **dict.fromkeys(("Offices", "Police", "Library", "Command post"), _OFFICE),
    **dict.fromkeys(("Barn", "Stable", "Livery"), _STABLE),
    **dict.fromkeys(("Diner", "Mess"), Use("tiles", ("table", "counter", "table"))),
    **dict.fromkeys(("Clinic", "Infirmary"), Use("tiles", ("bed", "bed", "shelf"))),
    **dict.fromkeys(("Hotel", "Motel"), Use("carpet", ("bed", "bed", "sofa"))),
    **dict.fromkeys(("General store", "Gunsmith"), _SHOP._replace(floor="boards")),
    "Barracks": Use("boards", ("bed", "bed", "crate", "table")),
    "Saloon": Use("boards", ("piano", "counter", "barrel", "table")),
    "Chapel": Use("boards", ("bench",)),
}


def build(sketch: Sketch, plot: Lot, name: str) -> float:
    """Put up a building at least four squares each way, and say where its front door is."""
    random, use = sketch.random, _USES.get(name, _HOME)
    sketch.add("buildings", name=name, area=list(plot[:4]), floor=use.floor)
    sketch.claim(plot.x - 1, plot.y - 1, plot.w + 2, plot.h + 2)
    doors: list[tuple[float, float]] = []
    rooms = list(_divide(sketch, plot, doors))

    def along(wall: int) -> list[Lot]:
        return [room for room in rooms if wall in (room.y, room.y + room.h)]

    def middle(room: Lot) -> float:
        return room.x + random.randrange(1, room.w - 1) + 0.5

    entrance = middle(max(along(plot.front), key=lambda room: room.w))
    doors.append((entrance, plot.front))
    if 0 < plot.back < sketch.whole.h and random.random() < 0.7:
        doors.append((middle(random.choice(along(plot.back))), plot.back))
    for x, y in doors:
        sketch.add("doors", at=[x, y], state=random.choice(("open", "shut")))
        sketch.claim(x - 1, y - 2, 2, 4)
    for wall, chance in ((plot.front, 0.9), (plot.back, 0.45)):
        for room in along(wall):
            places = [room.x + step + 0.5 for step in range(room.w)]
            places = [x for x in places if all(y != wall or abs(x - at) > 1 for at, y in doors)]
            if places and random.random() < chance:
                sketch.add("windows", at=[places[len(places) // 2], wall])
    for room in rooms:
        _furnish(sketch, room, use, doors)
    return entrance


def _divide(sketch: Sketch, room: Lot, doors: list[tuple[float, float]]) -> Iterator[Lot]:
    """Split a room until its parts are small, with a door in each new wall."""
    x, y, w, h, _ = room
    random = sketch.random
    if w >= 2 * _SMALLEST_ROOM + 1:
        cut = random.randint(_SMALLEST_ROOM, w - _SMALLEST_ROOM)
        sketch.add("walls", line=[[x + cut, y], [x + cut, y + h]])
        # On hexes, a wall that runs down the map is crossed in the even rows.
        row = random.choice([row for row in range(y + 1, y + h - 1) if row % 2 == 0])
        doors.append((x + cut, row + 0.5))
        parts = [Lot(x, y, cut, h), Lot(x + cut, y, w - cut, h)]
    else:
        parts = [room]
    for part in parts:
        cuts = range(y + _SMALLEST_ROOM, y + h - _SMALLEST_ROOM + 1)
        if cuts and len(parts) > 1 and part.w <= 4:
            cut = random.choice(cuts)
            sketch.add("walls", line=[[part.x, cut], [part.x + part.w, cut]])
            doors.append((part.x + 1.5, cut))
            yield from (part._replace(h=cut - y), part._replace(y=cut, h=y + h - cut))
        else:
            yield part


def _furnish(sketch: Sketch, room: Lot, use: Use, doors: list[tuple[float, float]]) -> None:
    """Furnishes only the corners that are away from doors, so that the floor stays in one piece."""
    x, y, w, h, _ = room
    for row, angle in ((y + 0.5, 0), (y + h - 0.5, 180)):
        for edge, inward in sketch.random.sample(((x, 1), (x + w, -1)), 2 if w > 4 else 1):
            kind = sketch.random.choice(use.furniture)
            column = edge + inward * (0.55 if kind in ("crate", "barrel", "hay") else 1.05)
            if not any(abs(column - at) < 1.5 and abs(row - to) < 1.1 for at, to in doors):
                sketch.put(kind, column, row, angle)
    if min(w, h) >= 5 and use is not _HOME:
        sketch.put(use.furniture[-1], x + w // 2 + 0.5 * (w % 2), y + h // 2 + 0.5)
    if use is _HOME and min(w, h) > _SMALLEST_ROOM:
        sketch.put("rug", x + w / 2, y + h / 2)
