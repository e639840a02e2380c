"""A server that stops, a canvas that is wiped, and a table that goes on without a page."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.web.visiting import serve_yard

# As a browser does it: every canvas, on the page or off it, loses its picture and its scale.
_TRACK_CANVASES = """{
  const { getContext } = HTMLCanvasElement.prototype;
  const contexts = new Set();
  HTMLCanvasElement.prototype.getContext = function (...given) {
    const ctx = getContext.apply(this, given);
    contexts.add(ctx);
    return ctx;
  };
  window.wipe = () => { for (const ctx of contexts) ctx.reset(); };
}"""
_SIGNALS = {
    "restored": "document.querySelector('canvas').dispatchEvent(new Event('contextrestored'))",
    "woken": "document.dispatchEvent(new Event('visibilitychange'))",
}


def difference(page, earlier):
    one, other = (Image.open(io.BytesIO(each)) for each in (earlier, page.screenshot()))
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize(
    ("scenario", "signal"), [("mine/yard", "restored"), ("skirmish/camp", "woken")]
)
def test_a_wiped_map_is_painted_again_as_it_was(sit, scenario, signal):
    player = sit()
    page = player.page
    page.add_init_script(_TRACK_CANVASES)
    player.start(scenario)
    player.on_screen([0, 0])
    before = page.screenshot()
    page.evaluate("wipe()")
    assert difference(page, before) > 5
    page.evaluate(_SIGNALS[signal])
    player.wait_until(lambda: difference(page, before) < 0.05)


def test_an_undo_with_the_server_down_is_refused_and_never_happens(sit, tmp_path):
    with serve_yard(tmp_path) as server:
        player = sit(server=server)
        player.start("mine/yard")
        player.until_answered(lambda: player.press("Wait", player.dock))
        server.kill()
        expect(player.dock).to_contain_text("isn't answering")
        player.press("Undo")
        expect(player.page.locator("#toast")).to_contain_text("that wasn't done")
        server.start()
        player.settle()
        player.until_answered(lambda: player.press("Wait", player.dock))
        expect(player.log).not_to_contain_text("Undone")
        player.page.close()


def test_an_undo_that_was_on_its_way_when_the_line_dropped_is_shown_as_waiting(sit, tmp_path):
    with serve_yard(tmp_path) as server:
        player = sit(server=server)
        player.start("mine/yard")
        player.until_answered(lambda: player.press("Wait", player.dock))
        server.processes()[0].suspend()
        player.press("Undo")
        server.kill()
        expect(player.dock).to_contain_text("Your undo is waiting")
        server.start()
        expect(player.log).to_contain_text("Undone", timeout=20_000)
        player.page.close()


def test_everyone_follows_the_host_who_is_asked_before_leaving_an_unfinished_game(sit):
    host, pat = sit(), sit("phone", host=False)
    host.start("mine/yard")
    pat.join(host.invite(), "Pat", "Ann")
    first = pat.page.url
    pat.page.goto("about:blank")

    def go_to(title):
        host.choose("Next scenario")
        host.press(title, host.dialog)
        expect(host.dialog).to_contain_text("It isn't over")
        host.press("Leave it", host.dialog)
        expect(host.page).to_have_title(f"{title} · Shamble", timeout=20_000)

    go_to("Crosstown")
    pat.page.goto(first)
    expect(pat.page).to_have_title("Crosstown · Shamble", timeout=20_000)
    host.page.goto(f"{host.server.url}/tables/{first.rpartition('/')[2]}")
    expect(host.page.locator(".moved")).to_contain_text("has gone on to Crosstown")
    go_to("Back Yard")
    expect(pat.page).to_have_title("Back Yard · Shamble", timeout=20_000)
    assert pat.page.url.rpartition("/")[2] == host.page.url.rpartition("/")[2]
    pat.page.goto(first)
    pat.page.wait_for_url(f"**/{host.page.url.rpartition('/')[2]}")
    pat.page.goto(first)
    expect(pat.page.locator(".moved")).to_be_visible()
    assert pat.page.url == first
