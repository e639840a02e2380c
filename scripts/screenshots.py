"""Takes the manual's pictures, from real games in Chromium.

uv run python -m scripts.screenshots
"""

import tempfile
from math import dist
from pathlib import Path

from playwright.sync_api import sync_playwright

from shamble.core import catalogue
from shamble.table.commands import Act
from shamble.table.store import Store
from shamble.table.table import Table
from tests.browser.player import Player
from tests.serving import CHROMIUM_FLAGS, Server, find_chromium

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"


def staged(folder, scenario, is_ready):
    """The id of a seeded game that the bot has played until the moment wanted."""
    store = Store(folder)
    table = Table.start(store, catalogue.shipped(scenario), seed="portrait")
    bot = next(iter(table.ruleset.info.bots.values()))
    while True:
        if table.due():
            table.advance()
        elif pause := table.snapshot.pause:
            table.answer(pause.question.default)
        elif is_ready(table, action := bot(table.world, table.waiting()[0])):
            store.close()
            return table.id, action
        else:
            table.obey(Act(table.revision, action))


def aim(player, action):
    [target] = (each for each in player.counters("zombie") if each["id"] == action.figures[0])
    player.tap(target["at"])


def measure(player, action):
    soldier = next(each["at"] for each in player.counters("party") if each["id"] == action.figure)
    places = (each["at"] for each in player.update["view"]["markers"] if each["kind"] == "search")
    player.press("Zoom out")
    player.page.wait_for_timeout(500)
    player.page.mouse.move(*player.on_screen(soldier))
    player.page.mouse.down()
    player.page.mouse.move(
        *player.on_screen(min(places, key=lambda at: dist(at, soldier))), steps=4
    )
    player.page.mouse.up()


def race(player, action):
    player.press("Reload", player.dock)
    player.commit()
    player.press("Ready!")
    player.page.locator(".loose").first.click()
    player.page.locator(".in-hand").get_by_label("showing 1").click()


SHOTS = {
    "z3e": ("z3e/crosstown", lambda t, a: t.view.round == "Round 4" and a.verb == "attack", aim),
    "skirmish": ("skirmish/village", lambda table, action: True, measure),
    "western": ("western/perdition", lambda table, action: action.verb == "reload", race),
}


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as p:
        browser = p.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        for name, (scenario, is_ready, pose) in SHOTS.items():
            table, action = staged(Path(folder), scenario, is_ready)
            player = Player(browser, server, "desktop")
            player.page.goto(f"{server.url}/tables/{table}")
            player.settle()
            pose(player, action)
            player.page.wait_for_timeout(500)
            player.page.screenshot(path=PICTURES / f"{name}.jpg", quality=86)


if __name__ == "__main__":
    main()
