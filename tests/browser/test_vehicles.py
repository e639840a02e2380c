import pytest
from playwright.sync_api import expect

from tests.serving import Server

# The car has one dent left in it, and every zombie that it rams dents it.
ROAD = """
game = "z3e"
title = "The Road"
players = 2
start = [2, 4, 1, 2]
goal = { kind = "last", text = "Hold on", rounds = 5 }
party = [{ name = "Ada", weapons = ["rifle"] }, { name = "Bram", weapons = ["axe"] }]
vehicles = [{ name = "<b>Bessie</b>", at = [4.5, 4.5], dents = 3 }]
bands = [{ area = [7, 4, 2, 1], count = 2, still = true }]
foes = 2
rules.vehicles.car = { dented_on = 6, crash = 0, damage = 5, speed = 5 }
map.size = [14, 9]
"""


@pytest.fixture(scope="module")
def road(browser, tmp_path_factory):
    data = tmp_path_factory.mktemp("road")
    (data / "scenarios").mkdir()
    (data / "scenarios" / "road.toml").write_text(ROAD, encoding="utf-8")
    with Server(data) as server:
        yield server


def car(player):
    return player.update["view"]["vehicles"][0]["counter"]


def test_on_a_phone_a_player_gets_in_rams_and_undoes_the_wreck(sit, road):
    player = sit("phone", road, motion=True)
    player.start("mine/road")
    player.tap(car(player)["at"])
    expect(player.dock).to_contain_text("<b>Bessie</b>")
    player.until_answered(lambda: player.press("Ada: Get in"))
    assert player.figure("Ada")["vehicle"] == car(player)["id"]

    player.use("Ram")
    expect(player.dock).to_contain_text("Ram 2 zombies")
    expect(player.dock).to_contain_text("Wreck 100%")
    player.until_answered(player.commit)
    assert (car(player)["marks"], player.counters("zombie")) == (["wrecked"], [])

    player.until_answered(lambda: player.press("Undo"))
    assert (car(player)["marks"], len(player.counters("zombie"))) == (["damaged"], 2)


def test_the_gm_drags_a_vehicle_and_repairs_it(sit, road):
    gm = sit(server=road)
    gm.start("mine/road")
    gm.choose("Be the GM")
    gm.press("GM's tools")
    x, y = car(gm)["at"]
    gm.until_answered(lambda: gm.drag(gm.on_screen([x, y]), gm.on_screen([x, y - 174])))
    gm.tap([x, y - 174])
    gm.dock.get_by_text("Repair").wait_for()
    gm.until_answered(lambda: gm.use("Repair"))
    assert (car(gm)["at"], car(gm)["marks"]) == ([x, y - 174], [])


def test_by_keyboard_a_player_reads_its_sheet_gets_in_and_drives(sit, road):
    player = sit(server=road)
    player.start("mine/road")
    keys, (x, y) = player.page.keyboard, car(player)["at"]
    keys.press("v")
    expect(player.dock).to_contain_text("0 of 4 seats taken")
    keys.press("Escape")
    player.until_answered(lambda: keys.press("1"))
    for _ in range(2):
        keys.press("ArrowLeft")
    expect(player.dock).to_contain_text("Drive 2 hexes")
    player.until_answered(lambda: keys.press("Enter"))
    assert car(player)["at"] == [x - 200, y]
