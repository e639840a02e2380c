"""Each game at a real table, from its set-up to its end, by taps on a phone."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults_in

_COUNT_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => ({ released: !++window.locks });
"""
_TURN_THE_PHONE = """(alpha) =>
  dispatchEvent(Object.assign(new Event("deviceorientation"), { alpha, beta: 0, gamma: 0 }))"""
# Degrees clockwise from the top of the screen.
_ARROW = """() => {
  const { a, b } = document.querySelector(".dial .arrow").getScreenCTM();
  return Math.round(Math.atan2(b, a) * 180 / Math.PI + 360) % 360;
}"""


class AtTheTable:
    """Ace, alone against a few zombies."""

    def __init__(self, player, title, zombies):
        self.player, self.page, self.dock = player, player.page, player.dock
        self.books, self.bands = self.page.locator("#books"), self.dock.locator(".band")
        self.page.add_init_script(_COUNT_WAKE_LOCKS)
        self.page.goto(f"{player.server.url}/companion")
        player.press(title, self.page.locator("#new-game"))
        player.press("Remove character 2")
        self.page.get_by_label("The name of character 1").fill("Ace")
        player.press("Start")
        player.press(re.compile("Add (foes|zombies)"), self.books)
        self.bands.wait_for()
        if (kind := self.dock.get_by_role("button", name="Zombie", exact=True)).count():
            player.tap_on(kind)
        player.press(str(zombies), self.dock)
        self.finish()

    def tap(self, name):
        self.player.press(name, self.dock)

    def do(self, name):
        self.player.until_answered(lambda: self.player.use(name))

    def finish(self, band=0):
        self.player.until_answered(lambda: self.player.tap_on(self.bands.nth(band)))

    def roll_by(self, way):
        self.player.choose("The dice")
        self.player.press(way, self.player.dialog)

    def roll(self, *faces):
        """The page asks for as many dice at once as it can foresee. A lone die needs no "Done"."""
        for face in faces:
            key = self.dock.locator(".faces").get_by_label(str(face), exact=True)
            key.wait_for()
            if self.dock.locator(".lone").count():
                self.player.until_answered(partial(self.player.tap_on, key))
                continue
            self.player.tap_on(key)
            if self.dock.locator(".commit").count():
                self.player.until_answered(self.player.commit)

    def tell(self, result):
        self.player.until_answered(lambda: self.tap(result))

    def result(self):
        self.page.locator("dialog.ending").wait_for()
        return self.player.update["ending"]["result"]


@pytest.fixture
def table(sit):
    return lambda title, zombies: AtTheTable(sit("phone"), title, zombies)


def test_the_companion_plays_zombiepocalypse_on_told_results_and_is_corrected(table):
    game = table("Zombiepocalypse", 4)
    player, books = game.player, game.books
    assert game.page.evaluate("locks") == 1
    game.roll_by("Just the result")
    game.tap("4 zombies")
    # A specialist's pistol hits on 4 or less, and on one less for each six hexes.
    expect(game.bands.nth(1)).to_contain_text(re.compile("Up to 12 hexes.*3 or less"))
    assert faults_in(game.page) == []
    game.tell("Injured")
    expect(books).to_contain_text(re.compile("Zombie 1.*3 zombies"))
    player.until_answered(lambda: player.press("Undo"))
    expect(books).to_contain_text("4 zombies")
    game.tap("4 zombies")
    game.tell("Killed")

    game.page.reload()
    expect(game.page.locator("#tray")).to_contain_text("Ace kills a zombie")
    expect(books.get_by_label("Ammo: 5 of 6")).to_be_visible()
    player.press("Ace", books)
    player.press("Correct", player.dialog)
    player.dialog.get_by_role("spinbutton", name="Rounds loaded").fill("2")
    player.until_answered(lambda: player.press("Apply"))
    expect(books.get_by_label("Ammo: 2 of 6")).to_be_visible()
    game.tap("Zombies on Ace")
    game.tap("2")
    game.tell("No harm")
    expect(books).to_contain_text("2 zombies on Ace")
    game.do("Go on")
    game.do("Reach safety")
    assert game.result() == "won"


