"""Charts and the map of deaths as SVG, for the lab's files."""

from collections.abc import Sequence
from textwrap import wrap

from shamble.board.scenery import Scenery
from shamble.lab.drawing.charts import panel_of
from shamble.lab.drawing.graves import graves_panel
from shamble.lab.drawing.svg import HEIGHT, INK, LETTER, LINE, PADDING, WIDTH, Panel, tag, text
from shamble.lab.reports import LabReport
from shamble.pictures import png_of

__all__ = ["panel_of", "panels", "picture", "png"]

_FONTS = "Inter, Segoe UI, Helvetica Neue, Roboto, Arial, Liberation Sans, DejaVu Sans, sans-serif"
_PIXELS_A_PANEL = 780


def panels(report: LabReport, scenery: Scenery) -> dict[str, Panel]:
    """Each chart and each map of deaths, by its title."""
    found = {each.title: panel_of(each) for each in report.charts}
    for version in report.versions:
        if version.graves:
            title = "Where the party dies" + f": {version.label}" * (len(report.versions) > 1)
            found[title] = graves_panel(title, version, scenery)
    return found


def picture(drawn: Sequence[Panel], heading: Sequence[str] = ()) -> str:
    """An SVG file of panels, two abreast, under some lines of text."""
    across = _across(drawn)
    letters = int((WIDTH * across - 2 * PADDING) / LETTER)
    lines = [line for each in heading for line in wrap(each, letters)]
    top = LINE * len(lines) + PADDING * bool(lines)
    width, height = WIDTH * across, top + HEIGHT * -(-len(drawn) // across)
    corners = ((WIDTH * (n % across), top + HEIGHT * (n // across)) for n in range(len(drawn)))
    return tag(
        "svg",
        tag("rect", width=width, height=height, fill="white"),
        *(text(line, PADDING, LINE * number) for number, line in enumerate(lines, 1)),
        *(
            tag("g", panel, transform=f"translate({x} {y})")
            for panel, (x, y) in zip(drawn, corners, strict=True)
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        font_family=_FONTS,
        font_size=13,
        fill=INK,
    )


def png(drawn: Sequence[Panel], heading: Sequence[str] = ()) -> bytes:
    return png_of(picture(drawn, heading), _PIXELS_A_PANEL * _across(drawn))


def _across(drawn: Sequence[Panel]) -> int:
    return 2 if len(drawn) > 1 else 1
