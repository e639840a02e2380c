"""The designer's evening."""

from playwright.sync_api import expect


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