def test_the_companion_plays_the_skirmish_with_real_dice_and_points_at_the_noise(table):
    game = table("The d10 Zombie Skirmish", 2)
    game.roll_by("Real dice")
    game.tap("2 zombies")
    expect(game.bands.first).to_contain_text("6 or less")
    game.tap("Cover")
    expect(game.bands.first).to_contain_text("4 or less")
    game.finish()
    expect(game.dock.locator(".batch")).to_contain_text("4 or less")
    expect(game.dock.locator(".lone")).to_be_visible()
    game.roll(6)
    game.tap("2 zombies")
    expect(game.bands.first).to_contain_text("4 or less")
    game.finish()
    # A headshot. The noise die brings two more, and the d12 puts them at three o'clock.
    game.roll(1, 2, 3)
    expect(game.dock.locator("h2")).to_have_text("2 zombies12 inches, this way")
    assert game.page.evaluate(_ARROW) == 90
    game.tap("Turn the dial")
    assert game.page.evaluate(_ARROW) == 180
    # The phone is turned anticlockwise on the table, so the arrow goes clockwise on its screen.
    for alpha in (10, 40):
        game.page.evaluate(_TURN_THE_PHONE, alpha)
    assert game.page.evaluate(_ARROW) == 210
    game.tap("On the table")
    expect(game.books).to_contain_text("3 zombies")

    game.tap("Zombies on Ace")
    game.tap("3")
    game.finish()
    game.tap("3 zombies on Ace")
    game.finish()
    # Ace's blow misses, and then every die goes the zombies' way.
    game.roll(10)
    while not game.player.update["ending"]:
        game.roll(1)
    assert game.result() == "lost"


def test_the_companion_plays_the_western_and_moans_while_real_dice_are_turned(table):
    game = table("It Don't End", 1)
    player = game.player
    game.roll_by("Real dice")
    game.tap("1 zombie")
    game.finish()
    game.roll(8, 8, 8)
    expect(game.books).not_to_contain_text("1 zombie")
    game.do("End turn")
    player.use("Reload")
    player.tap_on(game.bands.first)
    player.press("Ready!")
    game.page.locator(".moans .die").first.wait_for()
    game.page.get_by_role("button", name="Tap when loaded").tap(force=True)
    # His second die may make a pair before a slow machine has tapped.
    expect(player.log).to_contain_text(re.compile("LOADED|URGH"), timeout=20_000)
    player.settle()
    game.do("Reach safety")
    assert game.result() == "won"


def test_the_companion_plays_czft_beside_a_friends_phone_that_is_held_sideways(table, sit):
    game = table("Combat Zone", 2)
    player, friend = game.player, sit("phone", host=False)
    friend.page.set_viewport_size({"width": 844, "height": 390})
    friend.join(player.invite(), "Sam")
    game.tap("Burst")
    game.finish()
    expect(friend.page.locator("#books")).to_contain_text("Loaded 27/30")
    expect(friend.page.locator("#tray")).to_contain_text("Ace fires a burst")

    player.until_answered(lambda: player.press("Draw an encounter", game.books))
    expect(game.dock.locator(".encounter .card").first).to_be_visible()
    expect(friend.dock.get_by_role("button", name="On the table")).to_be_in_viewport(ratio=1)
    picture = friend.dock.locator(".encounter img").last
    friend.wait_until(lambda: picture.evaluate("(each) => each.naturalWidth"))
    game.tap("On the table")
    player.choose("End the game")
    player.press("The party wins")
    assert game.result() == "won"
    friend.page.locator("dialog.ending").wait_for()
    expect(game.dock.locator("button", has_text="How it ended")).to_be_in_viewport(ratio=1)


def test_a_campaigns_outing_is_played_with_the_companion_which_is_then_offered_first(sit, server):
    player = sit("phone")
    page, asked = player.page, {"game": "z3e", "party": [{"name": "Ann"}]}
    page.goto(f"{server.url}/campaigns/{server.fetch('POST', '/api/campaigns', asked)['id']}")

    def set_out():
        player.press("Go on", player.dialog)
        player.press("Push on", page.locator("#turn"))
        player.press("Set out")

    set_out()
    player.press("Play with the companion")
    player.dialog.get_by_role("img", name="A plan of the table").wait_for()
    player.press("The table is laid")
    expect(player.dock).to_contain_text("Ann's turn")
    player.choose("End the game")
    player.press("The party wins")
    player.press("On with the campaign")
    set_out()
    expect(page.locator("#journal .result")).to_have_text("won", ignore_case=True)
    expect(page.locator("#turn .choice").first).to_contain_text("Play with the companion")
