"""Charts and the map of deaths, drawn with matplotlib. Import this only when it is needed."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from math import nan
from textwrap import fill
from typing import Any, TypeAlias

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter
from matplotlib.transforms import Affine2D

from shamble.board.scenery import Scenery
from shamble.lab.reports import Chart, LabReport, Series, Version
from shamble.lab.statistics import Estimate

Panel: TypeAlias = Callable[[Axes], None]

_INK, _FAINT, _BLOOD = "#26221c", "#e6e0d4", "#c2331f"
_COLOURS = ("#d9821e", "#2677a8", "#3f8f4a", "#a8449a", "#c2331f", "#6b6558")
_STYLE: Any = {
    # Users' text is never mathematics.
    "text.parse_math": False,
    "text.color": _INK,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#9c9484",
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "axes.axisbelow": True,
    "legend.frameon": False,
}
_WIDTH, _HEIGHT, _DPI = 6, 4, 130
_MOST_LABELLED_CELLS = 170


def panel_of(chart: Chart) -> Panel:
    return partial(_chart, chart)


def panels(report: LabReport, scenery: Scenery) -> dict[str, Panel]:
    """Each chart and each map of deaths, by its title."""
    found = {each.title: panel_of(each) for each in report.charts}
    for version in report.versions:
        if version.graves:
            title = "Where the party dies" + f": {version.label}" * (len(report.versions) > 1)
            found[title] = partial(_graves, title, version, scenery)
    return found


def picture(drawn: Sequence[Panel], heading: Sequence[str] = ()) -> bytes:
    """A PNG of panels, two abreast, under some lines of text."""
    across = min(2, len(drawn))
    down = -(-len(drawn) // across)
    text = "\n".join(fill(line, 68 * across) for line in heading)
    size = (_WIDTH * across, _HEIGHT * down + 0.2 * len(text.splitlines()))
    with rc_context(_STYLE):
        figure, file = Figure(size, layout="constrained"), BytesIO()
        if text:
            figure.suptitle(text, x=0.01, ha="left", size=11)
        for index, draw in enumerate(drawn, 1):
            draw(figure.add_subplot(down, across, index))
        figure.savefig(file, format="png", dpi=_DPI, metadata={"Software": "Shamble"})
    return file.getvalue()


def _chart(chart: Chart, axes: Axes) -> None:
    axes.set(title=chart.title, xlabel=chart.x_label, ylabel=chart.y_label)
    if chart.kind == "grid":
        _grid(chart, axes)
        return
    for index, series in enumerate(chart.series):
        (values, lows, highs), colour = _columns(series), _COLOURS[index % len(_COLOURS)]
        if chart.kind == "lines":
            axes.plot(chart.xs, values, "o-", color=colour, label=series.name, markersize=4)
            axes.fill_between(chart.xs, lows, highs, color=colour, alpha=0.2, linewidth=0)
            axes.xaxis.set_major_locator(MaxNLocator(integer=isinstance(chart.xs[0], int)))
        else:
            width = 0.8 / len(chart.series)
            xs = [x - 0.4 + width * (index + 0.5) for x in range(len(chart.xs))]
            axes.bar(xs, values, width, color=colour, label=series.name)
            axes.vlines(xs, lows, highs, color=_INK, linewidth=1)
            _label_columns(chart, axes)
    axes.grid(axis="y", color=_FAINT)
    axes.set_ylim(0, 1.02 if chart.percent and chart.kind == "lines" else None)
    if chart.percent:
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    if chart.target is not None:
        axes.axhline(chart.target, color=_INK, linestyle="--", linewidth=1, label="Target")
    if len(chart.series) > 1 or chart.target is not None:
        axes.legend()


def _columns(series: Series) -> tuple[list[float], list[float], list[float]]:
    points = [point or Estimate(nan, nan, nan) for point in series.points]
    return [p.value for p in points], [p.low for p in points], [p.high for p in points]


def _label_columns(chart: Chart, axes: Axes) -> None:
    every = 1 + len(chart.xs) // 16
    axes.set_xticks(range(0, len(chart.xs), every), [str(x) for x in chart.xs[::every]])


def _grid(chart: Chart, axes: Axes) -> None:
    rows = [_columns(series)[0] for series in chart.series]
    top = 1 if chart.percent else None
    image = axes.imshow(rows, "YlGnBu", vmin=0, vmax=top, origin="lower", aspect="auto")
    axes.figure.colorbar(image, format=PercentFormatter(1) if chart.percent else None)
    _label_columns(chart, axes)
    axes.set_yticks(range(len(rows)), [series.name for series in chart.series])
    if len(rows) * len(chart.xs) > _MOST_LABELLED_CELLS:
        return
    dark = 0.55 * image.get_clim()[1]
    for y, series in enumerate(chart.series):
        for x, point in enumerate(series.points):
            if point:
                text = f"{point.value:.0%}" if chart.percent else f"{point.value:.3g}"
                colour = "white" if point.value > dark else _INK
                axes.text(x, y, text, ha="center", va="center", size=8, color=colour)


def _graves(title: str, version: Version, scenery: Scenery, axes: Axes) -> None:
    xs, ys, counts = zip(*version.graves, strict=True)
    axes.set(title=title, xlim=(0, scenery.width), ylim=(scenery.height, 0), aspect="equal")
    axes.set(xticks=[], yticks=[], facecolor="#f4f0e6")
    axes.set_xlabel(f"{sum(counts):,} deaths in {version.games:,} games; larger means more")
    axes.spines[:].set_visible(False)
    for each in scenery.buildings:
        axes.add_patch(Rectangle((each.x, each.y), each.w, each.h, color="#ddd3bd"))
    for prop in scenery.props:
        placed = Affine2D().rotate_deg(prop.angle).translate(prop.x, prop.y) + axes.transData
        corner = (-prop.w / 2, -prop.h / 2)
        axes.add_patch(Rectangle(corner, prop.w, prop.h, color="#cfcabd", transform=placed))
    walls = [(wall.a, wall.b) for wall in scenery.walls]
    axes.add_collection(LineCollection(walls, colors="#5d5648", linewidths=1))
    most = max(counts)
    sizes = [4 + 140 * count / most for count in counts]
    axes.scatter(xs, ys, sizes, color=_BLOOD, alpha=0.5, linewidths=0, zorder=3)
