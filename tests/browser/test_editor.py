"""Making scenarios in the browser. Places are in the western's squares, of 100 points each."""

import json
import tomllib
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.maps.samples import cottage, picture

_SLIDE = """async () => {
  const { Backdrop } = await import("/static/table/map/backdrop.js");
  const paint = (ctx, shows) => {
    ctx.fillStyle = "#f008";
    for (let n = 0; n < 400; n++) {
      const at = [(n % 20) * 40, Math.floor(n / 20) * 40];
      if (shows(at, 30)) ctx.fillRect(...at, 2 + 2 * (n % 13), 20);
    }
  };
  const seen = (backdrop, x, y) => {
    const ctx = document.createElement("canvas").getContext("2d");
    ctx.setTransform(0.5, 0, 0, 0.5, x, y);
    backdrop.lay(ctx, "", paint);
    return ctx.canvas.toDataURL();
  };
  const sliding = new Backdrop();
  seen(sliding, 0, 0);
  const places = [[-37, -11], [9, -200], [-350, 20]];
  return places.map((at) => seen(sliding, ...at) === seen(new Backdrop(), ...at));
}"""


class Mapmaker:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.remarks = self.page.locator("#remarks")

    def begin(self, way, game="western"):
        self.page.goto(f"{self.player.server.url}/maps")
        self.player.press(way)
        if game:
            self.page.get_by_role("combobox", name="Game").select_option(game)

    def blank(self):
        self.begin("Blank map")
        self.submit("Draw")

    def submit(self, name):
        self.player.press(name, self.page.get_by_role("dialog"))
        self.settle()

    def settle(self):
        self.page.locator('#map[aria-busy="false"]').wait_for()

    def take(self, tool):
        self.player.press(tool, self.page.locator("#tools"))

    def on_screen(self, spot):
        return self.player.on_screen([100 * length for length in spot])

    def tap(self, *spots):
        for spot in spots:
            self.player.tap([100 * length for length in spot])

    def drag(self, *fingers):
        """Each finger goes from one place to another."""
        paths = [[self.on_screen(spot) for spot in finger] for finger in fingers]
        if not self.player.touch:
            self.page.mouse.move(*paths[0][0])
            self.page.mouse.down()
            self.page.mouse.move(*paths[0][1], steps=2)
            return self.page.mouse.up()
        screen = self.page.context.new_cdp_session(self.page)
        for kind, places in zip(("touchStart", "touchMove"), zip(*paths, strict=True), strict=True):
            touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        # A finger that leaves while it moves is a fling, which swallows the next tap.
        self.page.wait_for_timeout(120)
        return screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def save(self):
        """Gives what the scenario's file then holds."""
        self.player.press("Save")
        expect(self.page.get_by_role("button", name="Saved")).to_be_visible(timeout=20_000)
        name = self.page.url.partition("mine%2F")[2]
        file = self.player.server.data / "scenarios" / f"{name}.toml"
        return tomllib.loads(file.read_text(encoding="utf-8"))


