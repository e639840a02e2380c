import re

import pytest
from playwright.sync_api import expect

STAND_OFF = """\
game = "czft"
title = "Stand-off"
players = 2
foes = 2
start = [1, 3, 2, 4]
goal = { kind = "defeat", text = "Clear the street" }
party = [{ name = "Reyes", role = "rifleman" }, { name = "Okafor", role = "gunner" }]
bands = [{ area = [11, 3, 2, 4], count = 2, kind = "KIND" }]
map = { size = [16, 10] }
"""


@pytest.fixture(scope="module", autouse=True)
def scenarios(server):
    for kind in ("militia", "zombie"):
        file = server.data / "scenarios" / f"stand-off-{kind}.toml"
        file.write_text(STAND_OFF.replace("KIND", kind), encoding="utf-8")


def take_up(player, label):
    """An offer, from its card or from under More."""
    if player.dock.get_by_role("button", name=label).count():
        return player.press(label, player.dock)
    player.press(re.compile("^More"), player.dock)
    return player.press(label, player.dialog)


def test_a_firefight_is_finished_by_taps_alone(sit):
    player = sit("tablet")
    player.start("mine/stand-off-militia")
    while not player.update["ending"]:
        player.pause()
        if attack := player.offer("auto") or player.offer("burst") or player.offer("single"):
            take_up(player, re.compile(f"^{attack['label']}"))
            expect(player.dock.get_by_role("heading")).to_contain_text("to hit. Kill")
            player.until_answered(player.commit)
        else:
            label = (player.offer("reload") or player.offer("wait"))["label"]
            player.until_answered(lambda label=label: take_up(player, re.compile(f"^{label}")))
    expect(player.page.locator("dialog.ending")).to_contain_text("Reyes")
    player.close_dialog()
    wound = player.log.locator("details", has_text=re.compile(r"takes \d|is hit \d")).first
    wound.dispatch_event("toggle")
    assert wound.locator(".wounds .hole").count() >= 1
    expect(wound).to_contain_text("damage: ")
    player.choose("Timeline")
    frames = player.dialog.get_by_role("status")
    slider = player.dialog.get_by_role("slider")
    for step in range(1, int(slider.get_attribute("max")) + 1):
        slider.fill(str(step))
        expect(player.dialog).to_contain_text(f"step {step + 1} of")
        if frames.locator(".working", has_text="to hit").count():
            break
    expect(frames).to_contain_text(
        re.compile("(Reyes|Okafor) fires .*at Militia|fires .*at (Reyes|Okafor)")
    )


def test_the_editor_refuses_an_overspend_and_keeps_what_was_typed(sit):
    player = sit("phone")
    player.start("mine/stand-off-zombie")
    take_up(player, "Edit character")
    player.dialog.get_by_label("Find").fill("swim")
    swimming = player.dialog.get_by_role("spinbutton").locator("visible=true")
    swimming.fill("70")
    player.press("Apply", player.dialog)
    expect(player.dialog.locator(".warning")).to_contain_text("points")
    expect(swimming).to_have_value("70")

    swimming.fill("0")
    player.dialog.get_by_label("Find").fill("character")
    player.dialog.get_by_label("Ready role").select_option("medic")
    player.until_answered(lambda: player.press("Apply", player.dialog))
    expect(player.dock.locator(".who")).to_contain_text("Medic")


def test_a_grenade_is_thrown_at_a_spot_with_two_taps(sit):
    player = sit()
    player.start("mine/stand-off-zombie", players=1)
    spot = player.counters("zombie")[0]["at"]
    take_up(player, "Throw")
    expect(player.dock).to_contain_text("tap the map")
    player.tap(spot)
    expect(player.dock.get_by_role("heading")).to_contain_text("%")
    player.until_answered(lambda: player.tap(spot))
    expect(player.log).to_contain_text("grenade")


def test_out_of_combat_one_move_crosses_the_map_and_its_figure_stays_chosen(sit):
    player = sit()
    player.start("czft/relay", players=2)
    expect(player.page.locator(".round-count")).to_contain_text("Free movement")
    x, y = player.figure("Oyelaran")["at"]
    player.tap([x, y])
    player.pause()
    player.tap([x + 1800, y])
    expect(player.dock).to_contain_text("2 rounds will pass")
    player.until_answered(player.commit)
    expect(player.page.locator(".round-count")).to_contain_text("Round 3")
    expect(player.dock.locator(".who")).to_contain_text("Oyelaran")
    expect(player.log.locator(".heading")).to_have_text(["Round 1", "Round 3"])


def test_the_raid_hides_sentries_from_a_player_and_marks_them_for_the_gm(sit):
    player = sit("phone")
    player.start("czft/raid")
    seen = len(player.counters("hostile"))
    player.choose("Be the GM")
    player.wait_until(lambda: len(player.counters("hostile")) > seen)
    marked = ["hidden" in each["marks"] for each in player.counters("hostile")]
    assert (len(marked), marked.count(False)) == (7, seen)

    player.press("Show foes")
    expect(player.page.get_by_role("button", name="Zoom back")).to_be_visible()
    for side in ("party", "hostile"):
        places = [player.on_screen(each["at"]) for each in player.counters(side)]
        assert any(0 < x < 390 and 90 < y < 700 for x, y in places)
