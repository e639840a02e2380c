import tomllib

from playwright.sync_api import expect


def open_rules(player, scenario):
    player.page.goto(player.server.url)
    player.press("House rules", player.page.get_by_role("article", name=scenario))
    return player.page.get_by_role("dialog", name="House rules")


def test_rules_are_found_saved_exported_and_imported(sit, tmp_path):
    player = sit("phone")
    page, dialog = player.page, open_rules(player, "Back Yard")
    page.get_by_role("searchbox").fill("kills from")
    expect(dialog.locator(".option:visible")).to_have_count(1)
    kill_from = page.get_by_role("spinbutton", name="Damage kills from")
    kill_from.fill("5")
    expect(dialog.get_by_role("button", name="1 changed")).to_be_visible()
    player.press("Save as…", dialog)
    page.get_by_role("textbox", name="Name").fill("<b>Gritty")
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("Saved as “<b>Gritty”")
    with page.expect_download() as download:
        player.press("Export")
    download.value.save_as(file := tmp_path / "From Sam.toml")
    assert tomllib.loads(file.read_text("utf-8")) == {"format": 1, "game": "z3e", "kill_from": 5}

    player.press("Delete these saved rules")
    player.press("Delete", page.get_by_role("dialog", name="Delete"))
    expect(dialog.get_by_label("Saved house rules")).not_to_contain_text("Gritty")
    player.press("Put back Damage kills from")
    expect(kill_from).to_have_value("6")
    dialog.locator("[type=file]").set_input_files(file)
    expect(dialog.get_by_label("Saved house rules")).to_have_value("From Sam")
    expect(kill_from).to_have_value("5")


def test_a_change_in_force_is_counted_when_the_form_is_reopened_and_can_be_put_back(sit):
    player = sit()
    player.start("mine/yard", rules={"kill_from": 5, "injure_from": 4})
    player.choose("House rules")
    player.press("1 changed")
    player.press("Put back Damage kills from")
    expect(player.dialog.get_by_role("button", name="0 changed")).to_be_visible()
    player.until_answered(lambda: player.press("Play on with these rules"))
    expect(player.log).to_contain_text("Damage kills from: 6")


def test_a_new_weapon_is_offered_to_the_next_game(sit):
    player = sit()
    page = player.page
    open_rules(player, "Back Yard")
    player.press("New weapon")
    form = page.get_by_role("dialog", name="A new weapon")
    form.get_by_label("Name").fill("Nail Gun")
    form.get_by_label("It is like").select_option("rifle")
    form.get_by_role("spinbutton", name="Attacks", exact=True).fill("4")
    player.press("Add the weapon")
    player.press("Play with these rules")
    player.settle()

    page.goto(player.server.url)
    expect(page.locator("#z3e .custom-rows")).to_contain_text("nail gun")
    player.press("Play", page.get_by_role("article", name="Back Yard"))
    player.settle()
    options = player.server.fetch("GET", f"/api/tables/{page.url.rpartition('/')[2]}/rules")
    numbers = {each["key"]: each["default"] for each in options}
    assert (numbers["weapons.nail gun.attacks"], numbers["weapons.nail gun.to_hit"]) == (4, 1)

    page.goto(player.server.url)
    player.press("Delete nail gun")
    player.press("Delete", page.get_by_role("dialog"))
    expect(page.locator("#z3e .custom-rows")).to_be_hidden()


def test_a_difficulty_sets_the_foes_and_nobody_has_to_wait_for_one(sit):
    player = sit("phone", measuring=True)
    found = {"bot": "careful", "levels": [], "progress": 0}
    player.page.route("**/api/lab/difficulty", lambda route: route.fulfill(json=found))
    dialog = open_rules(player, "Back Yard")
    brutal, foes = dialog.get_by_role("button", name="Brutal"), dialog.get_by_label("Foes at").first
    brutal.wait_for()
    expect(brutal).to_be_disabled()
    expect(dialog.get_by_role("button", name="Play with these rules")).to_be_enabled()
    level = {"name": "brutal", "foes": 13, "games": 120, "win_rate": {"value": 0.25}}
    found |= {"levels": [level], "progress": 1}
    player.press("Brutal")
    expect(foes).to_have_value("13")
    foes.fill("12")
    expect(brutal).to_have_attribute("aria-pressed", "false")
    player.press("Brutal")
    with player.page.expect_request("**/api/tables") as request:
        player.press("Play with these rules")
    assert request.value.post_data_json["rules"]["foes"] == 13


def test_the_form_names_the_scenarios_own_rule_and_not_the_tables(sit):
    player = sit()
    player.start("mine/yard", rules={"kill_from": 5})
    player.choose("House rules")
    own = "This scenario changes one rule itself: “Damage injures from” is 3."
    expect(player.dialog.get_by_text("This scenario")).to_have_text(own)
