"""The inventor's evening, and a game of one's own."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults_in


@pytest.fixture(autouse=True)
def forget_the_juggernaut(server):
    """A foe that was invented at one table is kept for every later one."""
    yield
    server.fetch("DELETE", "/api/custom-rows/skirmish/kinds/juggernaut")


def pick(player, blank, words):
    """From one of a form's menus, once the server has answered the last pick."""
    menu = player.dialog.get_by_role("combobox", name=blank).last
    expect(menu).to_be_enabled()
    menu.select_option(label=words)


def odds_shown(player, row):
    return player.dialog.get_by_role("row", name=re.compile(rf"^{row}\b")).get_by_role("cell").first


def zombie(player, number):
    return next(each for each in player.counters("zombie") if each["id"] == number)


def test_the_juggernaut_and_the_pinning_saw_are_invented_in_mid_game_by_taps_alone(sit):
    player = sit("phone")
    # Under the usual rules, one game in twelve would end its first round in a melee.
    player.start("skirmish/tutorial", rules={"zombie_move": 2, "spawn_on": 0})
    first = min(player.counters("zombie"), key=lambda each: each["at"][0])

    player.choose("New foe")
    player.press("More: Kills that it takes")
    player.press("More: Kills that it takes")
    player.dialog.get_by_label("Headshots work on it").tap()
    pick(player, "Drawn this big", "huge")
    # Each of two shots kills three times in ten, and two kills are not three.
    expect(odds_shown(player, "Zombie")).to_have_text("51%")
    expect(odds_shown(player, "Juggernaut")).to_have_text("0%")
    assert faults_in(player.page) == []
    player.press("Add the foe")
    player.press("Make it a juggernaut")
    player.press("Whole map")
    player.pause()
    player.tap(first["at"])
    player.until_answered(player.commit)
    assert [zombie(player, first["id"])[key] for key in ("name", "size")] == ["Juggernaut", "huge"]

    player.choose("New rule")
    pick(player, "When", "a shot misses")
    pick(player, "Only if", "The weapon")
    pick(player, "the weapon is", "the SAW machine gun")
    player.page.reload()
    player.settle()
    player.choose("New rule")
    expect(player.dialog).to_contain_text("As you left it.")
    pick(player, "What happens", "Give a status")
    pick(player, "the target is …", "pinned")
    expect(player.dialog).to_contain_text("Instead, the target is pinned for 1 round.")
    assert faults_in(player.page) == []
    player.until_answered(lambda: player.press("Add the rule"))

    player.choose("Roll real dice")
    player.until_answered(lambda: player.press("Wait", player.dock))
    player.pause()
    player.tap(first["at"])
    expect(player.dock).to_contain_text("Juggernaut: it takes 3 kills to put it down")
    player.until_answered(player.commit)
    player.press("10", player.dock.locator(".faces"))
    player.until_answered(player.commit)
    assert zombie(player, first["id"])["statuses"] == ["shield", "pin"]
    player.choose("Put away real dice")
    player.pause()
    player.tap(first["at"])
    expect(player.dock).to_contain_text("Pinned. It can't move and has -2 to hit.")

    before = player.counters("zombie")
    player.press("Cancel", player.dock)
    player.until_answered(lambda: player.press("Done", player.dock))
    assert player.update["view"]["round"] == "Round 2"
    moved = {each["id"] for each in before if dist(each["at"], zombie(player, each["id"])["at"])}
    assert moved
    assert first["id"] not in moved

    guest = sit("phone", host=False)
    guest.join(player.invite(), "Sam")
    guest.choose("Read the inventions")
    expect(guest.dialog).to_contain_text("When a shot misses and the weapon is the SAW")


def test_a_game_of_ones_own_is_written_played_edited_and_deleted(sit):
    player = sit("phone")
    page, card = player.page, player.page.locator("#skirmish").get_by_role("article").first
    page.goto(f"{player.server.url}/#skirmish")
    player.press("House rules", card)
    player.press("The shelf")
    player.dialog.get_by_role("switch", name="Point blank").tap()
    player.press("Edit Point blank", player.dialog)
    pick(player, "it has", "+4")
    # Each of two shots always hits, and then kills on a 1 or else four times in ten.
    expect(odds_shown(player, "With")).to_have_text("71%")
    pick(player, "Another effect", "A line for the log")
    player.dialog.get_by_role("textbox", name="the log says").fill("Bang!")
    pick(player, "Another effect", "Give a status")
    pick(player, "the target is …", "A new status…")
    player.dialog.get_by_label("Name").fill("Suppressed")
    player.press("Add the status")
    expect(player.dialog).to_contain_text("There is one of that name already.")
    player.dialog.get_by_label("Name").fill("<i>Deaf")
    assert faults_in(page) == []
    player.press("Add the status")
    expect(player.dialog).to_contain_text("<i>Deaf: It is a marker")
    player.press("Keep the changes")
    expect(player.dialog).to_contain_text(
        "the target is <i>Deaf for 1 round and the log says “Bang!”"
    )
    assert faults_in(page) == []
    player.press("Done", player.dialog)

    player.press("Written rule")
    player.dialog.get_by_label("What it says").fill("Whoever rolls a <b>10</b> fetches pizza.")
    player.close_dialog()
    player.close_dialog()
    player.press("House rules", card)
    player.press("Written rule")
    player.dialog.get_by_role("button", name="Add the written rule").dblclick()
    inventions = player.dialog.get_by_role("region", name="Inventions").get_by_role("listitem")
    expect(inventions).to_contain_text(["Point blank", "<i>Deaf", "a <b>10</b> fetches"])
    expect(inventions).to_have_count(3)
    player.press("Save as…")
    player.dialog.get_by_label("Name").fill("<u>Loud War")
    player.press("Save", player.dialog)
    expect(player.dialog).to_contain_text("Saved as")
    player.close_dialog()

    own = page.get_by_role("region", name="Games of your own")
    player.press("Edit", own)
    player.dialog.get_by_label("Title").fill("Quiet War")
    player.press("Remove <i>Deaf")
    expect(player.dialog).to_contain_text("will go too: Point blank")
    player.press("Remove", player.dialog)
    expect(inventions).to_have_count(1)
    player.press("Save", player.dialog)
    expect(own).not_to_contain_text("Loud War")
    with page.expect_download() as download:
        player.press("Print the rulebook", own)
    assert download.value.suggested_filename == "Quiet War.pdf"
    assert faults_in(page) == []
    player.press("Play", own)
    player.settle()
    player.press("How to play")
    expect(player.dialog).to_contain_text("fetches pizza")

    page.goto(player.server.url)
    player.press("Delete", own)
    player.press("Delete", player.dialog)
    expect(page.get_by_role("heading", name="Quiet War")).to_have_count(0)
