"""How long the table takes to draw a frame while its GM pans over a big, crowded map.

The map is 200 by 200, with over 2,000 walls and 500 figures. Each frame is timed until its pixels
can be read back, so the time includes rasterising, which a headless browser does on the CPU.

    uv run python -m benchmarks.frames
"""

import json
from statistics import median, quantiles

from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from benchmarks.common import fresh_server
from tests.browser.player import Player
from tests.serving import CHROMIUM_FLAGS, find_chromium

SIDE = 200
FIGURES = 500
PARTY = 4
FRAMES = 120

_TIME_FRAMES = """() => {
  const request = requestAnimationFrame;
  const ctx = document.getElementById("map").getContext("2d");
  window.requestAnimationFrame = (draw) => request((now) => {
    const began = performance.now();
    draw(now);
    ctx.getImageData(0, 0, 1, 1);
    window.times?.push(performance.now() - began);
  });
}"""


def crowded_town():
    """400 huts, each of five lengths of wall and a door."""
    corners = [(x + 2, y + 2) for x in range(0, SIDE, 10) for y in range(0, SIDE, 10)]
    near = {"area": [80, 80, 40, 15], "count": 100, "still": True}
    far = {"area": [0, 0, SIDE, 80], "count": FIGURES - PARTY - 100, "still": True}
    return {
        "game": "western",
        "title": "Huts",
        "players": PARTY,
        "start": [98, 98, 3, 3],
        "goal": {"kind": "defeat", "text": "Clear the town"},
        "bands": [near, far],
        "map": {
            "size": [SIDE, SIDE],
            "buildings": [{"area": [x, y, 5, 5]} for x, y in corners],
            "doors": [{"at": [x + 2.5, y]} for x, y in corners],
        },
    }


def become_gm(server, table):
    with connect(server.socket_url(table), proxy=None, max_size=None) as socket:
        socket.send(json.dumps({"kind": "assign", "person": 0, "role": "gm", "id": "gm"}))
        while json.loads(socket.recv(120))["kind"] != "done":
            pass


def script_ms(devtools):
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(1000 * each["value"] for each in metrics if each["name"] == "ScriptDuration")


def pan(page, devtools, label):
    page.mouse.move(500, 400)
    # With the middle button, since a GM's drag could pick up a figure.
    page.mouse.down(button="middle")
    page.evaluate("window.times = []")
    before = script_ms(devtools)
    for frame in range(FRAMES):
        swing = abs(frame % 40 - 20)
        page.mouse.move(300 + 20 * swing, 300 + 10 * swing)
    page.mouse.up(button="middle")
    times = page.evaluate("window.times")
    worst, mean = quantiles(times, n=20)[-1], (script_ms(devtools) - before) / len(times)
    print(
        f"{label}: {len(times)} frames, median {median(times):.1f} ms, 95% in {worst:.1f} ms; "
        f"a mean of {mean:.1f} ms of the page's own CPU time"
    )


def main():
    with fresh_server() as server, sync_playwright() as driver:
        table = server.fetch("POST", "/api/maps/tables", {"draft": crowded_town()})["id"]
        become_gm(server, table)
        browser = driver.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        gm = Player(browser, server, "desktop")
        gm.page.set_default_timeout(120_000)
        gm.page.goto(f"{server.url}/tables/{table}")
        gm.settle()
        print(f"{len(gm.scenery['walls']):,} walls, {len(gm.update['view']['figures'])} figures")
        gm.page.evaluate(_TIME_FRAMES)
        devtools = gm.page.context.new_cdp_session(gm.page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        pan(gm.page, devtools, "At playing distance")
        gm.page.mouse.wheel(0, 1200)
        pan(gm.page, devtools, "From far off")


if __name__ == "__main__":
    main()
