"""A form shows what it will apply, and a label on the map is for the action as it stands."""

import re

import pytest
from playwright.sync_api import expect

TWO_SOLDIERS = """\
game = "czft"
title = "Two soldiers"
players = 2
foes = 2
start = [1, 3, 2, 4]
goal = { kind = "defeat", text = "Clear the street" }
party = [
  { name = "Reyes", role = "grenadier", attributes = [13, 13, 40, 13], skills = { rifle = 50 } },
  { name = "Okafor", role = "gunner", attributes = [13, 13, 30, 13] },
]
bands = [{ area = [11, 3, 2, 4], count = 2, kind = "zombie" }]
map = { size = [16, 10] }
"""
# The map is painted afresh for each frame, so the last few texts are those on it.
NOTE_TEXTS = """
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.painted.push(text);
    fillText.call(this, text, ...rest);
  };
"""


@pytest.fixture(scope="module", autouse=True)
def scenario(server):
    (server.data / "scenarios" / "two-soldiers.toml").write_text(TWO_SOLDIERS, encoding="utf-8")


def watching(sit, size, scenario, **settings):
    player = sit(size)
    player.page.add_init_script(NOTE_TEXTS)
    player.start(scenario, **settings)
    return player


def expect_labels(player, *labels):
    player.wait_until(
        lambda: sorted(player.page.evaluate(f"painted.slice(-{len(labels)})")) == sorted(labels)
    )


def field(player, label):
    """Found as a player would find it, since a long form keeps its groups folded."""
    if (finder := player.dialog.get_by_label("Find", exact=True)).count():
        finder.fill(label)
    return player.dialog.get_by_label(re.compile(f"^{label}")).first


def facts(player, name):
    sheets = (each["sheet"] for each in player.update["view"]["figures"])
    return dict(next(each for each in sheets if each["name"] == name)["facts"])


def test_a_new_role_fills_the_editor_and_the_old_roles_kit_can_be_chosen_over_it(sit):
    player = sit("phone")
    player.start("mine/two-soldiers")
    player.use("Edit character")
    field(player, "Weapon 2").select_option("pistol")
    field(player, "Ready role").select_option("breacher")
    expect(field(player, "Weapon 1")).to_have_value("auto shotgun")
    expect(field(player, "Weapon 2")).to_have_value("hand grenade")
    field(player, "Weapon 1").select_option("assault rifle 2")
    expect(field(player, "Plate carrier")).to_be_checked()
    field(player, "Plate carrier").uncheck()
    player.until_answered(lambda: player.press("Apply", player.dialog))
    sheet = facts(player, "Reyes")
    assert ("Assault rifle 2" in sheet, "Auto shotgun" in sheet) == (True, False)
    assert sheet["Armour"] == "Helmet (AV 10)"

    player.press("Reyes", player.dock)
    player.press("Build a weapon", player.dialog)
    expect(field(player, "Rounds in a magazine")).to_have_value("21")
    field(player, "Class").select_option("machine gun")
    expect(field(player, "Rounds in a magazine")).to_have_value("100")


def test_the_gms_form_follows_the_gun_and_refuses_what_it_cannot_hold(sit):
    gm = sit()
    gm.start("mine/yard", rules={"foes": 2})
    gm.choose("Be the GM")
    gm.press("GM's tools")
    gm.tap(gm.figure("Ann")["at"])
    gm.dock.get_by_text("Give gear").wait_for()
    gm.use("Edit")
    field(gm, "Rounds loaded").fill("20")
    expect(gm.dialog.locator(".warning")).to_contain_text("from 0 to 6, not 20")
    field(gm, "In hand").select_option("axe")
    expect(field(gm, "Rounds loaded")).to_have_count(0)
    field(gm, "In hand").select_option("rocket launcher")
    expect(field(gm, "Rounds loaded")).to_have_value("1")
    # The server is slow, so the field that this brings is searched for before it has come.
    (slow := gm.server.processes()[0]).suspend()
    try:
        field(gm, "Infected").check()
        hours = field(gm, "Hours to live")
    finally:
        slow.resume()
    hours.fill("3")
    gm.until_answered(lambda: gm.press("Apply", gm.dialog))
    told = "Infected: yes. Hours to live: 3. In hand: rocket launcher. Rounds loaded: 1."
    expect(gm.log).to_contain_text(told)


def test_after_a_split_the_others_show_the_odds_of_the_attacks_that_are_left(sit):
    # Each of three attacks hits on 3 or less, and then kills on a 6.
    rules = {"foes": 2, "short_range": 12}
    player = watching(sit, "tablet", "mine/yard", rules=rules)
    expect_labels(player, "23%", "23%")
    player.use("Shoot")
    player.press(re.compile("^Split"))
    expect_labels(player, "\N{MULTIPLICATION SIGN}3", "16%")
    player.press(re.compile("^Split"))
    expect_labels(player, "\N{MULTIPLICATION SIGN}3", "8%")
    player.press("Cancel")
    expect_labels(player, "23%", "23%")


def test_the_bullets_chosen_set_every_label_and_outlast_a_change_of_target(sit):
    player = watching(sit, "phone", "mine/corral")
    first, second, _ = player.counters("zombie")
    player.tap(first["at"])
    player.press("Bullets: 2")
    expect_labels(player, *["31%"] * 3)
    player.pause()
    player.tap(second["at"])
    expect(player.dock).to_contain_text("Bullets: 2")
    player.until_answered(player.commit)
    assert player.update["view"]["figures"][0]["sheet"]["gauges"][0]["value"] == 4


def test_a_called_shots_labels_count_the_gms_modifier_and_outlast_an_update(sit):
    gm = watching(sit, "desktop", "mine/two-soldiers")
    gm.choose("Be the GM")
    gm.use("Head shot")
    expect_labels(gm, "40%", "40%")
    other = sit()
    other.page.goto(gm.page.url)
    other.use("Edit character")
    before = gm.update["revision"]
    other.press("Apply", other.dialog)
    gm.wait_until(lambda: gm.update["revision"] > before)
    gm.press("Modifier: more")
    expect_labels(gm, "41%", "41%")
    expect(gm.dock.locator(".commit")).to_have_text("Head shot")
    gm.press("Next target")
    expect(gm.dock.get_by_role("heading")).to_contain_text("41% to hit")
