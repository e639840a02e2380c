"""Takes the manual's pictures, from real games in Chromium.

uv run python -m scripts.screenshots [NAME ...]
"""

import sys
import tempfile
from contextlib import closing
from io import BytesIO
from math import dist
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from shamble import campaigns
from shamble.campaigns.bot import take_turn
from shamble.core import catalogue
from shamble.lab.campaigns import played_by_bots
from shamble.table import campaign_store
from shamble.table.commands import Act
from shamble.table.store import Store
from shamble.table.table import Table
from tests.browser.player import Player
from tests.browser.test_companion import AtTheTable
from tests.browser.test_editor import Mapmaker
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
            table.execute(Act(table.revision, action))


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


def take_aim(player, action):
    figures = (each["counter"] for each in player.update["view"]["figures"])
    player.tap(next(each["at"] for each in figures if each["id"] == action.figures[0]))


def overrule(player, action):
    link = player.invite()
    for name, counter in zip(("Player 1", "Player 2"), player.counters("party"), strict=False):
        guest = Player(player.page.context.browser, player.server, "phone", host=False)
        guest.join(link, name, counter["name"])
    guest.say("I go for the car.")
    player.choose("Be the GM")
    player.page.wait_for_timeout(1500)
    player.tap(player.counters("party")[0]["at"])


def sweep(player):
    player.page.goto(f"{player.server.url}/lab#sweep")
    player.page.get_by_label("Scenario").select_option("z3e/farmhouse")
    player.page.get_by_label("Seed").fill("1")
    player.page.get_by_label("Games").fill("40")
    player.page.locator("form button.primary").click()
    player.page.locator(".verdict").wait_for(timeout=240_000)


def deal(player):
    player.page.goto(f"{player.server.url}/deck")


def edit(player):
    maker = Mapmaker(player)
    maker.begin("Generate")
    player.page.get_by_label("Place").select_option("farm")
    player.page.get_by_label("Seed").fill("7")
    maker.submit("Edit")


def journey(player):
    campaign = campaigns.start("z3e", 7)
    while campaign.outing or len(campaign.route) < 3:
        if campaign.outing:
            campaign = campaigns.conclude(campaign, played_by_bots(campaign))
        else:
            campaign = take_turn(campaign)
    with closing(Store(Path(player.server.data))) as store:
        saved = campaign_store.create(store, f"The road to {campaign.safety.name}", campaign)
    player.page.goto(f"{player.server.url}/campaigns/{saved}")
    player.page.locator(".pin").first.click()


def companion(player):
    """Four phones, side by side."""
    page, screens = player.page, []

    def keep():
        page.wait_for_timeout(1000)
        screens.append(Image.open(BytesIO(page.screenshot())))

    page.goto(f"{player.server.url}/companion")
    page.get_by_role("button", name="Start").wait_for()
    keep()
    game = AtTheTable(player, "Zombiepocalypse", 5)
    game.tap("5 zombies")
    keep()
    game = AtTheTable(player, "It Don't End", 3)
    game.roll_by("Real dice")
    game.tap("3 zombies")
    game.finish()
    game.roll(1, 2, 3)
    keep()
    game = AtTheTable(player, "The d10 Zombie Skirmish", 4)
    game.roll_by("Real dice")
    for faces in [9], [1, 2, 2]:
        game.tap("4 zombies")
        game.finish()
        game.roll(*faces)
    keep()
    (width, height), gap = screens[0].size, 12
    row = Image.new("RGB", (len(screens) * (width + gap) - gap, height), "white")
    for number, screen in enumerate(screens):
        row.paste(screen, (number * (width + gap), 0))
    return row


def is_attack(table, action):
    return table.view.round == "Round 4" and action.verb == "attack"


AT_THE_TABLE = {
    "z3e": ("z3e/crosstown", is_attack, take_aim),
    "skirmish": ("skirmish/village", lambda table, action: True, measure),
    "western": ("western/perdition", lambda table, action: action.verb == "reload", race),
    "czft": ("czft/firefight", lambda table, action: action.verb == "burst", take_aim),
    "game-night": ("z3e/crosstown", is_attack, overrule),
}
ELSEWHERE = {"lab": sweep, "deck": deal, "maps": edit, "campaign": journey}
ON_PHONES = {"companion": companion}


def main(names):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as p:
        browser = p.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        for name in names:
            if name in ON_PHONES:
                picture = ON_PHONES[name](Player(browser, server, "phone"))
                picture.save(PICTURES / f"{name}.jpg", quality=86)
                continue
            player = Player(browser, server, "desktop")
            if name in ELSEWHERE:
                ELSEWHERE[name](player)
            else:
                scenario, is_ready, pose = AT_THE_TABLE[name]
                table, action = staged(Path(folder), scenario, is_ready)
                player.page.goto(f"{server.url}/tables/{table}")
                player.settle()
                pose(player, action)
            player.page.wait_for_timeout(1000)
            player.page.screenshot(path=PICTURES / f"{name}.jpg", quality=86)
            player.page.context.close()


if __name__ == "__main__":
    main(sys.argv[1:] or [*ON_PHONES, *AT_THE_TABLE, *ELSEWHERE])
