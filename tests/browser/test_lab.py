"""The designer's evening."""

import re
import tomllib

from playwright.sync_api import expect

from tests.serving import Server
from tests.yard import YARD


def change_rule(page, words, key, value):
    page.get_by_role("button", name="Change house rules").click()
    page.get_by_label("Find a rule").fill(words)
    page.locator(f"input[name='{key}']").fill(value)
    page.get_by_role("button", name="Done").click()


def test_a_designer_checks_a_number_that_they_know(sit, server):
    page = sit("phone").page
    page.goto(f"{server.url}/lab#odds")
    page.get_by_label("Game").select_option("z3e")
    kill = page.locator(".spread button", has_text="Kill")
    expect(kill).to_contain_text("1/12", timeout=20_000)
    change_rule(page, "pistol damage", "weapons.pistol.damage", "1")
    expect(kill).to_contain_text("1/6", timeout=20_000)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_what_is_typed_while_a_scenario_loads_is_kept(sit, server):
    player, held = sit(), []
    page = player.page
    page.goto(f"{server.url}/lab")
    page.route("**/lab/settings?scenario=mine*", lambda route: held.append(route))
    page.get_by_label("Scenario").select_option("mine/yard")
    player.wait_until(lambda: held)
    page.get_by_label("Games", exact=True).fill("2")
    expect(page.get_by_role("button", name="Change house rules")).to_be_disabled()
    held[0].continue_()
    expect(page.get_by_label("Party")).to_have_value("2")
    page.keyboard.type("5")
    expect(page.get_by_label("Games", exact=True)).to_have_value("25")


def test_settings_that_failed_to_load_are_tried_again_and_one_change_is_removed(sit, server):
    page = sit().page
    page.goto(f"{server.url}/lab")
    change_rule(page, "called off", "round_limit", "1")
    change_rule(page, "pistol damage", "weapons.pistol.damage", "1")
    expect(page.locator(".changes li")).to_have_count(2)
    page.route("**/lab/settings?*", lambda route: route.abort(), times=1)
    page.get_by_label("Scenario").select_option("mine/yard")
    page.get_by_role("button", name="Try again").click()
    page.get_by_role("button", name="Remove: Rounds before").click()
    expect(page.locator(".changes li")).to_have_text(["Pistol: Damage0 → 1"])


def test_a_sweeps_values_are_typed_for_what_is_now_chosen(sit, server):
    player, held = sit(), []
    page = player.page
    values = page.get_by_label("Values", exact=True)
    page.goto(f"{server.url}/lab#sweep")
    expect(values).to_be_enabled()
    page.route("**/lab/settings?*", lambda route: held.append(route))
    page.get_by_label("Vary").select_option("round_limit")
    values.fill("3..5")
    page.get_by_label("Party").select_option("1")
    player.wait_until(lambda: held)
    expect(values).to_be_disabled()
    assert len(held) == 1
    held[0].continue_()
    expect(values).to_be_enabled()
    expect(values).to_have_value("3..5")


def test_a_designer_compares_a_rule_shares_it_and_watches_a_game(sit, server):
    player = sit()
    page = player.page
    page.goto(f"{server.url}/lab#compare")
    page.get_by_label("Scenario").select_option("mine/yard")
    expect(page.get_by_label("Party")).to_have_value("2")
    page.get_by_label("Games of each").fill("20")
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Compare").click()
    expect(page.get_by_role("alert").first).to_contain_text("Change a rule first")
    change_rule(page, "called off", "round_limit", "1")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".verdict")).to_contain_text("makes it harder", timeout=30_000)
    expect(page.locator("#earlier li").first).to_contain_text("called off: 1, was")

    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.path().read_text("utf-8-sig").startswith("version,games,wins")

    page.reload()
    game = page.locator(".choice.won").first
    round_won = game.inner_text().split("round ")[1].partition(",")[0]
    game.click()
    page.get_by_role("button", name="Play again").first.wait_for(timeout=60_000)
    assert player.update["ending"]["result"] == "won"
    assert round_won in player.update["view"]["round"]


def simulate(page, server, scenario, games):
    page.goto(f"{server.url}/lab")
    page.get_by_label("Scenario").select_option(scenario)
    page.get_by_label("Games", exact=True).fill(str(games))
    page.get_by_role("button", name="Simulate", exact=True).click()


def test_a_result_and_its_place_in_the_list_name_what_was_changed(sit, server):
    page = sit("phone").page
    page.goto(f"{server.url}/lab")
    page.get_by_label("Scenario").select_option("mine/yard")
    expect(page.get_by_label("Party")).to_have_value("2")
    change_rule(page, "called off", "round_limit", "1")
    page.get_by_label("Games", exact=True).fill("2")
    page.get_by_role("button", name="Simulate", exact=True).click()
    named = "Rounds before a game is called off: 1, was "
    expect(page.get_by_label("What was changed")).to_contain_text(named, timeout=30_000)
    expect(page.locator("#earlier li").first).to_contain_text(named)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_watched_game_is_taken_over_just_where_it_was_paused(sit, server):
    player = sit("phone")
    simulate(player.page, server, "skirmish/camp", 2)
    player.page.locator(".choice.won, .choice.lost").first.click(timeout=30_000)
    pause = player.page.get_by_role("button", name="Pause").element_handle()
    began = player.update["revision"]
    player.wait_until(lambda: player.update["revision"] > began + 1)
    # The button has outlasted those steps, as it must if a press is not to be lost.
    pause.tap()
    # A step that was asked for before the pause may still be on its way.
    player.page.wait_for_timeout(1000)
    paused = player.update
    player.page.reload()
    player.page.get_by_role("button", name="Go on").wait_for()
    player.until_answered(lambda: player.press("Take over"))
    assert (player.update["bots"], player.update["revision"]) == ([], paused["revision"] + 1)
    assert player.update["view"] == paused["view"]


