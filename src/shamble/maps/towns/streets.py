"""Streets, and the lots between them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from shamble.board.layout import Ground, PropKind
from shamble.maps.towns.sketch import Lot, Sketch

# From one street to the next, with a row of lots on each side of both.
_BAND = 22


def lay_streets(
    sketch: Sketch, ground: Ground, width: int, verge: Ground | None, block: int
) -> tuple[list[Lot], list[Lot]]:
    """Streets across the map, and others down it a block apart. Gives them and the blocks."""
    random, (_, _, columns, rows, _) = sketch.random, sketch.whole
    bands = list(pairwise(_marks(0, rows, (rows + 6) // _BAND)))
    tops = [(top + bottom - width) // 2 for top, bottom in bands]
    marks = _marks(0, columns, round(columns / block))[1:-1]
    lefts = [mark - width // 2 + random.randint(-2, 2) for mark in marks]
    streets = [Lot(-1, top, columns + 2, width) for top in tops]
    streets += [Lot(left, -1, width, rows + 2) for left in lefts]
    if verge:
        for x, y, w, h, _ in streets:
            across = w > h
            sketch.patch(verge, x - (not across), y - across, w + 2 * (not across), h + 2 * across)
    for street in streets:
        sketch.patch(ground, *street[:4])
    edges = [0, *(edge for left in lefts for edge in (left - 1, left + width + 1)), columns]
    blocks = [
        block
        for (top, bottom), street in zip(bands, tops, strict=True)
        for left, right in zip(edges[::2], edges[1::2], strict=True)
        for block in (
            Lot(left, top, right - left, street - 1 - top),
            Lot(left, street + width + 1, right - left, bottom - street - width - 1, False),
        )
    ]
    return streets, blocks


def lots_in(sketch: Sketch, blocks: Sequence[Lot], width: int) -> Iterator[Lot]:
    """Lots side by side, at least as wide as this where the block allows."""
    for block in blocks:
        marks = _marks(0, block.w, block.w // width)
        spare = min(1, (block.w // (len(marks) - 1) - width) // 2)
        marks[1:-1] = [mark + sketch.random.randint(-spare, spare) for mark in marks[1:-1]]
        for left, right in pairwise(marks):
            yield block.part(left, right - left, 0, block.h)


def litter(sketch: Sketch, streets: Sequence[Lot], kinds: Sequence[PropKind], gap: int) -> None:
    """Scatters abandoned things along the road."""
    random = sketch.random
    for x, y, w, h, _ in streets:
        for step in range(3, max(w, h) - 3, gap):
            along, side = step + random.random() * 2, random.choice((0.6, min(w, h) - 0.6))
            kind = random.choice(kinds)
            skew = random.uniform(-1, 1) * (40 if kind == "wreck" else 8) + random.choice((0, -180))
            at = (x + along, y + side, skew) if w > h else (x + side, y + along, 90 + skew)
            if sketch.fit(kind, *at) and kind == "wreck":
                sketch.put("rubble", at[0] + 1, at[1] + 0.4, skew)


def light(sketch: Sketch, blocks: Sequence[Lot], gap: int) -> None:
    for block in blocks:
        for x in range(block.x + (1 if block.faces_south else 4), block.x + block.w, gap):
            sketch.put("lamp", x, block.behind_front(-0.75))


def _marks(start: int, end: int, parts: int) -> list[int]:
    parts = max(1, parts)
    return [start + (end - start) * part // parts for part in range(parts + 1)]
