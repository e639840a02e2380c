"""A game from outside Shamble, with no zombies in it, on every page."""

import re
from functools import partial
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.test_inventing import odds_shown, pick
from tests.kit.installing import example_installed
from tests.serving import Server
from tests.tanks.test_words import slips

# Notes every word that is ever put on a page or painted on a canvas, bar other games' names.
_READER = """
window.read = new Set();
new MutationObserver(() => {
  const texts = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) read.add(texts.currentNode.data);
  for (const each of document.querySelectorAll("[aria-label], [title], [placeholder]"))
    read.add(`${each.ariaLabel} ${each.title} ${each.placeholder}`);
}).observe(document, { subtree: true, childList: true, characterData: true });
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
  read.add(text);
  fillText.call(this, text, ...rest);
};
"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    site, data = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("data")
    with example_installed("tanks", site):
        server = Server(data)
    with server:
        yield server


@pytest.fixture
def reader(sit):
    def reader(size):
        (player := sit(size)).page.add_init_script(_READER)
        return player

    return reader


def read_by(player):
    shelf = player.server.fetch("GET", "/api/scenarios")
    text = "\n".join(player.page.evaluate("[...read]"))
    for each in (*shelf["games"], *shelf["scenarios"]):
        text = text.replace(each["title"], "")
    return text


def take_a_turn(player, goal):
    """Fires if it can, and otherwise drives on, through any gate."""
    player.pause()
    name = player.dock.locator(".who b").text_content()
    tank = player.figure(name)
    fire, move, gate = (player.offer(verb, tank["id"]) for verb in ("fire", "move", "open"))
    if fire:
        player.press(fire["label"], player.dock)
    elif gate:
        return player.until_answered(lambda: player.use("Open door"))
    elif move and dist(tank["at"], goal) > 250:
        player.tap(goal)
    else:
        return player.until_answered(lambda: player.use(re.compile("^(Wait|Done)")))
    return player.until_answered(player.commit)


def test_a_player_on_a_phone_fights_to_the_end(reader):
    player = reader("phone")
    player.start("tanks/crossroads", players=1, rules={"stamina": 1, "hits_on": 2})
    player.press("Whole map")
    while not player.update["ending"]:
        take_a_turn(player, [1800, 1500])
    expect(player.page.locator("dialog.ending")).to_contain_text("Enemy tanks knocked out")
    text = read_by(player)
    assert "The enemy: " in text
    assert slips(text) == []


def test_a_gm_adds_a_tank_fires_it_by_hand_and_ends_the_game(reader):
    gm = reader("desktop")
    gm.start("tanks/depot", players=1)
    gm.choose("Be the GM")
    gm.choose("The enemy")
    gm.until_answered(lambda: gm.press("Moved by hand", gm.dialog))
    for show, words in (
        (partial(gm.press, "How to play"), "Taking turns"),
        (partial(gm.choose, "House rules"), "Long range"),
        (partial(gm.choose, "Invite friends"), "The enemy tanks"),
    ):
        show()
        expect(gm.dialog).to_contain_text(words)
        gm.page.keyboard.press("Escape")
    gm.press("Whole map")
    gm.press("GM's tools")
    gm.use("Add a figure")
    gm.press("Heavy tank", gm.dialog)
    gm.until_answered(lambda: gm.tap([1000, 1900]))
    gm.press("Play", gm.dock)
    gm.until_answered(lambda: gm.use("Wait"))
    gm.use("Attack")
    gm.until_answered(gm.commit)
    expect(gm.log).to_contain_text("Heavy tank fires solid shot at Badger")
    gm.press("GM's tools")
    gm.use("End the game")
    gm.press("The party loses")
    expect(gm.page.locator("dialog.ending")).to_contain_text("The enemy wins")
    assert slips(read_by(gm)) == []


def test_a_rule_a_shell_and_a_foe_are_invented_in_its_words(reader, server):
    player = reader("phone")
    player.page.goto(f"{server.url}/#tanks")
    (card := player.page.locator("#tanks").get_by_role("article").first).wait_for()
    front_page = slips(read_by(player))
    player.press("House rules", card)
    player.press("The shelf")
    player.dialog.get_by_role("switch", name="Shotgun").tap()
    player.dialog.get_by_role("switch", name="Juggernaut").tap()
    expect(player.dialog.get_by_role("switch", name="Shotgun")).to_be_checked()
    player.press("Done", player.dialog)
    player.press("New rule")
    pick(player, "When", "a shot is fired")
    pick(player, "Only if", "Who is attacked")
    pick(player, "the target is", "a scout car")
    pick(player, "What happens", "Easier or harder to hit")
    # Solid shot now hits on a 2, and knocks a scout car out on a 4.
    expect(odds_shown(player, "With")).to_have_text("42%")
    player.press("Add the rule")
    player.press("New weapon")
    player.press("More: Added to hit")
    expect(odds_shown(player, "New solid shot")).to_have_text("14%")
    player.press("Add the weapon")
    player.press("New foe")
    player.press("More: Kills that it takes")
    expect(odds_shown(player, "Juggernaut 2")).to_have_text("0%")
    player.press("Add the foe")
    expect(player.dialog).to_contain_text("Like the medium tank")
    assert set(slips(read_by(player))) == set(front_page)


def test_the_editor_and_the_lab_use_its_words(reader, server):
    player = reader("desktop")
    page = player.page
    page.goto(f"{server.url}/maps/edit?scenario=tanks/depot")
    page.locator('#map[aria-busy="false"]').wait_for()
    player.tap([2200, 1300])
    expect(page.get_by_label("Kind").first).to_have_value("medium tank")
    expect(
        page.get_by_role("checkbox", name=re.compile("wait|still", re.IGNORECASE))
    ).to_be_checked()
    player.tap([2700, 1900])
    expect(page.get_by_label("Day", exact=True)).to_have_value("6")
    player.press("Party")
    player.press("Add a member")
    page.get_by_label("Name").fill("Thunder")
    player.press("Back to the party")
    expect(page.locator("#form")).to_contain_text("Thunder")
    player.press("Events")
    player.press("Add an event")
    page.get_by_label("When", exact=True).select_option(label="someone enters an area")
    player.tap([1000, 1000])
    page.get_by_label("What happens").select_option(label="Bring foes on")
    text = read_by(player)
    assert "× medium tank" in text  # noqa: RUF001
    page.goto(f"{server.url}/lab")
    page.get_by_label("Scenario").select_option("tanks/depot")
    page.evaluate("read.clear()")
    page.get_by_label("Games", exact=True).fill("4")
    page.get_by_label("Seed").fill("1")
    player.press("Change house rules")
    player.press("Done")
    page.get_by_role("button", name="Simulate", exact=True).click()
    page.get_by_text("Enemy tanks knocked out").first.wait_for()
    assert slips(text + read_by(player)) == []