def test_a_party_is_taken_over_while_the_bot_is_playing(sit, server):
    # With no foes and a long wait, the game can't end before the button is pressed.
    goal = {"kind": "last", "rounds": 150, "text": "Wait"}
    draft = tomllib.loads(YARD) | {"players": 1, "bands": [], "goal": goal}
    table, player = server.fetch("POST", "/api/maps/tables", {"draft": draft})["id"], sit()
    player.page.goto(f"{server.url}/tables/{table}")
    player.settle()
    first = player.update["view"]["round"]
    player.press("The bot plays Ann")
    player.wait_until(lambda: player.update["view"]["round"] != first)
    player.press("Take over")
    expect(player.dock).to_have_attribute("data-mode", "actions", timeout=20_000)
    assert (player.update["bots"], player.update["ending"]) == ([], None)


def test_a_run_outlasts_a_restart_and_is_deleted_only_when_meant(sit, tmp_path):
    with Server(tmp_path) as server:
        page = sit(server=server).page
        simulate(page, server, "czft/raid", 1_000_000)
        expect(page.locator("#answer")).to_contain_text(re.compile(r"\d0 of"), timeout=30_000)
        server.process.terminate()
        server.process.wait(20)
    expect(page.locator("#answer")).to_contain_text("isn't answering")
    with Server(tmp_path, port=server.port) as server:
        expect(page.locator("#answer")).to_contain_text("stopped early", timeout=20_000)
        page.get_by_role("button", name="Delete this run").click()
        assert len(server.fetch("GET", "/api/lab/runs")) == 1
        page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(page.locator("#earlier")).to_be_hidden()
        page.close()


def test_a_forecast_is_played_with_only_as_it_was_asked(sit, server):
    player = sit()
    page = player.page
    player.start("mine/yard", players=1, rules={"foes": 1})
    player.choose("Chance of winning")
    page.get_by_label("Find a rule").fill("pistol damage")
    damage = page.locator("input[name='weapons.pistol.damage']")
    damage.fill("2")
    page.get_by_role("button", name="Work it out").dblclick(delay=50, timeout=30_000)
    adopt = page.get_by_role("button", name="Play with this change")
    expect(adopt).to_be_enabled(timeout=30_000)
    expect(player.dialog).to_contain_text("Pistol: Damage: 2, was 0")
    damage.fill("1")
    expect(adopt).to_be_disabled()


def test_a_designer_sweeps_an_invented_number_and_asks_the_odds_on_a_pinned_juggernaut(sit, server):
    def take_up_the_set():
        page.get_by_role("button", name="Change house rules").click()
        page.get_by_role("dialog").get_by_label("Saved house rules").select_option(label="Shelved")
        page.get_by_role("button", name="Done").click()

    changes = {"shelf": "point blank, suppression, juggernaut"}
    server.fetch("POST", "/api/house/z3e/sets", {"name": "Shelved", "changes": changes})
    page = sit("phone").page
    page.goto(f"{server.url}/lab#sweep")
    page.get_by_label("Scenario").select_option("mine/yard")
    expect(page.get_by_label("Party")).to_have_value("2")
    take_up_the_set()
    page.get_by_label("Vary").select_option(label="Point blank: To hit")
    expect(page.get_by_label("Values")).to_have_value("0..4")
    page.get_by_label("Games of each").fill("2")
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Sweep", exact=True).click()
    expect(page.locator(".verdict")).to_contain_text("comes fired 1.0 times", timeout=30_000)
    expect(page.get_by_role("columnheader", name="Fired: Point blank")).to_be_visible()

    page.goto(f"{server.url}/lab#odds")
    page.get_by_label("Game", exact=True).select_option("z3e")
    expect(page.get_by_label("The time of day")).to_be_visible(timeout=20_000)
    take_up_the_set()
    page.locator("select[name=target]").select_option("juggernaut")
    page.get_by_label("The attacker's status").select_option("pinned")
    expect(page.locator(".verdict")).to_contain_text(re.compile("juggernaut.*pinned"))
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    server.fetch("DELETE", "/api/house/z3e/sets?name=Shelved")


def test_a_designer_hands_out_an_unused_weapon_and_gets_a_second_opinion(sit, server):
    page = sit("phone").page
    page.goto(f"{server.url}/lab#compare")
    for scenario, party in (("mine/yard", "2"), ("z3e/farmhouse", "4")):
        page.get_by_label("Scenario").select_option(scenario)
        expect(page.get_by_label("Party")).to_have_value(party)
    change_rule(page, "rounds to last", "goal.rounds", "5")
    # The form opens again, though that setting is no house rule.
    change_rule(page, "rounds to last", "goal.rounds", "6")
    page.get_by_label("Scenario").select_option("mine/yard")
    expect(page.get_by_text("Left out")).to_contain_text("Rounds to last")
    change_rule(page, "pistol damage", "weapons.pistol.damage", "4")
    page.get_by_label("Games of each").fill("3")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".verdict")).to_contain_text("never mattered", timeout=30_000)
    page.get_by_role("button", name="Hand out the pistol").click()
    expect(page.get_by_role("rowheader", name="Pistol")).to_be_visible(timeout=30_000)

    page.get_by_label("Second bot").select_option("reckless")
    page.get_by_label("Its pairs of games").fill("100000")
    page.get_by_role("button", name="Get a second opinion").click()
    expect(page.get_by_text("Provisional")).to_be_visible(timeout=30_000)
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".opinion")).to_contain_text("reckless bot", timeout=30_000)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
