"""A campaign's region as a picture. The same one is on the page, in the journal and in its PDF."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from importlib.resources import files
from itertools import pairwise
from math import cos, dist, pi, sin
from random import Random
from textwrap import wrap

from shamble.campaigns import CampaignView, Place
from shamble.cards import countryside
from shamble.cards.countryside import Line, Sheet, Spot, Stamp

SHEET = Sheet(-30, -40, 1030, 670)
"""Places lie within 1,000 by 640, and their roofs and names need a margin."""

_INK, _CREAM, _RED = "#3a2c1e", "#f7efd9", "#b5271d"
_SERIF = "Rockwell, 'Roboto Slab', 'Libertinus Serif', Georgia, serif"
_ROOFS = ("#b5483a", "#a8623a", "#687480", "#c0603f")
_WALLS = ("#c08a6a", "#cfc2a4", "#aeb4b8")
_ROAD_STEP = 6
_NAME_WIDTH = 13
_LINE_HEIGHT = 16
_MOST_GRAVES = 4
# Each building's choice of parts, and where it stands from the crossroads.
_TOWNS = {
    "rural": (("barn", -14, -9), ("silo pump", 13, -12), ("house", 30, -5), ("oak", -36, -6)),
    "suburban": (
        *(("house", -25, -24), ("church tank", -1, -24), ("house", 26, -23), ("oak", 44, -14)),
        *(("house", -36, -7), ("house", -13, -8), ("house", 20, -6)),
    ),
    "urban": (
        *(("smoke", 18, -48), ("block", -26, -22), ("tower", -6, -22), ("tower block", 14, -18)),
        *(("block", -35, -4), ("block tower", -13, -7), ("works", 28, -4)),
    ),
    "safe": (("haven", 0, -7),),
}
_GLOWS = {"rural": "green", "suburban": "brown", "urban": "grey", "safe": "gold"}


def region_svg(view: CampaignView) -> bytes:
    """It is drawn from the public view alone, so not even its trees depend on the secret seed."""
    places = tuple(view.places)
    ground, standing, roads = _land(places, tuple(view.roads))
    travelled = [roads[each] for each in pairwise(view.route) if each in roads]
    here, (left, top, right, bottom) = places[view.here], SHEET
    width, height = right - left, bottom - top
    box = f'x="{left}" y="{top}" width="{width}" height="{height}"'
    creases = (
        f'<rect x="{left + n * width // 3 - 14}" y="{top}" width="28" height="{height}"/>'
        for n in (1, 2)
    )
    art = (files(__package__) / "art" / "region.svg").read_text("utf-8")
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}"
 width="{width}" height="{height}" stroke-linejoin="round" stroke-linecap="round">
{art[art.index("<defs>") : art.rindex("</svg>")]}
<rect {box} fill="url(#paper)"/>
{ground}
{_lines(travelled, _RED, 5)}
<g stroke="{_INK}" stroke-width=".9">{standing}{"".join(each.svg() for each in _graves(view))}</g>
{"".join(_stop(place, place.id in view.route) for place in places)}
{Stamp(here.y - 3, here.x, "party", 1.15).svg()}
<g fill="url(#crease)">{"".join(creases)}</g>
<g fill="none"><rect {box} stroke="#e6d6ab" stroke-width="26"/>
<rect x="{left + 13}" y="{top + 13}" width="{width - 26}" height="{height - 26}" stroke="{_INK}"/>
<rect x="{left + 8}" y="{top + 8}" width="{width - 16}" height="{height - 16}" stroke="{_INK}"
 stroke-width="2.5"/></g>
</svg>""".encode()


