"""The kinds of place that can be generated."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from shamble.maps.towns import lots
from shamble.maps.towns.sketch import Lot, Sketch
from shamble.maps.towns.streets import lay_streets, light, litter, lots_in

_CITY = (
    *("Diner", "Pharmacy", "Grocer", "Gun shop", "Bank", "Garage", "Warehouse", "Offices"),
    *("Police", "Clinic", "Hotel", "Flats"),
)
_FRONTIER = ("Saloon", "Bank", "Hotel", "General store", "Sheriff", "Chapel", "Livery", "Gunsmith")
_BASE = ("Barracks", "Armoury", "Command post", "Mess", "Infirmary", "Stores")
_ROADSIDE = ("Petrol station", "Motel", "Cabin", "Diner", "Mine office", "Lodge")


class Style(NamedTuple):
    title: str
    noun: str
    """What a place of this kind is called: Alder Street, Alder Farm."""
    blurb: str
    draw: Callable[[Sketch], None]


def _city(sketch: Sketch) -> None:
    sketch.layout["ground"] = "concrete"
    streets, blocks = lay_streets(sketch, "road", 4, "pavement", 19)
    for lot in lots_in(sketch, blocks, 6):
        match sketch.deal(*["shop"] * 6, "car park", "park"):
            case "car park":
                lots.car_park(sketch, lot)
            case "park":
                lots.park(sketch, lot)
            case _:
                lots.shop(sketch, lot, sketch.deal(*_CITY), sketch.random.choice((0, 0, 2)))
    litter(sketch, streets, ("car", "car", "wreck", "wreck", "van", "bus", "sandbags"), 5)
    for block in blocks:
        sketch.scatter(("dumpster", "barrel", "crate", "rubble"), block, 0.15)
    light(sketch, blocks, 7)


def _suburb(sketch: Sketch) -> None:
    streets, blocks = lay_streets(sketch, "road", 3, "pavement", 34)
    for lot in lots_in(sketch, blocks, 10):
        (lots.park if sketch.deal(*["home"] * 6, "park") == "park" else lots.home)(sketch, lot)
    litter(sketch, streets, ("car", "wreck", "van"), 7)
    for block in blocks:
        sketch.scatter(("tree", "tree", "bush"), block, 0.2)
    light(sketch, blocks, 9)


def _farm(sketch: Sketch) -> None:
    lanes, blocks = lay_streets(sketch, "dirt", 2, None, 44)
    plots = sorted(lots_in(sketch, blocks, 10), key=lambda _: sketch.random.random())
    for number, lot in enumerate(plots):
        if number % 6 < 2:
            name = sketch.deal("Barn", "Stable") if number % 6 else "Farmhouse"
            plot = lots.house(sketch, lot, name, "dirt")
            sketch.put("lamp", plot.x + plot.w + 0.5, plot.behind_front(-0.5))
            sketch.scatter(("hay", "barrel", "crate", "well", "tree"), lot, 0.3)
        else:
            (lots.field, lots.paddock, lots.orchard, lots.field)[number % 6 - 2](sketch, lot)
    litter(sketch, lanes, ("van", "wagon", "wreck", "hay"), 11)
    for block in blocks:
        sketch.scatter(("tree", "bush"), block, 0.12)


def _frontier(sketch: Sketch) -> None:
    sketch.layout["ground"] = "sand"
    streets, blocks = lay_streets(sketch, "trail", 4, None, 21)
    for lot in lots_in(sketch, blocks, 6):
        match sketch.deal(*["shop"] * 6, "corral", "graveyard"):
            case "corral":
                lots.paddock(sketch, lot)
            case "graveyard":
                lots.graveyard(sketch, lot)
            case _:
                sketch.patch("boardwalk", lot.x, lot.front - (not lot.faces_south), lot.w, 1)
                lots.shop(sketch, lot, sketch.deal(*_FRONTIER), sketch.random.choice((0, 2)))
    litter(sketch, streets, ("wagon", "trough", "barrel", "wagon", "hay"), 6)
    for block in blocks:
        sketch.scatter(("cactus", "cactus", "rock", "barrel", "crate"), block, 0.25)
    light(sketch, blocks, 11)


def _mountain(sketch: Sketch) -> None:
    """A road that climbs by steps between crags, with a lone building at each turn."""
    random, (_, _, columns, rows, _) = sketch.random, sketch.whole
    turns = [-1, *range(random.randint(9, 11), columns - 8, 12), columns + 1]
    middle, side = rows // 2 - 1, random.choice((-1, 1))
    levels = [middle + side * (-1) ** n * random.randint(2, 3) for n in range(len(turns) - 1)]
    stretches = [
        Lot(a, y, min(b + 3, columns + 1) - a, 3)
        for (a, b), y in zip(pairwise(turns), levels, strict=True)
    ]
    climbs = [
        Lot(x, min(ends), 3, abs(ends[0] - ends[1]) + 3)
        for x, ends in zip(turns[1:], pairwise(levels), strict=False)
    ]
    for x, y, w, h, _ in (*stretches, *climbs):
        sketch.patch("dirt", max(-1, x - 0.8), y - 0.8, w + 1.6, h + 1.6)
    for road in (*stretches, *climbs):
        sketch.patch("road", *road[:4])
    litter(sketch, stretches, ("wreck", "car", "wreck", "van", "rock"), 4)
    for x, y, w, _, _ in stretches:
        left, above = (x + 4 if x > 0 else 0), y > middle
        width = columns - left if x + w > columns else x + w - 4 - left
        lot = Lot(left, y - 8, width, 7) if above else Lot(left, y + 4, width, 7, False)
        lots.shop(sketch, lot, sketch.deal(*_ROADSIDE), 1)
        sketch.put("lamp", left + 1, lot.behind_front(-0.7))
        rail = y + 3.3 if above else y - 0.3
        sketch.line("fence", (left, rail), (left + width - 1, rail))
    for x, y, w, h, _ in (*stretches, *climbs):
        sketch.claim(x, y, w, h)
    for _ in range(columns * rows // 110):
        x, y = (
            random.randrange(columns - 4),
            random.choice((0, rows - 3, random.randrange(rows - 3))),
        )
        if sketch.is_free(x, y, 5, 3):
            sketch.patch("dirt", x - 0.3, y - 0.3, 5.6, 3.6)
            for step in range(4):
                sketch.put("rock", x + 1.2 + step * 0.8, y + 1 + random.random(), step * 70)
            sketch.put("rubble", x + 0.6, y + 2.2)
    sketch.scatter(("tree", "tree", "tree", "tree", "rock", "bush"), sketch.whole, 0.3)


def _base(sketch: Sketch) -> None:
    streets, blocks = lay_streets(sketch, "asphalt", 3, None, 22)
    _, _, columns, rows, _ = sketch.whole
    inner = []
    for block in blocks:
        left, right = max(block.x, 2), min(block.x + block.w, columns - 2)
        at_edge = block.back in (0, rows)
        inner.append(block.part(left - block.x, right - left, 0, block.h - at_edge))
        back, kind = block.behind_front(block.h - 1), sketch.deal("fence", "barricade", "fence")
        if at_edge:
            sketch.line(
                "fence", (max(block.x, 1), back), (min(block.x + block.w, columns - 1), back)
            )
        for x in {1, columns - 1} & {left - 1, right + 1}:
            sketch.line(kind, (x, back if at_edge else block.back), (x, block.front))
            sketch.put("sandbags", x + (1 if x == 1 else -1), block.behind_front(-0.6))
    for lot in lots_in(sketch, inner, 6):
        match sketch.deal("hut", "hut", "hut", "hut", "camp", "motor pool", "helipad"):
            case "camp":
                lots.camp(sketch, lot)
            case "motor pool":
                lots.car_park(sketch, lot, ("jeep", "jeep", "van"))
            case "helipad":
                lots.helipad(sketch, lot)
            case _:
                lots.shop(sketch, lot, sketch.deal(*_BASE), 1)
    litter(sketch, streets, ("jeep", "sandbags", "wreck", "sandbags"), 7)
    for block in inner:
        sketch.scatter(("crate", "barrel", "sandbags"), block, 0.25)
    light(sketch, inner, 8)


STYLES = {
    "city": Style("City blocks", "Street", "Shops, back alleys and stalled traffic.", _city),
    "suburb": Style("Suburb", "Drive", "Neat lawns, and cars still in the drives.", _suburb),
    "farm": Style("Farm", "Farm", "Fields and fences, a long way from help.", _farm),
    "frontier": Style("Frontier town", "Gulch", "Boardwalks, dust and loose graves.", _frontier),
    "mountain": Style("Mountain road", "Pass", "One road through the crags and trees.", _mountain),
    "base": Style("Military base", "Barracks", "The gates were left open.", _base),
}
