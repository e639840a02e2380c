"""Charts of lines, of bars, and of a grid of shaded cells."""

from collections.abc import Callable, Iterator
from itertools import cycle, groupby
from typing import TypeAlias

from shamble.lab.drawing.axes import Axes, ticks_to
from shamble.lab.drawing.svg import (
    INK,
    LETTER,
    LINE,
    PADDING,
    WIDTH,
    Panel,
    line,
    tag,
    text,
    titled,
)
from shamble.lab.reports import Chart, Series

_Scale: TypeAlias = Callable[[float], float]

_COLOURS = ("#d9821e", "#2677a8", "#3f8f4a", "#a8449a", "#c2331f", "#6b6558")
_FAINT = "#e6e0d4"
_DASHES = "5 3"
_SHADES = ((255, 255, 217), (160, 218, 184), (50, 166, 194), (34, 94, 168), (8, 29, 88))
_LONGEST_KEY = 70


def panel_of(chart: Chart) -> Panel:
    heading, top = titled(chart.title)
    return Panel(heading + "".join((_grid if chart.kind == "grid" else _plot)(chart, top)))


def _plot(chart: Chart, top: float) -> Iterator[str]:
    coloured = list(zip(chart.series, cycle(_COLOURS)))
    keys = [(series.name, _swatch(colour)) for series, colour in coloured]
    if chart.target is not None:
        keys.append(("Target", line(0, -4.5, 13, -4.5, INK, stroke_dasharray=_DASHES)))
    legend, top = _legend(keys if len(keys) > 1 else [], top)
    yield legend
    highs = (point.high for series in chart.series for point in series.points if point)
    most = max([*highs, chart.target or 0])
    ticks = ticks_to(1 if chart.percent and chart.kind == "lines" else most)
    labels = [f"{100 * tick:g}%" if chart.percent else f"{tick:,g}" for tick in ticks]
    axes = Axes(chart, top, labels)

    def y(value: float) -> float:
        return axes.bottom - min(1, max(0, value / ticks[-1])) * (axes.bottom - axes.top)

    for tick, label in zip(ticks, labels, strict=True):
        yield line(axes.left, y(tick), axes.right, y(tick), _FAINT)
        yield axes.side_label(label, y(tick))
    for index, (series, colour) in enumerate(coloured):
        if chart.kind == "lines":
            yield tag("g", *_curve(series, axes, y, colour), fill=colour)
        else:
            yield tag("g", *_bars(series, axes, y, index, len(coloured)), fill=colour)
    if chart.target is not None:
        level = y(chart.target)
        yield line(axes.left, level, axes.right, level, INK, stroke_dasharray=_DASHES)
    yield from axes.drawn()


def _curve(series: Series, axes: Axes, y: _Scale, colour: str) -> Iterator[str]:
    """It breaks where a point is missing."""
    points = sorted(zip(axes.xs, series.points, strict=True), key=lambda pair: pair[0])
    for _, stretch in groupby(points, lambda pair: pair[1] is None):
        known = [(x, point) for x, point in stretch if point]
        values, lows, highs = (
            [f"{x:.1f},{y(getattr(point, part)):.1f}" for x, point in known]
            for part in ("value", "low", "high")
        )
        yield tag("polygon", points=" ".join(highs + lows[::-1]), fill_opacity=0.2)
        yield tag("polyline", points=" ".join(values), fill="none", stroke=colour, stroke_width=2)
        yield from (tag("circle", cx=x, cy=y(point.value), r=3) for x, point in known)


def _bars(series: Series, axes: Axes, y: _Scale, index: int, count: int) -> Iterator[str]:
    width = 0.8 * axes.column / count
    for column, point in zip(axes.xs, series.points, strict=True):
        if point:
            x, top = column + (index - (count - 1) / 2) * width, y(point.value)
            yield tag("rect", x=x - width / 2, y=top, width=width, height=axes.bottom - top)
            yield line(x, y(point.low), x, y(point.high), INK, stroke_width=1.3)


def _grid(chart: Chart, top: float) -> Iterator[str]:
    values = (point.value for series in chart.series for point in series.points if point)
    most = 1 if chart.percent else max(values, default=0) or 1

    def written(value: float) -> str:
        return f"{value:.0%}" if chart.percent else f"{value:,.{0 if value >= 100 else 2}f}"

    shares = [step / 5 for step in range(6)]
    legend, top = _legend([(written(most * each), _swatch(_shade(each))) for each in shares], top)
    yield legend
    axes = Axes(chart, top, [series.name for series in chart.series])
    width, height = axes.column, (axes.bottom - axes.top) / len(chart.series)
    has_figures = height >= 12 and width >= 6.5 * len(written(most))
    for row, series in enumerate(chart.series):
        y = axes.bottom - (row + 0.5) * height
        if row % (1 + int(13 / height)) == 0:
            yield axes.side_label(series.name, y)
        for x, point in zip(axes.xs, series.points, strict=True):
            if not point:
                continue
            share = point.value / most
            cell = {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}
            yield tag("rect", fill=_shade(share), shape_rendering="crispEdges", **cell)
            if has_figures:
                ink = "white" if share > 0.6 else INK
                yield text(written(point.value), x, y + 4, "middle", font_size=11, fill=ink)
    yield from axes.drawn()


def _shade(share: float) -> str:
    place = min(1, max(0, share)) * (len(_SHADES) - 1)
    first = min(int(place), len(_SHADES) - 2)
    pairs = zip(_SHADES[first], _SHADES[first + 1], strict=True)
    return "#" + bytes(round(a + (b - a) * (place - first)) for a, b in pairs).hex()


def _swatch(colour: str) -> str:
    return tag("rect", y=-10.5, width=13, height=12, fill=colour)


def _legend(keys: list[tuple[str, str]], top: float) -> tuple[str, float]:
    """Each name after its mark, in lines from `top`, and how far down they reach."""
    drawn: list[str] = []
    x, y = float(PADDING), top + 10
    for name, mark in keys:
        short = name if len(name) <= _LONGEST_KEY else f"{name[:_LONGEST_KEY]}…"
        width = 34 + LETTER * len(short)
        if drawn and x + width > WIDTH:
            x, y = PADDING, y + LINE
        drawn.append(tag("g", mark, text(short, 18, 0), transform=f"translate({x:.1f} {y})"))
        x += width
    return "".join(drawn), y + PADDING if keys else top