def choose(page, label, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label(label, exact=True).set_input_files(file)


def test_a_generated_map_is_edited_saved_shared_and_played(sit):
    maker = Mapmaker(player := sit())
    page = maker.page
    maker.begin("Generate")
    page.get_by_label("Place").select_option("farm")
    page.get_by_label("Seed").fill("7")
    maker.submit("Edit")
    maker.take("Scenario")
    page.get_by_label("Title").fill("Hay <b>& ruin")
    expect(fog := page.get_by_label("Fog")).to_be_checked()
    fog.uncheck()
    maker.take("Cover")
    player.press("Helipad")
    maker.tap((16, 11))
    player.press("Rotate")

    saved = maker.save()
    assert saved["map"]["props"][-1] == {"kind": "helipad", "at": [16, 11], "angle": 45}
    assert saved["fog"] is False
    page.get_by_role("link", name="Back to the maps").click()
    card = page.get_by_role("article", name="Hay <b>& ruin")
    with page.expect_download() as download:
        card.get_by_role("link", name="Share").click()
    assert tomllib.loads(download.value.path().read_text(encoding="utf-8")) == saved
    card.get_by_role("link", name="Edit").click()
    page.get_by_label("Blurb").fill("Mind the hay.")
    assert maker.save() == saved | {"blurb": "Mind the hay."}
    page.get_by_role("link", name="Back to the maps").click()
    player.press("Play", card)
    player.settle()
    assert player.scenery["props"][-1]["kind"] == "helipad"


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_building_is_drawn_warned_of_mended_and_moved_with_its_door(sit, size):
    maker = Mapmaker(player := sit(size))
    maker.blank()
    maker.drag([(8, 6), (14, 11)])
    expect(maker.remarks).to_contain_text("can't be reached", timeout=20_000)
    maker.take("Door")
    maker.tap((10.4, 11.1))
    maker.settle()
    expect(maker.remarks).to_be_empty()
    maker.take("Select")
    maker.tap((11, 8))
    maker.drag([(11, 8), (13, 11)])
    player.press("Delete")
    player.press("Undo")
    maker.take("Climbable")
    maker.tap((2, 2), (7, 2), (7, 6), (7, 6))
    player.press("Undo")
    player.press("Redo")

    maker.page.reload()
    maker.settle()
    assert maker.save()["map"] == {
        "size": [24, 18],
        "buildings": [{"area": [10, 9, 6, 5]}],
        "doors": [{"at": [12.5, 14]}],
        "walls": [{"line": [[2, 2], [7, 2], [7, 6]], "kind": "fence"}],
    }


def test_a_pinch_draws_nothing(sit):
    maker = Mapmaker(sit("phone"))
    maker.blank()
    before = maker.on_screen((6, 9))
    maker.drag([(10, 9), (6, 9)], [(14, 9), (18, 9)])
    assert maker.on_screen((6, 9))[0] < before[0] - 30
    expect(maker.page.get_by_role("button", name="Undo")).to_be_disabled()


def test_things_are_placed_and_the_foes_follow_the_bands(sit):
    maker = Mapmaker(player := sit())
    page = maker.page
    maker.blank()
    for tool, corners in {"Goal": [(20, 14), (23, 17)], "Wave": [(0, 0), (6, 2)]}.items():
        maker.take(tool)
        maker.drag(corners)
    page.get_by_label("Or rounds of gunfire").fill("2")
    maker.take("Band")
    maker.drag([(10, 2), (14, 5)])
    page.get_by_label("How many").fill("12")
    maker.take("Contact")
    maker.tap((12.2, 12.7))
    page.get_by_label("Time of day").select_option("night")
    maker.take("Loot")
    maker.tap((8.2, 8.2))
    page.get_by_label("Weapon").select_option("rifle")

    saved = maker.save()
    assert (saved["goal"]["kind"], saved["goal"]["area"]) == ("reach", [20, 14, 3, 3])
    assert saved["waves"] == [{"area": [0, 0, 6, 2], "count": 4, "gunfire": 2}]
    assert saved["foes"] == [4, 8, 12, 16, 20, 24]
    assert (saved["contacts"], saved["deck"]["time"]) == ([[12.5, 12.5]], "night")
    assert saved["loot"] == [{"weapon": "rifle", "at": [8.5, 8.5]}]
    player.press("Play")
    player.settle()


def test_a_level_from_the_lab_sets_the_foes(sit):
    maker = Mapmaker(player := sit(measuring=True))
    fair = {"name": "fair", "foes": 8, "games": 50, "win_rate": {"value": 0.6}}
    own = fair | {"win_rate": {"value": 0.9, "low": 0.79, "high": 0.96}}
    measured = {"bot": "careful", "levels": [fair], "own": own, "progress": 1}
    maker.page.route("**/api/lab/difficulty", lambda route: route.fulfill(json=measured))
    maker.blank()
    maker.take("Scenario")
    player.press("How hard is it?")
    expect(player.dialog).to_contain_text("wins 90%Very likely 79% to 96%")
    for name in ("Fair", "Close"):
        player.press(name)
    saved = maker.save()
    assert (saved["foes"], saved["bands"][0]["count"]) == ([2, 4, 6, 8, 10, 12], 8)


def test_a_battle_map_is_imported_once_a_cut_off_one_is_refused(sit):
    maker = Mapmaker(player := sit("tablet"))
    maker.begin("Import")
    choose(maker.page, "File", "half.dd2vtt", cottage()[:300])
    player.press("Open it")
    expect(maker.page.locator("form .problem")).to_contain_text("half.dd2vtt", timeout=20_000)
    choose(maker.page, "File", "cottage.dd2vtt", cottage())
    maker.submit("Open it")
    maker.tap((7.5, 2))
    player.press("Make it a door")
    layout = maker.save()["map"]
    assert (len(layout["doors"]), "windows" in layout, "picture" in layout) == (3, False, True)


def test_a_photo_takes_its_scale_from_the_pins(sit):
    maker = Mapmaker(sit())
    maker.begin("Use a photo", game=None)
    choose(maker.page, "Picture", "our table.png", picture((400, 200)))
    maker.page.get_by_role("combobox", name="Game").select_option("western")
    board = maker.page.locator(".calibration image").bounding_box()
    for share in (0.25, 0.75):
        maker.page.mouse.click(board["x"] + share * board["width"], board["y"] + 50)
    maker.page.get_by_role("spinbutton", name="Length").fill("10")
    maker.submit("Trace the walls")
    maker.drag([(5.3, 2.2), (9.7, 2.2)])
    layout = maker.save()["map"]
    assert layout["size"] == [20, 10]
    assert layout["walls"][0]["line"] == [[5.3, 2.2], [9.7, 2.2]]


def test_a_guest_changes_the_map_mid_game_only_as_the_gm(sit, server):
    host = sit()
    host.start("mine/corral")
    table = host.page.url.rpartition("/")[2]
    link = server.fetch("POST", f"/api/tables/{table}/invitation", {})["links"][0]["url"]
    joining = {"name": "Gil", "seats": []}
    key = server.fetch("POST", f"/api/join/{link.rpartition('/')[2]}", joining)["key"]
    draft = server.fetch("GET", f"/api/tables/{table}/map")["draft"]
    assert "waves" not in draft
    for method, path, body in (("GET", "", None), ("PUT", "", draft), ("POST", "/check", draft)):
        with pytest.raises(HTTPError, match="403"):
            server.fetch(method, f"/api/tables/{table}/map{path}", body, key=key)

    with connect(server.socket_url(table), proxy=None) as socket:
        socket.send(json.dumps({"kind": "assign", "person": 1, "role": "gm", "id": "gm"}))
        while json.loads(socket.recv(20))["kind"] != "done":
            pass
    maker = Mapmaker(gm := sit(host=False))
    maker.page.goto(f"{server.url}/tables/{table}?key={key}")
    gm.press("Menu")
    gm.press("Edit the map")
    maker.settle()
    maker.take("Cover")
    gm.press("Rubble")
    maker.tap((3, 3))
    maker.take("Goal")
    maker.drag([(8, 1), (11, 4)])
    gm.press("Say “Get everyone to the way out”")
    maker.take("Wave")
    maker.drag([(7, 5), (9, 7)])
    gm.press("Apply")
    expect(host.log).to_contain_text("The map is changed.", timeout=20_000)
    assert host.scenery["props"][-1]["kind"] == "rubble"
    expect(host.page.locator("#bar")).to_contain_text("Get everyone to the way out")
    waves = server.fetch("GET", f"/api/tables/{table}/map", key=key)["draft"]["waves"]
    assert waves[-1] == {"area": [7, 5, 2, 2], "count": 4, "round": 3, "fixed": True}


def test_a_copy_is_saved_renamed_and_deleted(sit, server):
    maker = Mapmaker(player := sit("tablet"))
    page = maker.page
    maker.begin("Copy a scenario", game=None)
    title = server.fetch("GET", "/api/maps/drafts/mine/corral")["title"]
    maker.submit(title)
    assert maker.save()["title"] == f"{title} (copy)"
    page.go_back()
    player.press("Rename", page.get_by_role("article", name=f"{title} (copy)"))
    page.get_by_role("textbox").fill("Último")
    player.press("Save")
    player.press("Delete", card := page.get_by_role("article", name="Último"))
    player.press("Delete", page.get_by_role("dialog"))
    expect(card).to_have_count(0, timeout=20_000)
    titles = [each["title"] for each in server.fetch("GET", "/api/scenarios")["scenarios"]]
    assert title in titles
    assert "Último" not in titles


def test_a_backdrop_that_has_slid_is_as_one_painted_afresh(sit, server):
    page = sit().page
    page.goto(f"{server.url}/healthz")
    assert page.evaluate(_SLIDE) == [True, True, True]


def test_surprise_me_starts_a_game(sit, server):
    player = sit("phone")
    player.page.goto(server.url)
    player.press("Surprise me")
    player.page.wait_for_url("**/tables/*", timeout=60_000)
    player.settle()
    assert player.counters("party")