@lru_cache(8)
def _land(
    places: tuple[Place, ...], joined: tuple[tuple[int, int], ...]
) -> tuple[str, str, dict[tuple[int, int], Line]]:
    """What lies flat, what stands up, and each road's course. None of it changes in a campaign."""
    dice, towns = Random(repr(places)), [(place.x, place.y) for place in places]
    roads = {(a, b): _road(towns[a], towns[b], dice) for a, b in joined}
    river = countryside.river(SHEET, towns, dice)
    compass = Stamp(SHEET.bottom - 62, SHEET.right - 66, "compass", 1.1)
    lines = [river, *roads.values()]
    wild = list(countryside.scatter(SHEET, [*towns, (compass.x, compass.y - 8)], lines, dice))
    flat = [each for each in wild if each.part == "field"]
    flat += [each for road in roads.values() for each in countryside.bridges(road, river)]
    glows = [(each.x, each.y - 6, 26, "green") for each in wild if each.part in ("pine", "oak")]
    glows += [(each.x, each.y - 14, 84, _GLOWS[_kind(each)]) for each in places]
    ground = [
        *(
            f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius}" fill="url(#{colour})"/>'
            for x, y, radius, colour in glows
        ),
        _lines([river], "#b7c9b0", 22) + _lines([river], "#48707c", 13),
        _lines([river], "#8db8c0", 10.5) + _lines([river], "#c5dfdc", 1.2, "9 19"),
        f'<g stroke="{_INK}" stroke-width=".9">{"".join(each.svg() for each in flat)}</g>',
        _lines(list(roads.values()), "#6b5537", 7.5) + _lines(list(roads.values()), "#fbf3d6", 5),
    ]
    standing = [each for each in wild if each.part != "field"]
    standing += [each for place in places for each in _buildings(place, dice)]
    return "".join(ground), "".join(each.svg() for each in sorted([*standing, compass])), roads


def _kind(place: Place) -> str:
    """An area that a house rule has added is drawn as a village."""
    return "safe" if place.safe else place.area if place.area in _TOWNS else "suburban"


def _road(start: Spot, end: Spot, dice: Random) -> Line:
    """It leaves and arrives nearly level, to keep clear of the buildings and the name."""
    steps = max(2, round(dist(start, end) / _ROAD_STEP))
    bend, wobble = dice.uniform(-9, 9), dice.uniform(-4, 4)

    def at(share: float) -> Spot:
        eased = (1 - cos(pi * share)) / 2
        aside = bend * sin(2 * pi * share) + wobble * sin(5 * pi * share)
        y = start[1] + (end[1] - start[1]) * (3 * eased**2 - 2 * eased**3 + eased) / 2
        return start[0] + (end[0] - start[0]) * share, y + aside * sin(pi * share)

    return [at(step / steps) for step in range(steps + 1)]


def _buildings(place: Place, dice: Random) -> Iterator[Stamp]:
    side = dice.choice((-1, 1))
    for parts, across, down in _TOWNS[_kind(place)]:
        part = dice.choice(parts.split())
        colour = dice.choice(_WALLS if part == "block" else _ROOFS)
        yield Stamp(place.y + down, place.x + side * across, part, dice.uniform(1, 1.15), colour)


def _graves(view: CampaignView) -> Iterator[Stamp]:
    fallen = Counter(grave.place for grave in view.dead)
    for place in view.places:
        count = min(fallen[place.name], _MOST_GRAVES)
        foot = place.y + 31 + _LINE_HEIGHT * len(wrap(place.name, _NAME_WIDTH))
        for number in range(count):
            yield Stamp(foot, place.x + 15 * number - 7.5 * (count - 1), "grave")


def _stop(place: Place, is_visited: bool) -> str:
    dot = f'fill="{_RED if is_visited else _CREAM}" stroke="{_INK}" stroke-width="1.8"'
    rows = "".join(
        f'<text x="{place.x}" y="{place.y + 24 + _LINE_HEIGHT * row}">{escape(words)}</text>'
        for row, words in enumerate(wrap(place.name, _NAME_WIDTH))
    )
    return (
        f'<circle cx="{place.x}" cy="{place.y}" r="6" {dot}/>'
        f'<g font-family="{_SERIF}" font-size="15" font-weight="bold" text-anchor="middle">'
        f'<g stroke="#efe3c0" stroke-width="5" opacity=".85">{rows}</g>'
        f'<g fill="{"#1f5a34" if place.safe else _INK}">{rows}</g></g>'
    )


def _lines(lines: Sequence[Line], colour: str, width: float, dashes: str = "none") -> str:
    course = "".join("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in line) for line in lines)
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"'
    return f'<path d="{course}" fill="none" {stroke}/>'
