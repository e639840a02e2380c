import json
from base64 import b64encode
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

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


def test_a_button_pressed_again_while_the_server_is_slow_opens_one_dialog(sit, server):
    player, held = sit(), []
    player.page.route("**/api/maps/styles", lambda route: held.append(route))
    player.page.route("**/api/maps/generate", lambda route: route.abort())
    player.page.goto(f"{server.url}/maps")
    player.press("Generate")
    player.pause()
    player.press("Generate")
    player.wait_until(lambda: len(held) == 2)
    held[0].continue_()
    first = player.dialog.element_handle()
    held[1].continue_()
    first.wait_for_element_state("hidden")
    expect(player.page.get_by_role("dialog")).to_have_count(1)
