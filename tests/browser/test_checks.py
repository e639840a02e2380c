"""A stunt and a locked door, on a phone."""

from playwright.sync_api import expect

from tests.browser.axe import faults_in

SHED = """\
game = "z3e"
title = "The Shed"
players = 1
start = [9, 2, 1, 1]
goal = { kind = "last", text = "Stay alive", rounds = 9 }
party = [{ name = "Ann", weapons = ["rifle"], skills = ["lockpicking"] }]
bands = [{ area = [3, 1, 2, 3], count = 2 }]
foes = 2

[map]
size = [14, 9]
buildings = [{ name = "Shed", area = [10, 1, 3, 4] }]
doors = [{ at = [10, 2.5], state = "locked", name = "the shed", check = "lockpicking" }]
"""


def test_a_player_picks_a_lock_and_tries_a_stunt(sit, server):
    file = server.data / "scenarios" / "shed.toml"
    file.write_text(SHED, encoding="utf-8")
    ann = sit("phone")
    ann.start("mine/shed")
    file.unlink()
    ann.until_answered(lambda: ann.use("Pick lock"))
    assert ann.update["view"]["doors"] == ["open"]

    ann.use("Stunt")
    ann.dialog.get_by_label("What do you try?").fill("I <b>hurl</b> the door at them")
    ann.dialog.get_by_label("Noise").check()
    ann.dialog.get_by_label("Easy").check()
    assert faults_in(ann.page) == []
    ann.press("Next", ann.dialog)
    expect(ann.dock).to_contain_text("2 damage rolls on each of 2 zombies")
    ann.tap(ann.counters("zombie")[0]["at"])
    expect(ann.dock).to_contain_text("2 damage rolls on a zombie")
    ann.until_answered(ann.commit)
    expect(ann.log).to_contain_text("Ann tries a stunt: “I <b>hurl</b> the door at them.”")
    expect(ann.log).to_contain_text("Chance 67%")
