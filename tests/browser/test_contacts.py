import json
from io import BytesIO
from zipfile import ZipFile

from PIL import Image
from playwright.sync_api import expect

from tests.serving import Server
from tests.web.visiting import join

# The contact is in plain sight, and the deck has nothing but figure cards.
PORCH = """
game = "western"
title = "The Porch"
start = [1, 3, 2, 2]
goal = { kind = "last", text = "Hold on", rounds = 5 }
contacts = [[8.5, 3.5]]
deck.rules.stages.second = { few_zombies = 0, many_zombies = 0, civilians = 0 }
map.size = [12, 8]
"""


def test_a_figure_from_the_collection_walks_on_with_its_photo(sit, tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "porch.toml").write_text(PORCH, encoding="utf-8")
    Image.new("RGB", (90, 90), "magenta").save(file := BytesIO(), "PNG")
    with Server(tmp_path) as server:
        with server.open("POST", "/api/deck/photos", file.getvalue()) as response:
            photo = json.load(response)["photo"]
        entries = [{"name": "<b>Marshal</b>", "weapons": ["Shotgun"], "photo": photo}]
        stock = {"revision": 0, "entries": entries, "how": "add"}
        server.fetch("POST", "/api/deck/collection/imports", stock)

        player = sit(server=server)
        page = player.page
        page.goto(f"{server.url}/#western")
        player.press("House rules", page.get_by_role("article", name="The Porch"))
        page.get_by_label("Time of day", exact=True).select_option("night")
        player.press("Play with these rules")
        player.settle()
        expect(player.log).to_contain_text("<b>Marshal</b>.")
        assert player.update["view"]["clock"] == "Day 15, night"
        [marshal] = player.counters("friend")

        def shows_the_photo():
            x, y = player.on_screen(marshal["at"])
            shot = page.screenshot(clip={"x": x - 20, "y": y - 20, "width": 40, "height": 40})
            colours = Image.open(BytesIO(shot)).convert("RGB").getcolors(1600)
            return any(min(red, blue) > green + 100 for _, (red, green, blue) in colours)

        player.wait_until(shows_the_photo)

        table = page.url.rpartition("/")[2]
        server.fetch("POST", "/api/deck/collection/undo", {"revision": 1})
        with server.open("GET", f"/pictures/{photo}", key=join(server, table, "Alice", 0)) as sent:
            assert Image.open(sent).size == (90, 90)
        with server.open("GET", f"/api/tables/{table}/export") as export:
            assert f"pictures/{photo}" in ZipFile(BytesIO(export.read())).namelist()


def test_the_gm_removes_a_contact_and_puts_it_back(sit, tmp_path):
    (tmp_path / "scenarios").mkdir()
    shed = PORCH + "map.buildings = [{ area = [7, 2, 3, 3] }]\nmap.doors = [{ at = [8.5, 2] }]"
    (tmp_path / "scenarios" / "shed.toml").write_text(shed, encoding="utf-8")
    with Server(tmp_path) as server:
        gm = sit(server=server)
        gm.start("mine/shed")
        gm.choose("Be the GM")
        gm.press("GM's tools")

        def contacts():
            markers = gm.update["view"]["markers"]
            return [each["at"] for each in markers if each["kind"] == "contact"]

        [at] = contacts()
        gm.use("Remove a contact")
        gm.until_answered(lambda: gm.tap(at))
        assert contacts() == []
        gm.use("Place a contact")
        gm.until_answered(lambda: gm.tap(at))
        assert contacts() == [at]
