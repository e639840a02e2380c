"""The GM's overrulings, and what outlasts a game."""

from playwright.sync_api import expect


def test_a_gm_on_a_phone_waives_a_rule_adds_a_modifier_and_changes_a_die(sit):
    gm = sit("phone")
    gm.start("mine/yard", rules={"foes": 2})
    gm.choose("Be the GM")
    gm.press("GM's tools")
    gm.tap(gm.figure("Ann")["at"])
    gm.use("Call for a check")
    gm.press("STR", gm.dialog)
    gm.press("Modifier: more")
    gm.until_answered(gm.commit)
    [die] = [each["die"] for each in gm.update["log"][0]["reports"] if "die" in each]
    assert "4 or less" in die["working"]

    gm.press("Log")
    gm.press("Change a die")
    gm.until_answered(lambda: gm.press("1", gm.dialog.locator(".faces")))
    expect(gm.log.locator("li:not(.undone)").last).to_have_text("Ann succeeds.")

    gm.press("Back to the map")
    gm.tap(gm.figure("Ann")["at"])
    gm.dock.get_by_text("Give gear").wait_for()
    gm.use("Edit")
    gm.dialog.get_by_label("Must get ready").check()
    gm.until_answered(lambda: gm.press("Apply", gm.dialog))
    gm.press("Play", gm.dock)
    gm.press("More", gm.dock)
    gm.dialog.get_by_role("button", name="Shoot", disabled=True).tap(force=True)
    expect(gm.dock.locator(".warning")).to_contain_text("ready")
    gm.until_answered(lambda: gm.press("Allow it"))
    assert any("die" in each for each in gm.update["log"][0]["reports"])


def test_undoing_a_changed_die_brings_the_first_roll_back_in_the_log(sit):
    gm = sit()
    gm.start("mine/yard", rules={"foes": 2})
    gm.choose("Be the GM")
    gm.press("GM's tools")
    gm.tap(gm.figure("Ann")["at"])
    gm.use("Call for a check")
    gm.press("STR", gm.dialog)
    gm.until_answered(gm.commit)
    standing, struck = gm.log.locator("li:not(.undone) details"), gm.log.locator(".undone details")
    expect(standing).to_have_count(1)
    first = standing.inner_text()
    other_face = "6" if "succeeds" in first else "1"
    gm.press("Change a die")
    gm.until_answered(lambda: gm.press(other_face, gm.dialog.locator(".faces")))
    expect(struck).to_have_text([first])
    gm.until_answered(lambda: gm.press("Undo"))
    expect(standing).to_have_text([first])
    expect(struck).to_have_count(1)


def test_rules_change_mid_game_and_the_game_and_its_survivors_are_taken_home(sit):
    host = sit()
    host.start("mine/yard", name="Keepsake")
    host.choose("New weapon")
    host.dialog.get_by_label("Name").fill("Flare gun")
    host.press("Add the weapon")
    expect(host.log).to_contain_text("the game now includes the flare gun")
    host.until_answered(lambda: host.press("Hand it to"))
    expect(host.log).to_contain_text("Flare gun")
    host.choose("House rules")
    host.dialog.get_by_label("Find a rule").fill("kills from")
    host.dialog.get_by_label("Damage kills from", exact=True).fill("5")
    host.press("Save as…", host.dialog)
    host.dialog.get_by_label("Name").fill("Flares")
    host.press("Save", host.dialog)
    expect(host.dialog).to_contain_text("Saved as")
    host.server.fetch("DELETE", "/api/house/z3e/sets?name=Flares")
    host.press("Play on with these rules")
    expect(host.log).to_contain_text("Damage kills from: 5")
    host.press("How to play")
    expect(host.dialog).to_contain_text("Each does one thing")
    expect(host.dialog.locator(".numbers").first).to_contain_text("Damage kills from")
    host.close_dialog()

    host.choose("Timeline")
    host.dialog.get_by_role("slider").press("End")
    expect(host.dialog).to_contain_text("Damage kills from: 5")
    host.close_dialog()
    host.choose("Keep the survivors")
    expect(host.page.locator("#toast")).to_contain_text("Ann and Zoë")
    host.press("Menu")
    with host.page.expect_download() as export:
        host.dialog.get_by_role("link", name="Export the game").click()

    original = host.page.url
    # The front page paints every map that is in view, which is slow in a large window.
    host.page.set_viewport_size({"width": 390, "height": 600})
    host.page.goto(host.server.url)
    host.page.get_by_label("An exported game").set_input_files(export.value.path())
    expect(host.log).to_contain_text("Damage kills from: 5", timeout=20_000)
    assert host.page.url != original

    host.page.goto(host.server.url)
    host.press("Delete flare gun")
    host.press("Delete", host.dialog)
    host.press("Roster")
    host.dialog.get_by_role("checkbox", name="Zoë").check()
    other = host.dialog.locator("li:not(:has(:checked))").first.get_by_role("button")
    retire = host.page.get_by_role("button", name=other.get_attribute("aria-label"))
    left = retire.count() - 1
    other.click()
    host.press("Retire", host.dialog)
    expect(retire).to_have_count(left)
    expect(host.dialog.get_by_role("checkbox", name="Zoë")).to_be_checked()
    host.press("Play with those ticked")
    host.press("Back Yard", host.dialog)
    host.settle()
    assert [each["name"] for each in host.counters("party")] == ["Zoë"]
