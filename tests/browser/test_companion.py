"""Games at a real table, by taps on a phone."""

import pytest
from playwright.sync_api import expect

TITLES = {
    "z3e": "Zombiepocalypse",
    "skirmish": "The d10 Zombie Skirmish",
    "western": "It Don't End",
    "czft": "Combat Zone",
}


def set_up(player, title):
    player.page.goto(f"{player.server.url}/companion")
    player.press(title, player.page.locator("#new-game"))
    player.press("Remove character 2")
    player.page.get_by_label("The name of character 1").fill("Ace")
    player.press("Start")
    player.settle()


def commit(player, band=0):
    player.tap_on(player.dock.locator(".band").nth(band))


def add_zombies(player, count):
    player.choose("Add zombies")
    player.press(str(count), player.dock)
    player.until_answered(lambda: commit(player))


def read_notices(player):
    if player.dock.get_attribute("data-mode") == "notice":
        player.press("On the table")


@pytest.mark.parametrize("game", TITLES)
def test_the_companion_plays_a_game_to_its_end(sit, game):
    player = sit("phone")
    set_up(player, TITLES[game])
    add_zombies(player, 2)
    read_notices(player)
    expect(player.page.locator("#books")).to_contain_text("2 zombies")
    player.choose("End the game")
    player.tap_on(player.dialog.locator(".choice").first)
    player.page.locator("dialog.ending").wait_for()
