"""The kinds of place that can be generated."""

from collections.abc import Callable
from typing import NamedTuple

from shamble.maps.towns import lots
from shamble.maps.towns.mountains import mountain
from shamble.maps.towns.sketch import Sketch
from shamble.maps.towns.streets import lay_streets, light, litter, lots_in

_CITY = (
    *("Diner", "Pharmacy", "Grocer", "Gun shop", "Bank", "Garage", "Warehouse", "Offices"),
    *("Police", "Clinic", "Hotel", "Flats"),
)
_FRONTIER = ("Saloon", "Bank", "Hotel", "General store", "Sheriff", "Chapel", "Livery", "Gunsmith")
_BASE = ("Barracks", "Armoury", "Command post", "Mess", "Infirmary", "Stores")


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
    "mountain": Style(
        "Mountain pass", "Pass", "One track through the crags and the snow.", mountain
    ),
    "base": Style("Military base", "Barracks", "The gates were left open.", _base),
}
