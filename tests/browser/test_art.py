"""The painters draw whatever a map can hold, in the light that its scenario asks for."""

from typing import get_args

import msgspec

from shamble.board.layout import Ground, LineKind, Period, PropKind
from shamble.board.scenery import scenery_of
from tests.board.maps import board

_BRIGHTNESS = """async (sceneries) => {
  const { paintScenery } = await import("/static/art/scenery.js");
  const pixels = [];
  for (const scenery of sceneries) {
    const ctx = new OffscreenCanvas(scenery.width / 50, scenery.height / 50).getContext("2d");
    ctx.scale(1 / 50, 1 / 50);
    await paintScenery(ctx, scenery);
    const { data } = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
    pixels.push(data.filter((_, index) => index % 4 !== 3));
  }
  return pixels.map((bytes) => bytes.reduce((sum, byte) => sum + byte) / bytes.length);
}"""


def everything(palette, **more):
    grounds, walls, props = (enumerate(get_args(kinds)) for kinds in (Ground, LineKind, PropKind))
    hexes = board(
        20,
        14,
        patches=[{"ground": kind, "area": [n % 7 * 2.5, n // 7 * 4, 3, 4]} for n, kind in grounds],
        walls=[{"kind": kind, "line": [[2 * n, 12], [2 * n + 1, 13]]} for n, kind in walls],
        props=[{"kind": kind, "at": [n % 10 * 2, n // 10 * 2]} for n, kind in props],
        **more,
    )
    return msgspec.to_builtins(scenery_of(hexes, palette))


def test_every_kind_is_painted_and_night_is_darker_than_day(sit, server):
    page = sit().page
    page.goto(server.url)
    for palette in ("sundown", "toybox"):
        hours = [everything(palette, time=time) for time in ("night", "day")]
        night, day = page.evaluate(_BRIGHTNESS, hours)
        assert night < 0.9 * day
    periods = [everything("tactical", period=period) for period in get_args(Period)]
    assert len(set(page.evaluate(_BRIGHTNESS, periods))) == len(periods)
