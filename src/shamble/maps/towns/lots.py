"""What a lot can become. Each is at least five squares each way."""

from shamble.board.layout import Ground, PropKind
from shamble.maps.towns.buildings import build
from shamble.maps.towns.sketch import Lot, Sketch

_PARKED: tuple[PropKind, ...] = ("car", "car", "van", "wreck")


def shop(sketch: Sketch, lot: Lot, name: str, gap: int) -> None:
    """Right on the street, with a back yard and perhaps an alley."""
    depth = max(4, min(lot.h - sketch.random.randint(1, 3), sketch.random.randint(5, 7)))
    build(sketch, lot.part(0, max(4, min(10, lot.w - gap)), 0, depth), name)


def house(sketch: Sketch, lot: Lot, name: str, path: Ground) -> Lot:
    """Set back behind a path, with room at its right. Gives the ground that it stands on."""
    setback = max(0, min(2, lot.h - 5))
    depth = max(4, min(lot.h - setback - 1, sketch.random.randint(5, 6)))
    width = max(4, min(lot.w - 3, sketch.random.randint(7, 9)))
    plot = lot.part(min(1, lot.w - width), width, setback, depth)
    door = build(sketch, plot, name)
    if setback:
        sketch.patch(path, door - 0.5, min(lot.front, plot.front), 1, setback)
    if setback > 1:
        for x in (plot.x + 0.5, plot.x + plot.w - 0.5):
            if abs(x - door) > 1.5:
                sketch.put("bush", x, plot.behind_front(-0.5))
    return plot


def home(sketch: Sketch, lot: Lot) -> None:
    """A house with a drive, and a fence behind."""
    plot = house(sketch, lot, "", "pavement")
    if (right := plot.x + plot.w) + 2 <= lot.x + lot.w:
        drive = lot.part(right - lot.x, 2, 0, min(5, lot.h))
        sketch.patch("concrete", drive.x + 0.2, drive.y, 1.7, drive.h)
        if sketch.random.random() < 0.7:
            sketch.put(sketch.random.choice(_PARKED), right + 1.2, lot.behind_front(1.3), 90)
    if abs(lot.back - plot.back) >= 2:
        y = lot.behind_front(lot.h - 0.2)
        sketch.line(sketch.deal("fence", "hedge"), (lot.x + 1, y), (lot.x + lot.w - 1, y))


def car_park(sketch: Sketch, lot: Lot, kinds: tuple[PropKind, ...] = _PARKED) -> None:
    sketch.patch("asphalt", lot.x + 0.3, lot.y + 0.3, lot.w - 0.6, lot.h - 0.6)
    for depth in range(2, lot.h - 1, 4):
        for x in range(lot.x + 1, lot.x + lot.w - 1, 2):
            if sketch.random.random() < 0.65:
                angle = 90 + sketch.random.uniform(-7, 7)
                sketch.put(sketch.random.choice(kinds), x + 0.5, lot.behind_front(depth), angle)
    sketch.put("lamp", lot.x + lot.w / 2, lot.behind_front(lot.h - 0.7))
    sketch.claim(*lot[:4])


def park(sketch: Sketch, lot: Lot) -> None:
    middle = lot.x + lot.w // 2
    sketch.patch("grass", lot.x + 0.3, lot.y + 0.3, lot.w - 0.6, lot.h - 0.6)
    sketch.patch("pavement", middle - 0.7, lot.y, 1.4, lot.h)
    sketch.put("bench", middle + 1.3, lot.y + lot.h / 2, 90)
    sketch.put("lamp", middle - 1, lot.y + lot.h / 2)
    sketch.claim(middle - 1, lot.y, 2, lot.h)
    sketch.scatter(("tree", "tree", "bush"), lot, 0.3)
    sketch.claim(*lot[:4])


def field(sketch: Sketch, lot: Lot) -> None:
    sketch.patch("field", lot.x + 0.6, lot.y + 0.6, lot.w - 1.2, lot.h - 1.2)
    sketch.line(
        sketch.deal("fence", "hedge"), (lot.x + 1, lot.front), (lot.x + lot.w - 3, lot.front)
    )
    sketch.claim(*lot[:4])


def orchard(sketch: Sketch, lot: Lot) -> None:
    for y in range(lot.y + 1, lot.y + lot.h, 3):
        for x in range(lot.x + 1, lot.x + lot.w - 1, 3):
            sketch.fit("tree", x + 0.5, y + 0.5)


def paddock(sketch: Sketch, lot: Lot) -> None:
    pen = lot.part(1, lot.w - 2, 0, min(7, lot.h - 1))
    sketch.patch("dirt", *pen[:4])
    sketch.enclose(pen, "fence")
    sketch.put("trough", pen.x + 1, pen.behind_front(pen.h - 0.5))
    sketch.put("hay", pen.x + pen.w - 0.6, pen.behind_front(pen.h - 0.6), 15)
    sketch.claim(*pen[:4])


def graveyard(sketch: Sketch, lot: Lot) -> None:
    yard = lot.part(1, lot.w - 2, 0, min(6, lot.h - 1))
    sketch.patch("dirt", *yard[:4])
    sketch.enclose(yard, "fence")
    for y in range(yard.y + 1, yard.y + yard.h, 2):
        for x in range(yard.x + 1, yard.x + yard.w):
            if sketch.random.random() < 0.7:
                sketch.put("grave", x, y + sketch.random.random() / 3, sketch.random.uniform(-9, 9))
    sketch.claim(*yard[:4])


def camp(sketch: Sketch, lot: Lot) -> None:
    sketch.patch("dirt", lot.x + 0.5, lot.y + 0.5, lot.w - 1, lot.h - 1)
    for depth in range(2, lot.h - 1, 3):
        for x in range(lot.x + 2, lot.x + lot.w - 1, 3):
            sketch.put("tent", x, lot.behind_front(depth), sketch.random.uniform(-6, 6))


def helipad(sketch: Sketch, lot: Lot) -> None:
    x, y = lot.x + lot.w / 2, lot.y + lot.h / 2
    sketch.patch("concrete", x - 2.5, y - 2.5, 5, 5)
    sketch.put("helipad", x, y)
    sketch.put("lamp", x + 2.3, y - 2.3)
    sketch.claim(x - 2.5, y - 2.5, 5, 5)
