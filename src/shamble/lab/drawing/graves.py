"""The map of where the party dies."""

from math import sqrt

from shamble.board.scenery import Scenery
from shamble.lab.drawing.svg import HEIGHT, LINE, PADDING, WIDTH, Panel, tag, text, titled
from shamble.lab.reports import Version, games_in_words


def graves_panel(title: str, version: Version, scenery: Scenery) -> Panel:
    heading, top = titled(title)
    room = WIDTH - 2 * PADDING, HEIGHT - top - LINE - PADDING
    scale = min(room[0] / scenery.width, room[1] / scenery.height)
    width, height = scale * scenery.width, scale * scenery.height
    counts = [count for _, _, count in version.graves]
    most = max(counts)
    graves = (
        tag("circle", cx=x, cy=y, r=sqrt(2 + 70 * count / most) / scale)
        for x, y, count in version.graves
    )
    drawn = tag(
        "svg",
        *_ground(scenery, scale),
        tag("g", *graves, fill="#c2331f", fill_opacity=0.5),
        x=(WIDTH - width) / 2,
        y=top,
        width=width,
        height=height,
        viewBox=f"0 0 {scenery.width} {scenery.height}",
    )
    caption = f"{sum(counts):,} deaths in {games_in_words(version.games)}; larger means more"
    return Panel(heading + drawn + text(caption, WIDTH / 2, top + height + LINE, "middle"))


def _ground(scenery: Scenery, scale: float) -> list[str]:
    floors = (tag("rect", x=b.x, y=b.y, width=b.w, height=b.h) for b in scenery.buildings)
    props = (
        tag(
            "rect",
            x=each.x - each.w / 2,
            y=each.y - each.h / 2,
            width=each.w,
            height=each.h,
            transform=f"rotate({each.angle} {each.x} {each.y})",
        )
        for each in scenery.props
    )
    walls = "".join("M{} {}L{} {}".format(*wall.a, *wall.b) for wall in scenery.walls)
    return [
        tag("rect", width=scenery.width, height=scenery.height, fill="#f4f0e6"),
        tag("g", *floors, fill="#ddd3bd"),
        tag("g", *props, fill="#cfcabd"),
        tag("path", d=walls, stroke="#5d5648", stroke_width=1.4 / scale),
    ]
