"""The charts in the lab's files put each value where its axis says."""

import sys
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from shamble.lab.drawing import panel_of, picture, png
from shamble.lab.reports import Chart, Series
from shamble.lab.statistics import Estimate


def chart(kind, values, xs=(1, 2, 4), **more):
    points = [value and Estimate(value, value / 2, value * 1.1) for value in values]
    return Chart(kind=kind, title="<b>Zoë & co\x07", xs=xs, series=[Series("A", points)], **more)


def drawn(chart, name):
    return ElementTree.fromstring(picture([panel_of(chart)])).findall(f".//{{*}}{name}")


def numbers(elements, attribute):
    return [float(each.get(attribute)) for each in elements]


def level(chart, label):
    """The height of the middle of a label."""
    [found] = [each for each in drawn(chart, "text") if each.text == label]
    return pytest.approx(float(found.get("y")) - 4.5, abs=0.02)


def test_a_curve_spaces_its_values_by_size_and_in_order():
    curve = chart("lines", [0.6, 0.2, 0.4], xs=(4, 1, 2))
    first, second, third = numbers(drawn(curve, "circle"), "cx")
    assert third - second == pytest.approx(2 * (second - first), abs=0.05)
    expected = [level(curve, label) for label in ("20%", "40%", "60%")]
    assert numbers(drawn(curve, "circle"), "cy") == expected


def test_bars_reach_their_values_and_a_missing_one_has_none():
    bars = chart("bars", [10, None, 30], percent=False)
    assert numbers(drawn(bars, "rect")[1:], "y") == [level(bars, "10"), level(bars, "30")]


def test_a_grid_shows_each_figure_and_keeps_text_as_text():
    texts = [each.text for each in drawn(chart("grid", [0.13, None, 0.87]), "text")]
    assert {"13%", "87%", "<b>Zoë & co"} <= set(texts)


@pytest.mark.parametrize("kind", ["lines", "bars", "grid"])
def test_a_chart_with_nothing_to_show_is_drawn(kind):
    assert "7" in [each.text for each in drawn(chart(kind, [None], [7], percent=False), "text")]


@pytest.mark.parametrize("has_typst", [True, False])
def test_a_png_is_made_with_typst_or_without(monkeypatch, has_typst):
    if not has_typst:
        monkeypatch.setitem(sys.modules, "typst", None)
    image = Image.open(BytesIO(png([panel_of(chart("bars", [0.5], ["Won"]))]))).convert("RGB")
    assert image.size == (780, 520)
    assert image.getpixel((300, 400)) == (0xD9, 0x82, 0x1E)
