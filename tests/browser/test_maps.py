import json
from base64 import b64encode
from io import BytesIO

from PIL import Image

from tests.maps.samples import cottage

_PIXEL = """async ([scenery, x, y]) => {
  const { paintScenery } = await import("/static/art/scenery.js");
  const ctx = new OffscreenCanvas(scenery.width, scenery.height).getContext("2d");
  await paintScenery(ctx, scenery);
  return [...ctx.getImageData(x, y, 1, 1).data];
}"""


def test_a_maps_picture_is_painted_under_its_walls(sit, server):
    red = BytesIO()
    Image.new("RGB", (120, 80), "red").save(red, "PNG")
    file = cottage(image=b64encode(red.getvalue()).decode())
    draft = json.load(server.open("POST", "/api/maps/import?game=western", file))
    player = sit()
    table = server.fetch("POST", "/api/maps/tables", {"draft": draft})["id"]
    player.page.goto(f"{server.url}/tables/{table}")
    player.settle()

    def is_red(x, y):
        r, g, b, alpha = player.page.evaluate(_PIXEL, [player.scenery, x, y])
        return r > 245 and g < 10 and b < 10 and alpha == 255

    assert is_red(450, 450)
    assert not is_red(200, 450)
